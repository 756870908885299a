import { programsOf } from '../agent/job-programs.ts';
import type { BrowserOptions } from '../program/browser-options.ts';
import { jobSchema, type Line } from '../program/job.ts';
import type { TestRecording } from '../program/recording.ts';
import { UserError } from '../program/user-error.ts';
import { routineKey } from '../runner/routine-key.ts';
import { readRecordings } from '../store/recordings.ts';
import { type CompiledModule, type CompiledSuite, type CompiledTest, compileSuite } from '../suite/compile.ts';
import { slug, uniqueNames } from '../suite/ids.ts';
import type { LoadedSuite } from '../suite/load.ts';
import { block, call, Names, NotExportable, object, quote } from './code.ts';
import { headersOf, optionsOf, projectFiles, supportFiles, withImports } from './project-files.ts';
import { type Script, writeSteps } from './write-steps.ts';

export interface PlaywrightProject {
  /** Texts by path. */
  files: Map<string, string>;
  /** What could not be exported, and what is left to do by hand. */
  notes: string[];
}

type Group = Omit<CompiledModule, 'tests'>;

/** A suite and its recording as a project that needs only @playwright/test. */
export async function toPlaywright(loaded: LoadedSuite): Promise<PlaywrightProject> {
  const writer = new ProjectWriter(compileSuite(loaded), await readRecordings(loaded.file), await supportFiles());
  return writer.write();
}

const spaced = (parts: string[][]): string[] =>
  parts.filter(({ length }) => length).flatMap((part, at) => (at ? ['', ...part] : part));

class ProjectWriter {
  private readonly files = new Map<string, string>();
  private readonly notes = new Set<string>();
  private readonly logins = new Map<string, { name: string; code: string[]; setup: string[] }>();
  private readonly loginName = uniqueNames();
  private suiteCaptures = new Set<string>();

  constructor(
    private readonly suite: CompiledSuite,
    private readonly recordings: Map<string, TestRecording>,
    private readonly support: Map<string, string>,
  ) {}

  write(): PlaywrightProject {
    const { suite, files, notes } = this;
    const add = (path: string, code: string[], ...more: string[]) =>
      files.set(path, withImports(this.support, code, more));
    const loginImport = (code: string[]): string[] =>
      code.some((line) => /\blogins\./.test(line)) && this.logins.size
        ? ["import * as logins from './logins.ts';"]
        : [];
    const hasRoutines = suite.setup.length + suite.teardown.length > 0;
    if (hasRoutines) {
      const setup = this.routine('setup', suite, []);
      this.suiteCaptures = setup.captured;
      add(
        'suite.setup.ts',
        block("test('Setup', async ({ browser }) => {", [...setup.code, 'keepRemembered();'], '});'),
      );
    }
    if (suite.teardown.length)
      add(
        'suite.teardown.ts',
        block(
          "test('Teardown', async ({ browser }) => {",
          this.routine('teardown', suite, this.suiteCaptures).code,
          '});',
        ),
      );

    for (const [index, module] of suite.modules.entries()) {
      const code = this.module(module);
      add(`${String(index + 1).padStart(2, '0')}-${slug(module.name)}.spec.ts`, code, ...loginImport(code));
    }
    const logins = [...this.logins.values()];
    if (logins.length) {
      add('logins.ts', spaced(logins.map(({ code }) => code)), "import type { Login } from './support/index.ts';");
      const setups = spaced([["test.describe.configure({ mode: 'parallel' });"], ...logins.map(({ setup }) => setup)]);
      add('logins.setup.ts', setups, ...loginImport(setups));
    }

    if (!suite.url) notes.add('The suite has no url, so set PLAINPROOF_URL to run the specs.');
    const oneAtATime = suite.modules.some(({ tests }) =>
      tests.some(({ needs }) => needs.some((id) => !tests.some((test) => test.id === id))),
    );
    if (oneAtATime)
      notes.add('Some tests need those of another module, so all run one at a time, in the order of the files.');
    const stages = [...(hasRoutines ? ['suite'] : []), ...(logins.length ? ['logins'] : [])];
    const project = projectFiles({ url: suite.url, stages, hasTeardown: suite.teardown.length > 0, oneAtATime });
    return { files: new Map([...project, ...files, ...this.support]), notes: [...notes] };
  }

  private steps(
    owner: string,
    key: string,
    lines: Line[],
    parts: Omit<Script, 'lines' | 'programs' | 'onLoss'>,
  ): string[] {
    const url = this.suite.url ?? 'http://app.invalid';
    const programs = programsOf(
      jobSchema.parse({ id: key, title: owner, url, lines, recording: this.recordings.get(key) }),
    );
    for (const op of programs.flat())
      if (op?.op === 'upload')
        for (const name of op.files) this.notes.add(`Copy ${name} into files/, for ${owner} to upload.`);
    const onLoss = (what: string) => this.notes.add(`${owner} will fail. ${what}`);
    return writeSteps({ ...parts, lines, programs, onLoss });
  }

  private routine(kind: 'setup' | 'teardown', group: Group, captured: Iterable<string>) {
    const names = new Names(group.variables, captured, group.browser.timezone);
    if (!group[kind].length) return { code: [], captured: names.captured };
    const { options, headers } = browserOf(group.name, group.browser, names);
    const context = call('browser.newContext', options.length > 0 && `{ ${options.join(', ')} }`);
    const key = routineKey(kind, group === this.suite ? undefined : group.name);
    const steps = this.steps(`The ${kind} of ${group.name}`, key, group[kind], { names });
    const binding = steps.some((line) => /^\s*page = /.test(line)) ? 'let' : 'const';
    const code = [
      `${binding} page = await ${call('prepare', `await ${context}`, headers)};`,
      ...steps,
      'await page.context().close();',
    ];
    return { code, captured: names.captured };
  }

  private module(module: CompiledModule): string[] {
    const setup = this.routine('setup', module, this.suiteCaptures);
    const teardown = this.routine('teardown', module, setup.captured);
    const hook = (name: string, body: string[]) =>
      body.length ? block(`test.${name}(async ({ browser }) => {`, body, '});') : [];
    const tests = module.tests.map((test) => this.test(test, setup.captured));
    // Playwright runs a file's hooks again in each worker, so a module with routines keeps to one.
    const isParallel =
      module.parallel && !setup.code.length && !teardown.code.length && !module.tests.some(({ needs }) => needs.length);
    const [common = ''] = tests.every(({ use }) => use === tests[0]?.use) ? tests.map(({ use }) => use) : [];
    return spaced([
      [...(isParallel ? ["test.describe.configure({ mode: 'parallel' });"] : []), ...(common ? [common] : [])],
      hook('beforeAll', setup.code),
      hook('afterAll', teardown.code),
      ...groupRuns(tests).map(({ use, codes }) =>
        use === common ? spaced(codes) : block('test.describe(() => {', spaced([[use], ...codes]), '});'),
      ),
    ]);
  }

  private test(test: CompiledTest, captured: Set<string>): { use: string; code: string[] } {
    const { id, title, tags, skip, timeoutMs, lines, start } = test;
    const names = new Names(test.variables, captured, test.browser.timezone);
    const details = object({
      tag: tags.length ? `[${tags.map((tag) => quote(`@${tag.replace(/^@/, '')}`)).join(', ')}]` : undefined,
    });
    const head = `test(${[quote(`${id}: ${title}`), details].filter(Boolean).join(', ')}, async (${skip ? '' : '{ page }'}) => {`;
    if (skip) return { use: '', code: block(head, [`test.skip(true, ${quote(skip)});`], '});') };
    const login = this.login(test);
    const use = useOf(id, test.browser, names, login);
    const steps = this.steps(id, test.recordingKey, lines, { names, start, login, mustCheck: true });
    return { use, code: block(head, [...(timeoutMs ? [`test.setTimeout(${timeoutMs});`] : []), ...steps], '});') };
  }

  /** Gives the login's name in the code. */
  private login({ login, variables, browser }: CompiledTest): string | undefined {
    if (!login) return undefined;
    const { key, lines } = login;
    const identity = JSON.stringify([key, browser.basicAuth, browser.headers]);
    const known = this.logins.get(identity);
    if (known) return `logins.${known.name}`;
    const file = this.loginName(slug(key.replace(/[^a-z\d]+/gi, ' ')));
    const name = `as-${file}`.replace(/-(.)/g, (_, first: string) =>
      /\d/.test(first) ? `_${first}` : first.toUpperCase(),
    );
    const names = new Names(variables, this.suiteCaptures, browser.timezone);
    const use = useOf(key, browser, names);
    const steps = this.steps(`The login "${key}"`, routineKey('login', key), lines, { names });
    const code = block(
      `export const ${name}: Login = {`,
      [`name: ${quote(file)},`, ...block('async signIn(page) {', steps, '},')],
      '};',
    );
    const save = `test(${quote(`Login: ${file}`)}, ({ page }) => saveLogin(page, logins.${name}));`;
    this.logins.set(identity, { name, code, setup: use ? block('test.describe(() => {', [use, save], '});') : [save] });
    return `logins.${name}`;
  }
}

function browserOf(owner: string, browser: BrowserOptions, names: Names): { options: string[]; headers: string } {
  try {
    return { options: optionsOf(browser, names), headers: headersOf(browser, names) };
  } catch (error) {
    throw error instanceof NotExportable
      ? new UserError(`In the browser options of ${owner}, ${error.message}`)
      : error;
  }
}

function useOf(owner: string, browser: BrowserOptions, names: Names, login?: string): string {
  const { options, headers } = browserOf(owner, browser, names);
  const parts = [...options, ...(headers ? [`appHeaders: ${headers}`] : [])];
  if (!parts.length) return login ? `test.use(signedIn(${login}));` : '';
  return `test.use({ ${[...(login ? [`...signedIn(${login})`] : []), ...parts].join(', ')} });`;
}

/** Neighbours that set up the browser alike. */
function groupRuns(tests: { use: string; code: string[] }[]): { use: string; codes: string[][] }[] {
  const runs: { use: string; codes: string[][] }[] = [];
  for (const { use, code } of tests) {
    const last = runs.at(-1);
    if (last?.use === use) last.codes.push(code);
    else runs.push({ use, codes: [code] });
  }
  return runs;
}
