import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { validateStrict } from 'ctrf';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, expect, test } from 'vitest';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, runCli, startServe } from '../support/cli.ts';
import { connectHttp, connectStdio } from '../support/mcp.ts';
import { openBrowser } from './serve-scripted.ts';

const shop = { lamps: 13 };
const requests = [];
let project;
let url;
let first;

beforeAll(async () => {
  const app = createServer((request, response) => {
    const table = `<table><tr><th>Product<th>Stock<tr><td>Floor Lamp<td>${shop.lamps}</table>`;
    requests.push(request.url);
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<h1>Stock</h1>${table}<input type=file>`);
  }).listen(0, '127.0.0.1');
  await once(app, 'listening');
  onCleanup(() => app.close().closeAllConnections());
  url = `http://127.0.0.1:${app.address().port}`;
  const tests = [
    { title: 'The page opens', steps: ['Verify "Stock" is shown'] },
    { title: 'Lamps are counted', steps: ['Verify the Stock column of the "Floor Lamp" row is 12'] },
  ];
  project = createProject({
    'shop.yaml': { name: 'Shop', url, tests },
    'view.yaml': readFileSync(new URL('view.suite.yaml', import.meta.url), 'utf8'),
  });
  const env = { GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: project.path('summary') };
  first = await runCli(project, ['run', 'shop.yaml', '--json', '--out', 'out', '--step-timeout', '1'], { env });
});

test('a run from the shell leaves every report, and tells GitHub', () => {
  expect(first.code).toBe(1);
  expect(first.json.report).toBe(project.path('out/index.html'));
  expect(readdirSync(project.path('out')).join(' ')).toBe(
    'ctrf-report.json evidence failures.md index.html junit.xml test-summary.md',
  );
  validateStrict(JSON.parse(project.read('out/ctrf-report.json')));
  expect(project.read('out/failures.md')).toMatch(/Observed:.*13/);
  expect(project.read('summary')).toBe(project.read('out/test-summary.md'));
  expect(first.stderr).toMatch(/^::error file=shop.yaml,line=\d+,title=lamps-are-counted/m);
});

test('the view passes a plainproof suite, and exports one as a Playwright project', async () => {
  const view = await startServe(project);
  const env = { PLAINPROOF_HOME: project.path('other-home') };
  const { json } = await runCli(project, ['run', 'view.yaml', '--json', '--url', view.url], { env });
  expect(json.tests.filter(({ status }) => status !== 'passed')).toEqual([]);
  expect(json.summary.passed).toBe(3);

  const zip = await fetch(`${view.url}/suites/export?path=shop.yaml&format=playwright`);
  const files = unzipSync(new Uint8Array(await zip.arrayBuffer()));
  const spec = Object.keys(files).find((name) => name.endsWith('.spec.ts'));
  expect(strFromU8(files[spec])).toContain('Lamps are counted');
});

test('under stdio, results carry working links and a comparison, and a watched run shows real frames', async () => {
  const mcp = await connectStdio(project, { env: { PLAINPROOF_REPLY_TIMEOUT: '1' } });
  const page = await (await openBrowser()).newPage();
  const pictureWidth = (selector) => page.locator(selector).evaluate((image) => image.naturalWidth);

  const evidence = await mcp.call('get_evidence', { runId: first.json.runId, testId: 'lamps-are-counted' });
  expect(evidence.text).toContain(evidence.data.link);
  await page.goto(evidence.data.link);
  expect(await page.locator('.verdict .versus').innerText()).toMatch(/12[\s\S]*13/);
  await expect.poll(() => pictureWidth('.verdict img'), { timeout: 60_000 }).toBeGreaterThan(100);

  shop.lamps = 12;
  const { data } = await mcp.finish(mcp.call('run_suite', { suite: 'shop.yaml' }));
  const compared = await mcp.call('get_results', { runId: data.runId, compareWith: 'previous' });
  expect(compared.data.comparison).toMatchObject({ baseRunId: first.json.runId, fixed: [{ id: 'lamps-are-counted' }] });
  expect(compared.text).toContain('Fixed (1): lamps-are-counted');

  const slow = await mcp.call('run_suite', {
    url,
    tests: [{ title: 'Slow', steps: Array(100).fill('Wait 1 second') }],
  });
  await page.goto(slow.data.link);
  await expect.poll(() => pictureWidth('.tile img'), { timeout: 60_000 }).toBeGreaterThan(100);
  await page.getByRole('button', { name: 'Stop' }).click();
  expect((await mcp.finish(slow)).data.state).toBe('cancelled');
});

test("a remote caller's test opens no other origin and uploads no private file", async () => {
  const token = 'a-token-for-these-tests';
  const env = { PLAINPROOF_TOKEN: token, PLAINPROOF_REMOTE_ORIGINS: url, PLAINPROOF_MODEL: 'none' };
  const server = await startServe(project, [], { env });
  const mcp = await connectHttp(server.url, { headers: { authorization: `Bearer ${token}` } });
  // The same app under another name, which is another origin.
  const other = url.replace('127.0.0.1', 'localhost');
  const steps = [`Go to ${other}/elsewhere`, 'Upload ".private.txt"', 'Upload "shop.yaml"'];
  const tests = steps.map((step) => ({ title: step, steps: [step], expected: '"Stock" is shown' }));
  project.write('.private.txt', 'CANARY');
  project.write('remote.yaml', { url, allowedOrigins: [other], parallel: true, tests });
  const { data } = await mcp.finish(mcp.call('run_suite', { suite: 'remote.yaml' }));
  expect(data.tests.filter(({ status }) => status === 'passed').map(({ title }) => title)).toEqual([steps[2]]);
  expect(data.tests.find(({ title }) => title === steps[1]).reason).toContain('may hold credentials');
  expect(requests).not.toContain('/elsewhere');
});

test('the generate form refuses a bad address without losing the rest, and then writes a suite', async () => {
  const view = await startServe(createProject());
  const page = await (await openBrowser()).newPage();
  page.setDefaultTimeout(100_000);
  const generate = async (address) => {
    await page.getByLabel("The app's address").fill(address);
    await page.getByRole('button', { name: 'Generate' }).click();
  };
  await page.goto(`${view.url}/suites/generate`);
  await page.getByLabel('Sign in as').fill('ann');
  await generate('ftp://127.0.0.1');
  expect(await page.getByRole('alert').innerText()).toContain('Give an address');
  expect(await page.getByLabel('Sign in as').inputValue()).toBe('ann');
  await generate(url);
  await page.getByRole('link', { name: 'Open the suite' }).click();
  expect(await page.locator('.pick').textContent()).toContain('Stock');
});
