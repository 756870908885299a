import { parseArgs } from 'node:util';
import { launchBrowser } from '../src/drivers/playwright/browser.ts';
import { compareWithPixels } from './visibility/compare.ts';
import { casesFor } from './visibility/recipes.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    verdicts: { type: 'string', default: '2000' },
    undecided: { type: 'boolean' },
  },
});
const browser = await launchBrowser({ browserPath: process.env.PLAINPROOF_BROWSER_PATH });
const cases = casesFor(Number(values.seed), Math.ceil(Number(values.verdicts) / 2));
const verdicts = await compareWithPixels(browser, cases).finally(() => browser.close());

const wrong = verdicts.filter(({ outcome }) => outcome === 'false pass' || outcome === 'false alarm');
for (const [html, { isShown }] of new Map(wrong.map((verdict) => [verdict.html, verdict])))
  console.log(`${isShown ? 'shown ' : 'hidden'} ${html}`);
const undecided = verdicts.filter(({ outcome }) => outcome === 'inconclusive');
for (const { html, line, isShown } of values.undecided ? undecided : [])
  console.log(`can't tell if ${line} (${isShown ? 'shown' : 'hidden'}) ${html}`);
const shown = verdicts.filter(({ isShown }) => isShown).length / 2;
console.log(`Seed ${values.seed}: ${verdicts.length} verdicts on ${cases.length} cases, ${shown} of them shown`);
for (const kind of ['false pass', 'false alarm', 'inconclusive'])
  console.log(`${kind}: ${verdicts.filter(({ outcome }) => outcome === kind).length}`);
process.exitCode = Number(wrong.some(({ outcome }) => outcome === 'false pass'));
