import { comparesScreenshots } from '../agent/ops/lookahead.ts';
import { BudgetError, type Job, type JobEvent, type Outcome, outcomeWithoutPage } from '../program/job.ts';
import type { Ask } from '../program/question.ts';
import { messageOf } from '../program/user-error.ts';
import type { Runtime } from '../runtimes/runtime.ts';
import { readBaselines, writeBaselines } from '../store/baselines.ts';
import { Recordings } from '../store/recordings.ts';
import type { PlannedSuite } from './planned.ts';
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
}

/** Runs single jobs for a run: with their recordings, its model and its time budget, and word of their progress. */
export class JobRunner {
  private readonly recordings = new Map<PlannedSuite, Recordings>();
  private readonly targets = new Map<string, { triesLeft: number; reason: string }>();
  private readonly outOfTime: AbortSignal | undefined;
  /** Aborts once no further test may start. */
  readonly signal: AbortSignal;

  constructor(
    private readonly run: Run,
    private readonly runtime: Runtime,
    private readonly options: JobRunnerOptions,
  ) {
    const { runTimeout } = run.settings;
    this.outOfTime = runTimeout ? AbortSignal.timeout(Math.ceil(runTimeout * 1000)) : undefined;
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

    const recordings = this.recordingsOf(context.suite);
    const recording = recordings.get(context.recordingKey);
    const { file } = context.suite;
    const baselines = file && comparesScreenshots(job) ? await readBaselines(file, context.recordingKey) : undefined;
    const outcome = await this.watch(
      { ...job, recording, baselines, onlyOrigins: this.options.onlyOrigins },
      context,
      stop,
    );
    const { verdict } = outcome;
    run.spend(verdict.usage);
    if (outcome.recording && !job.frozen) recordings.set(context.recordingKey, outcome.recording);
    if (outcome.baselines && file && !job.frozen) {
      await writeBaselines(file, context.recordingKey, outcome.baselines).catch((error: unknown) =>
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
    await Promise.all([...this.recordings.values()].map((recordings) => recordings.flush()));
  }

  private async watch(job: Job, { module, outlastsCancel }: JobContext, stop: AbortSignal): Promise<Outcome> {
    const { run } = this;
    const active: ActiveTest = { title: job.title, module };
    const onEvent = (event: JobEvent) => {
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
        run.emit({ type: 'test-started', testId: job.id, title: job.title, module });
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
