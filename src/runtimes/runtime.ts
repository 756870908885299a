import type { Job, JobHooks, Outcome } from '../program/job.ts';

/** Where an agent and its browser run. */
export interface Runtime {
  /** Never rejects: trouble outside the test is an outcome with status `error`. */
  run(job: Job, hooks: JobHooks): Promise<Outcome>;
  close(): Promise<void>;
}
