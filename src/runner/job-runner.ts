import { comparesScreenshots } from '../agent/ops/lookahead.ts';
import { conceal, entryUnder, recordingUnder, valuesOf } from '../evidence/mask-recording.ts';
import { type BrowserName, keyOn } from '../program/browser-names.ts';
import { BudgetError, type Job, type JobEvent, type Outcome, outcomeWithoutPage } from '../program/job.ts';
import { type Ask, addUsage } from '../program/question.ts';
import type { TestRecording } from '../program/recording.ts';
import { messageOf } from '../program/user-error.ts';
import type { Runtime } from '../runtimes/runtime.ts';
import { readBaselines, writeBaselines } from '../store/baselines.ts';
import { Recordings } from '../store/recordings.ts';
import type { PlannedSuite } from './planned.ts';
import { ReadAhead } from './read-ahead.ts';
import type { ActiveTest, Run } from './run.ts';

/** An app that has answered may only be restarting, so it gets this many tries in a row before it counts as down. */
const TRIES_ONCE_REACHED = 3;

export interface JobContext {
  suite: PlannedSuite;
  module: string;
  recordingKey: string;
  /** A teardown goes on after the run is cancelled or out of time. */
  outlastsCancel?: boolean;
}

export interface JobRunnerOptions {
  /** Aborts when the process is about to end, which stops even a teardown. */
  halt: AbortSignal;
  onlyOrigins?: string[];
  /** That of the runtime. By default, the run's first. */
  browser?: BrowserName;
  /** When the run's time began to count. By default, now. */
  since?: number;
}

/** Runs single jobs for a run: with their recordings, its model and its time budget, and word of their progress. */
export class JobRunner {
  private readonly recordings = new Map<PlannedSuite, Recordings>();
  private readonly readers = new Map<PlannedSuite, ReadAhead>();
  private readonly targets = new Map<string, { triesLeft: number; reason: string }>();
  /** Each stores a recording again, without what the run has since learnt to be secret. */
  private readonly rewrites: (() => void)[] = [];
  private readonly outOfTime: AbortSignal | undefined;
  /** Aborts once no further test may start. */
  readonly signal: AbortSignal;
  readonly browser: BrowserName;

  constructor(
    private readonly run: Run,
    private readonly runtime: Runtime,
    private readonly options: JobRunnerOptions,
  ) {
    const { runTimeout } = run.settings;
    const { browser = run.settings.browser[0], since = Date.now() } = options;
    this.browser = browser;
    const leftMs = runTimeout && Math.ceil(runTimeout * 1000 - (Date.now() - since));
    if (leftMs !== undefined) this.outOfTime = leftMs > 0 ? AbortSignal.timeout(leftMs) : AbortSignal.abort();
    this.signal = AbortSignal.any([run.signal, ...(this.outOfTime ? [this.outOfTime] : [])]);
  }

  /** The outcome of whatever the run no longer has leave or time for. */
  stopped(): Outcome {
    if (this.run.signal.aborted) return outcomeWithoutPage('cancelled', 'The run was cancelled.');
    const reason = `The run's ${this.run.settings.runTimeout} s were up (runTimeout).`;
    return outcomeWithoutPage('inconclusive', reason, 'budget');
  }

  async perform(job: Job, context: JobContext): Promise<Outcome> {
    const { run } = this;
    const stop = context.outlastsCancel ? this.options.halt : this.signal;
    if (stop.aborted) return this.stopped();
    const address = `${job.url} ${job.start ?? ''}`;
    const target = this.targets.get(address) ?? { triesLeft: run.settings.retries + 1, reason: '' };
    this.targets.set(address, target);
    if (target.triesLeft <= 0) return outcomeWithoutPage('error', target.reason, 'target-down');

    const readingUsage = await this.readerFor(context).before(job, context.recordingKey, stop);
    const { file } = context.suite;
    // Each browser draws in its own way.
    const baselineKey = keyOn(context.recordingKey, this.browser);
    const baselines = file && comparesScreenshots(job) ? await readBaselines(file, baselineKey) : undefined;
    const added = { baselines, onlyOrigins: this.options.onlyOrigins };
    const outcome = run.secrets.admit(
      await this.watch({ ...this.withRecording(job, context), ...added }, context, stop),
    );
    const { verdict } = outcome;
    if (readingUsage.modelCalls) verdict.usage = addUsage(verdict.usage, readingUsage);
    run.spend(verdict.usage);
    if (!job.frozen) {
      const store = this.recorderFor(job, context);
      // Browsers that show a page differently would each heal the other's recording, in every run.
      const mayChange = !verdict.healed || this.browser === run.settings.browser[0];
      if (outcome.recording && mayChange) store(outcome.recording);
      this.rewrites.push(store);
    }
    if (outcome.baselines && file && !job.frozen) {
      await writeBaselines(file, baselineKey, outcome.baselines).catch((error: unknown) =>
        run.warn(`The baselines of ${job.id} were not saved: ${messageOf(error)}`),
      );
    }

    if (neverOpened(outcome)) Object.assign(target, { triesLeft: target.triesLeft - 1, reason: verdict.reason });
    else target.triesLeft = TRIES_ONCE_REACHED * (run.settings.retries + 1);

    if (verdict.status !== 'cancelled' || run.signal.aborted || !this.outOfTime?.aborted) return outcome;
    const { status, cause, reason } = this.stopped().verdict;
    return { ...outcome, verdict: { ...verdict, status, cause, reason } };
  }

  recordingsOf(suite: PlannedSuite): Recordings {
    const recordings =
      this.recordings.get(suite) ?? new Recordings(suite.recordings, suite.file, (message) => this.run.warn(message));
    this.recordings.set(suite, recordings);
    return recordings;
  }

  async flushRecordings(): Promise<void> {
    for (const rewrite of this.rewrites) rewrite();
    await Promise.all([...this.recordings.values()].map((recordings) => recordings.flush()));
  }

  private withRecording(job: Job, { suite, recordingKey }: JobContext): Job {
    const shared = job.frozen ? undefined : this.recordingsOf(suite).sharedWith(job);
    return {
      ...job,
      recording: recordingUnder(suite.recordings, recordingKey),
      shared,
      hidden: this.run.secrets.hiddenFor(job),
    };
  }

  private readerFor(context: JobContext): ReadAhead {
    const reader =
      this.readers.get(context.suite) ??
      new ReadAhead(this.run, context.suite, this.browser, {
        open: (job, recordingKey) => this.withRecording(job, { ...context, recordingKey }),
        store: (job, recordingKey, recording) => this.recorderFor(job, { ...context, recordingKey })(recording),
      });
    this.readers.set(context.suite, reader);
    return reader;
  }

  /** Gives a function that stores the job's recording, or else the one that it has, with no secret in it or its key. */
  private recorderFor(job: Job, { suite, recordingKey }: JobContext): (fresh?: TestRecording) => void {
    const { secrets } = this.run;
    const values = valuesOf(job);
    const isLogin = job.saveLogin;
    return (fresh) => {
      const [oldKey = recordingKey, old] = entryUnder(suite.recordings, recordingKey) ?? [];
      const given = fresh ?? old;
      if (!given) return;
      const key = isLogin ? secrets.concealKey(oldKey) : recordingKey;
      const recording = conceal(given, secrets, values);
      if (fresh || key !== oldKey || JSON.stringify(recording) !== JSON.stringify(old))
        this.recordingsOf(suite).set(key, recording, oldKey);
    };
  }

  private async watch(job: Job, { module, outlastsCancel }: JobContext, stop: AbortSignal): Promise<Outcome> {
    const { run } = this;
    const title = run.secrets.redactAs('author', job.title);
    const active: ActiveTest = { title, module };
    const onEvent = (given: JobEvent) => {
      const event = given.type === 'line' ? run.secrets.redactResult(given) : given;
      if (event.type === 'line') active.line = event.text;
      run.emit({ type: 'job', testId: job.id, event });
    };
    const hooks = {
      // A signal of its own, so that listeners don't pile up on the run's.
      signal: AbortSignal.any([stop]),
      ask: outlastsCancel ? this.askForTeardown() : run.ask,
      onEvent,
      isWatched: () => run.isWatched(),
    };
    run.active.set(job.id, active);
    try {
      return await run.asAsker(() => {
        run.emit({ type: 'test-started', testId: job.id, title, module });
        return this.runtime.run(job, hooks);
      });
    } finally {
      run.active.delete(job.id);
      run.emit({ type: 'job-ended', testId: job.id });
    }
  }

  /** A host that has cancelled a run answers no more questions, so its teardown must not wait for one. */
  private askForTeardown(): Ask | undefined {
    const { ask, model, signal: cancelled } = this.run;
    if (!ask || model !== 'host') return ask;
    return (question, signal) =>
      ask(question, AbortSignal.any([signal, cancelled])).catch((error: unknown) => {
        throw cancelled.aborted ? new BudgetError('The run was cancelled, so the host was not asked.') : error;
      });
  }
}

/** Its first page did not open. A line that meets a dead address says nothing about the other tests. */
function neverOpened({ verdict, evidence }: Outcome): boolean {
  return verdict.cause === 'target-down' && evidence.lines.every((line) => line.status === 'not-run');
}
