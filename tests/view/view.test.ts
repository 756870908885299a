import { once } from 'node:events';
import { readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { oneLine } from '../../src/reports/printable.ts';
import { suiteFromData } from '../../src/suite/load.ts';
import { HOSTILE, PIXEL_PNG } from '../reports/sample-run.ts';
import { eventually } from '../support/cli.ts';
import { APP, openBrowser, serveScripted, suiteText } from './serve-scripted.ts';

const SOON = { timeout: 60_000 };
const held = new Map();
const pageErrors = [];
let view;
let page;

const open = (path) => page.goto(view.url + path);
const click = (name) => page.getByRole('link', { name }).or(page.getByRole('button', { name })).first().click();
const shows = (selector, text) => expect.poll(() => page.locator(selector).first().innerText(), SOON).toContain(text);
const pictureLoads = (selector) =>
  expect.poll(() => page.locator(selector).evaluate((image) => image.naturalWidth), SOON).toBe(1);

/** A test whose title begins with "hold" stays open until it is released or stopped. */
async function holdJob({ title }, hooks) {
  if (!title.startsWith('hold')) return;
  hooks.onEvent({ type: 'line', index: 0, text: `A line of ${title}` });
  await Promise.race([new Promise((release) => held.set(title, { hooks, release })), once(hooks.signal, 'abort')]);
}

beforeAll(async () => {
  const secrets = { webhookSecret: 'CANARY', proxy: 'http://ann:CANARY@127.0.0.1:9', variables: { pin: 'CANARY' } };
  view = await serveScripted(secrets, holdJob);
  page = await (await openBrowser()).newPage();
  page.setDefaultTimeout(SOON.timeout);
  page.on('pageerror', (error) => pageErrors.push(error.message));
  page.on('console', (message) => message.text().includes('Content Security') && pageErrors.push(message.text()));
});

afterEach(() => expect(pageErrors.splice(0)).toEqual([]));

describe('runs', () => {
  test('the keyboard leads from the list to a failure and its picture', async () => {
    await open('/');
    await shows('main', 'Nothing has been run yet');
    await view.runTests(['pay', 'stock fails']);
    await view.runTests(['pay']);
    await open('/');
    await page.getByLabel('Result').selectOption('failed');
    await page.getByLabel('Search runs').fill('SHOP');
    await page.keyboard.press('Enter');
    await page.waitForURL(/status=failed/);
    expect(await page.locator('tbody a').allInnerTexts()).toEqual(['Shop: 1 of 2 tests failed']);
    await page.locator('tbody a').press('Enter');
    await shows('.verdict', 'As scripted: stock fails');
    await page.locator('.verdict .members a').press('Enter');
    await click('Click Stock');
    await shows('.pane:visible', 'the "Inventory" link');
    await shows('.verdict', 'GET /api/stock → 500');
    await pictureLoads('.verdict img');
    await open('/?q=nothing-like-it');
    await shows('main', 'No run matches');
  });

  test('the list is paged', async () => {
    const other = await serveScripted();
    const first = await other.runTests(['a']);
    for (let run = 0; run < 50; run++) await other.runTests(['a']);
    await page.goto(other.url);
    expect(await page.locator('tbody tr').count()).toBe(50);
    await click('Older runs');
    await shows('tbody', first.runId);
    expect(await page.locator('tbody tr').count()).toBe(1);
  });

  test('markup stays text, any id opens, and no page is wider than a phone', async () => {
    const ids = ['..', '../../x', 'a/b?c#d', `${'long '.repeat(20)}id`];
    const tests = ids.map((id) => ({ id, title: `${HOSTILE} fails`, steps: ['Click Save'] }));
    const run = await view.service.startRun({ suites: [suiteFromData({ name: HOSTILE, url: APP, tests })] });
    await run.done;
    await page.setViewportSize({ width: 360, height: 700 });
    await open(`/runs/${run.id}`);
    const testPaths = await page.locator('[data-test] a').evaluateAll((links) => links.map((link) => link.pathname));
    expect(new Set(testPaths).size).toBe(ids.length);
    for (const path of ['/', `/runs/${run.id}`, '/history', `/compare?run=${run.id}`, ...testPaths]) {
      await open(path);
      await shows('main', oneLine(HOSTILE));
      expect(await page.locator('img[src=x]').count()).toBe(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
      if (testPaths.includes(path)) await pictureLoads('.verdict img');
    }
    await page.setViewportSize({ width: 1280, height: 720 });
  });

  test('no id or path reaches a file outside the evidence', async () => {
    const { runId } = await view.runTests(['pay']);
    await writeFile(join(view.root, 'outside.json'), 'CANARY');
    await view.write('.env', 'tests: CANARY');
    await view.write('notes.yaml', 'password: CANARY');
    await symlink(join(view.root, 'outside.json'), view.path('link.yaml'));
    const up = (levels) => '..%2F'.repeat(levels);
    const files = ['../outside.json', join(view.root, 'outside.json'), '.env', 'notes.yaml', 'link.yaml'];
    for (const path of [
      `/runs/${runId}/pay/${up(4)}outside.json`,
      `/runs/${runId}/${up(3)}/outside.json`,
      `/runs/${up(2)}/pay/outside.json`,
      `/runs/${runId}/pay/../../../../outside.json`,
      `/runs/${runId}/pay/%00`,
      `/compare?run=${up(2)}`,
      ...files.flatMap((file) => ['view', 'edit', 'export'].map((to) => `/suites/${to}?format=yaml&path=${file}`)),
    ]) {
      const { status, body } = await view.send(path);
      expect([400, 404], path).toContain(status);
      expect(body, path).not.toContain('CANARY');
    }
  });
});

test('a live run shows each browser, captures only while watched, and stops', async () => {
  await view.write('live.yaml', `parallel: true\n${suiteText('Live', ['hold one', 'hold two'])}`);
  const run = await view.service.startRun({ suites: await view.service.workspace.load(['live.yaml']) });
  const { hooks, release } = await eventually(() => held.size === 2 && held.get('hold one'));
  expect(hooks.isWatched()).toBe(false);

  await open('/live');
  await shows('.tiles', 'A line of hold two');
  expect(hooks.isWatched()).toBe(true);
  await open('/');
  await eventually(() => !hooks.isWatched());

  await open(`/runs/${run.id}`);
  await shows('.tiles', 'A line of hold one');
  hooks.onEvent({ type: 'frame', jpeg: PIXEL_PNG.toString('base64') });
  await pictureLoads('.tile:has-text("hold one") img');
  release();
  await shows('h1', '1 of 2 tests done');
  expect(await page.locator('.tile strong').allInnerTexts()).toEqual(['hold two']);
  await click('Stop');
  await shows('h1', '1 of 2 tests passed before the run was cancelled');
  await eventually(() => !hooks.isWatched());
});

test('history plots the runs, finds a flaky test and compares two runs', async () => {
  for (const word of ['passes', 'fails', 'passes', 'fails']) {
    const tests = [
      { id: 'wobbly', title: `Wobbly ${word}`, steps: ['Click Save'] },
      { id: 'steady', title: 'Steady', steps: ['Click Save'] },
    ];
    await (await view.service.startRun({ suites: [suiteFromData({ name: 'Trend', url: APP, tests })] })).done;
  }
  await open('/history');
  const rates = await page
    .locator('.shortfall')
    .evaluateAll((columns) => columns.map(({ title }) => title.split(' ')[0]));
  expect(rates).toEqual(['100%', '50%', '100%', '50%']);
  expect(await page.locator('tbody tr:has(.badge.flaky)').allInnerTexts()).toEqual([expect.stringContaining('wobbly')]);
  await click('Compare');
  await shows('[aria-label="Newly failing"]', 'Wobbly fails');
  await page.getByLabel('Earlier run').selectOption({ index: 2 });
  await page.getByLabel('Later run').selectOption({ index: 1 });
  await click('Compare');
  await shows('[aria-label="Fixed"]', 'Wobbly passes');
});

describe('suites', () => {
  test('some tests are run at another address, and then only the failures again', async () => {
    await view.write('shop.yaml', suiteText('Shop', ['pay', 'stock fails', 'ship']));
    await open('/suites');
    await click('Shop');
    await click('Run ticked');
    await shows('[role=alert]', 'Tick the tests');
    await page.goBack();
    await page.getByLabel('pay').check();
    await page.getByLabel('stock fails').check();
    await page.getByLabel("The app's address").fill('localhost:9');
    expect(await page.locator('form button:visible').allInnerTexts()).toEqual(['Run all', 'Run ticked']);
    await page.keyboard.press('Enter');
    await shows('h1', '1 of 2 tests failed');
    await click('Rerun failures');
    await shows('h1', '1 of 1 test failed');
    await shows('.facts', 'http://localhost:9');
  });

  test('a Gherkin file is imported, and exported again', async () => {
    const feature =
      '\uFEFFFeature: Cart\r\n  Scenario: Adding\r\n    When I click "Add"\r\n    Then I see "1 item"\r\n';
    await open('/suites/import');
    await page
      .getByLabel('File')
      .setInputFiles({ name: 'cart.feature', mimeType: 'text/plain', buffer: Buffer.from(feature) });
    await page.getByRole('button', { name: 'Import' }).click();
    await page.getByRole('button', { name: 'Save', exact: true }).click();
    await click('tests/cart.yaml');
    await shows('.pick', 'Adding');
    expect(await view.read('tests/cart.yaml')).toContain('name: Cart');
    const [download] = await Promise.all([page.waitForEvent('download'), click('Export adt')]);
    expect(download.suggestedFilename()).toBe('cart.adt.yaml');
    expect(await readFile(await download.path(), 'utf8')).toContain('testCases:');
  });
});

test('the settings page shows no secret, and runs the checks when asked', async () => {
  await open('/settings');
  await page.getByText('The other settings').click();
  await shows('tr:has-text("webhookSecret")', 'set, and not shown');
  await click('Check the setup');
  await shows('[aria-label=Checks]', 'Data folder');
  expect(await page.content()).not.toContain('CANARY');
});
