import type { TestSession } from '../agent/session/test-session.ts';
import type { Job, JobHooks, Outcome } from '../program/job.ts';

export interface RunEnd {
  /** For files that belong to the whole run. It may not be there yet. */
  folder: string;
  signal: AbortSignal;
  tell(message: string): void;
}

/** Where an agent and its browser run. */
export interface Runtime {
  /** Never rejects: trouble outside the test is an outcome with status `error`. */
  run(job: Job, hooks: JobHooks): Promise<Outcome>;
  /** A test to run a line at a time, which the caller must close. Left out where the agent runs elsewhere. */
  open?(job: Job, hooks: JobHooks): Promise<TestSession>;
  /** A run's tests are over, so what was rented for them can be given back. It never rejects. */
  endRun?(end: RunEnd): Promise<void>;
  close(): Promise<void>;
}
