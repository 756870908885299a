import { comparesScreenshots } from '../../agent/ops/lookahead.ts';
import { recordingUnder } from '../../evidence/mask-recording.ts';
import { keyOn } from '../../program/browser-names.ts';
import type { Job } from '../../program/job.ts';
import { UserError } from '../../program/user-error.ts';
import type { Runtime } from '../../runtimes/runtime.ts';
import { readBaselines } from '../../store/baselines.ts';
import type { CompiledModule } from '../../suite/compile.ts';
import { testJob } from '../build-job.ts';
import { LiveEvents } from '../events.ts';
import { JobRunner } from '../job-runner.ts';
import type { PlannedTest } from '../planned.ts';
import { type Preparation, Routines } from '../routines.ts';
import { Run } from '../run.ts';
import { Slots } from '../slots.ts';
import type { Work } from '../work.ts';
import type { StartingPoint } from './starting-point.ts';
import type { Surroundings } from './surroundings.ts';

/** A session is no run, so what leads up to it leaves nothing in the history. */
class UnstoredRun extends Run {
  override saveEvidence(): undefined {
    return undefined;
  }
}

/** What a run would do around the session's test: setups, the tests that it needs, its login, and teardowns. */
export class Groundwork {
  private readonly run: Run;
  private readonly jobs: JobRunner;
  private readonly routines: Routines;
  /** By module. The suite's own comes first, under no module. */
  private readonly setUps = new Map<CompiledModule | undefined, Preparation>();

  constructor(
    private readonly start: StartingPoint,
    work: Work,
    runtime: Runtime,
    private readonly service: Surroundings,
    halt: AbortSignal,
  ) {
    const parts = { suites: [start.loaded], events: new LiveEvents(), store: service.store, parent: work };
    this.run = new UnstoredRun([...start.needed, start.planned], work.settings, parts);
    this.jobs = new JobRunner(this.run, runtime, { halt, onlyOrigins: service.onlyOrigins });
    this.routines = new Routines(this.run, this.jobs, new Slots(1));
  }

  /** The session's job. Throws a UserError when the test could not have begun. */
  async lay(): Promise<Job> {
    const { run, jobs, start, service } = this;
    const { suite, test } = start.planned;
    if (service.app.resetsBeforeEachTest) await service.app.reset(run.signal);
    for (const needed of start.needed) {
      const context = { suite, module: needed.module.name, recordingKey: needed.test.recordingKey };
      const { verdict } = await jobs.perform(await this.jobFor(needed), context);
      if (verdict.status !== 'passed') throw new UserError(`It needs ${needed.id} to pass first. ${verdict.reason}`);
    }
    const job = await this.jobFor(start.planned);
    await jobs.flushRecordings();
    return {
      ...job,
      lines: start.lines,
      onlyOrigins: service.onlyOrigins,
      hidden: run.secrets.hiddenFor(job),
      recording: recordingUnder(suite.recordings, test.recordingKey),
      baselines:
        suite.file && comparesScreenshots(job)
          ? await readBaselines(suite.file, keyOn(test.recordingKey, jobs.browser))
          : undefined,
    };
  }

  /** Runs the teardowns of what was set up, and gives what went wrong along the way. */
  async clear(): Promise<string[]> {
    const { suite } = this.start.planned;
    for (const [module, prepared] of [...this.setUps].reverse()) await this.routines.tearDown(suite, module, prepared);
    await this.jobs.flushRecordings();
    return this.run.result().warnings ?? [];
  }

  private async jobFor(planned: PlannedTest): Promise<Job> {
    let prepared: Preparation = { captures: {} };
    for (const module of [undefined, planned.module]) {
      prepared = this.setUps.get(module) ?? (await this.routines.setUp(planned.suite, module, prepared));
      this.setUps.set(module, prepared);
      if (prepared.blocker) break;
    }
    const { blocker, captures, login } = prepared.blocker ? prepared : await this.routines.logIn(planned, prepared);
    if (blocker) throw new UserError(blocker.verdict.reason);
    return { ...testJob(planned, this.run.settings, captures), login, capture: {} };
  }
}
