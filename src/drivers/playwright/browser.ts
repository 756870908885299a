import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import which from 'which';
import { ActionError, firstLine } from '../action-error.ts';
import { findFirefox, missingFirefox } from './firefox/find.ts';
import { loadPlaywright } from './load.ts';

export interface LaunchOptions {
  browserPath?: string;
  firefoxPath?: string;
  browserName?: 'chromium' | 'firefox' | 'webkit';
  headed?: boolean;
  proxy?: string;
}

/** The headless shell needs about half the CPU of a full browser. */
const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];
const BROWSERS = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
  'msedge',
  'chrome',
];
const INSTALLED = [
  ...['/', homedir()].flatMap((root) =>
    ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((name) =>
      join(root, `Applications/${name}.app/Contents/MacOS/${name}`),
    ),
  ),
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap((root) =>
    root
      ? ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map((path) =>
          join(root, path),
        )
      : [],
  ),
];

/**
 * Chromium keeps a frame across a site's pages, where it would build a new one for each, which saves a tenth of the CPU.
 * It reads only the last list of features, so the first two here are Playwright's own.
 */
const FEATURES = [
  'CDPScreenshotNewSurface',
  'SkipListAccountsWithoutGaiaCookies',
  'RenderDocument:level/crashed-frame',
];
/** Optimised code is thrown away with its page, which seldom lasts long in a test. So only hotter functions get any. */
const V8_FLAGS = ['--invocation-count-for-maglev=5000', '--invocation-count-for-turbofan=15000'];
export const CHROMIUM_FLAGS = [
  '--disable-quic',
  '--disable-sync',
  `--enable-features=${FEATURES.join()}`,
  `--js-flags=${V8_FLAGS.join()}`,
];

/** The given browser if it exists, or else an installed Chrome, Chromium or Edge, or else Playwright's own. */
export async function findBrowser(path?: string, headed = false): Promise<string | undefined> {
  if (path) return (await which(path, { nothrow: true })) ?? undefined;
  for (const name of headed ? BROWSERS : [...SHELLS, ...BROWSERS]) {
    const found = await which(name, { nothrow: true });
    if (found) return found;
  }
  return INSTALLED.find(existsSync) ?? [loadPlaywright().chromium.executablePath()].find(existsSync);
}

/** The program that `launchBrowser` would start. Playwright finds its own WebKit. */
export async function executableOf(options: LaunchOptions): Promise<string | undefined> {
  const { browserPath, browserName = 'chromium', headed } = options;
  if (browserName === 'webkit') return browserPath;
  if (browserName === 'firefox') {
    const path = options.firefoxPath ?? (/firefox[^/\\]*$/i.test(browserPath ?? '') ? browserPath : undefined);
    const found = await findFirefox(path);
    if (!found) throw new ActionError('browser', missingFirefox(path));
    return found;
  }
  const found = await findBrowser(browserPath, headed);
  if (found) return found;
  const problem = browserPath ? `There is no browser at ${browserPath}` : 'No Chrome, Chromium or Edge was found';
  throw new ActionError('browser', `${problem}. Install one, or set PLAINPROOF_BROWSER_PATH to one.`);
}

export async function launchBrowser(options: LaunchOptions = {}): Promise<Browser> {
  const { browserName = 'chromium', headed = false } = options;
  const executablePath = await executableOf(options);
  if (headed && process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    throw new ActionError('browser', 'There is no display to show a browser on. Leave out --headed, or use xvfb-run.');
  // The runner ends a run in good order on these signals, and the browser dies with its pipe in any case.
  const common = { headless: !headed, handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  try {
    const proxy = options.proxy ? proxySettings(options.proxy) : undefined;
    if (browserName === 'firefox' && executablePath)
      return await (await import('./firefox/launch.ts')).launchFirefox(executablePath, common, proxy);
    const args = browserName === 'chromium' ? CHROMIUM_FLAGS : [];
    return await loadPlaywright()[browserName].launch({ ...common, executablePath, proxy, args });
  } catch (error) {
    const advice = browserName === 'webkit' ? ' Install it with: npx playwright-core install webkit' : '';
    throw new ActionError('browser', `Could not start ${executablePath ?? browserName}: ${firstLine(error)}${advice}`);
  }
}

export function proxySettings(address: string): { server: string; username?: string; password?: string } {
  const { protocol, host, username, password } = new URL(address.includes('://') ? address : `http://${address}`);
  return {
    server: `${protocol}//${host}`,
    username: decodeURIComponent(username) || undefined,
    password: decodeURIComponent(password) || undefined,
  };
}
