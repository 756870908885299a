import type { Job, Line } from '../program/job.ts';
import type { TestRecording } from '../program/recording.ts';

export const PLAN_FILE = 'support/plan.json';

/** A test, a login, a setup or a teardown. */
export interface PlannedJob {
  purpose: Job['purpose'];
  /** As exported. The spec decides what runs; these tell the engine what to get ready for. */
  lines: Line[];
  recording?: TestRecording;
  /** The ids of the setups whose captures it gets. */
  setups: string[];
}

/** What an exported project needs besides its specs. */
export interface Plan extends Pick<Job, 'writtenUrl' | 'allowedOrigins' | 'stepTimeoutMs' | 'timeoutMs'> {
  /** The id of the suite's setup, which runs in a process of its own. */
  suiteSetup: string;
  jobs: Record<string, PlannedJob>;
}
