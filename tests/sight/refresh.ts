// Stores the sight of each page in `pages`, or of those named. After a build: npx tsx tests/sight/refresh.ts [NAME...]
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchBrowser } from '../../src/drivers/playwright/browser.ts';
import { pageNames, STORED } from './stored.ts';
import { takeSights } from './take.ts';

const named = process.argv.slice(2);
const browser = await launchBrowser({ browserPath: process.env.PLAINPROOF_BROWSER_PATH });
const sights = await takeSights(browser, named.length ? named : pageNames()).finally(() => browser.close());
for (const [name, json] of Object.entries(sights)) writeFileSync(join(STORED, `${name}.json`), `${json}\n`);
console.log(`Stored ${Object.keys(sights).length} sights.`);
