import type { BrowserSource } from '../drivers/playwright/source.ts';
import { runWithAttempts } from './attempts.ts';
import { closableRuntime } from './closable.ts';
import { connectBrowser, runOnBrowser } from './remote-browser.ts';
import type { Runtime } from './runtime.ts';
import { withSessions } from './sessions.ts';

/**
 * The agent runs here and drives a browser elsewhere. All tests share one connection, with a context each:
 * every connection sees every page of a browser, so a second one would dismiss the first one's dialogs.
 */
export function createCdpRuntime(endpoint: string, headers: Record<string, string> = {}): Runtime {
  let connection: Promise<BrowserSource> | undefined;
  const forget = () => {
    connection = undefined;
  };
  const browser = (): Promise<BrowserSource> => {
    if (connection) return connection;
    connection = connectBrowser(endpoint, headers);
    connection.then((connected) => connected.onDisconnected(forget), forget);
    return connection;
  };
  const runtime = closableRuntime(
    (job, hooks) => runWithAttempts('browser', hooks.signal, async () => runOnBrowser(job, await browser(), hooks)),
    async () => (await connection)?.close(),
  );
  return withSessions(runtime, async () => ({ drivers: await browser() }));
}
