import pLimit, { type LimitFunction } from 'p-limit';
import { type ParallelBounds, parallelBounds } from '../config/parallel.ts';
import { type Outcome, outcomeWithoutPage } from '../program/job.ts';
import { addUsage, NO_USAGE } from '../program/question.ts';
import type { TestResult, Verdict } from '../program/result.ts';
import { messageOf } from '../program/user-error.ts';
import { groupBy } from '../reports/group-by.ts';
import type { CompiledModule } from '../suite/compile.ts';
import type { App } from './app.ts';
import { testJob } from './build-job.ts';
import { endTest } from './end-test.ts';
import { followIdleCores } from './idle-cores.ts';
import type { JobRunner } from './job-runner.ts';
import type { PlannedSuite, PlannedTest } from './planned.ts';
import { prioritiesOf } from './priorities.ts';
import { deservesRetry, isOutsideTrouble, type Preparation, Routines } from './routines.ts';
import type { Run } from './run.ts';
import { Slots } from './slots.ts';

/** Decides what runs when: modules side by side, a module's tests in order or together, each after what it needs. */
export class Scheduler {
  /** Bounds the browsers that are open at once. */
  private readonly slots: Slots;
  private readonly bounds: ParallelBounds;
  /** Left out when tests run one at a time, and so as they are written. */
  private priorities?: Map<PlannedTest, number>;
  /** Bounds the modules between their setup and their teardown. */
  private readonly lanes: LimitFunction;
  /** How many tests of a module are waiting for a test of another. */
  private readonly waiters = new Map<CompiledModule, number>();
  private readonly routines: Routines;
  private readonly endings = new Map<PlannedTest, Promise<TestResult>>();
  private readonly announce = new Map<PlannedTest, (result: TestResult) => void>();

  constructor(
    private readonly run: Run,
    private readonly jobs: JobRunner,
    private readonly app: App,
  ) {
    this.bounds = parallelBounds({ ...run.settings, ...(app.resetsBeforeEachTest && { parallel: 1 }) });
    this.slots = new Slots(this.bounds.least);
    this.lanes = pLimit(this.bounds.least);
    this.routines = new Routines(run, jobs, this.slots);
    for (const test of run.tests) {
      this.endings.set(test, new Promise((resolve) => this.announce.set(test, resolve)));
    }
  }

  async runAll(tests: PlannedTest[]): Promise<void> {
    const { slots, bounds } = this;
    if (bounds.most > 1 && tests.length > 1) this.priorities = prioritiesOf(tests);
    // A core also idles while the browser starts, which more tests would only slow down.
    const canGrow = (): boolean => slots.isFull && [...this.run.active.values()].some(({ line }) => line);
    const stop =
      bounds.most > bounds.least ? followIdleCores(slots, bounds, canGrow, () => this.fitLanes()) : undefined;
    await Promise.all([...groupBy(tests, (test) => test.suite)].map((entry) => this.runSuite(...entry))).finally(stop);
  }

  private priorityOf(test: PlannedTest): number {
    return this.priorities?.get(test) ?? 0;
  }

  private async runSuite(suite: PlannedSuite, tests: PlannedTest[]): Promise<void> {
    const modules = [...groupBy(tests, (test) => test.module)];
    const highest = (members: PlannedTest[]): number =>
      members.reduce((most, test) => Math.max(most, this.priorityOf(test)), 0);
    modules.sort(([, a], [, b]) => highest(b) - highest(a));
    // The suite's setup waits for a lane, and its teardown keeps one, so that one at a time means just that.
    let prepared: Promise<Preparation> | undefined;
    let modulesLeft = modules.length;
    await this.lanes.map(modules, async ([module, members]) => {
      if (this.willRun(members)) prepared ??= this.routines.setUp(suite, undefined, { captures: {} });
      await this.runModule(suite, module, members, (await prepared) ?? { captures: {} });
      if (--modulesLeft === 0 && prepared) await this.routines.tearDown(suite, undefined, await prepared);
    });
  }

  private async runModule(suite: PlannedSuite, module: CompiledModule, tests: PlannedTest[], before: Preparation) {
    const begins = !before.blocker && this.willRun(tests);
    const prepared = begins ? await this.routines.setUp(suite, module, before) : before;
    if (module.parallel) await Promise.all(tests.map((test) => this.runTest(test, prepared)));
    else for (const test of tests) await this.runTest(test, prepared);
    if (begins) await this.routines.tearDown(suite, module, prepared);
  }

  private willRun(tests: PlannedTest[]): boolean {
    return !this.jobs.signal.aborted && tests.some(({ test }) => !test.skip);
  }

  private async runTest(planned: PlannedTest, before: Preparation): Promise<void> {
    const obstacle = await this.obstacleTo(planned, before);
    const prepared = obstacle ? { ...before, blocker: obstacle } : await this.routines.logIn(planned, before);
    const { blocker } = prepared;
    const result = await this.slots.run(this.priorityOf(planned), () =>
      blocker ? endTest(this.run, planned, blocker) : this.attempt(planned, prepared),
    );
    this.announce.get(planned)?.(result);
  }

  private async obstacleTo(planned: PlannedTest, before: Preparation): Promise<Outcome | undefined> {
    if (planned.test.skip) return outcomeWithoutPage('skipped', planned.test.skip);
    if (before.blocker) return before.blocker;
    for (const needed of planned.needs) {
      const result = await this.resultOf(needed, planned);
      if (result?.status === 'passed' || this.jobs.signal.aborted) continue;
      if (result && isOutsideTrouble(result)) return outcomeWithoutPage('error', result.reason, result.cause);
      const reason = `It needs ${needed.id} to pass first, and that test's status is ${result?.status}.`;
      return outcomeWithoutPage('inconclusive', reason, 'precondition');
    }
    return this.jobs.signal.aborted ? this.jobs.stopped() : undefined;
  }

  private async resultOf(needed: PlannedTest, waiter: PlannedTest): Promise<TestResult | undefined> {
    if (needed.module === waiter.module || this.run.hasEnded(needed)) return this.endings.get(needed);
    // The needed test's module may still be waiting for a lane, so this module lends its own.
    this.lend(waiter.module, 1);
    const result = await this.endings.get(needed);
    this.lend(waiter.module, -1);
    return result;
  }

  private lend(module: CompiledModule, change: number): void {
    const waiting = (this.waiters.get(module) ?? 0) + change;
    if (waiting) this.waiters.set(module, waiting);
    else this.waiters.delete(module);
    this.fitLanes();
  }

  private fitLanes(): void {
    this.lanes.concurrency = this.slots.limit + this.waiters.size;
  }

  private async attempt(planned: PlannedTest, { captures, login }: Preparation): Promise<TestResult> {
    const { run } = this;
    const job = { ...testJob(planned, run.settings, captures), login };
    const context = { suite: planned.suite, module: planned.module.name, recordingKey: planned.test.recordingKey };
    const startedAt = new Date().toISOString();
    const verdicts: Verdict[] = [];
    for (;;) {
      const recording = this.jobs.recordingsOf(planned.suite).get(context.recordingKey);
      const outcome = await run.around(
        { ...job, recording },
        async (each) => (await this.resetApp()) ?? this.jobs.perform(each, context),
      );
      const attempts = verdicts.push(outcome.verdict);
      if (attempts > run.settings.retries || !deservesRetry(outcome.verdict) || this.jobs.signal.aborted) {
        return endTest(run, planned, outcome, { startedAt, attempts, ...acrossAttempts(verdicts) });
      }
      run.saveEvidence(planned.id, outcome, attempts);
    }
  }

  private async resetApp(): Promise<Outcome | undefined> {
    try {
      if (this.app.resetsBeforeEachTest) await this.app.reset(this.jobs.signal);
      return undefined;
    } catch (error) {
      return this.jobs.signal.aborted ? this.jobs.stopped() : outcomeWithoutPage('error', messageOf(error), 'setup');
    }
  }
}

function acrossAttempts(verdicts: Verdict[]): Partial<TestResult> {
  const [first, ...retries] = verdicts;
  const last = retries.at(-1);
  if (!first || !last) return {};
  const totals = {
    usage: verdicts.map((verdict) => verdict.usage).reduce(addUsage, NO_USAGE),
    durationMs: verdicts.reduce((sum, verdict) => sum + verdict.durationMs, 0),
  };
  if (last.status === 'passed') {
    return { ...totals, flaky: true, reason: `Passed only on attempt ${verdicts.length}. The first: ${first.reason}` };
  }
  // A retry that decided nothing does not undo a failure.
  return { ...verdicts.findLast((verdict) => verdict.status === 'failed'), ...totals };
}
