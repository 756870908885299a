import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../config/settings.ts';
import { recordingUnder } from '../evidence/mask-recording.ts';
import { jobSchema, type Line } from '../program/job.ts';
import type { TestRecording } from '../program/recording.ts';
import { routineKey } from '../runner/routine-key.ts';
import { readRecordings } from '../store/recordings.ts';
import { type CompiledModule, type CompiledSuite, type CompiledTest, compileSuite } from '../suite/compile.ts';
import { slug, uniqueNames } from '../suite/ids.ts';
import type { LoadedSuite } from '../suite/load.ts';
import { block, Code, call, literal, spaced } from './code.ts';
import { notesOn } from './limits.ts';
import { PLAN_FILE, type Plan, type PlannedJob } from './plan.ts';
import { projectFiles, supportFiles } from './project-files.ts';

const SUPPORT = './support/plainproof.cjs';
const METHODS = { precondition: 'given', step: 'do', expect: 'expect' };

export interface PlaywrightProject {
  /** Texts by path. */
  files: Map<string, string>;
  /** What could not be exported, and what is left to do by hand. */
  notes: string[];
}

type Group = Omit<CompiledModule, 'tests'>;
type Timeouts = Pick<Settings, 'timeout' | 'stepTimeout'>;

/** A suite and its recording as a project that needs only @playwright/test, and runs our own engine in it. */
export async function toPlaywright(loaded: LoadedSuite, timeouts?: Timeouts): Promise<PlaywrightProject> {
  const writer = new ProjectWriter(compileSuite(loaded), await readRecordings(loaded.file));
  const { files, notes } = writer.write(timeouts);
  return { files: new Map([...files, ...(await supportFiles())]), notes };
}

/** As a spec gives it: where it stood in the suite says nothing there. */
const plain = ({ sourceLine: _, ...line }: Line): Line => line;

class ProjectWriter {
  private readonly notes = new Set<string>();
  private readonly jobs: Plan['jobs'] = {};
  private readonly logins = new Map<string, { name: string; lines: Line[] }>();
  private readonly loginName = uniqueNames();
  private readonly skipped = new Set<string>();
  private readonly sharedNames = new Set<string>();

  constructor(
    private readonly suite: CompiledSuite,
    private readonly recordings: Map<string, TestRecording>,
  ) {}

  write(timeouts: Timeouts | undefined): PlaywrightProject {
    const { suite, notes } = this;
    const oneAtATime = suite.modules.some(({ tests }) =>
      tests.some(({ needs }) => needs.some((id) => !tests.some((test) => test.id === id))),
    );
    const [hasSetup, hasTeardown] = [suite.setup.length > 0, suite.teardown.length > 0];
    const files = new Map(projectFiles({ url: suite.url, hasSetup, hasTeardown, oneAtATime }));
    const add = (path: string, write: () => string[]): void => {
      this.sharedNames.clear();
      const code = write();
      const shared = this.sharedNames.size
        ? [`import { ${[...this.sharedNames].sort().join(', ')} } from './shared.ts';`]
        : [];
      if (code.length) files.set(path, [`import { test } from '${SUPPORT}';`, ...shared, '', ...code, ''].join('\n'));
    };
    add('suite.setup.ts', () => this.routine("test('Setup', ", 'setup', suite));
    add('suite.teardown.ts', () => this.routine("test('Teardown', ", 'teardown', suite));
    for (const [index, module] of suite.modules.entries()) {
      add(`${String(index + 1).padStart(2, '0')}-${slug(module.name)}.spec.ts`, () => this.module(module));
    }
    files.set('shared.ts', this.shared());

    const defaults = jobSchema.parse({ id: '', title: '', url: '', lines: [] });
    const plan: Plan = {
      writtenUrl: suite.url,
      allowedOrigins: suite.allowedOrigins,
      stepTimeoutMs: timeouts ? timeouts.stepTimeout * 1000 : defaults.stepTimeoutMs,
      timeoutMs: timeouts ? timeouts.timeout * 1000 : defaults.timeoutMs,
      suiteSetup: routineKey('setup'),
      jobs: this.jobs,
    };
    files.set(PLAN_FILE, `${JSON.stringify(plan, null, 1)}\n`);
    if (!suite.url) notes.add('The suite has no url, so set PLAINPROOF_URL to run the specs.');
    if (oneAtATime) {
      notes.add('Some tests need those of another module, so all run one at a time, in the order of the files.');
    }
    return { files, notes: [...notes] };
  }

  private shared(): string {
    const entries = Object.entries(this.suite.variables).map(
      ([name, value]) => `${literal({ [name]: value }).slice(2, -2)},`,
    );
    const logins = [...this.logins].flatMap(([id, { name, lines }]) => {
      const written = lines.map(
        ({ role, ...line }) => `${literal({ ...line, role: role === 'step' ? undefined : role })},`,
      );
      return block(`${name}: {`, [`id: ${literal(id)},`, ...block('lines: [', written, '],')], '},');
    });
    const parts = [
      [`import type { Login } from '${SUPPORT}';`],
      block('export const variables = {', entries, '};'),
      block('export const logins = {', logins, '} satisfies Record<string, Login>;'),
    ];
    return `${spaced(parts).join('\n')}\n`;
  }

  private plan(owner: string, id: string, parts: Omit<PlannedJob, 'recording'>): void {
    const job = { ...parts, lines: parts.lines.map(plain), recording: recordingUnder(this.recordings, id) };
    this.jobs[id] = job;
    for (const note of notesOn(owner, job, this.suite.url)) this.notes.add(note);
  }

  private setupsOf(group: Group): string[] {
    const own = group === this.suite ? [] : [routineKey('setup', group.name)];
    return [...(this.suite.setup.length ? [routineKey('setup')] : []), ...(group.setup.length ? own : [])];
  }

  private body(id: string, lines: Line[], { variables, browser }: Pick<Group, 'variables' | 'browser'>, more = {}) {
    const options = {
      ...more,
      variables: this.variables(variables),
      browser: literal(browser) === '{}' ? undefined : browser,
    };
    const steps = lines.map(plain).map(({ text, role, ...rest }) => call(`app.${METHODS[role]}`, text, rest));
    return [call('app.open', id, options), ...steps].map((code) => `await ${code};`);
  }

  /** The suite's variables are written once. */
  private variables(all: Group['variables']): Code | object | undefined {
    const shared = this.suite.variables;
    if (!Object.keys(shared).length) return Object.keys(all).length ? all : undefined;
    this.sharedNames.add('variables');
    if (isDeepStrictEqual(all, shared)) return new Code('variables');
    const own = Object.fromEntries(Object.entries(all).filter(([name, value]) => shared[name] !== value));
    return new Code(`{ ...variables, ${literal(own).slice(2)}`);
  }

  private routine(head: string, kind: 'setup' | 'teardown', group: Group): string[] {
    const lines = group[kind];
    if (!lines.length) return [];
    const id = routineKey(kind, group === this.suite ? undefined : group.name);
    const setups = this.setupsOf(group).filter((setup) => setup !== id);
    this.plan(`The ${kind} of ${group.name}`, id, { purpose: 'routine', lines, setups });
    return block(`${head}async ({ app }) => {`, this.body(id, lines, group), '});');
  }

  private module(module: CompiledModule): string[] {
    const hooks = [
      this.routine('test.beforeAll(', 'setup', module),
      this.routine('test.afterAll(', 'teardown', module),
    ];
    // Playwright runs a file's hooks again in each worker, so a module with routines keeps to one.
    const isParallel = module.parallel && !hooks.flat().length && !module.tests.some(({ needs }) => needs.length);
    const mode = isParallel ? ["test.describe.configure({ mode: 'parallel' });"] : [];
    return spaced([mode, ...hooks, ...module.tests.map((test) => this.test(test, module))]);
  }

  private test(test: CompiledTest, module: CompiledModule): string[] {
    const { id, recordingKey, title, tags, timeoutMs, lines, start, needs } = test;
    const skip =
      test.skip ?? (needs.some((needed) => this.skipped.has(needed)) ? 'It needs a skipped test' : undefined);
    if (skip) this.skipped.add(id);
    const details = tags.length ? [literal({ tag: tags.map((tag) => `@${tag.replace(/^@/, '')}`) })] : [];
    const head = `test(${[literal(`${id}: ${title}`), ...details].join(', ')}, async (${skip ? '' : '{ app }'}) => {`;
    if (skip) return block(head, [`${call('test.skip', true, skip)};`], '});');
    this.plan(id, recordingKey, { purpose: 'test', lines, setups: this.setupsOf(module) });
    const more = { start, login: this.login(test), needs: needs.length ? needs : undefined, timeoutMs };
    return block(head, this.body(recordingKey, lines, test, more), '});');
  }

  private login({ login }: CompiledTest): Code | undefined {
    if (!login) return undefined;
    const id = routineKey('login', login.key);
    let known = this.logins.get(id);
    if (!known) {
      const name = `as-${this.loginName(slug(login.key.replace(/^sign in as |[^a-z\d]+/gi, ' ')))}`.replace(
        /-(.)/g,
        (_, first: string) => (/\d/.test(first) ? `_${first}` : first.toUpperCase()),
      );
      known = { name, lines: login.lines.map(plain) };
      this.logins.set(id, known);
      this.plan(`The login "${login.key}"`, id, { purpose: 'routine', lines: login.lines, setups: [] });
    }
    this.sharedNames.add('logins');
    return new Code(`logins.${known.name}`);
  }
}
