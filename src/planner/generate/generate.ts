import type { Settings } from '../../config/settings.ts';
import { launchSource } from '../../drivers/playwright/source.ts';
import { messageOf } from '../../program/user-error.ts';
import type { Service } from '../../runner/service.ts';
import type { Work, WorkReport } from '../../runner/work.ts';
import { LineWriter } from '../../suite/line-writer.ts';
import type { Suite } from '../../suite/schema.ts';
import type { Account } from '../explore/accounts.ts';
import { Explorer, type ExplorerOptions } from '../explore/explorer.ts';
import { forEachModule } from './for-each-module.ts';
import { Generation } from './generation.ts';
import type { GenerateOptions } from './options.ts';
import { planModules } from './plan-modules.ts';
import { reportOf } from './report.ts';
import { readRequest } from './request.ts';
import { writeSmokeTests } from './smoke.ts';
import { verify } from './verify.ts';
import { writeModule } from './write-module.ts';

type Changes = Partial<Pick<Settings, 'url' | 'model' | 'variables'>>;

/** Resolves once the generation has begun. Throws a UserError when it can't begin. */
export async function startGeneration(
  service: Service,
  options: GenerateOptions,
  changes: Changes = {},
): Promise<Work> {
  const { settings } = service;
  const chosen = {
    url: changes.url ?? settings.url,
    model: changes.model ?? settings.model ?? 'none',
    variables: { ...settings.variables, ...changes.variables },
    frozen: false,
  };
  const request = await readRequest(service, options, { ...settings, ...chosen });
  const masked = { ...chosen, variables: request.variables };
  return service.startWork('generation', masked, (work) => generate(new Generation(request, work), service));
}

/** Whatever stops it, what has been written is saved and reported. */
async function generate(generation: Generation, service: Service): Promise<WorkReport> {
  const { request, work, notes } = generation;
  const { url, secrets } = request;
  const closers: (() => Promise<void>)[] = [];
  try {
    if (url) {
      const { browserPath, firefoxPath, headed, proxy } = work.settings;
      const [browserName] = work.settings.browser;
      const browser = await launchSource({ browserPath, firefoxPath, browserName, headed, proxy });
      closers.push(() => browser.close());
      const explorer = new Explorer(browser, explorerOptions(generation, url, service));
      Object.assign(generation, { explorer, accounts: explorer.accounts });
      await service.app.use({ url, signal: work.signal, warn: (message) => notes.add(message) }, async () => {
        generation.tell(`Exploring ${url}`);
        await explorer.explore(accountsOf(request.file.existing));
        await draft(generation);
      });
      await verify(generation, service);
    } else await draft(generation);
    await generation.save();
  } catch (error) {
    if (!work.signal.aborted) work.failure = secrets.redact(messageOf(error));
    await generation.save().catch((unsaved: unknown) => notes.add(`Not saved: ${messageOf(unsaved)}`));
  } finally {
    await Promise.allSettled(closers.map((close) => close()));
  }
  return reportOf(generation);
}

function explorerOptions(generation: Generation, url: string, { onlyOrigins }: Service): ExplorerOptions {
  const { request, work, library, safety } = generation;
  const { variables, secrets, focus = '', spec, modules, allowWrites, file } = request;
  const { browser, allowedOrigins } = file.existing ?? {};
  const stepTimeoutMs = work.settings.stepTimeout * 1000;
  return {
    job: () => ({ url, variables, secrets: secrets.values, browser, onlyOrigins, allowedOrigins, stepTimeoutMs }),
    focus: [focus, ...modules].join(' '),
    breadth: focus && !spec ? 'focused' : 'whole',
    allowWrites,
    safety,
    signal: work.signal,
    pathOf: (address) => library.pathOf(address),
    onPage: (visit, as) => library.addPage(visit, as),
    tell: (doing) => generation.tell(doing),
  };
}

async function draft(generation: Generation): Promise<void> {
  const { work, request, notes } = generation;
  if (!work.ask) {
    const unused = request.spec || request.modules.length ? ' The specification and module hints were not used.' : '';
    notes.add(`With no model, this is a smoke suite: it checks only that pages open as they do today.${unused}`);
    writeSmokeTests(generation);
    return generation.save();
  }
  await planModules(generation);
  let written = 0;
  const tell = () => generation.tell(`Writing tests: ${written++} of ${generation.modules.length} modules are done`);
  tell();
  await forEachModule(generation, (module) => writeModule(generation, module).then(tell));
}

/** The flows by which an extended suite signs in. */
function accountsOf(suite: Suite | undefined): Account[] {
  if (!suite) return [];
  const groups = [suite, ...suite.modules, ...suite.modules.flatMap(({ tests }) => tests)];
  const flows = new Set(groups.flatMap(({ login }) => (typeof login === 'string' ? login : [])));
  const writer = new LineWriter(suite.flows);
  return [...flows].map((flow) => ({
    name: flow.replace(/^sign in as /, ''),
    flow,
    steps: writer.write([{ use: flow }]).map(({ text, variables }) => writer.fill(text, variables)),
  }));
}
