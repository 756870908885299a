import { spawnSync } from 'node:child_process';
import { findBrowser } from '../src/drivers/playwright/browser.ts';

const asRoot = process.getuid?.() === 0 ? '' : 'sudo -n ';
const PACKAGES = 'chromium-headless-shell fonts-dejavu-core fonts-liberation';
const INSTALLS = [
  `${asRoot}apt-get update -qq && ${asRoot}apt-get install -y -qq --no-install-recommends ${PACKAGES}`,
  'npx playwright-core install --no-shell chromium',
];

const given = process.env.PLAINPROOF_BROWSER_PATH;
for (const install of given ? [] : INSTALLS) {
  if (await findBrowser()) break;
  console.error(`No browser is installed. Trying: ${install}`);
  spawnSync(install, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
if (!(await findBrowser(given))) {
  console.error('There is no browser. Install Chrome, Chromium or Edge, or set PLAINPROOF_BROWSER_PATH to one.');
  process.exit(1);
}
