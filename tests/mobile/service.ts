import { settingsSchema } from '../../src/config/settings.ts';
import { Service } from '../../src/runner/service.ts';
import { createRuntime } from '../../src/runtimes/create.ts';
import { onCleanup } from '../support/cleanups.ts';
import { createProject } from '../support/cli.ts';

/** A service in this process, whose workspace has a build and a suite of these tests, given as steps by title. */
export function serviceFor(tests, given, suite = {}) {
  const list = Object.entries(tests).map(([id, steps]) => ({ id, steps }));
  const project = createProject({
    'shop.apk': 'a build',
    'shop.yaml': { name: 'Shop', url: 'shop.apk', ...suite, tests: list },
  });
  const settings = {
    ...settingsSchema.parse({ stepTimeout: 0.4, model: 'none', ...given }),
    home: project.home,
    workspace: project.dir,
  };
  const warnings = [];
  const service = new Service(settings, (chosen) => createRuntime(chosen, (warning) => warnings.push(warning)));
  onCleanup(() => service.close());
  const start = async (changes) =>
    service.startRun({ suites: await service.workspace.load(['shop.yaml']), settings: changes });
  async function run(changes) {
    const started = await start(changes);
    await started.done;
    const result = started.result();
    return { ...result, byId: Object.fromEntries(result.tests.map((test) => [test.id, test])) };
  }
  return { project, service, warnings, start, run };
}
