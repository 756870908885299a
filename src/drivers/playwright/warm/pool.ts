import type { BrowserContext } from 'playwright-core';
import { untilAborted } from '../../../program/waiting.ts';
import type { DriverOptions } from '../../driver.ts';
import { type ContextSource, openContext } from '../contexts.ts';
import type { Session } from '../session.ts';
import { WarmTab } from './tab.ts';

/** Longer than the gap between two tests of a run. */
const IDLE_MS = 5000;
const WIPE_MS = 10_000;

export interface Loan {
  context: BrowserContext;
  beforeOpening(): Promise<void>;
  emptyTab(origin: string): Promise<boolean>;
  /** For a test that came to an orderly end. Any other closes the context. It never rejects. */
  giveBack(session: Session): Promise<void>;
}

// A browser that has gone has nothing left to close.
const discard = (context: BrowserContext): Promise<void> => context.close().catch(() => {});

/** Starting a renderer and compiling the app is a third of a short test, so tests of one kind take turns in a tab. */
export class WarmTabs {
  private readonly idle: { key: string; tab: WarmTab; expiry: NodeJS.Timeout }[] = [];

  constructor(private readonly contexts: ContextSource) {}

  /** Nothing, for a test that needs a context of its own. */
  async lend(options: DriverOptions): Promise<Loan | undefined> {
    const { kind, browser = {}, isConfined, origins } = options;
    if (!kind || isConfined || browser.basicAuth || browser.headers) return undefined;
    const key = JSON.stringify([kind, browser, origins.areAllHttps]);
    const tab = (await this.take(key)) ?? (await this.open(options));
    await tab.beginTest().catch(async (error: unknown) => {
      await discard(tab.context);
      throw error;
    });
    const giveBack = ({ tabs, dialogs }: Session): Promise<void> => {
      const isFree = !tabs.fault && !dialogs.isOpen;
      tabs.fail('The test is over.');
      return isFree ? this.keep(key, tab) : discard(tab.context);
    };
    return {
      context: tab.context,
      beforeOpening: () => tab.forgetHistory(),
      emptyTab: (origin) => tab.empty(origin),
      giveBack,
    };
  }

  /** One that does not fit makes way, so there are never more tabs than tests at once. */
  private async take(key: string): Promise<WarmTab | undefined> {
    const place = this.idle.findLastIndex((waiting) => waiting.key === key);
    const [waiting] = this.idle.splice(Math.max(0, place), 1);
    if (!waiting) return undefined;
    clearTimeout(waiting.expiry);
    if (waiting.key === key && waiting.tab.isSound) return waiting.tab;
    await discard(waiting.tab.context);
    return undefined;
  }

  private async open(options: DriverOptions): Promise<WarmTab> {
    const context = await openContext(this.contexts, options);
    return WarmTab.in(context, options.origins.areAllHttps).catch(async (error: unknown) => {
      await discard(context);
      throw error;
    });
  }

  private async keep(key: string, tab: WarmTab): Promise<void> {
    // Whatever keeps a wipe from its end, the next test gets a fresh context.
    if (!(await untilAborted(tab.wipe(), AbortSignal.timeout(WIPE_MS)).catch(() => false))) return discard(tab.context);
    const expire = (): void => {
      this.idle.splice(this.idle.indexOf(waiting), 1);
      void discard(tab.context);
    };
    const waiting = { key, tab, expiry: setTimeout(expire, IDLE_MS).unref() };
    this.idle.push(waiting);
  }
}
