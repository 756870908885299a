import { spawnSync } from 'node:child_process';
import { findBrowser } from '../src/drivers/playwright/browser.ts';
import { findFirefox } from '../src/drivers/playwright/firefox/find.ts';

const asRoot = process.getuid?.() === 0 ? '' : 'sudo -n ';
const PACKAGES = 'chromium-headless-shell fonts-dejavu-core fonts-liberation';
const fromDebian = (packages: string): string =>
  `${asRoot}apt-get update -qq && ${asRoot}apt-get install -y -qq --no-install-recommends ${packages}`;
const INSTALLS = [fromDebian(PACKAGES), 'npx playwright-core install --no-shell chromium'];

function attempt(missing: string, install: string): void {
  console.error(`No ${missing} is installed. Trying: ${install}`);
  spawnSync(install, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

const given = process.env.PLAINPROOF_BROWSER_PATH;
for (const install of given ? [] : INSTALLS) {
  if (await findBrowser()) break;
  attempt('browser', install);
}
if (!(await findBrowser(given))) {
  console.error('There is no browser. Install Chrome, Chromium or Edge, or set PLAINPROOF_BROWSER_PATH to one.');
  process.exit(1);
}
// Where this fails, as it does without root, the tests take conda-forge's.
if (process.argv.includes('--firefox') && !(await findFirefox(process.env.PLAINPROOF_FIREFOX_PATH)))
  attempt('Firefox', fromDebian('firefox-esr'));
