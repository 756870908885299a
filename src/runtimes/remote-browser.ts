import { runJob } from '../agent/session/run-job.ts';
import { firstLine } from '../drivers/action-error.ts';
import { type BrowserSource, connectSource } from '../drivers/playwright/source.ts';
import type { Job, JobHooks, Outcome } from '../program/job.ts';
import { LostError } from './attempts.ts';

export async function connectBrowser(
  endpoint: string,
  headers: Record<string, string>,
  usesFirstContext = false,
): Promise<BrowserSource> {
  try {
    return await connectSource(endpoint, headers, usesFirstContext);
  } catch (error) {
    // Browser services take their key in the path or the query, so only the host is shown.
    const { host } = new URL(endpoint);
    const why = firstLine(error).replace(/\b(wss?|https?):\/\/\S+/g, host);
    throw new LostError(`Could not connect to the browser at ${host}: ${why}`, false);
  }
}

/** Whatever the engine made of a browser that vanished under it, that is no verdict on the app. */
export async function runOnBrowser(job: Job, browser: BrowserSource, hooks: JobHooks): Promise<Outcome> {
  const outcome = await runJob(job, browser, hooks);
  if (browser.isConnected() || outcome.verdict.status === 'passed') return outcome;
  throw new LostError('The connection to the remote browser was lost.', true);
}
