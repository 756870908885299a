import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { createProject, runCli } from '../support/cli.ts';
import { useEngine } from '../support/engine.ts';

const engine = useEngine();
const quick = { stepTimeoutMs: 200 };
const told = ({ verdict, evidence, recording }) => JSON.stringify([verdict, evidence, recording]);
const unzipped = (bytes) =>
  Object.values(unzipSync(bytes))
    .map((file) => strFromU8(file))
    .join('\n');
const attached = ({ attachments }, name) => attachments.find((file) => file.name === name)?.base64;

describe.concurrent('a secret that is split or regrouped', () => {
  const boxes = [...'abcdef'].map((name) => `<p><label>Box ${name} <input maxlength=1></label></p>`).join('');
  const page = `<style>* { font: 16px monospace; caret-color: transparent }</style>
    <fieldset><legend>Code</legend>${boxes}</fieldset><button>Go</button><div id=out></div><script>
    document.querySelector('button').onclick = () => {
      const code = [...document.querySelectorAll('input')].map(({ value }) => value);
      const [front, back] = [code.slice(0, 3).join(''), code.slice(3).join('')];
      out.innerHTML = '<p>' + front + ' - ' + back + '</p><p>' + front + '<br>' + back + '</p><table><tr><td>' + code.join('<td>') +
        '</table><p style="width:9px;white-space:nowrap">Got ' + front + back;
    }</script>`;
  const run = (PIN) =>
    engine.run(page, ['Enter {{secret.PIN}} in the Code field', 'Click "Go"', '"Welcome" is shown'], {
      ...quick,
      secrets: { PIN },
      capture: { trace: true },
    });

  it('is in no text, trace or picture', async () => {
    const [one, other] = await Promise.all([run('482915'), run('730641')]);
    expect(one.status).toBe('failed');
    expect(one.evidence.lines[1].page).toContain('Got {{secret.PIN}}');
    expect(one.evidence.lines.map((line) => line.page)).toEqual(other.evidence.lines.map((line) => line.page));
    expect(one.reason).toBe(other.reason);
    expect(attached(one, 'final.jpg')).toBe(attached(other, 'final.jpg'));
    expect(unzipped(Buffer.from(attached(one, 'trace.zip'), 'base64'))).not.toMatch(/value_":"\d|"(482|915|4|8)"/);
  });
});

it.concurrent('masks what is left of a code once a digit is deleted', async () => {
  const page = `<fieldset><legend>Code</legend>${'<input maxlength=1>'.repeat(6)}</fieldset>`;
  const lines = ['Enter {{secret.PIN}} in the Code field', 'Press Backspace', '"Code" is shown'];
  const { status, evidence } = await engine.run(page, lines, { secrets: { PIN: '482915' } });
  expect(status).toBe('passed');
  expect(evidence.lines[1].page.match(/\{\{secret\.PIN\}\}/g)).toHaveLength(5);
});

it.concurrent('keeps a password that a later line types out of a question', async () => {
  const asked = [];
  const ask = async ({ text }) => {
    asked.push(text);
    throw new Error('No answer.');
  };
  const lines = ['Think hard about whether Tr0ub4dor would do', 'Type Tr0ub4dor into Losung'];
  await engine.run('<label>Losung <input type=password></label>', lines, { ask });
  expect(asked.join()).toContain('whether {{hidden.password}} would do');
  expect(asked.join()).not.toContain('Tr0ub');
});

describe.concurrent('what is typed into a password field', () => {
  const page = `<style>* { font: 16px monospace; caret-color: transparent }</style>
    <label>Losung <input id=p type=password></label><button onclick="p.type = 'text'">Show</button>
    <button onclick="out.textContent = p.value.length > 8 ? 'Long' : 'Short'">Go</button><p id=out></p>`;

  it('is a secret in its line, in earlier lines and once shown, and the recording still replays', async () => {
    const linesWith = (word) => [
      `"${word}" is not shown`,
      `Type "${word}" into Losung`,
      'Click "Show"',
      'Click "Go"',
      '"Long" is shown',
    ];
    const site = await engine.site(page);
    const [one, other] = await Promise.all(
      ['Tr0ub4dor&3', 'c0rrect-h0r'].map((word) => engine.run(site, linesWith(word))),
    );
    expect(one.status).toBe('passed');
    expect(told(one)).not.toContain('Tr0ub');
    expect(one.evidence.lines[1].text).toBe('Type "{{hidden.password}}" into Losung');
    expect(attached(one, 'final.jpg')).toBe(attached(other, 'final.jpg'));

    const { recording } = one;
    const replay = await engine.run(site, linesWith('Tr0ub4dor&3'), { recording });
    expect([replay.status, replay.recording]).toEqual(['passed', undefined]);
    expect(new Set(replay.evidence.lines.map(({ resolvedBy }) => resolvedBy))).toEqual(new Set(['recording']));
    const changed = await engine.run(site, linesWith('pw-2'), { ...quick, recording });
    expect([changed.status, changed.evidence.lines[1].resolvedBy]).toEqual(['failed', 'phrases']);
  });

  it('is a secret when the field was made plain first', async () => {
    const lines = ['Click "Show"', 'Type {{word}} into Losung', '"Nope" is shown'];
    expect(told(await engine.run(page, lines, { ...quick, variables: { word: 'Zx81-spectrum' } }))).not.toContain(
      'Zx81',
    );
  });

  it.each(['e', '1', 'text', 'password', 'shown'])('leaves our own words alone when it is "%s"', async (word) => {
    const lines = ['Type {{word}} into Losung', 'Click "Go"', '"Short" is shown', '"1 left" is shown'];
    const [usual, { verdict, evidence }] = await Promise.all(
      ['q7-x', word].map((value) => engine.run(page, lines, { ...quick, variables: { word: value } })),
    );
    expect(verdict).toMatchObject({ status: 'failed', reason: usual.reason, line: lines[3] });
    expect(evidence.lines.map(({ text, actions, page }) => [text, actions, page])).toEqual(
      usual.evidence.lines.map(({ text, actions, page }) => [text, actions, page]),
    );
  });
});

it.concurrent('does not garble advice that holds the word of a secret', async () => {
  const lines = ['Type {{secret.ADMIN_PASSWORD}} into Key'];
  const { reason } = await engine.run('<label>Key <input></label>', lines, { secrets: { PASSWORD: 'PASSWORD' } });
  expect(reason).toBe('{{secret.ADMIN_PASSWORD}} has no value. Set PLAINPROOF_SECRET_ADMIN_PASSWORD.');
});

it.concurrent('masks what the app grants, wherever the page shows it, and no ordinary value', async () => {
  const pages = {
    '/': () =>
      new Response(
        `<p>c00kie7a9f31d2</p><dl><dt>Order</dt><dd>ORD-2026-000123</dd><dt>Voucher</dt><dd>GIFT-77-QX</dd></dl><p id=out></p>
        <script>fetch('/api/start', { method: 'POST' }).then((r) => r.json()).then((r) => out.textContent = 'Got ' + r.data.accessToken)</script>`,
        { headers: { 'content-type': 'text/html', 'set-cookie': 'shop=c00kie7a9f31d2; HttpOnly' } },
      ),
    '/api/start': () => Response.json({ data: { accessToken: 'at_51Hx9QmZ' } }),
  };
  const lines = [
    '"Got" is shown',
    'Remember the "Order" as order',
    'Remember the "Voucher" as the secret gift',
    'Go to /?v={{gift}}',
    '"Got" is shown',
  ];
  const result = await engine.run(pages, lines, { capture: { stepScreenshots: true } });
  expect(result.captures).toEqual({ order: 'ORD-2026-000123', gift: 'GIFT-77-QX' });
  expect(told(result)).not.toMatch(/c00kie|at_51|GIFT-77/);
  expect(told(result)).toContain('Remembered \\"ORD-2026-000123\\"');
  // The first two were taken while the voucher was still an ordinary value.
  expect(result.attachments.map(({ name }) => name)).toEqual(['line-3.jpg', 'line-4.jpg', 'line-5.jpg', 'final.jpg']);
});

it.concurrent("keeps a run's credentials out of every file, in tests before and after they are learnt", async () => {
  const site = await engine.site({
    '/': '<h1>Home</h1><label>Losung <input type=password></label>',
    '/note': '<h1>Note</h1><p>Use Late-pw-5150 next time</p>',
    '/api/login': () => Response.json({ grant: 'grLIVE9f8e7d6c' }),
  });
  const suite = {
    url: site.url,
    setup: ['Call POST /api/login', 'Remember "grant" from the response as the secret grant'],
    flows: { enter: ['Type {{word}} into Losung'] },
    tests: [
      { title: 'Early', steps: ['Go to /note?g={{grant}}'], expected: 'The page does not show "Late-pw-5150"' },
      { title: 'Login', login: { use: 'enter', with: { word: 'Flow-pw-9021' } }, steps: ['"Home" is shown'] },
      { title: 'Row', data: [{ word: 'Late-pw-5150' }], steps: ['Type {{word}} into Losung', '"Home" is shown'] },
    ],
  };
  const project = createProject({ 'suite.yaml': suite });
  const args = ['run', 'suite.yaml', '--json', '--trace', '--parallel', '1', '--step-timeout', '0.3', '--out', 'out'];
  const { json, stdout } = await runCli(project, args);
  expect(json.tests.map(({ status }) => status)).toEqual(['failed', 'passed', 'passed']);
  expect(readdirSync(json.tests[0].evidence)).toEqual(['evidence.json']);
  expect(readdirSync(json.tests[2].evidence)).toEqual(['evidence.json', 'final.jpg', 'trace.zip']);

  const files = readdirSync(project.root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== 'suite.yaml')
    .map((entry) => join(entry.parentPath, entry.name));
  const read = (file) => (file.endsWith('.zip') ? unzipped(readFileSync(file)) : readFileSync(file, 'utf8'));
  const leak = /grLIVE|Late-pw|Flow-pw/i;
  expect(files.filter((file) => leak.test(file + read(file)))).toEqual([]);
  expect(stdout).not.toMatch(leak);

  const replay = await runCli(project, ['run', 'suite.yaml', '--json', '--frozen', '--only', 'login']);
  const login = join(replay.json.tests[0].evidence, '..');
  const folder = readdirSync(login).find((name) => name.includes('enter'));
  expect(JSON.parse(read(join(login, folder, 'evidence.json'))).lines[0].resolvedBy).toBe('recording');
});
