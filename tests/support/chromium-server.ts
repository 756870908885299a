import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import { findBrowser } from '../../src/drivers/playwright/browser.ts';

/** A real browser with one blank tab, listening for CDP on loopback. */
export async function startChromium() {
  const path = await findBrowser(process.env.PLAINPROOF_BROWSER_PATH);
  if (!path) throw new Error('No browser is installed.');
  const profile = await mkdtemp(join(tmpdir(), 'plainproof-cdp-'));
  const flags = ['--headless', '--no-sandbox', '--disable-gpu', '--disable-background-networking', '--no-first-run'];
  const child = spawn(path, [...flags, '--remote-debugging-port=0', `--user-data-dir=${profile}`, 'about:blank'], {
    stdio: ['ignore', 'ignore', 'pipe'],
    detached: true,
  });
  const exited = once(child, 'exit');
  let stopping: Promise<void> | undefined;
  async function kill() {
    process.kill(-child.pid!, 'SIGKILL');
    await exited;
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
  for await (const line of createInterface(child.stderr)) {
    const endpoint = /DevTools listening on (\S+)/.exec(line)?.[1];
    if (!endpoint) continue;
    child.stderr.resume();
    return { endpoint, stop: () => (stopping ??= kill()) };
  }
  throw new Error('The browser ended before it listened.');
}

/** Joins a client's socket to a browser. `onMessage` sees what the client sends. */
export function bridge(client: WebSocket, endpoint: string, onMessage: (text: string) => void = () => {}) {
  const browser = new WebSocket(endpoint, { perMessageDeflate: false });
  const opened = once(browser, 'open');
  opened.catch(() => {});
  client.on('message', (data) => {
    opened.then(
      () => browser.send(String(data)),
      () => {},
    );
    onMessage(String(data));
  });
  browser.on('message', (data) => client.send(String(data)));
  for (const [one, other] of [
    [client, browser],
    [browser, client],
  ] as const) {
    one.on('close', () => other.terminate()).on('error', () => other.terminate());
  }
}
