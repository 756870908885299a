import { resumeLogin } from '../../agent/login.ts';
import { runJob } from '../../agent/session/run-job.ts';
import { firstLine } from '../../drivers/action-error.ts';
import { type Interception, need, type SentRequest } from '../../drivers/capabilities.ts';
import type { Driver, DriverSource } from '../../drivers/driver.ts';
import { Origins } from '../../drivers/origins.ts';
import { type Job, jobSchema, type Line, type Outcome, type SavedLogin } from '../../program/job.ts';
import { untilAborted } from '../../program/waiting.ts';
import type { Work } from '../../runner/work.ts';
import { descendants } from '../../sight/tree.ts';
import type { Library } from '../generate/library.ts';
import type { Request } from '../generate/request.ts';
import { type Account, isPasswordField, plainAccounts } from './accounts.ts';
import { crawl, type Visit } from './crawl.ts';
import { Examples } from './examples.ts';
import { shapeOf } from './moves.ts';
import { soundsHarmful } from './safety.ts';

const MAX_PAGES = { whole: 30, focused: 12 };
const CRAWL_MS = { whole: 90_000, focused: 30_000 };
const MAX_ACCOUNTS = 4;
const RENEWS_LOGIN = /\/(refresh|token|refresh[_-]token)\/?$/i;
const COMMON_WORDS = new Set(['the', 'and', 'flow', 'test', 'page', 'app']);

const linesOf = (steps: string[]): Line[] => steps.map((text) => ({ text, role: 'step' }));

/** Looks at the live app in a browser of its own, and puts what it sees in the library. */
export class Explorer {
  /** Those who did sign in. */
  readonly accounts: Account[] = [];
  readonly notes = new Set<string>();
  sawLoginForm = false;
  private readonly logins = new Map<string, SavedLogin>();
  private readonly shapes = new Set<string>();
  private readonly examples = new Examples();

  constructor(
    private readonly drivers: DriverSource,
    private readonly request: Request & { url: string },
    private readonly library: Library,
    private readonly work: Work,
    private readonly onlyOrigins: string[] | undefined,
  ) {}

  /** As a visitor, then as each account: the known ones, and those that a plain form and the variables give. */
  async explore(known: Account[]): Promise<void> {
    const { url, variables, secrets } = this.request;
    let plain: Account[] = [];
    await this.withDriver(async (driver) => {
      await driver.act({ do: 'open', address: url });
      const home = (await driver.look('ready')).url;
      await this.crawlAs(undefined, driver, ({ sight, url: address, steps }) => {
        this.sawLoginForm ||= descendants(sight.root).some(isPasswordField);
        const opening = [...(address === home ? [] : [`Go to ${this.library.pathOf(address)}`]), ...steps];
        if (!plain.length) plain = plainAccounts(sight.root, opening, variables, Object.keys(secrets.values));
      });
    });
    const isCovered = ({ name }: Account) => known.some(({ steps }) => steps.join().includes(`{{${name}}}`));
    for (const account of [...known, ...plain.filter((each) => !isCovered(each))]) await this.signIn(account);
  }

  /** Signs in and crawls. A failure becomes a note. */
  async signIn(account: Account): Promise<void> {
    if (this.logins.has(account.name) || this.logins.size >= MAX_ACCOUNTS) return;
    this.work.tell(`Signing in as ${account.name}`);
    const { verdict, login } = await this.run({ lines: linesOf(account.steps), saveLogin: true });
    const failed = (why: string) => void this.notes.add(`Could not sign in as ${account.name}: ${why}`);
    if (!login) return failed(verdict.reason);
    await this.withDriver(async (driver) => {
      const isResumed = await resumeLogin(driver, login);
      if (!isResumed) return failed('the session did not carry over to a new browser.');
      if (descendants((await driver.look('ready')).root).some(isPasswordField)) {
        return failed('the page still asks for a password.');
      }
      this.logins.set(account.name, login);
      this.accounts.push(account);
      await this.crawlAs(account.name, driver);
    });
  }

  /** Runs lines for a model that wants to see where they lead. */
  attempt(as: string | undefined, start: string | undefined, steps: string[]): Promise<Outcome> {
    const account = this.accounts.find(({ name }) => name === as);
    const saved = account && this.logins.get(account.name);
    return this.run({ start, lines: linesOf(steps), login: saved && { saved, lines: linesOf(account.steps) } });
  }

  private async run(parts: Partial<Job>): Promise<Outcome> {
    const { url, variables, secrets, file } = this.request;
    const { settings, signal } = this.work;
    const job = jobSchema.parse({
      id: 'explore',
      title: 'Exploring the app',
      purpose: 'routine',
      url,
      variables,
      secrets: secrets.values,
      browser: file.existing?.browser,
      onlyOrigins: this.onlyOrigins,
      allowedOrigins: file.existing?.allowedOrigins,
      stepTimeoutMs: settings.stepTimeout * 1000,
      ...parts,
    });
    const outcome = await runJob(job, this.drivers, { signal });
    signal.throwIfAborted();
    return outcome;
  }

  private async crawlAs(as: string | undefined, driver: Driver, inspect?: (visit: Visit) => void): Promise<void> {
    const { focus = '', spec } = this.request;
    const breadth = focus && !spec ? 'focused' : 'whole';
    const signal = AbortSignal.any([this.work.signal, AbortSignal.timeout(CRAWL_MS[breadth])]);
    const onVisit = (visit: Visit): boolean => {
      const shape = shapeOf(visit.sight);
      const isNew = !this.shapes.has(shape);
      this.shapes.add(shape);
      inspect?.(visit);
      if (isNew) this.library.addPage(visit, as);
      this.work.tell(`Exploring as ${as ?? 'a visitor'}: ${this.library.pages.length} pages seen`);
      return isNew;
    };
    const words = (focus.toLowerCase().match(/\p{L}{3,}/gu) ?? []).filter((word) => !COMMON_WORDS.has(word));
    const options = { maxPages: MAX_PAGES[breadth], focus: words, examples: this.examples, signal, onVisit };
    const isComplete = await untilAborted(crawl(driver, options), signal).catch((error: unknown) => {
      this.work.signal.throwIfAborted();
      if (!signal.aborted) this.notes.add(`The crawl broke off: ${this.request.secrets.redact(firstLine(error))}`);
      return false;
    });
    if (isComplete) return;
    const limits = `${options.maxPages} pages or ${CRAWL_MS[breadth] / 1000} s for each account`;
    this.notes.add(`The crawl stopped before it had seen every page. Its limit is ${limits}.`);
  }

  private async withDriver(task: (driver: Driver) => Promise<void>): Promise<void> {
    const { url, file } = this.request;
    const origins = this.onlyOrigins
      ? new Origins(this.onlyOrigins, true)
      : new Origins([url, ...(file.existing?.allowedOrigins ?? [])]);
    const stepTimeoutMs = this.work.settings.stepTimeout * 1000;
    const driver = await this.drivers.open({ url, origins, stepTimeoutMs, isConfined: true });
    try {
      await need(driver.network, 'hold back requests').intercept((request) => this.guard(request));
      await untilAborted(task(driver), this.work.signal);
    } finally {
      await driver.close();
    }
  }

  private guard(request: SentRequest): Interception | undefined {
    const { pathname } = new URL(request.url);
    const writes = !['GET', 'HEAD', 'OPTIONS'].includes(request.method) && !RENEWS_LOGIN.test(pathname);
    if (writes && !this.request.allowWrites) {
      this.notes.add('The crawl blocked requests other than GET, so it missed any page that needs them (allowWrites).');
      return { do: 'cancel' };
    }
    const isAction = ['document', 'xhr', 'fetch'].includes(request.type);
    const isHarmful = request.method === 'DELETE' || (isAction && soundsHarmful(pathname));
    return isHarmful && request.url !== new URL(this.request.url).href ? { do: 'cancel' } : undefined;
  }
}
