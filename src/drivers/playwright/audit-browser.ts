import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { AuditBrowser } from '../driver.ts';
import { findBrowser, type LaunchOptions, proxySettings } from './browser.ts';
import { contextOptions, openContext } from './contexts.ts';
import { PlaywrightDriver } from './driver.ts';
import { loadPlaywright } from './load.ts';

function timeToFirstByte(): number | undefined {
  const [load] = performance.getEntriesByType('navigation');
  return load instanceof PerformanceNavigationTiming && load.responseStart ? Math.round(load.responseStart) : undefined;
}

/** Whatever attaches to a browser sees all of its contexts, so the tests' shared one is never opened to it. */
export async function withAuditBrowser<Result>(
  { options, page }: PlaywrightDriver,
  { browserPath, proxy }: LaunchOptions,
  use: (browser: AuditBrowser) => Promise<Result>,
): Promise<Result> {
  const { chromium } = loadPlaywright();
  const folder = await mkdtemp(join(tmpdir(), 'plainproof-audit-'));
  try {
    const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
      ...contextOptions(options),
      viewport: page.viewportSize(),
      executablePath: await findBrowser(browserPath),
      proxy: proxy ? proxySettings(proxy) : undefined,
      args: ['--remote-debugging-port=0', '--disable-quic', '--disable-sync'],
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    try {
      const browser = { headers: options.browser?.headers, viewport: page.viewportSize() ?? undefined };
      const driver = await PlaywrightDriver.open(await openContext(context, { ...options, browser }), options);
      const [port] = (await readFile(join(folder, 'profile', 'DevToolsActivePort'), 'utf8')).split('\n');
      const address = `http://127.0.0.1:${port}`;
      return await use({ address, folder, driver, timeToFirstByte: () => driver.page.evaluate(timeToFirstByte) });
    } finally {
      await context.close();
    }
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
