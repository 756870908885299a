import { appendFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, runCli } from '../support/cli.ts';
import { runPlaywright } from '../support/playwright.ts';
import { startSite } from '../support/site.ts';

const ODD = `it's \`\${1}\` \\ */ >> <b>`;
const SHOP = `<h1>Shifts</h1><dl><dt>Units</dt><dd>120</dd></dl><p id=echo role=alert></p>
  <table><tr><th>Day<tr><td>Friday<tr><td>Monday<tr><td>Tuesday</table>
  <p style="filter: blur(9px)">Approved</p><label>Note <input oninput="echo.textContent = this.value"></label>
  <button onclick="document.cookie = 'key=' + document.querySelector('input').value">Enter</button>
  <button onclick="setTimeout(() => echo.textContent = 'Export failed', 700)">Export</button>`;
const env = { PLAINPROOF_SECRET_KEY: 'hunter2', PLAINPROOF_STEP_TIMEOUT: '0.3' };

const UNTRUE = {
  ORDER: ['The Day column is sorted in ascending order'],
  LATE: ['Click "Export"', '"Export failed" is not shown'],
  BLURRED: ['"Approved" is shown'],
  SECRET: ['Type {{secret.KEY}} into the Note field', 'The Note field is empty'],
  FREE: ['Make sure that it all looks right'],
  IDLE: ['Click "Enter"'],
};

test('an exported project gives the verdicts of the engine, with nothing installed but Playwright', async () => {
  const who = ({ headers }) => `<h1>${headers['x-user']} ${headers.cookie === 'key=hunter2' ? 'is in' : 'is out'}</h1>`;
  const site = await startSite({ '/': SHOP, '/who': who });
  onCleanup(site.close);
  const holding = [
    'Type "{{odd}} {{unique}} {{units}} {{title}}" into the Note field',
    '"{{odd}} {{unique}} 120 Shifts" is shown',
    { do: 'Click "Accept"', optional: true },
    'Go to /who',
    'The heading is "ann is in"',
  ];
  const project = createProject({
    'shop.yaml': {
      name: 'Shop',
      url: site.url,
      variables: { odd: ODD },
      browser: { headers: { 'x-user': 'ann' } },
      flows: { enter: ['Type {{secret.KEY}} into the Note field', 'Click "Enter"'] },
      setup: ['Remember the "Units" as units'],
      modules: [
        {
          name: 'True',
          setup: ['Remember the heading as title'],
          tests: [
            { id: 'YES', title: ODD, login: 'enter', steps: holding },
            { id: 'AFTER', title: 'After', needs: ['YES'], steps: ['The "Units" is 120'] },
            { id: 'SKIP', title: 'Later', skip: true, steps: ['Go back'] },
          ],
        },
        {
          name: 'Untrue',
          tests: [
            ...Object.entries(UNTRUE).map(([id, steps]) => ({ id, title: id, steps })),
            { id: 'NEEDY', title: 'Needy', needs: ['ORDER'], steps: ['The "Units" is 120'] },
          ],
        },
      ],
    },
  });
  const { code, stderr } = await runCli(project, ['export', 'shop.yaml', '--to', 'playwright', '--out', 'specs']);
  expect(code, stderr).toBe(0);
  expect(stderr.match(/\S+(?= will fail)/g)).toEqual(['FREE', 'IDLE']);
  appendFileSync(
    project.path('specs/01-true.spec.ts'),
    `test('OWN: Written by hand', async ({ app }) => {
      await app.open('OWN');
      await app.page.getByLabel('Note').fill('By hand');
      await app.expect('"By hand" is shown');
    });`,
  );
  // Playwright keeps its browser after a failure that it expects.
  appendFileSync(project.path('specs/02-untrue.spec.ts'), 'test.beforeEach(() => test.fail());\n');

  const { results } = await runPlaywright(project.path('specs'), env, ['--workers=1']);
  expect(results).toMatchObject({
    YES: { status: 'passed' },
    AFTER: { status: 'passed' },
    OWN: { status: 'passed' },
    SKIP: { status: 'skipped' },
    NEEDY: { status: 'skipped' },
    ORDER: { status: 'failed', error: expect.stringContaining('Friday') },
    LATE: { status: 'failed', error: expect.stringContaining('Export failed') },
    BLURRED: { status: 'failed', error: expect.stringContaining('Approved') },
    SECRET: { status: 'failed', error: expect.stringContaining('{{secret.KEY}}') },
    FREE: { status: 'failed', error: expect.stringContaining('model') },
    IDLE: { status: 'failed', error: expect.stringContaining('checks nothing') },
  });
  expect(JSON.stringify(results)).not.toContain('hunter2');
});
