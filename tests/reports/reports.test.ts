import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { validateStrict } from 'ctrf';
import fc from 'fast-check';
import { marked } from 'marked';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { launchBrowser } from '../../src/drivers/playwright/browser.ts';
import { reportToGitHub } from '../../src/reports/github.ts';
import { summaryMarkdown } from '../../src/reports/markdown.ts';
import { oneLine } from '../../src/reports/printable.ts';
import { writeReports } from '../../src/reports/write-reports.ts';
import { failedTest, HOSTILE, PIXEL_PNG, sampleEvidence, sampleRun, sampleTest } from './sample-run.ts';

const hostileFields = { title: HOSTILE, module: HOSTILE, reason: HOSTILE, line: HOSTILE, observed: HOSTILE };
const result = sampleRun(
  [
    sampleTest('ok'),
    sampleTest('retried', { flaky: true, attempts: 2 }),
    failedTest('stock-1', { file: 'suites/shop, old.yaml', sourceLine: 7 }),
    failedTest('stock-2'),
    failedTest('../../escape', hostileFields),
    sampleTest('unsure', { status: 'inconclusive', cause: 'needs-model', reason: 'No model.' }),
    sampleTest('later', { status: 'skipped', reason: 'Not ready.' }),
  ],
  { warnings: [HOSTILE] },
);

let root;
let out;
let browser;
let page;
const read = (name) => readFile(join(out, name), 'utf8');

async function write(run, outDir, options = {}) {
  const folder = join(root, 'stored');
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'final.png'), PIXEL_PNG);
  const evidenceOf = async (id) => (id === 'later' ? undefined : { evidence: sampleEvidence(HOSTILE), folder });
  return writeReports({ result: run, evidenceOf, outDir, ...options });
}

const parseXml = (xml) =>
  page.evaluate((text) => {
    const document = new DOMParser().parseFromString(text, 'text/xml');
    if (document.querySelector('parsererror')) throw new Error(document.querySelector('parsererror').textContent);
    const attributes = (element) => Object.fromEntries([...element.attributes].map((a) => [a.name, a.value]));
    const cases = [...document.querySelectorAll('testcase')].map((element) => ({
      ...attributes(element),
      outcome: element.querySelector('failure, error, skipped, flakyFailure')?.tagName,
    }));
    return { ...attributes(document.documentElement), cases };
  }, xml);

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'plainproof-reports-'));
  await write(result, join(root, 'written'));
  out = join(root, 'moved');
  await rename(join(root, 'written'), out);
  browser = await launchBrowser({});
  page = await browser.newPage();
});

afterAll(async () => {
  await browser?.close();
  await rm(root, { recursive: true });
});

test('the CTRF report is valid, and only passes count as passed', async () => {
  const report = JSON.parse(await read('ctrf-report.json'));
  validateStrict(report);
  expect(report.results.summary).toMatchObject({ tests: 7, passed: 2, failed: 3, other: 1, skipped: 1, flaky: 1 });
  expect(report.results.tests[1]).toMatchObject({ flaky: true, retries: 1 });
  expect(report.results.tests[5]).toMatchObject({ status: 'other', rawStatus: 'inconclusive' });
  expect(await readFile(join(out, report.results.tests[2].attachments[0].path))).toEqual(PIXEL_PNG);
});

test('JUnit is well-formed, and shows neither an undecided nor a flaky test as clean', async () => {
  const xml = await parseXml(await read('junit.xml'));
  expect(xml).toMatchObject({ tests: '7', failures: '3', errors: '1', skipped: '1' });
  expect(xml.cases.map((item) => item.outcome ?? 'clean').join(' ')).toBe(
    'clean flakyFailure failure failure error skipped failure',
  );
  expect(await read('junit.xml')).not.toMatch(/^\[failed\].*\[\[ATTACHMENT/m);
  expect(xml.cases.at(-1).name).toBe(`../../escape: ${oneLine(HOSTILE)}`);
});

test("JUnit's attachments open from anywhere, as Jenkins needs, and on GitLab from the project's root", async () => {
  const firstAttachment = async (folder) => {
    await write(sampleRun([sampleTest('bad', { status: 'failed' })]), join(root, folder));
    return /^\[\[ATTACHMENT\|(.*?)\]\]/m.exec(await readFile(join(root, folder, 'junit.xml'), 'utf8'))[1];
  };
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('CI_PROJECT_DIR', undefined);
  expect(await readFile(await firstAttachment('jenkins'))).toEqual(PIXEL_PNG);
  vi.stubEnv('CI_PROJECT_DIR', root);
  const path = await firstAttachment('shards/1');
  expect(path).toMatch(/^shards\/1\/evidence\//);
  expect(await readFile(join(root, path))).toEqual(PIXEL_PNG);
});

test('a run that was cut short is green in no report', async () => {
  const cut = sampleRun([sampleTest('ok')], { state: 'interrupted' });
  cut.summary.total = 3;
  await write(cut, join(root, 'cut'));
  expect(await parseXml(await readFile(join(root, 'cut/junit.xml'), 'utf8'))).toMatchObject({ errors: '1' });
  expect(JSON.parse(await readFile(join(root, 'cut/ctrf-report.json'), 'utf8')).results.summary.pending).toBe(2);
  expect(summaryMarkdown(cut)).toContain('1 of 3 tests passed before the run was interrupted');
});

test('no report holds a control character, and no id leads outside the folder', async () => {
  const entries = await readdir(out, { recursive: true });
  for (const name of entries.filter((entry) => /\.(json|xml|md|html)$/.test(entry))) {
    expect(await read(name), name).not.toMatch(/(?!\n)\p{Cc}|\\u001b/u);
  }
  expect((await readdir(root)).filter((name) => name.includes('escape'))).toEqual([]);
});

describe('Markdown', () => {
  test.each(['test-summary.md', 'failures.md'])('%s shows markup as text', async (name) => {
    await page.setContent(await marked(await read(name)));
    expect(await page.locator('a, code, script, img[src=x]').count()).toBe(0);
    expect(await page.locator('h1').count()).toBe(1);
    expect(await page.locator('body').innerText()).toContain(oneLine(HOSTILE));
  });

  test('any title comes back from a Markdown parser unchanged', () => {
    const unit = fc.constantFrom(...'\\`*_[]()<>|~&#!-+=:.1 a\n', 'www.a.com', 'http://a.com', 'a@b.com', '&lt;');
    const textOf = (token) => (token.type === 'escape' || token.type === 'text' ? token.text : `<${token.type}>`);
    const property = fc.property(fc.string({ unit, minLength: 1 }), (title) => {
      const table = marked.lexer(summaryMarkdown(sampleRun([sampleTest('a', { title })]))).at(-1);
      expect(table.rows[0][2].tokens.map(textOf).join('')).toBe(oneLine(title));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('failures.md has what it takes to reproduce a failure', async () => {
    const markdown = await read('failures.md');
    expect(markdown).toContain('A check did not hold (2 tests)');
    expect(markdown).toContain('- **Expected:** 12\n- **Observed:** 13');
    expect(markdown).toContain('1. Click Stock');
    expect(markdown).toContain('GET /api/stock → 500');
    expect(markdown).toContain('## Passed only on a retry');
  });
});

describe('index.html, from disk', () => {
  const open = (folder) => page.goto(pathToFileURL(join(folder, 'index.html')).href);
  const pictureLoads = () =>
    expect
      .poll(() =>
        page
          .locator('img')
          .first()
          .evaluate((img) => img.naturalWidth),
      )
      .toBe(1);

  test('leads from the failures to a test and back, after the folder was moved', async () => {
    await open(out);
    expect(await page.locator('h1').innerText()).toContain('3 of 7 tests failed');
    expect(await page.locator('h3').first().innerText()).toContain('A check did not hold in 2 tests');
    await page.getByRole('link', { name: 'Test stock-2' }).first().click();
    await expect.poll(() => page.locator('.verdict dd').allInnerTexts()).toEqual(['12', '13']);
    expect(await page.locator('ins').innerText()).toBe('the "Inventory" link');
    await pictureLoads();
    await page.getByRole('link', { name: 'Shop' }).click();
    await page.waitForURL(/index\.html/);
    await page.getByLabel('Filter tests').fill('flaky');
    expect(await page.locator('[data-test]:visible').allInnerTexts()).toEqual([expect.stringContaining('retried')]);
  });

  test('shows markup as text', async () => {
    await open(out);
    expect(await page.locator('img[src=x]').count()).toBe(0);
    await page
      .getByRole('link', { name: /^<img src=x/ })
      .first()
      .click();
    await page.waitForURL(/escape/);
    expect(await page.locator('h1').innerText()).toContain(oneLine(HOSTILE));
    expect(await page.locator('img[src=x]').count()).toBe(0);
  });

  test('can point at evidence without copying it', async () => {
    const linked = join(root, 'linked');
    await write(result, linked, { formats: ['html'], linkEvidence: true });
    expect((await readdir(linked, { recursive: true })).filter((name) => /\.(png|md)$/.test(name))).toEqual([]);
    await open(linked);
    await pictureLoads();
  });
});

test('GitHub gets a summary and a one-line annotation for each test that needs a look', async () => {
  const lines = [];
  const env = { GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: join(root, 'summary') };
  await reportToGitHub(result, {}, (line) => lines.push(line));
  expect(lines).toEqual([]);
  await reportToGitHub(result, env, (line) => lines.push(line));
  expect(lines.join('\n').split('\n')).toHaveLength(5);
  expect(lines[0]).toMatch(/^::warning title=retried/);
  expect(lines[1]).toMatch(
    /^::error file=suites\/shop%2C old.yaml,line=7,title=stock-1%3A .*::The stock.*%0AExpected: 12/,
  );
  expect(await readFile(env.GITHUB_STEP_SUMMARY, 'utf8')).toContain('3 of 7 tests failed');

  const long = sampleRun(
    Array.from({ length: 3000 }, (_, index) => sampleTest(`${index}`, { title: 'é'.repeat(300) })),
  );
  await reportToGitHub(long, env, () => {});
  expect((await readFile(env.GITHUB_STEP_SUMMARY)).length).toBeLessThan(1024 * 1024);
});
