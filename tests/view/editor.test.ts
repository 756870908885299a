import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { beforeAll, expect, test } from 'vitest';
import { HOSTILE } from '../reports/sample-run.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { openPage } from './open-page.ts';
import { APP, serveScripted, suiteText } from './serve-scripted.ts';

const TITLE = HOSTILE.replace(/\s+/g, ' ').trim();
let view, page, control, click, field, shows;

beforeAll(async () => {
  view = await serveScripted();
  ({ page, control, click, field, shows } = await openPage());
});

async function edit(path, text) {
  await view.write(path, text);
  await page.goto(`${view.url}/suites/edit?path=${path}`);
}
async function save() {
  await click('Save');
  await page.getByText('Saved', { exact: true }).waitFor();
}

test('a first suite is written by keyboard, with readings, suggestions and marks, and run', async () => {
  await page.goto(`${view.url}/suites/new`);
  await field("The app's address").fill(APP);
  await field('Title').fill(TITLE);
  await field('Step 1').pressSequentially('typ');
  await page.getByRole('option').first().waitFor();
  await expectAccessible(page);
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await page.keyboard.type('{{usr}}');
  await page.keyboard.press('Tab');
  await page.keyboard.type('User\n');
  expect(await field('Step 1').inputValue()).toBe('Type "{{usr}}" into the "User" field');
  await page.keyboard.type('Type {{secret.EDITOR_PIN}} into the PIN field');
  for (const text of ['Read as:', '{{usr}} has no value', 'The secret EDITOR_PIN is not set', 'checks nothing'])
    await shows(text);
  await field('Expected result 1').fill('All looks tidy to a customer');
  await shows('Needs a model, and none is set');
  await click('Suite details');
  await field('Name of a new variable').fill('usr');
  await page.keyboard.press('Enter');
  await page.keyboard.type('ann');
  await expect.poll(() => page.locator('main').innerText()).not.toContain('has no value');
  await expectAccessible(page);
  await control('Save').dblclick();
  await page.getByText('Saved', { exact: true }).waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
  const [{ suite }] = await view.service.workspace.load(['tests/my-app.yaml']);
  expect(suite).toMatchObject({ variables: { usr: 'ann' }, modules: [{ tests: [{ title: TITLE }] }] });
  await click('Save and run all');
  await page.waitForURL(/\/runs\//);
});

test('tests are renamed, copied, moved and deleted, and comments, line ends and recordings stay', async () => {
  const text = `# Ours\nurl: ${APP}  # here\ntests:\n  # First\n  - title: Pay\n    steps: [Click Pay]\n  - title: Ship\n    steps: [Click Ship]\n`;
  const entry = (line) => [{ line, by: 'phrases', program: [{ op: 'click', target: { name: line } }] }];
  await view.write(
    'a.yaml.recording.json',
    JSON.stringify({ version: 2, tests: { pay: entry('Click Pay'), ship: entry('Click Ship') } }),
  );
  await edit('a.yaml', text.replaceAll('\n', '\r\n'));
  await field('Title').fill('Buy');
  await click('Copy (this test)');
  await click('Move down (this test)');
  await click('Delete (this test)');
  await click('Undo');
  await click('YAML');
  await field('Suite').fill((await field('Suite').inputValue()).replace('title: Ship', 'title: Send'));
  await save();
  const wanted = `${text.replace('Pay\n', 'Buy\n    id: pay\n').replace('title: Ship', 'title: Send')}  - title: Buy (copy)\n    steps: [Click Pay]\n`;
  expect(await view.read('a.yaml')).toBe(wanted.replaceAll('\n', '\r\n'));

  await click('a.yaml');
  await expectAccessible(page);
  await click('Rename the file');
  await field(/New file name/).fill('tests/b');
  await click('Rename');
  await click('Copy the file');
  await click('Copy');
  await click('Delete the file');
  await expectAccessible(page);
  await click('Delete');
  await page.waitForURL(/suites$/);
  expect(Object.keys(JSON.parse(await view.read('tests/b.yaml.recording.json')).tests)).toEqual(['pay', 'send']);
  expect(
    ['a.yaml', 'a.yaml.recording.json', 'tests/b-copy.yaml'].filter((name) => existsSync(view.path(name))),
  ).toEqual([]);
});

test('typed work outlasts a refusal, a reload, a sign-out, and a file that changed or went', async () => {
  const original = `\n# A comment\n${suiteText('Edited', ['pay'])}`;
  const [broken, mended] = [original.replace('steps', 'stepz'), original.replace('pay', 'refund')];
  await edit('c.yaml', original);
  await click('YAML');
  await field('Suite').fill(broken);
  await click('Save');
  await shows("can't be saved until");
  await page.reload();
  await click('Line 7');
  expect(await field('Suite').evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toContain(
    'stepz',
  );
  expect([await field('Suite').inputValue(), await view.read('c.yaml')]).toEqual([broken, original]);

  await field('Suite').fill(mended);
  await page.route('**/save', (route) => route.fulfill({ status: 401 }), { times: 1 });
  await click('Save');
  await shows('You are signed out');
  await view.write('c.yaml', suiteText('Changed elsewhere', ['pay']));
  await click('Save');
  await shows('was changed since');
  expect(await view.read('c.yaml')).toContain('Changed elsewhere');
  await rm(view.path('c.yaml'));
  await click('Replace it with mine');
  await click('Save it again');
  await page.getByText('Saved', { exact: true }).waitFor();
  expect(await view.read('c.yaml')).toBe(mended);
});

test('whatever runs is listed, in an order that can be changed, and nothing unlisted is saved', async () => {
  await view.write('bare.yaml', `- expected: '"Hi" is shown'\n`);
  await view.write('sheet.csv', 'Title,Steps,Expected\nPay,Click Pay,"Paid" is shown\n'.replace('"Paid"', 'Paid'));
  await view.write('compose.yaml', 'services:\n  web:\n    image: web\n');
  await page.goto(`${view.url}/suites`);
  const listed = async () => (await page.locator('td small').allInnerTexts()).map((text) => text.split(' ')[0]);
  const before = await listed();
  expect(before).toEqual(expect.arrayContaining(['bare.yaml', 'sheet.csv']));
  expect(before).not.toContain('compose.yaml');
  await expectAccessible(page);
  await click(`Move ${before[1]} up`);
  await expect.poll(listed).toEqual([before[1], before[0], ...before.slice(2)]);
  await click('sheet');
  await click('Edit a copy');
  expect(await field('Step 1').inputValue()).toBe('Click Pay');
  for (const path of ['dist/a.yaml', '../a.yaml', 'plainproof.yaml', '.a.yaml', 'compose.yaml']) {
    const body = JSON.stringify({
      path,
      text: suiteText('A', ['pay']),
      opened: path === 'compose.yaml' ? 'x' : undefined,
    });
    expect((await view.send('/suites/save', { method: 'POST', body })).status, path).toBe(422);
  }
});
