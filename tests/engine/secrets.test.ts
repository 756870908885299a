import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Secrets } from '../../src/evidence/secrets.ts';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, runCli } from '../support/cli.ts';
import { useEngine } from '../support/engine.ts';
import { startFakeModel } from '../support/fake-model.ts';
import { choose, means, respondWith } from '../support/scripted-model.ts';

const engine = useEngine();
const CANARY = 'Cnry"7 Hq&2/x<é';
const base64 = (text) => Buffer.from(text).toString('base64');
const encodings = (secret) => [
  secret,
  encodeURIComponent(secret),
  encodeURIComponent(encodeURIComponent(secret)),
  String(new URLSearchParams({ k: secret })).slice(2),
  JSON.stringify(secret).slice(1, -1),
  secret.replace(/[&<>"]/g, (sign) => `&${{ '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' }[sign]};`),
  Buffer.from(secret).toString('hex'),
  ...['', 'a', 'ab'].map((prefix) => base64(`${prefix}${secret}!`).slice(4, -4)),
];

const ECHO = `<form action=/in><label>Token <input name=token id=t></label><button>Enter</button></form>`;
const echoed = ({ url }) => {
  const token = url.searchParams.get('token');
  const text = token.replace(/&/g, '&amp;').replace(/</g, '&lt;');
  return `<title>${text}</title><h1>Hello</h1><div role=status>Welcome, ${text}</div><p>${text.toUpperCase()} ${base64(`user:${token}`)}</p>
    <a href="/x?t=${encodeURIComponent(token)}">Use ${text}</a><script>console.error(location.href); fetch('/missing' + location.search)</script>`;
};

it('keeps a secret that the page echoes out of every output and every model request', async () => {
  const site = await engine.site({ '/': ECHO, '/in': echoed });
  const respond = respondWith(
    (line) => (line.startsWith('Click') ? { steps: [{ do: 'click', on: 'Use' }] } : means('It greets')),
    (question) => (question.text.includes('CHOOSE') ? choose('It greets')(question) : { absent: true }),
  );
  const model = await startFakeModel('openai', (text) => respond({ text }));
  onCleanup(model.close);
  const steps = ['Type {{secret.TOKEN}} into the Token field', 'Click "Enter"', { expect: 'A note greets the user' }];
  const tests = [
    { title: 'Passes', steps },
    { title: 'Fails', steps: [...steps.slice(0, 2), 'Click "Use"'] },
  ];
  const project = createProject({ 'suite.yaml': { name: 'Echo', url: site.url, modules: [{ name: 'M', tests }] } });
  const env = { ...model.env, PLAINPROOF_SECRET_TOKEN: CANARY, ACTION_TIMEOUT: '600' };
  const first = await runCli(project, ['run', 'suite.yaml', '--model', model.model, '--out', 'out', '--screenshots'], {
    env,
  });
  const replay = await runCli(project, ['run', 'suite.yaml', '--json'], { env });
  expect(replay.json.tests.map(({ status }) => status).sort()).toEqual(['failed', 'passed']);
  expect(site.requests.join()).toContain(encodings(CANARY)[3]);

  const files = readdirSync(project.root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const outputs = [first.stdout, first.stderr, replay.stdout, ...model.requests.map(({ raw }) => String(raw))];
  const everything = [...outputs, ...files.map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8'))]
    .join('\n')
    .toLowerCase();
  expect(everything).toContain('welcome, {{secret.token}}');
  for (const form of [...encodings(CANARY), 'Cnry']) expect(everything).not.toContain(form.toLowerCase());
});

it('masks a secret in screenshots, so that two secrets leave the same picture', async () => {
  const page = `<body style="font:20px monospace"><label>Word <input oninput="out.textContent = this.value"></label><p id=out></p><button>Go</button>`;
  const picture = async (value, isSecret) => {
    const lines = [`Type ${isSecret ? '{{secret.T}}' : value} into Word`, 'Click "Go"', '"Word" is shown'];
    return (await engine.run(page, lines, { secrets: isSecret ? { T: value } : {} })).attachments[0].base64;
  };
  expect(await picture('first-111', true)).toBe(await picture('other-222', true));
  expect(await picture('first-111', false)).not.toBe(await picture('other-222', false));
});

it('redacts any secret in any encoding', () => {
  const secrets = fc.string({ unit: 'grapheme', minLength: 8, maxLength: 30 });
  const ascii = fc.string({ minLength: 8, maxLength: 30 }).filter((text) => text.trim().length >= 8);
  fc.assert(
    fc.property(fc.oneof(secrets, ascii), (secret) => {
      const { redact } = new Secrets({ KEY: secret });
      const whole = [...encodings(secret).slice(0, 7), base64(secret), base64(`u:${secret}`), base64(`u${secret}.`)];
      for (const form of whole) expect(redact(`→${form}←`)).toContain('{{secret.KEY}}');
    }),
    { seed: 7, numRuns: 200 },
  );
});

it('leaves the label "Password" alone when that word is the secret', () => {
  expect(new Secrets({ PASSWORD: 'PASSWORD' }).redact('Password: PASSWORD {{secret.PASSWORD}}')).toBe(
    'Password: {{secret.PASSWORD}} {{secret.PASSWORD}}',
  );
});
