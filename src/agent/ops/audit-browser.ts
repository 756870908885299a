import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser, type LaunchOptions, proxySettings } from '../../drivers/playwright/browser.ts';
import { loadPlaywright } from '../../drivers/playwright/load.ts';
import { Session } from '../../drivers/playwright/session.ts';
import { contextOptions, openContext } from '../context.ts';
import { Stop } from '../ending.ts';
import { resumeLogin, saveLogin } from '../login.ts';
import type { Parts } from './services.ts';

export interface AuditBrowser {
  /** Its debugging address, on loopback. */
  address: string;
  folder: string;
  driver: Session;
}

/**
 * Shows the test's page, signed in as the test is, in a browser that holds nothing else. Whatever attaches to a
 * browser sees all of its contexts, so the tests' shared one is never opened to it.
 */
export async function withAuditBrowser<Result>(
  { job, driver, variables }: Parts,
  { browserPath, proxy }: LaunchOptions,
  use: (browser: AuditBrowser) => Promise<Result>,
): Promise<Result> {
  const state = await saveLogin(driver);
  const title = await driver.page.title();
  const { chromium } = loadPlaywright();
  const folder = await mkdtemp(join(tmpdir(), 'plainproof-audit-'));
  try {
    const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
      ...contextOptions(variables.expand(job.browser), job.url),
      viewport: driver.page.viewportSize(),
      executablePath: await findBrowser(browserPath),
      proxy: proxy ? proxySettings(proxy) : undefined,
      args: ['--remote-debugging-port=0', '--disable-quic', '--disable-sync'],
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    try {
      const viewport = driver.page.viewportSize() ?? undefined;
      await openContext(
        context,
        { ...job, browser: { headers: job.browser.headers, viewport } },
        variables,
        driver.options.origins,
      );
      const copy = await Session.open(context, driver.options);
      if (!(await resumeLogin(copy, state)) || (await copy.page.title()) !== title) {
        const reason = `An audit loads the page afresh, and ${state.url} then shows another page than the test sees.`;
        throw new Stop({ status: 'inconclusive', cause: 'precondition', reason });
      }
      const [port] = (await readFile(join(folder, 'profile', 'DevToolsActivePort'), 'utf8')).split('\n');
      return await use({ address: `http://127.0.0.1:${port}`, folder, driver: copy });
    } finally {
      await context.close();
    }
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
