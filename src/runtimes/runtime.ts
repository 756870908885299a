import type { TestSession } from '../agent/session/test-session.ts';
import type { Job, JobHooks, Outcome } from '../program/job.ts';

/** Where an agent and its browser run. */
export interface Runtime {
  /** Never rejects: trouble outside the test is an outcome with status `error`. */
  run(job: Job, hooks: JobHooks): Promise<Outcome>;
  /** A test to run a line at a time, which the caller must close. Left out where the agent runs elsewhere. */
  open?(job: Job, hooks: JobHooks): Promise<TestSession>;
  close(): Promise<void>;
}
