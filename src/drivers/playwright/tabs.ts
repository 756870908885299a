import type { BrowserContext, CDPSession, Page, Request } from 'playwright-core';
import { untilAborted } from '../../program/waiting.ts';
import { ActionError } from '../action-error.ts';
import type { Origins } from '../origins.ts';
import { requestFailure } from './errors.ts';
import { firefoxRules } from './firefox/rules.ts';
import { guardContext } from './interception.ts';
import { sessionOf } from './page-session.ts';

const MAX_TABS = 20;
const TITLE_MS = 5000;

/** The tabs of a test. The newest is followed, as a person's eyes would follow it. */
export class Tabs {
  readonly all: Page[] = [];
  /** Counts every tab ever opened. */
  opened = 0;
  /** An address off the allowed origins that a tab tried to open. */
  stoppedAt?: string;
  /** Why the test can't go on. */
  fault?: string;
  private chosen?: Page;
  private lastSwitch?: { opened: number; hasActedSince: boolean };
  /** The request of each tab's newest page. */
  private readonly documents = new WeakMap<Page, Request>();
  private readonly waiters = new Set<() => void>();
  private readonly sessions = new WeakMap<Page, Promise<CDPSession | undefined>>();

  constructor(
    private readonly context: BrowserContext,
    private readonly origins: Origins,
  ) {
    context.on('close', () => this.fail('The browser closed or crashed during the test.'));
    const rules = firefoxRules(context);
    if (rules) rules.onStopped = (address) => (this.stoppedAt = address);
  }

  fail(reason: string): void {
    this.fault ??= reason;
    for (const wake of this.waiters) wake();
  }

  /** Gives up on the work as soon as the test can't go on. */
  unlessFailed<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const wake = (): void => reject(new ActionError('browser', this.fault ?? ''));
      this.waiters.add(wake);
      if (this.fault) wake();
      work.then(resolve, reject).finally(() => this.waiters.delete(wake));
    });
  }

  add(page: Page): void {
    if (this.all.includes(page)) return;
    this.opened++;
    if (this.all.length >= MAX_TABS) {
      this.fail(`The page opened more than ${MAX_TABS} tabs, which is the limit.`);
      return;
    }
    this.all.push(page);
    this.chosen = page;
    this.sessions.set(page, this.guard(page));
    page.on('response', (response) => {
      const request = response.request();
      const isPage = request.isNavigationRequest() && request.frame() === page.mainFrame();
      if (isPage && response.headers()['content-type']?.includes('html')) this.documents.set(page, request);
    });
    page.on('crash', () => this.fail('The page crashed.'));
    page.on('close', () => this.all.splice(this.all.indexOf(page), 1));
  }

  get current(): Page {
    const page = this.chosen?.isClosed() ? this.all.at(-1) : this.chosen;
    if (!page)
      throw new ActionError('browser', this.fault ?? 'The browser closed or crashed, or the page closed its only tab.');
    return page;
  }

  /** Why the current page never came to its end, if its connection was lost half-way. */
  get brokenOff(): string | undefined {
    const request = this.chosen && this.documents.get(this.chosen);
    const failure = request && requestFailure(request);
    const isShown = request?.url() === this.chosen?.url().split('#')[0];
    return failure?.kind === 'lost' && isShown ? `${failure.text} at ${request?.url()}` : undefined;
  }

  get count(): number {
    return this.all.length;
  }

  get addresses(): string[] {
    return this.all.map((page) => page.url());
  }

  titles(): Promise<string[]> {
    // A tab that is between pages, or that does not answer, still has its address to go by.
    const titleOf = (page: Page): Promise<string> =>
      untilAborted(page.title(), AbortSignal.timeout(TITLE_MS)).catch(() => '');
    return Promise.all(this.all.map(titleOf));
  }

  async closeOthers(): Promise<void> {
    for (const tab of this.all.filter((page) => page !== this.current)) await tab.close();
  }

  choose(page: Page): void {
    this.chosen = page;
    this.lastSwitch = { opened: this.opened, hasActedSince: false };
  }

  noteAction(): void {
    if (this.lastSwitch) this.lastSwitch.hasActedSince = true;
  }

  get isNewestOld(): boolean {
    return this.lastSwitch?.opened === this.opened && this.lastSwitch.hasActedSince;
  }

  /** Chromium's own protocol for the current tab. Other browsers have none. */
  async cdp(): Promise<CDPSession | undefined> {
    return this.sessions.get(this.current);
  }

  private async guard(page: Page): Promise<CDPSession | undefined> {
    const isFirst = this.opened === 1;
    try {
      const cdp = await sessionOf(page);
      if (isFirst) await guardContext(this.context, cdp, this.origins, (address) => (this.stoppedAt = address));
      return cdp;
    } catch {
      // Without it, a page off the allowed origins is still never read or acted on.
      return undefined;
    }
  }
}
