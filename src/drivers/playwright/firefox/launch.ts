import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Browser, LaunchOptions } from 'playwright-core';
import { firstLine } from '../../action-error.ts';
import { loadPlaywright } from '../load.ts';
import { type ProxyServer, writeProfile } from './profile.ts';
import { Relay } from './relay.ts';
import { FirefoxRequests } from './requests.ts';
import { firefoxes } from './rules.ts';

const profiles = new Set<string>();
const remove = (profile: string): void => rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
const removeAll = (): void => profiles.forEach(remove);

/** A stock Firefox with an empty profile, which Playwright drives by WebDriver BiDi through the relay. */
export async function launchFirefox(executable: string, options: LaunchOptions, proxy?: ProxyServer): Promise<Browser> {
  if (proxy?.server.startsWith('https:')) throw new Error('Firefox takes an http or a socks proxy, and no https one.');
  const profile = await mkdtemp(join(tmpdir(), 'plainproof-firefox-'));
  await writeProfile(profile, options.headless ?? true, proxy);
  profiles.add(profile);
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
      args: [join(root, 'dist', 'firefox-keeper.cjs'), profile, executable, '--no-remote', ...flags],
      // Without the first of these, a release build asks Mozilla for its settings whatever the profile says.
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1', FIREFOX_RELAY: await relay.listen(requests) },
    });
    const version = browser.version();
    await requests.start().catch((error: unknown) => {
      throw new Error(`Firefox ${version} can't hold requests (${firstLine(error)}). Use 153 or later.`);
    });
  } catch (error) {
    relay.close();
    await browser?.close();
    remove(profile);
    throw error;
  }
  // Each keeper removes its own, unless Playwright kills it as this process exits. This has to come after that.
  process.off('exit', removeAll).once('exit', removeAll);
  firefoxes.set(browser, requests);
  return browser;
}
