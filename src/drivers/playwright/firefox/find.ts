import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import which from 'which';

const INSTALLED = [
  ...['/', homedir()].map((root) => join(root, 'Applications/Firefox.app/Contents/MacOS/firefox')),
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].flatMap((root) =>
    root ? [join(root, 'Mozilla Firefox/firefox.exe')] : [],
  ),
];

const INSTALLS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install --cask firefox',
  win32: 'winget install Mozilla.Firefox',
};

/** The given Firefox if it exists, or else an installed one. */
export async function findFirefox(path?: string): Promise<string | undefined> {
  for (const name of path ? [path] : ['firefox-esr', 'firefox']) {
    const found = await which(name, { nothrow: true });
    if (found) return found;
  }
  return path ? undefined : INSTALLED.find(existsSync);
}

export function missingFirefox(path?: string): string {
  if (path) return `There is no Firefox at ${path}. Correct PLAINPROOF_FIREFOX_PATH, or leave it out.`;
  const linux = which.sync('dnf', { nothrow: true }) ? 'sudo dnf install firefox' : 'sudo apt-get install firefox-esr';
  return `No Firefox was found. Set PLAINPROOF_FIREFOX_PATH to one, or install it with: ${INSTALLS[process.platform] ?? linux}`;
}
