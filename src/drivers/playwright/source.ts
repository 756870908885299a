import type { Browser } from 'playwright-core';
import type { DriverSource } from '../driver.ts';
import { withAuditBrowser } from './audit-browser.ts';
import { type LaunchOptions, launchBrowser } from './browser.ts';
import { allowCopying } from './clipboard.ts';
import { type ContextSource, openContext } from './contexts.ts';
import { DrawnArea } from './drawn-area.ts';
import { PlaywrightDriver } from './driver.ts';
import { rethrowTyped } from './errors.ts';
import { FirefoxPool } from './firefox/pool.ts';
import { loadPlaywright } from './load.ts';
import { Rest } from './rest.ts';
import { SpareContext } from './spare-context.ts';
import { WarmTabs } from './warm/pool.ts';

const CONNECT_TIMEOUT_MS = 30_000;

/** A running browser, in which no test finds anything of another. */
export interface BrowserSource extends DriverSource {
  isConnected(): boolean;
  onDisconnected(listener: () => void): void;
  close(): Promise<void>;
}

/** A given context is left open. `local` says how to start another browser like this one, which audits need. */
export function driversOn(contexts: ContextSource, local?: LaunchOptions): DriverSource {
  const isChromium = local && (local.browserName ?? 'chromium') === 'chromium';
  // A person may act in a window, or through a service's live view.
  const isUnattended = isChromium && !local.headed;
  const warmTabs = isUnattended ? new WarmTabs(contexts) : undefined;
  return {
    async open(options) {
      const loan = await warmTabs?.lend(options).catch(rethrowTyped);
      const context = loan?.context ?? (await openContext(contexts, options).catch(rethrowTyped));
      // A browser that has gone has nothing left to close.
      const release = async (): Promise<void> => (context === contexts ? undefined : context.close().catch(() => {}));
      try {
        const driver: PlaywrightDriver = await PlaywrightDriver.open(context, options, (ending) =>
          loan && ending?.isOrderly ? loan.giveBack(driver) : release(),
        );
        if (isChromium) driver.audits = { withBrowser: (use) => withAuditBrowser(driver, local, use) };
        if (isUnattended) await allowCopying(driver.page);
        if (isUnattended) driver.rest = new Rest(driver);
        // A phone's page is zoomed to fit what is drawn.
        if (isUnattended && !options.browser?.device)
          driver.drawnArea = await DrawnArea.narrow(driver.page, await driver.tabs.cdp());
        driver.beforeOpening = loan?.beforeOpening;
        driver.emptyTab = loan?.emptyTab;
        return driver;
      } catch (error) {
        await release();
        return rethrowTyped(error);
      }
    },
  };
}

const sourceOf = (browser: Browser, drivers: DriverSource): BrowserSource => ({
  ...drivers,
  isConnected: () => browser.isConnected(),
  onDisconnected: (listener) => void browser.once('disconnected', listener),
  close: () => browser.close(),
});

export async function launchSource(options: LaunchOptions): Promise<BrowserSource> {
  const browser = await launchBrowser(options);
  if (options.browserName === 'firefox') {
    const pool = new FirefoxPool(browser, () => launchBrowser(options));
    // The pool replaces a Firefox that has crashed.
    return { ...driversOn(pool), isConnected: () => true, onDisconnected() {}, close: () => pool.close() };
  }
  // A window that opens by itself would puzzle whoever is watching.
  return sourceOf(browser, driversOn(options.headed ? browser : new SpareContext(browser), options));
}

/** `usesFirstContext` is for a browser that was rented for one test. */
export async function connectSource(
  endpoint: string,
  headers: Record<string, string>,
  usesFirstContext = false,
): Promise<BrowserSource> {
  const browser = await loadPlaywright().chromium.connectOverCDP(endpoint, { headers, timeout: CONNECT_TIMEOUT_MS });
  return sourceOf(browser, driversOn((usesFirstContext && browser.contexts()[0]) || browser));
}
