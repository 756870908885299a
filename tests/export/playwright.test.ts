import { appendFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import expectedFailures from '../../sample-app/expected-failures.json' with { type: 'json' };
import { startCardDemo } from '../../sample-app/server.ts';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, runCli } from '../support/cli.ts';
import { only, runPlaywright } from '../support/playwright.ts';
import { startSite } from '../support/site.ts';

vi.setConfig({ testTimeout: 300_000 });

async function exported(project, suite, out = 'specs') {
  const result = await runCli(project, ['export', suite, '--to', 'playwright', '--out', out]);
  expect(result.code, result.stderr).toBe(0);
  return result;
}

/** Checks that will never hold are not waited for, and Playwright keeps its browser after a failure that it expects. */
function expectFailures(project, folder, spec) {
  const config = `${folder}/playwright.config.ts`;
  project.write(
    config,
    project.read(config).replace(/expect: .*/, 'expect: { timeout: 250, toPass: { timeout: 250 } },'),
  );
  appendFileSync(project.path(`${folder}/${spec}`), 'test.beforeEach(() => test.fail());\n');
}

const statuses = (results) => Object.fromEntries(Object.entries(results).map(([id, { status }]) => [id, status]));

test("a slice of CardDemo's suite passes, but for the test of the bug that is on", async () => {
  const project = createProject();
  const suite = fileURLToPath(new URL('../../sample-app/carddemo.yaml', import.meta.url));
  expect((await exported(project, suite)).stderr).toBe('');
  const bugs = ['cancel-pays'];
  const app = await startCardDemo({ bugs });
  onCleanup(app.close);
  const failing = bugs.flatMap((bug) => expectedFailures[bug]);
  const env = { PLAINPROOF_URL: app.url, PLAINPROOF_SECRET_PASSWORD: 'PASSWORD' };
  const { results } = await runPlaywright(project.path('specs'), env, only([...failing, 'BILL-1', 'USER-7']));
  expect(statuses(results)).toEqual({ 'BILL-1': 'passed', 'USER-7': 'passed', 'BILL-3': 'failed' });
  expect(results['BILL-3'].error).toContain('"$0.00"');
});

const ODD = `it's \`\${1}\` \\ */ >> <b>`;
const SHOP = `<title>Shop</title><h1>Orders</h1><p>Total: $1,250.50</p><dl><dt>Units</dt><dd>120</dd></dl>
  <p><b>Reference:</b> R-17</p><p hidden>Ghost</p><p>Not paid</p><p id="echo"></p><a href="/help" target="_blank">Help</a>
  <table><tr><th>Name</th><th>Price</th><th>State</th></tr>
  <tr><td>Desk</td><td>$9</td><td>Open</td></tr><tr><td>Desk XL</td><td>$10</td><td>Open</td></tr></table>
  <section><h2>Billing</h2><label>Note <input oninput="echo.textContent = this.value"></label>
  <label>Size <select><option value="s">Small<option value="l">Large</select></label>
  <label><input type="checkbox"> Terms</label><button disabled>Save changes</button></section>
  <button onclick="echo.textContent = confirm('Sure?') ? 'Wiped' : 'Spared'">Wipe</button>
  <button onclick="fetch('/slow').then(() => echo.textContent = 'Failure')">Send</button>
  <p style="opacity:0">Faded</p><p>Is not <b>ready</b></p><button class="disabled" aria-label="Remove">Bin</button>
  <button onclick="setTimeout(() => echo.textContent = 'Failure', 300)">Queue</button>`;

const HOLDING = [
  'The "Total" is 1250.5',
  'The "Units" is greater than 100',
  'The Reference matches the pattern "^R-\\d+$"',
  '"Ghost" is not shown',
  'The Price column of the "Desk" row is 9',
  'The Price column is sorted in ascending order',
  'The State column contains only "Open"',
  'Every row contains "Open"',
  'No row contains "Late"',
  '"Total" appears before "Units"',
  'The table has at least two rows',
  'There is no "Lamp" row',
  'The "Save changes" button is disabled',
  'The page title contains "Shop"',
  'The Help link points to /help',
  'Click "Accept" if present',
  'In the Billing section, tick the Terms checkbox',
  'The Terms checkbox is checked',
  'Select Large from the Size dropdown',
  '"Large" is selected in the Size dropdown',
  'Type "{{odd}} {{unique}} {{today+1}} {{secret.KEY}} {{units}}" into the Note field',
  '"{{odd}} {{unique}} {{today+1}} {{secret.KEY}} 120" is shown',
  'Click "Wipe"',
  'Accept the confirmation',
  '"Wiped" is shown',
  'Click "Help"',
  'Switch to the new tab',
  'The URL ends with /help',
  'The heading is "ann"',
];
const BROKEN = [
  ['"12" is shown'],
  ['"Ghost" is shown'],
  ['"paid" is shown'],
  ['The "Units" is 12'],
  ['The "Weight" is not 12'],
  ['The Weight column of the "Desk" row is "Desk"'],
  ['The Price column is sorted in descending order'],
  ['There is no "Save" button'],
  ['There is no "Save" button in the dialog'],
  ['Click "Send"', '"Failure" is not shown'],
  ['Click "Queue"', '"Failure" is not shown'],
  ['Click "Wipe"', '"Failure" is not shown'],
  ['"Faded" is shown'],
  ['"ready" is shown'],
  ['There is no "Bin" button'],
  ['The "Remove" button is enabled'],
];

const lost = [['Make sure that it all looks right'], ['Click "Wipe"'], ['"{{nobody}}" is not shown']];
const env = { PLAINPROOF_SECRET_KEY: 'hunter2' };

async function exportShop() {
  const slow = () => new Promise((resolve) => setTimeout(resolve, 200, 'late'));
  const site = await startSite({ '/': SHOP, '/help': ({ headers }) => `<h1>${headers['x-user']}</h1>`, '/slow': slow });
  onCleanup(site.close);
  const tests = (prefix, list) => list.map((steps, at) => ({ id: `${prefix}-${at}`, title: ODD, steps }));
  const project = createProject({
    'shop.yaml': {
      name: 'Shop',
      url: site.url,
      variables: { odd: ODD },
      browser: { headers: { 'x-user': 'ann' } },
      setup: ['Remember the "Units" as units'],
      modules: [
        { name: 'Broken', tests: [...tests('NO', BROKEN), ...tests('LOST', lost)] },
        {
          name: 'Holding',
          tests: [...tests('YES', [HOLDING]), { id: 'SKIP', title: 'Later', skip: true, steps: ['Go back'] }],
        },
      ],
    },
  });
  return { project, ...(await exported(project, 'shop.yaml')) };
}

test('checks that do not hold fail, as does what has no Playwright form, with the reason', async () => {
  const { project, stderr } = await exportShop();
  expect(stderr.match(/\S+(?= will fail)/g)).toEqual(['LOST-0', 'LOST-1', 'LOST-2']);
  expectFailures(project, 'specs', '01-broken.spec.ts');
  const { results: broken } = await runPlaywright(project.path('specs'), env, ['01-broken', '--no-deps']);
  for (const [at, steps] of BROKEN.entries())
    expect(broken[`NO-${at}`], steps.join()).toEqual({
      status: 'failed',
      error: expect.stringMatching(/expect\(|Timeout/),
    });
  expect(lost.map((_, at) => broken[`LOST-${at}`].error)).toEqual([
    expect.stringContaining('Not exported: It has no recording'),
    expect.stringContaining('Not exported: It checks nothing'),
    expect.stringContaining('Not exported: {{nobody}} has no value'),
  ]);
});

test('phrases keep their meaning, and text stays text', async () => {
  const { project } = await exportShop();
  const { results } = await runPlaywright(project.path('specs'), env, ['02-holding']);
  expect(results).toEqual({ 'YES-0': { status: 'passed', error: '' }, SKIP: { status: 'skipped', error: '' } });
});
