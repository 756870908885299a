import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadSettings } from '../../src/config/load-settings.ts';
import { actAt, pointAt } from '../../src/runner/record/pointing.ts';
import { Service } from '../../src/runner/service.ts';
import { createRuntime } from '../../src/runtimes/create.ts';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, eventually, runCli, startCli } from '../support/cli.ts';
import { record } from '../support/person.ts';
import { PASSWORD, startShop } from './shop.ts';

const stepsIn = (project) => parse(project.read('tests/recorded.yaml')).modules[0].tests[0].steps;
const replay = async (project) =>
  (await runCli(project, ['run', 'tests/recorded.yaml', '--model', 'none', '--json'])).json.tests.map(
    ({ status, reason }) => status === 'passed' || reason,
  );

test('signing in and pointing at a cell become lines that replay, with the password a secret', async () => {
  const [{ url }, project] = [await startShop(), createProject()];
  const output = await record(project, [url], async ({ page, type, check }) => {
    await type(page.getByLabel('Name'), 'ann');
    await page.keyboard.press('Tab');
    await page.keyboard.type(`${PASSWORD}\n`);
    await page.getByRole('button', { name: 'Add' }).last().click();
    await check(page.getByText('$90'), /column/);
    await check(page.getByText('Desk added'), /is shown/);
    await check(page.getByRole('button', { name: 'Add' }).first(), /enabled/);
    await page.getByText('Cart: Desk').waitFor();
  });
  expect(stepsIn(project)).toEqual([
    'Type "ann" into the "Name" field',
    'Type "{{secret.PASSWORD}}" into the "Password" field',
    'Press Enter',
    'Click the "Add" button in the "Desk" row',
    'Verify the "Price" column of the "Desk" row is "$90"',
    'Verify "Desk added" is shown',
    'Verify the "Add" button in the "Lamp" row is enabled',
  ]);
  expect(output).not.toContain(PASSWORD);
  expect(await replay(project)).toEqual([true]);
});

const WIDGETS = `<style>li ul { display: none } li:hover ul { display: block }</style>
  <p><label><input type="checkbox"> Gift wrap</label> <label><input type="radio" name="by"> Post</label>
  <p><label>Size <select><option>Small<option>Medium<option>Large</select></label>
  <p><label>Note <textarea></textarea></label>
  <iframe srcdoc="<button onclick='this.textContent = &quot;Liked&quot;'>Like</button>"></iframe>
  <p><button onclick="out.textContent = confirm('Sure?') ? 'Ordered' : 'Kept'">Order</button><p id="out"></p>
  <ul><li><a href="#">More</a><ul><li><a href="/seed">Seeds</a></ul></ul>`;

test('toggles, a dropdown, a frame, a dialog, a hover menu and a reload become lines that replay', async () => {
  const [site, project] = [await startShop(), createProject()];
  site.pages['/widgets'] = WIDGETS;
  await record(project, [`${site.url}/widgets`], async ({ page, type, choose, check }) => {
    page.on('dialog', (dialog) => dialog.accept());
    await page.getByText('Gift wrap').click();
    await page.getByLabel('Post').click();
    await choose(page.getByLabel('Size'), 'L');
    await type(page.getByLabel('Note'), 'Say "hi"\nthere');
    await page.frameLocator('iframe').getByText('Like').click();
    await page.getByText('Order').click();
    await check(page.getByText('Ordered'), /is shown/);
    await page.getByText('More').hover();
    await page.getByText('Seeds').click();
    await page.getByText('Seeded').waitFor();
    await page.reload();
    await check(page.getByText('Seeded'), /heading/);
  });
  expect(stepsIn(project)).toEqual([
    'Tick the "Gift wrap" checkbox',
    'Select the "Post" radio button',
    'Select "Large" from the "Size" dropdown',
    'Type `Say "hi"\nthere` into the "Note" field',
    'Click the "Like" button',
    'Click the "Order" button',
    'Accept the confirmation',
    'Verify "Ordered" is shown',
    'Hover over the "More" link',
    'Click the "Seeds" link',
    'Reload the page',
    'Verify the heading is "Seeded"',
  ]);
  expect(await replay(project)).toEqual([true]);
});

test('points in a picture of the page give lines and checks', async () => {
  const [site, project] = [await startShop(), createProject()];
  site.pages['/halves'] = `<style>body > * { position: fixed; top: 0; width: 50%; height: 100%; border: 0 }</style>
    <input type="password" aria-label="Code"><iframe style="left: 50%" srcdoc="<button style='width: 99%; height: 95vh'>Go</button>"></iframe>`;
  const settings = { ...(await loadSettings({ flags: {} })), workspace: project.dir, home: project.home };
  const service = new Service(settings, (chosen) => createRuntime(chosen, () => {}));
  onCleanup(() => service.close());
  const session = await service.sessions.open({ url: `${site.url}/halves` });
  const [left, right] = [
    { x: 0.25, y: 0.5 },
    { x: 0.75, y: 0.5 },
  ];

  await actAt(session, left, { do: 'type', text: PASSWORD });
  await actAt(session, right, { do: 'click' });
  expect(session.lines).toEqual(['Type "{{hidden.password}}" into the "Code" field', 'Click the "Go" button']);
  const field = await pointAt(session, left);
  expect(field).toMatchObject({ name: 'Code', takes: 'type', isPassword: true });
  expect(JSON.stringify(field)).not.toContain(PASSWORD);
  const { checks } = await pointAt(session, right);
  expect(checks).toContain('Verify the "Go" button is enabled');
  expect((await session.run(checks)).map(({ status }) => status)).toEqual(checks.map(() => 'passed'));
});

test('run --watch reruns only the tests whose lines changed, and outlives a broken file', async () => {
  const { url } = await startShop();
  const suite = (second, head = '') =>
    `${head}url: ${url}/open\ntests:\n  - {title: One, steps: ['"Lamp" is shown']}\n  - {title: Two, steps: ['"${second}" is shown']}\n`;
  const project = createProject({ 'shop.yaml': suite('Desk') });
  const { child, output, ended } = startCli(project, ['run', 'shop.yaml', '--watch']);
  const rounds = (count) => eventually(() => output.stderr.split('Watching').length > count);
  await rounds(1);
  project.write('shop.yaml', 'tests: [');
  await eventually(() => output.stderr.includes('Waiting for a change'));
  project.write('shop.yaml', suite('Shop', '# Moves every line down\n'));
  await rounds(2);
  child.kill('SIGINT');
  const { code, stdout } = await ended;
  expect([code, ...[...stdout.matchAll(/^passed +(\w+)/gm)].map(([, id]) => id)]).toEqual([0, 'one', 'two', 'two']);
});
