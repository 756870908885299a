import type { Browser, BrowserContext } from 'playwright-core';
import { runJob } from '../agent/run-job.ts';
import { loadPlaywright } from '../drivers/playwright/load.ts';
import type { Job, JobHooks, Outcome } from '../program/job.ts';
import { firstLineOf, LostError } from './attempts.ts';

const CONNECT_TIMEOUT_MS = 30_000;

export async function connectBrowser(endpoint: string, headers: Record<string, string>): Promise<Browser> {
  const { chromium } = loadPlaywright();
  try {
    return await chromium.connectOverCDP(endpoint, { headers, timeout: CONNECT_TIMEOUT_MS });
  } catch (error) {
    // Browser services take their key in the path or the query, so only the host is shown.
    const { host } = new URL(endpoint);
    const why = firstLineOf(error)
      .replace('browserType.connectOverCDP: ', '')
      .replace(/\b(wss?|https?):\/\/\S+/g, host);
    throw new LostError(`Could not connect to the browser at ${host}: ${why}`, false);
  }
}

/** Whatever the engine made of a browser that vanished under it, that is no verdict on the app. */
export async function runOnBrowser(
  job: Job,
  browser: Browser,
  hooks: JobHooks,
  context?: BrowserContext,
): Promise<Outcome> {
  const outcome = await runJob(job, context ?? browser, hooks);
  if (browser.isConnected() || outcome.verdict.status === 'passed') return outcome;
  throw new LostError('The connection to the remote browser was lost.', true);
}
