import { recordingUnder } from '../evidence/mask-recording.ts';
import { idOn } from '../program/browser-names.ts';
import { expressionsIn } from '../program/expression.ts';
import { type Job, type Outcome, outcomeWithoutPage } from '../program/job.ts';
import type { Verdict } from '../program/result.ts';
import type { CompiledModule } from '../suite/compile.ts';
import { buildJob } from './build-job.ts';
import type { JobContext, JobRunner } from './job-runner.ts';
import type { PlannedSuite, PlannedTest } from './planned.ts';
import { routineKey } from './routine-key.ts';
import type { Run } from './run.ts';
import type { Slots } from './slots.ts';

/** What the routines before a test leave for it. */
export interface Preparation {
  captures: Job['variables'];
  login?: Job['login'];
  /** The outcome for tests that can't start, with the evidence of what stopped them. */
  blocker?: Outcome;
}

/** Runs setups, teardowns and logins. Each is recorded, and leaves evidence, under a key of its own. */
export class Routines {
  private readonly logins = new Map<PlannedSuite, Map<string, Promise<Omit<Preparation, 'captures'>>>>();
  private readonly ids = new Set<string>();

  constructor(
    private readonly run: Run,
    private readonly jobs: JobRunner,
    private readonly slots: Slots,
  ) {}

  /** The setup of a module or, without one, of the suite. */
  async setUp(suite: PlannedSuite, module: CompiledModule | undefined, before: Preparation): Promise<Preparation> {
    if (before.blocker || !(module ?? suite).setup.length) return before;
    const { outcome } = await this.performGroup('setup', suite, module, before);
    const captures = { ...before.captures, ...outcome.captures };
    if (outcome.verdict.status === 'passed') return { captures };
    const blocker = this.block(outcome, `The setup of ${(module ?? suite).name}`, 'error', 'setup');
    return { captures, blocker };
  }

  async tearDown(suite: PlannedSuite, module: CompiledModule | undefined, before: Preparation): Promise<void> {
    const { name, teardown } = module ?? suite;
    if (!teardown.length) return;
    const { outcome, folder } = await this.performGroup('teardown', suite, module, before);
    if (outcome.verdict.status === 'passed') return;
    const where = folder ? ` Evidence: ${folder}` : '';
    this.run.warn(`The teardown of ${name} did not complete: ${outcome.verdict.reason}${where}`);
  }

  /** Signs in for the first test that asks, and hands the same session to the others. */
  async logIn(planned: PlannedTest, before: Preparation): Promise<Preparation> {
    const { suite, test } = planned;
    const { login } = test;
    if (!login) return before;
    const read = new Set(expressionsIn(JSON.stringify([login.lines, test.variables])));
    const captured = Object.entries(before.captures).filter(([name]) => read.has(name));
    const key = JSON.stringify([login.key, captured, test.browser.basicAuth, test.browser.headers]);
    const logins = this.logins.get(suite) ?? new Map();
    this.logins.set(suite, logins);
    if (!logins.has(key)) logins.set(key, this.performLogin(planned, login, before));
    return { ...before, ...(await logins.get(key)) };
  }

  private async performLogin(
    { suite, module, test }: PlannedTest,
    { key, lines }: NonNullable<PlannedTest['test']['login']>,
    { captures }: Preparation,
  ): Promise<Omit<Preparation, 'captures'>> {
    const recordingKey = routineKey('login', key);
    const variables = { ...test.variables, ...captures };
    // The key goes on with the flow's values, of which one may yet prove to be a password.
    const name = key.replace(/ \([^\s=]+=".*$/s, '');
    const parts = { title: `Login: ${name}`, lines, variables, browser: test.browser, saveLogin: true };
    const { outcome } = await this.perform(
      parts,
      { suite, module: module.name, recordingKey },
      routineKey('login', name),
    );
    const { status, cause } = outcome.verdict;
    if (status === 'passed' && outcome.login) {
      return { login: { saved: outcome.login, lines, recording: recordingUnder(suite.recordings, recordingKey) } };
    }
    const what = `The login "${key}"`;
    if (status === 'error') return { blocker: this.block(outcome, what, status, cause) };
    return { blocker: this.block(outcome, what, 'inconclusive', 'precondition') };
  }

  private performGroup(
    kind: 'setup' | 'teardown',
    suite: PlannedSuite,
    module: CompiledModule | undefined,
    { captures }: Preparation,
  ) {
    const { name, browser, variables, [kind]: lines } = module ?? suite;
    const title = `${kind === 'setup' ? 'Setup' : 'Teardown'} of ${name}`;
    const recordingKey = routineKey(kind, module?.name);
    return this.perform(
      { title, lines, browser, variables: { ...variables, ...captures } },
      { suite, module: name, recordingKey, outlastsCancel: kind === 'teardown' },
    );
  }

  private async perform(
    parts: Pick<Job, 'title' | 'lines' | 'variables' | 'browser' | 'saveLogin'>,
    context: JobContext,
    name = context.recordingKey,
  ): Promise<{ outcome: Outcome; folder?: string }> {
    const stem = this.run.settings.browser.length > 1 ? idOn(name, this.jobs.browser) : name;
    let id = stem;
    for (let copy = 2; this.ids.has(id); copy++) id = `${stem} ${copy}`;
    this.ids.add(id);
    const job = buildJob(context.suite, this.run.settings, { ...parts, id, purpose: 'routine' });
    // Tests are waiting for it.
    const outcome = await this.slots.run(Number.POSITIVE_INFINITY, () => this.performWithRetries(job, context));
    const hasEvidence = outcome.evidence.lines.length > 0;
    return { outcome, folder: hasEvidence ? this.run.saveEvidence(id, outcome) : undefined };
  }

  /** Only a login is tried again: a setup or a teardown that broke off may already have changed the app's data. */
  private async performWithRetries(job: Job, context: JobContext): Promise<Outcome> {
    for (let retriesLeft = job.saveLogin ? this.run.settings.retries : 0; ; retriesLeft--) {
      const outcome = await this.jobs.perform(job, context);
      if (!retriesLeft || !deservesRetry(outcome.verdict)) return outcome;
      this.run.warn(`${job.title} was tried again after: ${outcome.verdict.reason}`);
    }
  }

  private block(routine: Outcome, what: string, status: Verdict['status'], cause: string | undefined): Outcome {
    const { verdict, evidence, attachments, pictured } = routine;
    if (this.jobs.signal.aborted) return this.jobs.stopped();
    const outcome = isOutsideTrouble(verdict)
      ? outcomeWithoutPage('error', verdict.reason, verdict.cause)
      : outcomeWithoutPage(status, `${what} did not complete: ${verdict.reason}`, cause);
    const { line, sourceLine, expected, observed } = verdict;
    const pictures = attachments.filter(({ contentType }) => contentType.startsWith('image/'));
    const blocked = { ...outcome.verdict, line, sourceLine, expected, observed };
    return { ...outcome, verdict: blocked, evidence, attachments: pictures, pictured };
  }
}

export function deservesRetry({ status }: Verdict): boolean {
  return status === 'failed' || status === 'error';
}

/** A missing browser or an app that is down stops every test alike, so it is passed on in its own words. */
export function isOutsideTrouble({ cause }: Verdict): boolean {
  return cause === 'browser' || cause === 'target-down';
}
