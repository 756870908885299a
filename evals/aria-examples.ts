import { parseArgs } from 'node:util';
import { launchBrowser } from '../src/drivers/playwright/browser.ts';
import { compareWithTree } from './aria-examples/compare.ts';
import { exitCodeFor, printCounts, printWrong } from './widgets/report.ts';
import type { Verdict } from './widgets/tester.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' }, match: { type: 'string', default: '' } },
});
const [folder] = positionals;
if (!folder) throw new Error('Give the folder of a copy of https://github.com/w3c/aria-practices.');
const browser = await launchBrowser({ browserPath: process.env.PLAINPROOF_BROWSER_PATH });
const verdicts: Verdict[] = [];
try {
  for await (const ofPage of compareWithTree(browser, folder, values.seed, new RegExp(values.match))) {
    printWrong(ofPage);
    verdicts.push(...ofPage);
  }
} finally {
  await browser.close();
}
printCounts(`Seed ${values.seed}, ${new Set(verdicts.map(({ page }) => page)).size} pages`, verdicts);
process.exitCode = exitCodeFor(verdicts);
