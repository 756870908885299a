import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { foresee } from '../../src/agent/passwords.ts';
import { credentialsIn } from '../../src/evidence/credentials.ts';
import { conceal, reveal } from '../../src/evidence/mask-recording.ts';
import { Secrets } from '../../src/evidence/secrets.ts';
import { ShellCommand } from '../../src/runner/shell.ts';

const JWT = 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJhbm4ifQ.c2lnbmF0dXJl';

it.each([
  ['4111111111111111', 'Card 4111 1111 1111 1111.', 'Card {{secret.S}}.'],
  ['4111 1111 1111 1111', 'n=4111-1111-1111-1111', 'n={{secret.S}}'],
  ['482915', 'saw "482", "915"', 'saw "{{secret.S}}"'],
  ['jbswy3dpehpk3pxp', 'JBSW Y3DP\nEHPK 3PXP', '{{secret.S}}'],
  ['sk_live_51Hx9QmZ77', 'Key "sk_live_51H…"', 'Key "{{secret.S}}"'],
  ['1234', 'PIN 12 34, $12.34, order 512345', 'PIN {{secret.S}}, $12.34, order 512345'],
  ['test', 'the latest test', 'the latest {{secret.S}}'],
  ['a', 'a cat', 'a cat'],
])('finds %s in %j', (S, text, masked) => {
  expect(new Secrets({ S }).redact(text)).toBe(masked);
});

it('masks a common word in what a message quotes, and not in its own words', () => {
  const { redactMessage } = new Secrets({ S: 'field' });
  expect(redactMessage('Expected the field at /field to be "x"; saw "a "big" field".')).toBe(
    'Expected the field at /{{secret.S}} to be "x"; saw "a "big" {{secret.S}}".',
  );
});

it('finds each of many secrets, however long', () => {
  const hex = (minLength) => fc.stringMatching(new RegExp(`^[a-f0-9]{${minLength}}$`));
  const values = [...fc.sample(hex(24), { seed: 3, numRuns: 50 }), JWT.repeat(100)];
  const secrets = new Secrets(
    {},
    values.map((value) => ({ name: 'token', value, source: 'received' })),
  );
  for (const value of values) {
    expect(secrets.redact(`<${value}>`)).toMatch(/^<\{\{hidden\.token\w*\}\}>$/);
    expect(secrets.redact(btoa(`u:${value.slice(0, 1000)}`))).toContain('{{hidden.token');
  }
});

it.each([
  ['{"data":{"refresh_token":"rt-8c1d22aa","token_type":"Bearer"}}', 'rt-8c1d22aa'],
  ['/a;jsessionid=0A1B2C3D4E?x=1', '0A1B2C3D4E'],
  ['/cb#access_token=ya29.a0Af%2F9&state=1', 'ya29.a0Af/9'],
  ['/in?next=%2Fhome%3Fapi_key%3Dk9k9k9k9k9', 'k9k9k9k9k9'],
  ['Authorization: Bearer abc123def456', 'abc123def456'],
  [`stored ${JWT}`, JWT],
  ['Your API key: pk4d9e0c7b1a2f3e5d', 'pk4d9e0c7b1a2f3e5d'],
  ['https://shop.test/password-reset/9f8e7d6c5b4a39281706', '9f8e7d6c5b4a39281706'],
  ['Your temporary password is Xy12abcd.', 'Xy12abcd'],
  ['Your verification code is 481516', '481516'],
  ['postgres://app:s3cr3t@db/shop', 's3cr3t'],
])('sees the credential in %s', (text, value) => {
  expect([...new Set(credentialsIn(text).map((found) => found.value))]).toEqual([value]);
});

it.each([
  '{"orderId":"9f8e7d6c5b4a39281706","code":"SKU-2026-000123-AB","author":"ann12345"}',
  '{"password":"required","session":"2026-12-30","auth":"not_logged_in"}',
  '/orders/9f8e7d6c5b4a39281706?sort_key=price_asc&token={{token}}',
  'Order number: ORD20261230000123. Basic information. Password: at least 8 characters',
])('sees none in %s', (text) => {
  expect(credentialsIn(text)).toEqual([]);
});

it('knows a password from the wording of a test, before it runs', () => {
  const lines = [
    { text: 'Type one-1 into the Password field' },
    { text: 'Type {{word}} into "Confirm password"', variables: { word: '{{other}}' } },
    { text: 'Get in as ann, who has the password "three 3"' },
    { text: 'Call POST /login with {"user": "ann", "password": "four"}' },
    { text: 'Type Rex into the Password hint field' },
    { text: 'Type Ann into the Passenger field' },
  ].map((line) => ({ role: 'step', ...line }));
  const found = foresee({ lines, variables: { other: 'two-2', adminPwd: 'five', user: 'ann' }, browser: {} });
  expect(found.map(({ value }) => value)).toEqual(['one-1', 'two-2', 'three 3', 'four', 'five']);
});

it('knows a password by its name in other languages, and without the bracket around it', () => {
  const lines = ['Als Ann anmelden (Passwort: sechs-6)', 'パスワード「なな」でログイン', 'Log in (password: eight-8)'];
  const found = foresee({
    lines: lines.map((text) => ({ role: 'step', text })),
    variables: { contraseña: 'nueve' },
    browser: {},
  });
  expect([...new Set(found.map(({ value }) => value))]).toEqual(['sechs-6', 'なな', 'eight-8', 'nueve']);
});

it.each(['ann（パスワード nine-9）でログインする', 'パスワードはnine-9でログイン'])(
  'ends the password in %s',
  (text) => {
    const found = foresee({ lines: [{ role: 'step', text }], variables: {}, browser: {} });
    expect(found.map(({ value }) => value)).toEqual(['nine-9']);
  },
);

it('gives a recording back whole from the lines that it was made of', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[!-z][ -z]{4,20}[!-z]$/), (value) => {
      const line = `Sign in with "${value}" as usual`;
      const recording = [{ line, by: 'model', program: [{ op: 'fill', value }] }];
      const stored = conceal(recording, new Secrets({}, [{ name: 'password', value, source: 'written' }]), []);
      expect(stored[0].program[0].value).toMatch(/^\{\{hidden#\w{4}\}\}$/);
      expect(reveal(stored, [line], [])).toEqual(recording);
      expect(reveal(stored, ['Sign in with "Google" as usual'], [])).toEqual([]);
    }),
    { seed: 11, numRuns: 40 },
  );
});

it("masks what an app's command prints before cutting it short", async () => {
  vi.stubEnv('PLAINPROOF_SECRET_DB', 'db-canary-0451');
  onTestFinished(vi.unstubAllEnvs);
  const script = "console.log(process.env.PLAINPROOF_SECRET_DB + '.'.repeat(290)); process.exitCode = 1";
  expect(await new ShellCommand(`node -e "${script}"`, '.').finish(20)).toMatch(/code 1: [^\d]*$/);
});

it.each(['key=', '\\', '%25', '"', '/reset'])('gets through a page that is nothing but %s', (unit) => {
  const text = unit.repeat(20_000);
  expect(new Secrets({ S: '\\pw-4711x' }, []).redactMessage(`\\pw-4711x ${text}`)).toMatch(/^\{\{secret\.S\}\} /);
});
