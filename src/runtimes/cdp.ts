import type { Browser } from 'playwright-core';
import { runWithAttempts } from './attempts.ts';
import { closableRuntime } from './closable.ts';
import { connectBrowser, runOnBrowser } from './remote-browser.ts';
import type { Runtime } from './runtime.ts';

/**
 * The agent runs here and drives a browser elsewhere. All tests share one connection, with a context each:
 * every connection sees every page of a browser, so a second one would dismiss the first one's dialogs.
 */
export function createCdpRuntime(endpoint: string, headers: Record<string, string> = {}): Runtime {
  let connection: Promise<Browser> | undefined;
  const forget = () => {
    connection = undefined;
  };
  const connect = () => {
    const opening = connectBrowser(endpoint, headers);
    opening.then((browser) => browser.once('disconnected', forget), forget);
    return opening;
  };
  return closableRuntime(
    (job, hooks) =>
      runWithAttempts('browser', hooks.signal, async () => {
        connection ??= connect();
        return runOnBrowser(job, await connection, hooks);
      }),
    async () => (await connection)?.close(),
  );
}
