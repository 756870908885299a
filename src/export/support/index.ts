import { isDeepStrictEqual } from 'node:util';
import { type Browser, type BrowserContext, test as base, type Page, type TestInfo } from '@playwright/test';
import { runJob } from '../../agent/session/run-job.ts';
import { TestSession } from '../../agent/session/test-session.ts';
import type { DriverSource } from '../../drivers/driver.ts';
import { noteTracing } from '../../drivers/playwright/direct.ts';
import { driversOn } from '../../drivers/playwright/source.ts';
import { type Job, jobSchema, type Line, lineSchema, type SavedLogin } from '../../program/job.ts';
import type { Verdict } from '../../program/result.ts';
import { UserError } from '../../program/user-error.ts';
import type { App, LineOptions, Login, OpenOptions } from './api.d.ts';
import { capturesOf, commonParts, hasPassed, keepCaptures, markEnded, plan } from './project.ts';

export { expect } from '@playwright/test';

/** The engine keeps a test's time. Playwright's own limit only needs to outlast it. */
const SPARE_MS = 60_000;

const logins = new Map<string, { saved: SavedLogin; hidden: Job['hidden'] }>();
const hooks = () => ({ signal: new AbortController().signal });

/** Any verdict but a pass. */
class NotPassed extends Error {
  constructor({ status, reason }: Pick<Verdict, 'status' | 'reason'>, context = '') {
    super(`${context}${status === 'failed' ? '' : `(${status}) `}${reason}`);
  }
}

class EngineApp implements App {
  private session: TestSession | undefined;
  private job: Job | undefined;
  private context: BrowserContext | undefined;
  private ahead: Line[] = [];
  private isPageShared = false;
  /** A spec that catches a step's error must not pass by that. */
  private failure: NotPassed | undefined;
  private readonly drivers: DriverSource;

  constructor(
    browser: Browser,
    private readonly url: string | undefined,
    private readonly info: TestInfo,
  ) {
    this.drivers = driversOn({
      newContext: async (options) => {
        this.context = await browser.newContext(options);
        // The runner may be tracing it.
        noteTracing(this.context);
        return this.context;
      },
    });
  }

  get page(): Page {
    const page = this.context?.pages().at(-1);
    if (!page) throw new UserError('Call app.open() first.');
    this.isPageShared = true;
    return page;
  }

  async open(
    id: string,
    { login, needs = [], timeoutMs = plan.timeoutMs, ...options }: OpenOptions = {},
  ): Promise<void> {
    if (!this.url) throw new UserError("Set PLAINPROOF_URL to the app's address.");
    if (this.session) throw new UserError('A test can call app.open() once.');
    // Until it has passed, it counts as having failed for the tests that need it.
    markEnded(id, false, this.info);
    for (const needed of needs) {
      const passed = hasPassed(needed, this.info);
      if (passed === undefined) throw new UserError(`It needs ${needed}, which has not run before it.`);
      this.info.skip(!passed, `It needs ${needed}, which did not pass.`);
    }
    this.info.setTimeout(timeoutMs * (login ? 2 : 1) + SPARE_MS);
    const { purpose = 'test', lines = [], recording, setups = [] } = plan.jobs[id] ?? {};
    const earlier = setups.flatMap((setup) => capturesOf(setup) ?? []);
    const variables = Object.assign({}, options.variables, ...earlier.map(({ captures }) => captures));
    const hidden = earlier.flatMap((setup) => setup.hidden ?? []);
    const parts = { ...commonParts(this.url), ...options, id, title: this.info.title, variables, timeoutMs };
    const job = jobSchema.parse({ ...parts, purpose, lines, recording, hidden });
    if (login) await base.step('Sign in', () => this.signIn(login, job), { box: true });
    this.job = job;
    this.ahead = [...job.lines];
    this.session = await TestSession.open(job, this.drivers, hooks());
    if (this.session.ending) this.fail(this.session.secrets.redactResult(this.session.ending));
  }

  given(text: string, options?: LineOptions): Promise<void> {
    return base.step(text, () => this.run({ ...options, text, role: 'precondition' }), { box: true });
  }

  do(text: string, options?: LineOptions): Promise<void> {
    return base.step(text, () => this.run({ ...options, text, role: 'step' }), { box: true });
  }

  expect(text: string, options?: LineOptions): Promise<void> {
    return base.step(text, () => this.run({ ...options, text, role: 'expect' }), { box: true });
  }

  /** The engine has the last word: a test that checked nothing, or left a mock unused, has not passed. */
  async close(): Promise<void> {
    const { session, job, info } = this;
    if (!session || !job) return;
    if (!session.ending) session.expect([]);
    const { verdict, attachments, captures, hidden } = await session.close();
    const failure = this.failure ?? (verdict.status === 'passed' ? undefined : new NotPassed(verdict));
    if (job.purpose === 'routine') keepCaptures(job.id, { captures, hidden });
    if (!failure && !info.errors.length) return markEnded(job.id, true, info);
    for (const { name, contentType, base64 } of attachments) {
      await info.attach(name, { contentType, body: Buffer.from(base64, 'base64') });
    }
    if (!info.errors.length) throw failure;
  }

  private async run(given: object): Promise<void> {
    const { session } = this;
    if (!session) throw new UserError('Call app.open() first.');
    const line = lineSchema.parse(given);
    const at = this.ahead.findIndex((planned) => isDeepStrictEqual(planned, line));
    // The spec may have been edited, and the lines after an added or removed one are still to come.
    const expected = at === 0 ? this.ahead : [line, ...this.ahead.slice(at + 1)];
    if (expected !== this.ahead) session.expect(expected);
    this.ahead = expected.slice(1);
    // The engine's last look may be from before the spec's own calls.
    if (this.isPageShared) await session.driver.look('ready');
    const { ending } = await session.run(expected[0] ?? line);
    if (ending) this.fail(ending);
  }

  private fail(ending: Pick<Verdict, 'status' | 'reason'>): never {
    this.failure ??= new NotPassed(ending);
    throw new NotPassed(ending);
  }

  private async signIn({ id, lines: written }: Login, job: Job): Promise<void> {
    const lines = written.map((line) => lineSchema.parse({ role: 'step', ...line }));
    const recording = plan.jobs[id]?.recording;
    const captured = plan.jobs[job.id]?.setups.map(capturesOf);
    const key = JSON.stringify([id, captured, job.browser.basicAuth, job.browser.headers]);
    let known = logins.get(key);
    if (!known) {
      const routine: Job = { ...job, id, lines, recording, start: undefined, purpose: 'routine', saveLogin: true };
      const { verdict, login, hidden } = await runJob(routine, this.drivers, hooks());
      if (!login) throw new NotPassed(verdict, 'The login did not complete: ');
      known = { saved: login, hidden };
      logins.set(key, known);
    }
    job.login = { saved: known.saved, lines, recording };
    job.hidden = [...(job.hidden ?? []), ...(known.hidden ?? [])];
  }
}

export const test = base.extend<{ app: App }>({
  app: async ({ browser, baseURL }, use, info) => {
    const app = new EngineApp(browser, baseURL, info);
    await use(app);
    await app.close();
  },
});
