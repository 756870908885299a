import { Capture } from '../../evidence/capture.ts';
import type { ActionListener, Attempt } from '../attempt.ts';
import type { Step } from '../step.ts';
import { Audits } from './audits.ts';
import { Baselines } from './baselines.ts';
import { Effects } from './effects.ts';
import { Inbox } from './inbox.ts';
import { leadingMocks, mayUse, type Parts } from './lookahead.ts';
import { Mocks } from './mocks.ts';

/** The answer to an API call, or to a request of the page. */
export interface Reply {
  to: string;
  status(): Promise<number | undefined>;
  text(): Promise<string | undefined>;
}

export interface ServiceAttempt extends Attempt {
  services: Services;
}

/** What one run of a test keeps about email, the network, audits and pictures. Each part is idle until a line needs it. */
export class Services implements ActionListener {
  readonly effects: Effects;
  readonly mocks: Mocks;
  readonly inbox: Inbox;
  readonly audits: Audits;
  readonly baselines: Baselines;
  readonly capture: Capture;
  /** What "the response" means, until the next action. */
  reply?: Reply;
  /** The last line that submitted something. */
  private submitted?: object;

  constructor(private readonly parts: Parts) {
    const { job, driver, variables } = parts;
    const keepsBodies = mayUse(
      parts,
      /respon|repl[yi]|return|answer/i,
      (op) => (op.op === 'request' && op.responseBody !== undefined) || op.op === 'reply' || op.op === 'remember-reply',
    );
    this.effects = new Effects(driver, keepsBodies);
    this.mocks = new Mocks(driver, variables, job.browser.headers);
    this.inbox = new Inbox(parts);
    this.audits = new Audits(driver);
    this.baselines = new Baselines(job, parts.pictures);
    this.capture = new Capture(parts);
  }

  async beforeOpening(): Promise<void> {
    const { job, variables } = this.parts;
    await Promise.all([this.inbox.noteOldMail(), this.capture.start()]);
    for (const { line, op } of leadingMocks(job)) {
      variables.local = line.variables ?? {};
      await this.mocks.add(op);
    }
    variables.local = {};
  }

  async beforeAction(step: Step, { entered = '', submits = false } = {}): Promise<void> {
    if (submits && this.submitted !== step.evidence) await this.inbox.noteEarlyMail();
    if (submits) this.submitted = step.evidence;
    if (step.evidence.actions.length) await this.capture.addFrame();
    this.reply = undefined;
    this.audits.forget();
    this.inbox.noteAddresses(entered);
    this.effects.beginAction(step.evidence);
  }
}
