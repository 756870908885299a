import { resumeLogin } from '../../agent/login.ts';
import { runJob } from '../../agent/session/run-job.ts';
import { firstLine } from '../../drivers/action-error.ts';
import type { DriverSource } from '../../drivers/driver.ts';
import { holdBack } from '../../drivers/hold-back.ts';
import { Origins } from '../../drivers/origins.ts';
import { type Job, jobSchema, type Line, type Outcome, type SavedLogin } from '../../program/job.ts';
import { mayWrite } from '../../program/read-only.ts';
import { untilAborted } from '../../program/waiting.ts';
import { descendants } from '../../sight/tree.ts';
import { type Account, isPasswordField, plainAccounts, signInForm } from './accounts.ts';
import { Crawl, type Route, type Visit, type Walk } from './crawl.ts';
import { Examples } from './examples.ts';
import { relevanceTo } from './focus.ts';
import { shapeOf } from './moves.ts';
import type { Safety } from './safety.ts';
import { SIGN_IN } from './words.ts';

const LIMITS = {
  whole: { pages: 30, seconds: 90 },
  focused: { pages: 15, seconds: 40 },
  /** For each route that a model has chosen. */
  chosen: { pages: 3, seconds: 12 },
};
const MAX_ACCOUNTS = 4;

const linesOf = (steps: string[]): Line[] => steps.map((text) => ({ text, role: 'step' }));

export interface ExplorerOptions {
  /** What every job of the explorer has. It is read afresh, since passwords come to light on the way. */
  job(): Pick<Job, 'url' | 'variables' | 'secrets' | 'stepTimeoutMs'> & Partial<Job>;
  focus: string;
  breadth: 'whole' | 'focused';
  allowWrites: boolean;
  safety: Safety;
  signal: AbortSignal;
  pathOf(address: string): string;
  onPage(visit: Visit, as: string | undefined): void;
  tell(doing: string): void;
}

/** A link or button that was seen and not followed. */
export interface Unvisited {
  id: string;
  as?: string;
  route: Route;
  why: string;
  /** A model may have it opened. */
  mayOpen: boolean;
}

/** Looks at the live app in a browser of its own. */
export class Explorer {
  /** Those who did sign in. */
  readonly accounts: Account[] = [];
  readonly notes = new Set<string>();
  sawLoginForm = false;
  private readonly logins = new Map<string, SavedLogin>();
  private readonly crawls = new Map<string | undefined, Crawl>();
  private readonly shapes = new Set<string>();
  private readonly examples = new Examples();
  private readonly ids = new Map<string, string>();
  private plain: Account[] = [];
  private home = '';

  constructor(
    private readonly drivers: DriverSource,
    private readonly options: ExplorerOptions,
  ) {}

  /** As a visitor, then as each account: the known ones, and those that a plain form and the variables give. */
  async explore(known: Account[]): Promise<void> {
    await this.walkAs(undefined, LIMITS[this.options.breadth], async (crawl, walk) => {
      await walk.driver.act({ do: 'open', address: this.options.job().url });
      this.home = (await walk.driver.look('ready')).url;
      return () => crawl.begin(walk);
    });
    const isCovered = ({ name }: Account) => known.some(({ steps }) => steps.join().includes(`{{${name}}}`));
    for (const account of [...known, ...this.plain.filter((each) => !isCovered(each))]) await this.signIn(account);
  }

  /** Signs in and crawls. A failure becomes a note. */
  async signIn(account: Account): Promise<void> {
    if (this.logins.has(account.name) || this.logins.size >= MAX_ACCOUNTS) return;
    const { safety, breadth, tell } = this.options;
    tell(`Signing in as ${account.name}`);
    const sent: string[] = [];
    const { verdict, login } = await this.run({ lines: linesOf(account.steps), saveLogin: true }, sent);
    const failed = (why: string) => void this.notes.add(`Could not sign in as ${account.name}: ${why}`);
    if (!login) return failed(verdict.reason);
    await this.walkAs(account.name, LIMITS[breadth], async (crawl, walk) => {
      if (!(await resumeLogin(walk.driver, login))) return failed('the session did not carry over to a new browser.');
      if (descendants((await walk.driver.look('ready')).root).some(isPasswordField)) {
        return failed('the page still asks for a password.');
      }
      for (const address of sent) safety.learnSignIn(address);
      this.logins.set(account.name, login);
      this.accounts.push(account);
      return () => crawl.begin(walk);
    });
  }

  /** Nearest the focus first. What one account has opened is not listed for another. */
  get unvisited(): Unvisited[] {
    const byKey = new Map<string, Unvisited>();
    for (const [as, { refused, queue }] of this.crawls) {
      for (const route of [...refused, ...queue]) {
        const { name, href, kind } = route.move;
        // A button of the same name on many pages is listed once.
        const key = href ? route.move.key : name;
        const wasOpened = ({ taken }: Crawl): boolean => taken.has(route.why ? (href ?? '') : route.move.key);
        if (byKey.has(key) || [...this.crawls.values()].some(wasOpened)) continue;
        const id = this.ids.get(key) ?? `u${this.ids.size + 1}`;
        this.ids.set(key, id);
        byKey.set(key, { id, as, route, why: route.why ?? 'the crawl reached its limit', mayOpen: kind !== 'action' });
      }
    }
    const isSigningIn = ({ route }: Unvisited): boolean => this.accounts.length > 0 && SIGN_IN.test(route.move.name);
    return [...byKey.values()]
      .filter((each) => !isSigningIn(each))
      .sort((a, b) => b.route.relevance - a.route.relevance);
  }

  /** Opens what a model takes for navigation, and looks a little further from there. */
  async open(chosen: Unvisited[]): Promise<void> {
    for (const { as, route } of chosen) {
      const login = as === undefined ? undefined : this.logins.get(as);
      await this.walkAs(as, LIMITS.chosen, async (crawl, walk) => {
        if (login) await resumeLogin(walk.driver, login);
        return () => crawl.resume(walk, route);
      });
    }
  }

  /** Runs lines for a model that wants to see where they lead. */
  attempt(as: string | undefined, start: string | undefined, steps: string[]): Promise<Outcome> {
    const { allowWrites, safety } = this.options;
    const account = this.accounts.find(({ name }) => name === as);
    const saved = account && this.logins.get(account.name);
    const login = saved && { saved, lines: linesOf(account.steps) };
    return this.run({ start, lines: linesOf(steps), login, readOnly: allowWrites ? undefined : safety.readOnly });
  }

  /** `sent` gets the address of each request that may write. */
  private async run(parts: Partial<Job>, sent?: string[]): Promise<Outcome> {
    const { signal } = this.options;
    const job = { id: 'explore', title: 'Exploring the app', purpose: 'routine', ...this.options.job(), ...parts };
    const open: DriverSource['open'] = async (options) => {
      const driver = await this.drivers.open(options);
      if (sent) driver.network?.watch((request) => mayWrite(request) && sent.push(request.url));
      return driver;
    };
    const outcome = await runJob(jobSchema.parse(job), { open }, { signal });
    signal.throwIfAborted();
    return outcome;
  }

  private see(visit: Visit, as: string | undefined): boolean {
    const { sight, url, steps } = visit;
    const { job, pathOf, onPage, tell, safety } = this.options;
    const shape = shapeOf(sight);
    const isNew = !this.shapes.has(shape);
    this.shapes.add(shape);
    if (as === undefined) {
      this.sawLoginForm ||= descendants(sight.root).some(isPasswordField);
      const form = signInForm(sight.root);
      if (form?.submit) safety.learnSignInButton(form.submit);
      if (form?.address) safety.learnSignIn(form.address);
      const opening = [...(url === this.home ? [] : [`Go to ${pathOf(url)}`]), ...steps];
      const { variables, secrets } = job();
      if (form && !this.plain.length) this.plain = plainAccounts(form, opening, variables, Object.keys(secrets));
    }
    if (isNew) onPage(visit, as);
    tell(`Exploring as ${as ?? 'a visitor'}: at ${pathOf(sight.url)}`);
    return isNew;
  }

  /** `prepare` opens the first page, and gives the walk from there. Only the walk is bound by the limit. */
  private async walkAs(
    as: string | undefined,
    limit: { pages: number; seconds: number },
    prepare: (crawl: Crawl, walk: Walk) => Promise<(() => Promise<void>) | undefined>,
  ): Promise<void> {
    const { allowWrites, safety, focus, signal } = this.options;
    const { url, onlyOrigins, allowedOrigins = [], stepTimeoutMs } = this.options.job();
    const origins = onlyOrigins ? new Origins(onlyOrigins, true) : new Origins([url, ...allowedOrigins]);
    const crawl =
      this.crawls.get(as) ??
      new Crawl({
        allowWrites,
        safety,
        examples: this.examples,
        relevanceOf: relevanceTo(focus),
        isAllowed: (address) => origins.allows(address),
        onVisit: (visit) => this.see(visit, as),
      });
    this.crawls.set(as, crawl);
    const driver = await this.drivers.open({ url, origins, stepTimeoutMs, isConfined: true });
    try {
      const held = await holdBack(driver, crawl.holds);
      const walk = { driver, held, maxPages: limit.pages, signal };
      const start = await untilAborted(prepare(crawl, walk), signal);
      if (!start) return;
      walk.signal = AbortSignal.any([signal, AbortSignal.timeout(limit.seconds * 1000)]);
      await untilAborted(start(), walk.signal).catch((error: unknown) => {
        signal.throwIfAborted();
        if (!walk.signal.aborted) this.notes.add(`The crawl broke off: ${firstLine(error)}`);
      });
      if (held.some(mayWrite) && !allowWrites) {
        this.notes.add(
          'The crawl held back requests that may write, so it missed any page that needs them (allowWrites).',
        );
      }
      if (crawl.queue.length && limit !== LIMITS.chosen) {
        const limits = `${limit.pages} pages or ${limit.seconds} s for each account`;
        this.notes.add(`The crawl stopped before it had seen every page. Its limit is ${limits}.`);
      }
    } finally {
      await driver.close();
    }
  }
}
