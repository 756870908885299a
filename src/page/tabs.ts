import type { BrowserContext, CDPSession, Page } from 'playwright-core';
import { guardNavigations, type Origins } from './origins.ts';

const MAX_TABS = 20;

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
  private readonly sessions = new WeakMap<Page, Promise<CDPSession | undefined>>();

  constructor(
    private readonly context: BrowserContext,
    private readonly origins: Origins,
  ) {}

  add(page: Page): void {
    if (this.all.includes(page)) return;
    this.opened++;
    if (this.all.length >= MAX_TABS) {
      this.fault = `The page opened more than ${MAX_TABS} tabs, which is the limit.`;
      page.close().catch(() => {});
      return;
    }
    this.all.push(page);
    this.chosen = page;
    this.sessions.set(page, this.guard(page));
    page.on('crash', () => (this.fault = 'The page crashed.'));
    page.on('close', () => this.all.splice(this.all.indexOf(page), 1));
  }

  get current(): Page {
    const page = this.chosen?.isClosed() ? this.all.at(-1) : this.chosen;
    if (!page) throw new Error('The browser has no tab left open.');
    return page;
  }

  choose(page: Page): void {
    this.chosen = page;
  }

  /** Chromium's own protocol for the current tab. Other browsers have none. */
  async cdp(): Promise<CDPSession | undefined> {
    return this.sessions.get(this.current);
  }

  private async guard(page: Page): Promise<CDPSession | undefined> {
    try {
      const cdp = await this.context.newCDPSession(page);
      await guardNavigations(cdp, this.origins, (address) => (this.stoppedAt = address));
      return cdp;
    } catch {
      // Without it, a page off the allowed origins is still never read or acted on.
      return undefined;
    }
  }
}
