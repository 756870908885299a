import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Browser, LaunchOptions } from 'playwright-core';
import { loadPlaywright } from '../load.ts';
import { type ProxyServer, writeProfile } from './profile.ts';
import { Relay } from './relay.ts';
import { FirefoxRequests } from './requests.ts';
import { firefoxes } from './rules.ts';

/** A stock Firefox with an empty profile, which Playwright drives by WebDriver BiDi through the relay. */
export async function launchFirefox(executable: string, options: LaunchOptions, proxy?: ProxyServer): Promise<Browser> {
  if (proxy?.server.startsWith('https:')) throw new Error('Firefox takes an http or a socks proxy, and no https one.');
  const profile = await mkdtemp(join(tmpdir(), 'plainproof-firefox-'));
  await writeProfile(profile, options.headless ?? true, proxy);
  // The keeper removes it too, unless it is killed first, as it is when this process exits.
  const removeProfile = (): void => rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  const relay = new Relay();
  const { username, password = '' } = proxy ?? {};
  const requests = new FirefoxRequests(relay.send, username ? { username, password } : undefined);
  const flags = ['--remote-debugging-port=0', options.headless ? '--headless' : '--foreground', '--profile', profile];
  const root = dirname(createRequire(import.meta.url).resolve('plainproof/package.json'));
  let browser: Browser | undefined;
  try {
    browser = await loadPlaywright().firefox.launch({
      ...options,
      channel: 'moz-firefox',
      executablePath: process.execPath,
      ignoreDefaultArgs: true,
      args: [join(root, 'dist', 'firefox-keeper.js'), profile, executable, '--no-remote', ...flags],
      // Without the first of these, a release build asks Mozilla for its settings whatever the profile says.
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', FIREFOX_RELAY: await relay.listen(requests) },
    });
    await requests.start();
  } catch (error) {
    relay.close();
    await browser?.close();
    removeProfile();
    throw error;
  }
  process.once('exit', removeProfile);
  browser.once('disconnected', () => process.off('exit', removeProfile));
  firefoxes.set(browser, requests);
  return browser;
}
