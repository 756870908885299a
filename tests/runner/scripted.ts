import { settingsSchema } from '../../src/config/settings.ts';
import { outcomeWithoutPage } from '../../src/program/job.ts';
import { Service } from '../../src/runner/service.ts';
import { onCleanup } from '../support/cleanups.ts';
import { createProject } from '../support/cli.ts';

/** An outcome in which the job's first line ended with this status. */
export function outcome(job, status = 'passed', cause = undefined, more = {}) {
  const line = { text: job.lines[0]?.text ?? '', role: 'step', status, actions: [], checks: [], durationMs: 1 };
  const evidence = { lines: [line], consoleErrors: [], failedRequests: [] };
  return { ...outcomeWithoutPage(status, `${job.id} ${status}`, cause), evidence, ...more };
}

export function untilCancelled(job, { signal }) {
  return new Promise((resolve) => signal.addEventListener('abort', () => resolve(outcome(job, 'cancelled'))));
}

export const testOf = (id, more = {}) => ({ id, title: `Test ${id}`, steps: ['Reload'], ...more });
export const moduleOf = (name, ids, more = {}) => ({
  name,
  tests: ids.map((id) => (typeof id === 'string' ? testOf(id) : id)),
  ...more,
});
export const suiteOf = (modules, more = {}) => ({ name: 'Shop', url: 'http://shop.test', modules, ...more });

/** A real service whose runtime is `script(job, hooks)`. A script that gives nothing passes the job. */
export function scriptedService(script = () => {}, settings = {}, project = createProject()) {
  const seen = { jobs: [], log: [], most: 0, opened: 0, closed: 0 };
  let running = 0;
  const runtime = {
    async run(job, hooks) {
      seen.jobs.push(job);
      seen.log.push(`+${job.id}`);
      seen.most = Math.max(seen.most, ++running);
      const result = await script(job, hooks);
      running--;
      seen.log.push(`-${job.id}`);
      return result ?? outcome(job);
    },
    close: async () => void seen.closed++,
  };
  const all = { ...settingsSchema.parse(settings), home: project.home, workspace: project.dir };
  const service = new Service(all, async () => {
    seen.opened++;
    return runtime;
  });
  onCleanup(() => service.close());

  async function start(suite, request = {}) {
    const files = suite.modules ? { 'shop.yaml': suite } : suite;
    for (const [name, content] of Object.entries(files)) project.write(name, content);
    return service.startRun({ suites: await service.workspace.load(Object.keys(files)), ...request });
  }
  async function run(suite, request = {}) {
    const started = await start(suite, request);
    await started.done;
    return started.result();
  }
  return { service, project, seen, start, run, ids: () => seen.jobs.map((job) => job.id) };
}

export function verdicts(result) {
  return Object.fromEntries(result.tests.map(({ id, status, cause }) => [id, cause ? `${status}/${cause}` : status]));
}
