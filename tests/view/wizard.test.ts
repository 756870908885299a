import { beforeAll, expect, test } from 'vitest';
import { expectAccessible } from '../support/accessibility.ts';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, startServe } from '../support/cli.ts';
import { startSite } from '../support/site.ts';
import { openPage } from './open-page.ts';

/** Each control fills a quarter of the window's height. */
const APP = `<title>Shop</title><style>body{margin:0} body>*{display:block;width:100vw;height:25vh;margin:0;box-sizing:border-box}</style>
  <input aria-label="Name"><input type="password" aria-label="Password">
  <button onclick="document.querySelector('h1').textContent='Hello '+document.querySelector('input').value">Sign in</button><h1>Welcome</h1>`;
let site, project, url, page, control, click, field, shows;

beforeAll(async () => {
  site = await startSite({ '/': APP });
  onCleanup(() => site.close());
  project = createProject({ 'plainproof.yaml': { stepTimeout: 20 } });
  ({ url } = await startServe(project));
  ({ page, control, click, field, shows } = await openPage());
});

const kept = () => field('Kept steps').getByRole('listitem').allInnerTexts();
const screen = () => page.locator('.screen[aria-busy=false]:has(img)');
async function clickQuarter(index) {
  const { width, height } = await screen().boundingBox();
  await screen().click({ position: { x: width / 20, y: (height * (index + 0.1)) / 4 } });
}
async function keeps(count) {
  await expect.poll(kept, { timeout: 60_000 }).toHaveLength(count);
  await screen().waitFor();
}

test('a test is typed, recorded, checked, undone and saved, even after its browser closed', async () => {
  await page.goto(`${url}/wizard?url=${site.url}`);
  await click('Open the app');
  await screen().waitFor();
  await field('Next step').fill('Type ann into the Name field');
  await shows('Read as:');
  await page.keyboard.press('Enter');
  await keeps(1);
  await clickQuarter(1);
  await field('Type into "Password"').fill('tulip-CANARY');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await keeps(2);
  await screen().focus();
  for (const key of ['Shift+ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Enter']) await page.keyboard.press(key);
  await keeps(3);
  await field('Next step').fill('Do the usual thing for a customer');
  await click('Run the step');
  await shows('Not kept');
  await expect.poll(() => field('Next step').inputValue()).toBe('Do the usual thing for a customer');
  await field('Next step').fill('Press Tab');
  await click('Run the step');
  await keeps(4);
  await click('Undo');
  await keeps(3);
  await shows('checks nothing yet');
  await click('Add a check');
  await clickQuarter(3);
  await page
    .getByRole('button', { name: /Hello ann/ })
    .first()
    .click();
  await keeps(4);

  const lines = await kept();
  await click('Restart and replay');
  await shows('Opening the app');
  await screen().waitFor();
  expect(await kept()).toEqual(lines);

  const id = await page.evaluate(() => JSON.parse(Object.values(localStorage)[0]).id);
  await fetch(`${url}/wizard/sessions/${id}/close`, { method: 'POST', body: '{}' });
  await page.reload();
  await shows('The browser has closed');
  await field('Title').fill('Signs in');
  await control('Save the test').dblclick();
  await shows('Saved in tests/my-app.yaml');
  const text = project.read('tests/my-app.yaml');
  expect([text.match(/title:/g).length, text.includes('CANARY')]).toEqual([1, false]);
  expect(text).toContain('{{secret.PASSWORD}}');
  await click('Finish and run it');
  await shows('1 test passed');
});

test('a test is continued from a line', async () => {
  const steps = ['Type bob into the Name field', 'Click "Sign in"'];
  project.write('b.yaml', { url: site.url, tests: [{ title: 'Bob', steps, expected: '"Hello bob" is shown' }] });
  await page.goto(`${url}/wizard?suite=b.yaml&test=bob&line=2`, { referer: `${url}/` });
  await keeps(1);
  expect(await field('Waiting step 1').inputValue()).toBe('Click "Sign in"');
  await expectAccessible(page);
  await click('Run the rest');
  await keeps(3);
  await click('Save the test');
  await shows('Saved in b.yaml');
  expect(project.read('b.yaml')).toContain('Bob (continued)');
});
