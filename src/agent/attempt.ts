import type { Actor } from '../drivers/actions/actor.ts';
import type { Driver } from '../drivers/driver.ts';
import type { Pictures } from '../evidence/pictures.ts';
import type { Secrets } from '../evidence/secrets.ts';
import type { Timeline } from '../evidence/timeline.ts';
import type { Attachment, Job, JobHooks } from '../program/job.ts';
import type { Op, ServiceOp } from '../program/program.ts';
import type { Usage } from '../program/question.ts';
import type { Trial } from '../program/trial.ts';
import type { PageNode } from '../sight/tree.ts';
import type { CheckHistory } from './check-history.ts';
import type { Clock } from './clock.ts';
import type { Step } from './step.ts';
import type { Variables } from './variables.ts';
import type { WeakTestWatch } from './weak-test.ts';

export interface ActionListener {
  /** `entered` is what the action gives to the app, and `submits` whether it may make the app do something. */
  beforeAction(step: Step, action?: { entered?: string; submits?: boolean }): Promise<void>;
}

/** What the lines of one run of a test share. */
export interface Attempt {
  job: Job;
  hooks: JobHooks;
  driver: Driver;
  actor: Actor;
  secrets: Secrets;
  pictures: Pictures;
  timeline: Timeline;
  variables: Variables;
  clock: Clock;
  services: ActionListener;
  runServiceOp(step: Step, op: ServiceOp): Promise<void>;
  /** Aborted by a cancel or by the time limit. */
  signal: AbortSignal;
  usage: Usage;
  attachments: Attachment[];
  /** The elements that the last check read, to outline in the picture. */
  spotlight: PageNode[];
  history: CheckHistory;
  /** Set while a test runs its own lines. */
  weakness?: WeakTestWatch;
  /** Set while a job that asks for a trial runs its own lines. */
  prover?: { trial: Trial; examine(step: Step, op: Op, run: () => Promise<Op>): Promise<Op> };
}
