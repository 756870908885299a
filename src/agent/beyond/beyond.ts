import type { Session } from '../../page/session.ts';
import type { Job } from '../../program/job.ts';
import type { Step } from '../step.ts';
import type { Variables } from '../variables.ts';
import { Effects } from './effects.ts';
import { leadingMocks, mayUse } from './foresight.ts';
import { Mocks } from './mocks.ts';
import type { Reply } from './reply.ts';

interface Parts {
  job: Job;
  session: Session;
  variables: Variables;
}

/** What one run of a test keeps about the world beyond its page. Each part is idle until a line needs it. */
export class Beyond {
  readonly effects: Effects;
  readonly mocks: Mocks;
  /** What "the response" means, until the next action. */
  reply?: Reply;

  constructor(private readonly parts: Parts) {
    const { job, session, variables } = parts;
    const keepsBodies = mayUse(
      job,
      /respon|repl[yi]|return|answer/i,
      (op) => (op.op === 'request' && op.responseBody !== undefined) || op.op === 'reply' || op.op === 'remember-reply',
    );
    this.effects = new Effects(session, keepsBodies);
    this.mocks = new Mocks(session, variables, job.browser.headers);
  }

  async beforeOpening(): Promise<void> {
    const { job, variables } = this.parts;
    for (const { line, op } of leadingMocks(job)) {
      variables.local = line.variables ?? {};
      await this.mocks.add(op);
    }
    variables.local = {};
  }

  async beforeAction(step: Step): Promise<void> {
    this.reply = undefined;
    this.effects.beginAction(step.evidence);
  }
}
