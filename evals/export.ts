// Does CardDemo's exported suite pass under @playwright/test, and fail on the same bug switches as plainproof?
// For each bug, only the tests that expected-failures.json names are run. Arguments choose bugs; `none` is the correct app.
import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import expectedFailures from '../sample-app/expected-failures.json' with { type: 'json' };
import { startCardDemo } from '../sample-app/server.ts';
import { only, runPlaywright } from '../tests/support/playwright.ts';

const inRepo = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = await mkdtemp(join(tmpdir(), 'plainproof-export-'));
const exporting = ['export', inRepo('sample-app/carddemo.yaml'), '--to', 'playwright', '--out', folder];
execFileSync(process.execPath, [inRepo('dist/plainproof.js'), ...exporting]);

const chosen = process.argv.slice(2);
const cases = [['none', undefined] as const, ...Object.entries(expectedFailures)];
const totals = { passed: 0, of: 0, bugsCaught: 0, ofBugs: 0, failedAsExpected: 0, ofExpected: 0 };
try {
  for (const [bug, ids] of cases.filter(([name]) => !chosen.length || chosen.includes(name))) {
    const app = await startCardDemo({ bugs: ids ? [bug] : [] });
    const env = { PLAINPROOF_URL: app.url, PLAINPROOF_SECRET_PASSWORD: 'PASSWORD' };
    const { results, seconds } = await runPlaywright(folder, env, ['--workers=2', ...(ids ? only(ids) : [])]).finally(
      app.close,
    );
    const all = ids ?? Object.keys(results);
    const wrong = all.filter((id) => results[id]?.status !== (ids ? 'failed' : 'passed'));
    const right = all.length - wrong.length;
    console.log(`${bug}: ${right} of ${all.length} ${ids ? 'failed' : 'passed'} (${seconds.toFixed(1)} s)`);
    for (const id of ids ? all : wrong)
      console.log(`  ${id} ${results[id]?.status}: ${results[id]?.error.replace(/\s+/g, ' ').slice(0, 300)}`);
    if (wrong.length || !all.length) process.exitCode = 1;
    if (!ids) Object.assign(totals, { passed: right, of: all.length });
    else {
      totals.ofBugs++;
      totals.bugsCaught += Number(right > 0);
      totals.ofExpected += all.length;
      totals.failedAsExpected += right;
    }
  }
} finally {
  await rm(folder, { recursive: true, force: true });
}
console.table([totals]);
