import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import jpeg from 'jpeg-js';
import { expect, test, vi } from 'vitest';
import { startPhone } from './fake-phone.ts';
import { serviceFor } from './service.ts';

const SIGN_IN = ['Type "tr0ub4dor-x" into the Password field', 'Tap "Sign in"'];
const onPhone = async (tests, settings = {}, suite = {}) => {
  const phone = await startPhone();
  return { phone, ...serviceFor(tests, { runtime: 'appium', appiumUrl: phone.url, ...settings }, suite) };
};

test('gestures, lists that scroll, late answers and crashes get their true verdicts', async () => {
  const cases = {
    'below-the-fold': ['passed', ...SIGN_IN, 'Tap "Kale"', 'Verify "Opened Kale" is shown'],
    gestures: [
      'passed',
      ...SIGN_IN,
      'Long press "Bread"',
      'Verify "Holding Bread" is shown',
      'Swipe left on "Cheese"',
      'Verify "Cheese" is not shown',
    ],
    'scroll-and-back': [
      'passed',
      ...SIGN_IN,
      'Scroll to "Jam"',
      'Press the device back button',
      'Hide the keyboard',
      'Verify "Sign in" is shown',
    ],
    restart: ['passed', ...SIGN_IN, 'Restart the app', 'Verify "Groceries" is not shown'],
    'count-all': ['passed', ...SIGN_IN, 'Verify the list has 11 items'],
    'count-in-view': ['failed', ...SIGN_IN, 'Verify the list has 6 items'],
    'absent-from-view': ['failed', ...SIGN_IN, 'Verify "Kale" is not shown'],
    late: ['failed', 'Tap "Send"', 'Verify "Out of stock" is not shown'],
    crash: ['failed', 'Tap "Crash"', 'Verify "Out of stock" is not shown'],
    url: ['inconclusive', 'Verify the URL does not contain "login"'],
    console: ['inconclusive', 'Verify there are no console errors'],
  };
  const { phone, run } = await onPhone(
    Object.fromEntries(Object.entries(cases).map(([id, [, ...steps]]) => [id, steps])),
  );
  const { byId } = await run();
  for (const [id, [status]] of Object.entries(cases))
    expect.soft(byId[id].status, `${id}: ${byId[id].reason}`).toBe(status);
  expect(byId.url.cause).toBe('unsupported');
  expect(phone.open).toBe(0);
  expect(phone.sessions).toHaveLength(11);
  expect(phone.sessions[0]).toMatchObject({
    'appium:noReset': false,
    'appium:app': expect.stringMatching(/project.shop\.apk$/),
  });
});

test('a secret is masked in text and painted over in pictures', async () => {
  vi.stubEnv('PLAINPROOF_SECRET_CODE', 'zebra-4711-quilt');
  const { project, run } = await onPhone({
    secret: ['Type {{secret.CODE}} into the Code field', 'Verify "Thanks" is shown'],
  });
  expect((await run()).byId.secret.status).toBe('failed');
  vi.unstubAllEnvs();
  const files = readdirSync(project.root, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? join(entry.parentPath, entry.name) : [],
  );
  expect(files.filter((file) => readFileSync(file).includes('zebra-4711'))).toEqual([]);
  const { data, width } = jpeg.decode(readFileSync(files.find((file) => file.endsWith('final.jpg'))));
  const brightnessAt = (y) => data[(y * width + 100) * 4];
  expect(brightnessAt(20)).toBeLessThan(100);
  expect(brightnessAt(300)).toBeGreaterThan(240);
});

test('each test signs in again, and a live session saves a test that replays', async () => {
  const suite = { flows: { 'sign in': SIGN_IN }, login: 'sign in' };
  const { service, phone, run } = await onPhone({ first: ['Verify "Groceries" is shown'] }, {}, suite);
  const session = await service.sessions.open({ suite: 'shop.yaml', testId: 'first' });
  await session.opened;
  const results = await session.run(['Tap "Bread"', 'Verify "Opened Bread" is shown']);
  expect(results.map(({ status }) => status)).toEqual(['passed', 'passed']);
  await session.save({ path: 'shop.yaml', title: 'Bread' });
  await session.close();
  expect(phone.open).toBe(0);
  expect((await run({ frozen: true })).tests.map(({ status }) => status)).toEqual(['passed', 'passed']);
});

test('a remote caller gets only the listed apps, and no file outside the workspace', async () => {
  const listed = ['android:link.apk', 'android:../outside.apk'];
  const { service, project, phone, run } = await onPhone(
    { one: ['Verify "Send" is shown'] },
    { remoteOrigins: listed },
  );
  writeFileSync(join(project.root, 'outside.apk'), 'x');
  symlinkSync(join(project.root, 'outside.apk'), project.path('link.apk'));
  service.confine();
  await expect(run()).rejects.toThrow('may not open android:shop.apk');
  for (const url of listed) expect((await run({ url })).byId.one.reason).toMatch(/no file .* in the workspace/);
  expect(phone.sessions).toEqual([]);
});
