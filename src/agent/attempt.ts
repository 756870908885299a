import type { Session } from '../drivers/playwright/session.ts';
import type { Secrets } from '../evidence/secrets.ts';
import type { Attachment, Job, JobHooks } from '../program/job.ts';
import type { Usage } from '../program/question.ts';
import type { PageNode } from '../sight/tree.ts';
import type { CheckProver } from './check-prover.ts';
import type { Clock } from './clock.ts';
import type { Services } from './ops/services.ts';
import type { Variables } from './variables.ts';

/** What the lines of one run of a test share. */
export interface Attempt {
  job: Job;
  hooks: JobHooks;
  driver: Session;
  secrets: Secrets;
  variables: Variables;
  clock: Clock;
  services: Services;
  /** Aborted by a cancel or by the time limit. */
  signal: AbortSignal;
  usage: Usage;
  attachments: Attachment[];
  /** The elements that the last check read, to outline in the picture. */
  spotlight: PageNode[];
  /** Set while a job that asks for a trial runs its own lines. */
  prover?: CheckProver;
}
