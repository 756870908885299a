import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';

/** Longer than the gap between two tests of a run, and than a shell needs to close the browser after its last. */
const IDLE_MS = 150;

/**
 * Opening a context and its tab is a tenth of a short test, so an idle browser opens the next one ahead of time. No test
 * has touched it, and it goes only to a test that asks for the same options as the one before.
 */
export class SpareContext {
  private spare?: { options: string; context: Promise<BrowserContext | undefined> };
  private inUse = 0;
  private idle?: NodeJS.Timeout;

  constructor(readonly browser: Browser) {}

  async newContext(options: BrowserContextOptions = {}): Promise<BrowserContext> {
    clearTimeout(this.idle);
    const { spare } = this;
    this.spare = undefined;
    const ready = await spare?.context;
    const fits = spare?.options === JSON.stringify(options);
    if (!fits) await ready?.close();
    const context = (fits && ready) || (await this.browser.newContext(options));
    this.inUse++;
    context.once('close', () => {
      if (--this.inUse === 0) this.idle = setTimeout(() => this.openSpare(options), IDLE_MS).unref();
    });
    return context;
  }

  private openSpare(options: BrowserContextOptions): void {
    if (this.spare || this.inUse) return;
    const opening = this.browser.newContext(options).then(async (context) => (await context.newPage()).context());
    // The browser may have closed meanwhile.
    this.spare = { options: JSON.stringify(options), context: opening.catch(() => undefined) };
  }
}
