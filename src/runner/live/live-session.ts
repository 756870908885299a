import { once } from 'node:events';
import pLimit from 'p-limit';
import { foresee } from '../../agent/passwords.ts';
import type { LineResult, TestSession } from '../../agent/session/test-session.ts';
import type { Settings } from '../../config/settings.ts';
import { Pictures } from '../../evidence/pictures.ts';
import { secretNamesIn } from '../../program/expression.ts';
import type { Job, JobHooks, Line } from '../../program/job.ts';
import { isCheck } from '../../program/program.ts';
import type { Verdict } from '../../program/result.ts';
import { messageOf, UserError } from '../../program/user-error.ts';
import { parsePhrase } from '../../resolve/phrases/parse.ts';
import { isDoubtful, phraseOf } from '../../resolve/read/wanted.ts';
import { LIMITS, limitText } from '../../suite/limits.ts';
import { loadSecrets } from '../secrets.ts';
import { Work } from '../work.ts';
import { Groundwork } from './groundwork.ts';
import { type Look, type LookOptions, PageWatch } from './page-watch.ts';
import { type SavedTest, type SaveRequest, saveTest } from './save-test.ts';
import type { StartingPoint } from './starting-point.ts';
import type { Surroundings } from './surroundings.ts';

const MAX_KEPT = 1000;

export interface StepResult {
  line: string;
  status: Verdict['status'];
  reason: string;
  /** A model had a hand in it, so `reason` says how it was read. */
  isRead?: boolean;
}

interface Kept {
  line: Line;
  /** A person's own action is kept without being run. */
  wasRun: boolean;
  checks: boolean;
}

interface Open {
  test: TestSession;
  job: Job;
  watch: PageWatch;
}

/** A browser that stays open between calls, and the test that grows in it. Calls take their turns in order. */
export class LiveSession {
  /** Has its id, its questions for the host and its cancelling. */
  readonly work: Work;
  /** The results of the lines that it started with. Rejects, and the session has ended, when it could not open. */
  readonly opened: Promise<StepResult[]>;
  /** Resolves once the browser is given back and the teardowns have run. */
  readonly ended: Promise<void>;
  /** What went wrong around it, such as a teardown. */
  readonly warnings: string[] = [];
  private readonly turns = pLimit(1);
  private readonly kept: Kept[] = [];
  private readonly opening: Promise<Open>;
  private open?: Open;
  private steps = new AbortController();
  private idle?: NodeJS.Timeout;
  private whyEnded?: string;
  private lastSave?: { key: string; saved: SavedTest };

  constructor(
    private readonly start: StartingPoint,
    settings: Settings,
    private readonly service: Surroundings,
    halt: AbortSignal,
  ) {
    this.work = new Work('session', settings, service.events);
    let ended = Promise.resolve();
    this.opening = new Promise((resolve, reject) => {
      ended = this.live(resolve, halt).catch((error: unknown) => {
        this.whyEnded ??= `it could not open (${messageOf(error)})`;
        reject(error);
      });
    });
    this.ended = ended.then(() => this.work.end());
    this.opened = this.inTurn(async () => this.play(await this.opening, start.lines));
    // Whoever opened it may have gone. Later calls hear why it ended.
    this.opened.catch(() => {});
  }

  get id(): string {
    return this.work.id;
  }

  get isOpen(): boolean {
    return this.whyEnded === undefined;
  }

  /** The lines that `save` would write, masked. */
  get lines(): string[] {
    return this.kept.map(({ line }) => this.open?.test.secrets.redactAs('author', line.text) ?? '');
  }

  get hasCheck(): boolean {
    return this.kept.some(({ checks }) => checks);
  }

  /** Runs steps until one does not pass. Those that pass are kept. */
  async run(steps: string[], onResult?: (result: StepResult) => void): Promise<StepResult[]> {
    const lines = this.linesOf(steps);
    return this.withPage(async (open) => {
      const { secrets } = open.test;
      const names = secretNamesIn(steps).filter((name) => !Object.hasOwn(secrets.values, name));
      for (const [name, value] of Object.entries(await loadSecrets(names, this.work.settings.awsSecretId))) {
        secrets.values[name] = value;
        secrets.watchFor(name, value);
      }
      return this.play(open, lines, onResult);
    });
  }

  /** The results of steps that are not run, since one before them did not pass. */
  skip(steps: string[]): StepResult[] {
    const { secrets } = this.open?.test ?? {};
    const lines = this.linesOf(steps);
    for (const { name, value, source } of foresee({ lines, variables: {}, browser: {} }))
      secrets?.hide(name, value, source);
    return lines.map(({ text }) => notRun(secrets?.redactAs('author', text) ?? text));
  }

  /** Keeps a literal line for what a person has just done in the page, without running it. */
  keep(text: string): void {
    const checks = parsePhrase(text, 'step')?.some(isCheck) ?? false;
    this.kept.push(...this.linesOf([text]).map((line) => ({ line, wasRun: false, checks })));
  }

  /** Cancels the steps that are under way, as when their question is not going to be answered. */
  interrupt(): void {
    this.steps.abort();
  }

  /** Forgets the last kept lines. The page stays as it is. */
  undo(count: number): Promise<void> {
    return this.inTurn(async () => {
      if (count > this.kept.length)
        throw new UserError(`Can't undo ${count}: the number of kept steps is ${this.kept.length}.`);
      const dropped = this.kept.splice(this.kept.length - count);
      this.open?.test.undo(dropped.filter(({ wasRun }) => wasRun).length);
    });
  }

  look(options: LookOptions = {}): Promise<Look> {
    return this.withPage(({ watch }) => watch.look(options));
  }

  /** A JPEG of the window in base64, with secrets painted over. Nothing, when the page can't be pictured. */
  picture(): Promise<string | undefined> {
    return this.use(({ driver, secrets }) => new Pictures(driver, secrets).glance());
  }

  /** Has the page to itself for a while. What the driver gives is not masked. */
  use<Result>(task: (test: TestSession) => Promise<Result>): Promise<Result> {
    return this.withPage(({ test }) => task(test));
  }

  /** Adds the kept lines and their recording to a suite. It still works once the session has ended. */
  save(request: SaveRequest): Promise<SavedTest> {
    return this.inTurn(async () => {
      const lines = this.kept.map(({ line }) => line);
      if (!this.open || !lines.length) throw new UserError('No step has passed yet, so there is nothing to save.');
      // A call that is repeated, or a double click, adds no second copy.
      const key = JSON.stringify([request, lines]);
      if (this.lastSave?.key === key && (await this.lastSave.saved.isThere())) return this.lastSave.saved;
      const draft = { ...this.open, start: this.start, lines, hasCheck: this.hasCheck };
      this.lastSave = { key, saved: await saveTest(draft, request, this.service) };
      return this.lastSave.saved;
    });
  }

  close(why = 'it was closed'): Promise<void> {
    this.whyEnded ??= why;
    clearTimeout(this.idle);
    this.work.cancel();
    return this.ended;
  }

  /** Holds the app, the runtime and the browser until the session is closed. */
  private live(onOpen: (open: Open) => void, halt: AbortSignal): Promise<void> {
    const { work, service, start, warnings } = this;
    const { signal, settings } = work;
    const hooks: JobHooks = {
      signal,
      ask: work.ask,
      mayAsk: (line) => start.lines.includes(line) || !isLiteral(line),
      onEvent: (event) => work.emit({ type: 'job', testId: start.planned.id, event }),
    };
    return service.app.use({ url: start.planned.suite.url, signal, warn: (text) => warnings.push(text) }, () =>
      service.runtimes.use(settings, async (runtime) => {
        if (!runtime.open) {
          const others = 'Use the local, cdp or agentcore-browser runtime';
          throw new UserError(`The ${settings.runtime} runtime runs only whole tests. ${others}.`);
        }
        const groundwork = new Groundwork(start, work, runtime, service, halt);
        let test: TestSession | undefined;
        try {
          const job = await groundwork.lay();
          test = await runtime.open(job, hooks);
          if (test.ending) throw new UserError(test.secrets.redactMessage(test.ending.reason));
          this.open = { test, job, watch: new PageWatch(test) };
          onOpen(this.open);
          if (!signal.aborted) await once(signal, 'abort');
        } finally {
          await test?.close().catch((error: unknown) => warnings.push(messageOf(error)));
          warnings.push(...(await groundwork.clear()));
        }
      }),
    );
  }

  private async play({ test, watch }: Open, lines: Line[], onResult?: (result: StepResult) => void) {
    this.steps = new AbortController();
    const { signal } = this.steps;
    const results: StepResult[] = [];
    test.expect(lines);
    let hasStopped = false;
    for (const line of lines) {
      let result = notRun(test.secrets.redactAs('author', line.text));
      if (!hasStopped) {
        const played = await this.work.asAsker(() => test.run(line, signal));
        watch.noteMessages();
        hasStopped = played.ending !== undefined;
        const checks = line.role !== 'precondition' && played.evidence.checks.length > 0;
        if (!hasStopped) this.kept.push({ line, wasRun: true, checks });
        result = resultOf(played);
      }
      results.push(result);
      onResult?.(result);
    }
    // A later line may have shown that an earlier one holds a password.
    for (const result of results) result.line = test.secrets.redactAs('author', result.line);
    return results;
  }

  private linesOf(steps: string[]): Line[] {
    if (steps.some((text) => text.length > LIMITS.lineLength))
      throw new UserError(`A step may have ${limitText('lineLength')} characters. Split it.`);
    if (steps.some((text) => !text.trim())) throw new UserError('A step is empty.');
    if (this.kept.length + steps.length > MAX_KEPT) throw new UserError(`A session keeps at most ${MAX_KEPT} steps.`);
    return steps.map((text) => ({ text: text.trim(), role: 'step' }));
  }

  private withPage<Result>(task: (open: Open) => Promise<Result>): Promise<Result> {
    return this.inTurn(() => {
      if (this.open && this.isOpen) return task(this.open);
      const kept = this.kept.length ? ' Its kept steps can still be saved.' : '';
      throw new UserError(`The session has ended: ${this.whyEnded}. Open a new one.${kept}`);
    });
  }

  private async inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    try {
      return await this.turns(() => {
        clearTimeout(this.idle);
        return task();
      });
    } finally {
      this.restartIdleTime();
    }
  }

  private restartIdleTime(): void {
    const { sessionTimeout } = this.work.settings;
    const expire = (): void => {
      if (!this.turns.activeCount) void this.close(`it was idle for ${sessionTimeout} s (sessionTimeout)`);
    };
    clearTimeout(this.idle);
    if (this.isOpen) this.idle = setTimeout(expire, sessionTimeout * 1000).unref();
  }
}

/** Whoever is writing such a step can mend it at once, and a model's guess at what was meant would hide the mistake. */
function isLiteral(line: Line): boolean {
  const phrase = phraseOf(line);
  return phrase !== undefined && !isDoubtful(phrase, line);
}

const notRun = (line: string): StepResult => ({
  line,
  status: 'skipped',
  reason: 'Not run, since an earlier step did not pass.',
});

function resultOf({ evidence, ending }: LineResult): StepResult {
  const { text: line, actions, checks, resolvedBy, reading } = evidence;
  if (ending) {
    const acted = actions.length ? ` It is not kept, but it had already done this: ${actions.join('; ')}.` : '';
    return { line, status: ending.status, reason: ending.reason + acted };
  }
  if (evidence.status === 'skipped') return { line, status: 'skipped', reason: 'It was not needed, and is kept.' };
  if (resolvedBy === 'model') return { line, status: 'passed', reason: reading ?? actions.join('; '), isRead: true };
  return { line, status: 'passed', reason: checks.length ? 'It holds.' : 'Done.' };
}
