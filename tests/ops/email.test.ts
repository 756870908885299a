import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createTransport } from 'nodemailer';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { oneTimeCode } from '../../src/agent/totp.ts';
import { createProject, eventually, runCli } from '../support/cli.ts';
import { condaProgram } from '../support/conda.ts';
import { useEngine } from '../support/engine.ts';
import { scripted } from '../support/scripted-model.ts';

const engine = useEngine();
let mailpit, mailbox, smtp;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

beforeAll(async () => {
  const [program, web, port] = await Promise.all([condaProgram('mailpit', 'mailpit'), freePort(), freePort()]);
  const flags = [
    '--listen',
    `127.0.0.1:${web}`,
    '--smtp',
    `127.0.0.1:${port}`,
    '--disable-version-check',
    '--smtp-disable-rdns',
  ];
  mailpit = spawn(program, flags, { stdio: 'ignore' });
  mailbox = { kind: 'mailpit', url: `http://127.0.0.1:${web}` };
  smtp = createTransport({ host: '127.0.0.1', port, ignoreTLS: true });
  await eventually(() => Promise.all([fetch(`${mailbox.url}/readyz`), smtp.verify()]).catch(() => false));
}, 600_000);
afterAll(() => mailpit?.kill());

const send = (message) =>
  smtp.sendMail({ from: 'Shop <hello@shop.test>', subject: 'Confirm your account', ...message });
const welcome = (to, origin) => ({
  to,
  html: `<div style="display:none">Preview 1111</div><a href="${origin}/">Shop</a><p>Your code is <b>481516</b>. Order 90210.</p>
    <a href="${origin}/confirm?token=a&amp;user=b">Confirm email</a> <a href="${origin}/unsubscribe">Unsubscribe</a>`,
});

/** `deliver` gets the address and the app's origin. */
const app = (deliver = (to, origin) => send(welcome(to, origin))) => ({
  '/': '<form method="post" action="/signup"><label>Email <input name="email"></label><button>Sign up</button></form>',
  async '/signup'({ body, url }) {
    await deliver(new URLSearchParams(body).get('email'), url.origin);
    return '<h1>Check your inbox</h1><button>Resend</button><form action="/code"><label>Code <input name="code"></label></form>';
  },
  '/confirm': ({ url }) => `<h1>${url.search === '?token=a&user=b' ? 'Confirmed' : 'Bad link'}</h1>`,
  '/code': ({ url }) => `<h1>${url.searchParams.get('code') === '481516' ? 'Confirmed' : 'Bad code'}</h1>`,
});
const SIGN_UP = ['Type {{unique}}@shop.test into Email', 'Click Sign up'];
const run = (pages, lines, more) => engine.run(pages, [...SIGN_UP, ...lines], { mailbox, stepTimeoutMs: 500, ...more });

describe.concurrent('with Mailpit', () => {
  test('a sign-up with an emailed link passes from the command line, and fails when no mail is sent', async () => {
    const site = await engine.site(app());
    const steps = [
      ...SIGN_UP,
      'Wait for an email to {{unique}}@shop.test with the subject "Confirm your account"',
      'Open the link in the email',
    ];
    const project = createProject({
      'plainproof.yaml': { mailpitUrl: mailbox.url, stepTimeout: 0.7 },
      'suite.yaml': {
        name: 'Shop',
        url: site.url,
        modules: [{ name: 'Accounts', tests: [{ title: 'Sign up', steps, expected: 'The heading is "Confirmed"' }] }],
      },
    });
    expect((await runCli(project, ['run', 'suite.yaml', '--json'])).json.tests).toMatchObject([{ status: 'passed' }]);
    Object.assign(
      site.pages,
      app(() => {}),
    );
    const { json } = await runCli(project, ['run', 'suite.yaml', '--json', '--frozen']);
    expect(json.tests).toMatchObject([{ status: 'failed', observed: 'no new email' }]);
  });

  test('a code is captured and typed, on replay too', async () => {
    const lines = [
      'An email from hello@shop.test arrives',
      'The email contains "Your code" and does not contain "Sorry"',
      'Type the code from the email into Code and press Enter',
      'The heading is "Confirmed"',
    ];
    const { reason, recording } = await run(app(), lines);
    expect(reason).toBe('All 3 checks held.');
    expect(JSON.stringify(recording)).not.toContain('481516');
    expect((await run(app(), lines, { recording, frozen: true })).status).toBe('passed');
  });

  test.each([
    [['An email with the subject "Confirm" arrives within 1 s'], 'failed'],
    [['An email from other@shop.test arrives within 1 s'], 'failed'],
    [['The email contains "4815"'], 'failed'],
    [['The email contains "Preview"'], 'failed'],
    [['The email does not contain "your account"'], 'failed'],
    [['The email body does not contain "your account"'], 'passed'],
    [['The email does not contain "token=a"'], 'failed'],
    [['The email does not contain "Preview"'], 'failed'],
    [['No email containing "your account" is sent'], 'failed'],
    [['No email is sent to {{unique}}@shop.test'], 'failed'],
    [['No email is sent to other-{{unique}}@shop.test'], 'passed'],
    [['An email arrives', 'Click Resend', 'Another email arrives within 1 s'], 'failed'],
    [['Click the "Reset password" link in the email'], 'failed'],
    [['Open the password reset link in the email'], 'inconclusive'],
  ])('%s: %s', async (lines, status) => {
    const result = await run(app(), lines);
    expect([result.status, result.line ?? lines.at(-1)]).toEqual([status, lines.at(-1)]);
  });

  test("old mail, and another test's, is not taken", async () => {
    await send({ to: 'old@shop.test', text: 'Hello' });
    const others = app(() => send({ to: 'other@shop.test', text: 'Hello' }));
    expect((await run(others, ['An email to old@shop.test arrives within 1 s'])).status).toBe('failed');
    expect((await run(others, ['An email arrives within 1 s'])).status).toBe('failed');
  });

  test('a link to another origin is not opened', async () => {
    const other = await engine.site({ '/confirm': 'Elsewhere' });
    const result = await run(
      app((to) => send({ to, text: `Go to ${other.url}/confirm.` })),
      ['Follow the link in the email'],
    );
    expect(result).toMatchObject({ status: 'inconclusive', cause: 'origin' });
    expect(other.requests).toEqual([]);
  });

  test("a model may use the ops that a line calls for, with the test's own values", async () => {
    const covers = 'A mail mentioning "Your code" turns up';
    const ask = scripted((line) =>
      line === covers
        ? { check: { op: 'email', contains: 'Your code' } }
        : { steps: [{ do: 'email-link', on: 'confirmation' }] },
    );
    const lines = [`Expect: ${covers}`, 'open the confirmation link we emailed', 'The heading is "Confirmed"'];
    const { reason, recording } = await run(app(), lines, { ask });
    expect(reason).toBe('All 2 checks held.');
    expect((await run(app(), lines, { recording, frozen: true })).status).toBe('passed');
  });
});

describe.concurrent('with a page shaped like letter_opener_web', () => {
  const escaped = (html) => html.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');
  async function rails() {
    const ids = [];
    const add = (to, body) => {
      ids.unshift(`17_${ids.length}`);
      site.pages[`/letter_opener/${ids[0]}/rich`] =
        `<div id="message_headers"><dl><dt>From:</dt><dd>hello@shop.test</dd>
        <dt>Subject:</dt><dd><strong>Confirm &amp; go</strong></dd><dt>To:</dt><dd>Sam &lt;${to}&gt;</dd></dl></div>${body}`;
    };
    const site = await engine.site({
      ...app((to, origin) =>
        add(to, `<iframe srcdoc="<base target='_top'>${escaped(welcome(to, origin).html)}"></iframe>`),
      ),
      '/letter_opener/': () =>
        `${ids.map((id) => `<a target="mail" href="/letter_opener/${id}/rich">Letter</a>`).join('')}<iframe name="mail"></iframe>`,
    });
    add('old@shop.test', '<pre id="message_body">Hello</pre>');
    return site;
  }
  const letters = { mailbox: { kind: 'letter-opener', url: '/letter_opener' } };

  test('new letters are read, and old ones are not', async () => {
    const lines = [
      'An email with the subject "Confirm & go" arrives',
      'Click "Confirm email" in the email',
      'The heading is "Confirmed"',
    ];
    expect((await run(await rails(), [...lines, 'No email is sent to old@shop.test'], letters)).reason).toBe(
      'All 3 checks held.',
    );
  });

  test('a test without email never reads the mailbox', async () => {
    const { status, site } = await run(await rails(), ['The heading is "Check your inbox"'], letters);
    expect([status, site.requests]).toEqual(['passed', ['GET /', 'POST /signup']]);
  });

  test('a mailbox that is missing never shows that no email was sent', async () => {
    expect(await run(app(), ['No email is sent'], letters)).toMatchObject({ status: 'error', cause: 'mailbox' });
    expect(await run(app(), ['No email is sent'], { mailbox: undefined })).toMatchObject({
      status: 'inconclusive',
      reason: expect.stringContaining('mailpitUrl'),
    });
  });
});

describe('one-time codes', () => {
  const KEY = 'GEZDGNBVGY3TQOJQ';
  const keys = { SHA1: KEY.repeat(2), SHA256: `${KEY.repeat(3)}GEZA`, SHA512: `${KEY.repeat(6)}GEZDGNA` };

  // RFC 6238, appendix B.
  test.each([
    [59, '94287082', '46119246', '90693936'],
    [1111111109, '07081804', '68084774', '25091201'],
    [1111111111, '14050471', '67062674', '99943326'],
    [1234567890, '89005924', '91819424', '93441116'],
    [2000000000, '69279037', '90698825', '38618901'],
    [20000000000, '65353130', '77737706', '47863826'],
  ])('at %i s', (seconds, ...codes) => {
    const now = vi.spyOn(Date, 'now').mockReturnValue(seconds * 1000);
    const made = Object.entries(keys).map(([algorithm, key]) =>
      oneTimeCode('K', `otpauth://totp/x?secret=${key}&algorithm=${algorithm}&digits=8`),
    );
    const spaced = oneTimeCode('K', keys.SHA1.toLowerCase().replace(/.{4}/g, '$& '));
    now.mockRestore();
    expect([...made, spaced]).toEqual([...codes, codes[0].slice(2)]);
  });

  test('{{totp.NAME}} types a code and records the expression', async () => {
    const page =
      '<input aria-label="Code" oninput="out.textContent = /^\\d{6}$/.test(value) ? \'Accepted\' : \'\'"><p id="out"></p>';
    const lines = ['Type {{totp.MFA}} into Code', '"Accepted" is shown'];
    const { status, recording } = await engine.run(page, lines, { secrets: { MFA: keys.SHA1 } });
    expect([status, recording[0].program[0].value]).toEqual(['passed', '{{totp.MFA}}']);
    expect((await engine.run(page, lines)).reason).toContain('Set PLAINPROOF_SECRET_MFA');
    expect(await engine.run(page, lines, { secrets: { MFA: 'not a key!' } })).toMatchObject({
      status: 'inconclusive',
      reason: expect.stringContaining('Base32'),
    });
  });
});
