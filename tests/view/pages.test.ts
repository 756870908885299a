import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { serveHttp } from '../../src/server/http.ts';
import { suiteFromData } from '../../src/suite/load.ts';
import { PIXEL_PNG } from '../reports/sample-run.ts';
import { scriptedService } from '../reports/scripted-service.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { onCleanup } from '../support/cleanups.ts';
import { eventually } from '../support/cli.ts';
import { APP, openBrowser, serveScripted, suiteText } from './serve-scripted.ts';

let page;
const main = () => page.locator('main').innerText();
const follow = async (name, role = 'link') => {
  await Promise.all([page.waitForEvent('load'), page.getByRole(role, { name }).first().press('Enter')]);
};
const suite = (name, titles, more = {}) =>
  suiteFromData({
    name,
    url: APP,
    tests: Object.entries(titles).map(([id, title]) => ({ id, title, steps: ['Click Save'] })),
    ...more,
  });

beforeAll(async () => {
  page = await (await openBrowser()).newPage({ locale: 'en-US', timezoneId: 'Pacific/Kiritimati' });
  page.setDefaultTimeout(60_000);
});

test('a test is found by its name, with the run in which it began to fail, whatever ran with it', async () => {
  const { url, service } = await serveScripted();
  const run = async (suites, more = {}) => {
    const started = await service.startRun({ suites, ...more });
    await started.done;
    return started.id;
  };
  const broken = suite('Shop', { pay: 'Paying fails', ship: 'Shipping' });
  await run([suite('Shop', { pay: 'Paying', ship: 'Shipping' })]);
  const began = await run([suite('Admin', { pay: 'Refunds' }), broken]);
  await run([broken]);
  const last = await run([broken], { only: ['ship'] });

  await page.goto(`${url}/history`);
  expect(await main()).toMatch(/Pass rate\s+50%\s+1 of 2 tests passed when last run/);
  await expectAccessible(page);
  await page.getByLabel('Find a test').fill('PAYING');
  await follow('Find', 'button');
  await follow('Paying fails');
  expect(await main()).toContain('Passed 1 of 3 times. Began to fail');
  await expectAccessible(page);
  await follow('the run of');
  expect(page.url()).toContain(began);

  await page.goto(`${url}/compare?run=${last}`);
  expect(await main()).toMatch(/Failed before, and not run now \(1\)\s+Paying fails/);
  await expectAccessible(page);
  await page.goto(url);
  await page.getByLabel('Search runs').fill(await page.locator('time').first().innerText());
  await follow('Search', 'button');
  expect(await main()).toContain(last);
  await expectAccessible(page);
});

test('a run of 0.1.0 opens, with its timeline and its history', async () => {
  const { url, service } = await serveScripted();
  await cp(join(import.meta.dirname, '../release/fixtures/v1/home'), service.settings.home, { recursive: true });
  const [{ runId }] = await service.store.list();
  await page.goto(`${url}/runs/${runId}`);
  await expectAccessible(page);
  await page.goto(`${url}/runs/${runId}/STOCK`);
  await page.locator('.pane:visible img').scrollIntoViewIfNeeded();
  await expect
    .poll(() => page.locator('.pane:visible img').evaluate((image) => image.naturalWidth))
    .toBeGreaterThan(100);
  await follow('History of this test');
  expect(await main()).toContain('of 1 time');
});

test('no refusal is a bare page, and none names a flag', async () => {
  const view = await serveScripted();
  await view.write('lost.yaml', 'tests:\n  - title: Lost\n    steps: [Click Save]\n');
  const html = { accept: 'text/html' };
  const refusals = [
    await view.send('/suites/run?path=lost.yaml', {
      method: 'POST',
      headers: { ...html, 'content-type': 'application/x-www-form-urlencoded' },
      body: 'all=1',
    }),
    await view.send('/suites/import', { method: 'POST', headers: { ...html, 'content-length': '5000000' } }),
    await view.send('/', { headers: { ...html, host: 'elsewhere.test' } }),
    await view.send('/history/test?suite=a&id=b', { headers: html }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([expect.any(Number), 413, 403, 404]);
  for (const { body, headers } of refusals) {
    expect(headers['content-type']).toContain('text/html');
    expect(body).toMatch(/role="alert"[\s\S]*href="\/suites"/);
  }
  expect(refusals[0].body).toContain('fill in &quot;The app&#39;s address&quot;');
  expect((await view.send('/', { headers: { host: 'elsewhere.test' } })).headers['content-type']).toContain(
    'text/plain',
  );
  await page.goto(`${view.url}/nowhere`);
  await expectAccessible(page);
});

test('a live page keeps what was opened, says when the server is gone, and catches up', async () => {
  const held = new Map();
  const { service } = await scriptedService(
    { port: 0 },
    ({ title }) => title.startsWith('hold') && new Promise((release) => held.set(title, release)),
  );
  let server = await serveHttp(service);
  onCleanup(() => server.close());
  const failing = Object.fromEntries([...'abcdefgh'].map((id) => [id, 'It fails']));
  const run = await service.startRun({ suites: [suite('Shop', { ...failing, one: 'hold one', two: 'hold two' })] });
  await eventually(() => held.has('hold one'));
  await page.goto(`${server.url}/runs/${run.id}`);
  await page.getByText('2 more').press('Enter');
  held.get('hold one')();
  await page.getByRole('heading', { name: '9 of 10 tests done' }).waitFor();
  expect(await page.locator('details[open] summary:focus').count()).toBe(1);

  server.close();
  await page.getByText('The server does not answer').waitFor();
  await expectAccessible(page);
  (await eventually(() => held.get('hold two')))();
  service.settings.port = Number(new URL(server.url).port);
  server = await serveHttp(service);
  await page.getByRole('heading', { name: '8 of 10 tests failed' }).waitFor();
  expect(await main()).not.toContain('The server does not answer');
});

test('a screenshot that differs is accepted for its own test alone', async () => {
  const jobs = [];
  const view = await serveScripted({}, (job) => jobs.push(job));
  await view.write('looks.yaml', suiteText('Looks', ['home fails', 'cart fails']));
  const run = await view.service.startRun({ suites: await view.service.workspace.load(['looks.yaml']) });
  await run.done;
  await writeFile(view.service.store.attachmentPath(run.id, 'home-fails', 'home-diff.png'), PIXEL_PNG);
  await page.goto(`${view.url}/runs/${run.id}/cart-fails`);
  expect(await main()).not.toContain('Accept the new screenshot');
  await page.goto(`${view.url}/runs/${run.id}/home-fails`);
  await follow('Accept the new screenshot', 'button');
  await page.getByRole('heading', { name: '1 of 1 test failed' }).waitFor();
  expect(jobs.map(({ id, updateBaselines, capture }) => [id, updateBaselines, capture.timeline])).toEqual([
    ['home-fails', false, 'failures'],
    ['cart-fails', false, 'failures'],
    ['home-fails', true, 'all'],
  ]);
});
