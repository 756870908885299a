import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tryRuntime } from '../../src/runner/try-runtime.ts';
import { eventually } from '../support/cli.ts';
import { OPERATIONS, PROJECT, startFarm } from './fake-farm.ts';
import { serviceFor } from './service.ts';

const TESTS = { holds: ['Verify "Send" is shown'], fails: ['Verify "Send" is not shown'] };

async function onFarm(settings = {}, tests = TESTS) {
  const farm = await startFarm();
  const own = { runtime: 'device-farm', deviceFarmProjectArn: PROJECT, deviceFarmEndpoint: farm.url, stepTimeout: 0.1 };
  return {
    farm,
    states: () => farm.sessions.map(({ status }) => status),
    ...serviceFor(tests, { ...own, ...settings }),
  };
}
const statuses = ({ tests }) => tests.map(({ status }) => status);

test('though throttled, a run uploads once, rents one device, stops it and fetches its video', async () => {
  const { farm, run, states, service } = await onFarm({ video: true });
  for (const operation of OPERATIONS) farm.faults[operation] = ['ThrottlingException'];
  const result = await run();
  expect(statuses(result)).toEqual(['passed', 'failed']);
  expect(states()).toEqual(['COMPLETED']);
  expect(farm.sessions[0].deviceArn).toMatch(/Pixel9$/);
  expect(farm.phone.sessions[0]).not.toHaveProperty('appium:app');
  expect(readFileSync(/video is (.*)/.exec(result.warnings.join('\n'))[1], 'utf8')).toBe('a film');
  await run({ video: false });
  expect(farm.uploads.map(({ content }) => content)).toEqual(['a build']);
  expect(await tryRuntime(service.settings)).toBe('Free devices: Pixel 9 15');
  expect(states()).toEqual(['COMPLETED', 'COMPLETED']);
});

test('the video of a test that typed a password stays in AWS', async () => {
  const { farm, run } = await onFarm(
    { video: true },
    { one: ['Type "tr0ub4dor-x" into the Password field', ...TESTS.holds] },
  );
  expect((await run()).warnings.join()).toContain('used secrets');
  expect(farm.calls).not.toContain('ListArtifacts');
});

test.each([
  ['the app is refused', {}, { uploadEnds: 'FAILED' }, 'The manifest is missing', []],
  ['the upload breaks', {}, { faults: { PUT: [403] } }, 'not uploaded: HTTP 403', []],
  [
    'the device is busy',
    { device: 'pixel 7' },
    {},
    'no free Android device called "pixel 7". Free now: Pixel 9 15',
    [],
  ],
  [
    'no device comes',
    { deviceFarmTimeout: 0.3 },
    { sessionBecomes: 'PENDING_DEVICE' },
    'no device ready',
    ['COMPLETED'],
  ],
  [
    'the session is not readable',
    {},
    { faults: { GetRemoteAccessSession: ['AccessDeniedException'] } },
    'AccessDenied',
    ['COMPLETED'],
  ],
])('when %s, each test says so and nothing stays rented', async (_, settings, trouble, reason, ends) => {
  const { farm, run, states } = await onFarm(settings);
  Object.assign(farm, trouble);
  const result = await run();
  expect(result.tests).toMatchObject(Array(2).fill({ status: 'error', reason: expect.stringContaining(reason) }));
  expect(states()).toEqual(ends);
});

test('a lost answer rents no second device, and a lost session is replaced', async () => {
  const { farm, run, states, warnings } = await onFarm();
  farm.faults.CreateRemoteAccessSession = ['lost-reply'];
  farm.phone.before = (path) => {
    if (!path.includes('/s1-')) return undefined;
    farm.sessions[0].status = 'COMPLETED';
    farm.phone.open = 0;
    return 'invalid session id';
  };
  expect(statuses(await run())).toEqual(['passed', 'failed']);
  expect(states()).toEqual(['COMPLETED', 'COMPLETED']);
  expect(warnings).toEqual([]);
});

test.each(['PENDING_DEVICE', 'RUNNING'])('a cancel stops a session that is %s', async (state) => {
  const { farm, start, states } = await onFarm({}, { slow: ['Wait 60 seconds', ...TESTS.holds] });
  farm.sessionBecomes = state;
  const run = await start();
  await eventually(() => (state === 'RUNNING' ? farm.phone.open : states()[0] === state));
  run.cancel();
  await run.done;
  expect(statuses(run.result())).toEqual(['cancelled']);
  expect(states()).toEqual(['COMPLETED']);
});

test('closing a live session stops its device', async () => {
  const { service, states } = await onFarm();
  const session = await service.sessions.open({ url: 'android:shop.apk' });
  await session.opened;
  expect(states()).toEqual(['RUNNING']);
  await session.close();
  expect(states()).toEqual(['COMPLETED']);
});

test('the IAM policy allows these calls and no other', () => {
  const { Statement } = JSON.parse(readFileSync('deploy/iam/device-farm.json', 'utf8'));
  expect(Statement.flatMap(({ Action }) => Action).sort()).toEqual(
    OPERATIONS.map((name) => `devicefarm:${name}`).sort(),
  );
});
