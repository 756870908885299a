// Times the web view over 10,000 stored runs and over a run of 1,000 tests. Exits 1 when a limit is passed.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { settingsSchema } from '../src/config/settings.ts';
import { launchBrowser } from '../src/drivers/playwright/browser.ts';
import type { RunResult } from '../src/program/result.ts';
import { writeReports } from '../src/reports/write-reports.ts';
import { Service } from '../src/runner/service.ts';
import { serveHttp } from '../src/server/http.ts';
import { EVIDENCE_FILE, newRunId, OVERVIEW_FILE, RUN_FILE, RUN_VERSION, thisProcess } from '../src/store/run-file.ts';
import { failedTest, PIXEL_PNG, sampleEvidence, sampleRun, sampleTest } from '../tests/reports/sample-run.ts';

const STORED_RUNS = 10_000;
const USUAL_TESTS = 20;
const MANY_TESTS = 1000;
const REPEATS = 10;

const home = await mkdtemp(join(tmpdir(), 'plainproof-bench-'));
const service = new Service({ ...settingsSchema.parse({ port: 0 }), home, workspace: home }, () =>
  Promise.reject(new Error('This benchmark runs no test.')),
);
const { store } = service;

/** One test in ten fails, each for a reason of its own. */
async function storeRun(size: number, withEvidence: boolean): Promise<RunResult> {
  const tests = Array.from({ length: size }, (_, index) =>
    index % 10 === 0 ? failedTest(`T-${index}`, { observed: `${index}` }) : sampleTest(`T-${index}`),
  );
  const result = sampleRun(tests, { runId: newRunId() });
  const folder = store.folderOf(result.runId);
  const write = (file: string, data: object) => writeFile(file, JSON.stringify({ version: RUN_VERSION, ...data }));
  await mkdir(folder, { recursive: true });
  await write(join(folder, RUN_FILE), { owner: thisProcess(), result });
  await write(join(folder, OVERVIEW_FILE), { result: { ...result, tests: undefined } });
  for (const { id } of withEvidence ? tests : []) {
    await mkdir(store.evidenceFolderOf(result.runId, id));
    await write(store.attachmentPath(result.runId, id, EVIDENCE_FILE), sampleEvidence());
    await writeFile(store.attachmentPath(result.runId, id, 'final.png'), PIXEL_PNG);
  }
  return result;
}

const rows: Record<string, object> = {};

/** The first time counts against the limit too, since it is what someone who follows a link gets. */
async function measure(name: string, limit: number | undefined, task: () => Promise<unknown>): Promise<void> {
  const times: number[] = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const started = performance.now();
    await task();
    times.push(Math.round(performance.now() - started));
  }
  const slowest = Math.max(...times);
  const median = times.toSorted((a, b) => a - b)[REPEATS / 2];
  rows[name] = {
    'first ms': times[0],
    'median ms': median,
    'slowest ms': slowest,
    ...(limit && { 'limit ms': limit }),
  };
  if (limit && slowest > limit) process.exitCode = 1;
}

const server = await serveHttp(service);
const browser = await launchBrowser({});
try {
  const large = await storeRun(MANY_TESTS, true);
  const usual = await storeRun(USUAL_TESTS, true);
  for (let stored = 2; stored < STORED_RUNS; stored++) await storeRun(USUAL_TESTS, false);

  const get = (path: string) => async () => {
    const response = await fetch(server.url + path);
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    await response.text();
  };
  // Node loads its HTTP client on first use, which is no part of the server's time.
  await get('/assets/view.css')();
  await measure('List of runs', 200, get('/'));
  await measure(`Run of ${USUAL_TESTS} tests`, 200, get(`/runs/${usual.runId}`));
  await measure('Failed test', undefined, get(`/runs/${usual.runId}/T-0`));
  await measure('History', undefined, get('/history'));
  await measure('Search that reads every run', undefined, get('/?q=no-such-run'));
  await measure(`Run of ${MANY_TESTS} tests`, undefined, get(`/runs/${large.runId}`));

  const page = await browser.newPage();
  const show = (url: string) => async () => {
    await page.goto(url);
    await page.evaluate('new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))');
    if ((await page.locator('[data-test]').count()) !== MANY_TESTS) throw new Error(`${url} lacks some tests.`);
  };
  await measure(`Run of ${MANY_TESTS} tests, painted in a browser`, 1000, show(`${server.url}/runs/${large.runId}`));

  const outDir = join(home, 'report');
  const evidenceOf = (id: string) => store.readEvidence(large.runId, id);
  await measure('Its static report, written', undefined, () =>
    writeReports({ result: large, evidenceOf, outDir, formats: ['html'], linkEvidence: true }),
  );
  await measure('Its static report, painted', 1000, show(pathToFileURL(join(outDir, 'index.html')).href));

  const machine = `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}`;
  console.log(`${STORED_RUNS} stored runs, ${REPEATS} times each, on ${machine}`);
  console.table(rows);
} finally {
  await browser.close();
  server.close();
  await rm(home, { recursive: true });
}
