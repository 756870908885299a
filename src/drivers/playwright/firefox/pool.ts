import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';

/**
 * A Firefox has one focus for all of its windows, so a test would close another's menus and set off its validation.
 * Tests that run at once therefore get a Firefox each, which the next test then uses.
 */
export class FirefoxPool {
  private readonly all: Promise<Browser>[];
  private readonly free: Browser[];
  private isClosed = false;

  constructor(
    first: Browser,
    private readonly launch: () => Promise<Browser>,
  ) {
    this.all = [Promise.resolve(first)];
    this.free = [first];
  }

  async newContext(options?: BrowserContextOptions): Promise<BrowserContext> {
    const browser = await this.take();
    const context = await browser.newContext(options).catch((error: unknown) => {
      this.free.push(browser);
      throw error;
    });
    return context.once('close', () => this.free.push(browser));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.allSettled(this.all.map(async (browser) => (await browser).close()));
  }

  private async take(): Promise<Browser> {
    if (this.isClosed) throw new Error('The browser has been closed');
    for (let browser = this.free.pop(); browser; browser = this.free.pop()) if (browser.isConnected()) return browser;
    const launching = this.launch();
    this.all.push(launching);
    return launching;
  }
}
