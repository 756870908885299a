import { parseArgs } from 'node:util';
import { launchBrowser } from '../src/drivers/playwright/browser.ts';
import { compareWithState } from './widgets/compare.ts';
import { LIBRARIES } from './widgets/libraries.ts';
import { exitCodeFor, printCounts, printWrong } from './widgets/report.ts';
import type { Verdict } from './widgets/tester.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    verdicts: { type: 'string', default: '200' },
    widgets: { type: 'string' },
  },
});
const sample = { seed: values.seed, verdicts: Number(values.verdicts), widgets: values.widgets?.split(',') };
const browser = await launchBrowser({ browserPath: process.env.PLAINPROOF_BROWSER_PATH });
const all: Verdict[] = [];
try {
  for (const library of positionals.length ? positionals : Object.keys(LIBRARIES)) {
    const verdicts = await compareWithState(browser, library, sample);
    printWrong(verdicts);
    printCounts(library, verdicts);
    all.push(...verdicts);
  }
} finally {
  await browser.close();
}
printCounts(`Seed ${values.seed}`, all);
process.exitCode = exitCodeFor(all);
