import { execFileSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createProject, eventually, runCli, startServe } from '../support/cli.ts';
import { connectHttp, connectStdio, SDKS } from '../support/mcp.ts';
import { clickOn, respondWith } from '../support/scripted-model.ts';
import { PASSWORD, startShop } from './shop.ts';

const QUICK = { PLAINPROOF_STEP_TIMEOUT: '1', PLAINPROOF_MODEL: 'host' };
const statuses = ({ data }) => data.steps.map(({ status }) => status);
const frozen = async (project, ...args) => {
  const { json, stderr } = await runCli(project, ['run', ...args, '--frozen', '--json']);
  return json?.tests.map(({ status, reason }) => (status === 'passed' ? status : reason)) ?? stderr;
};

test.each(SDKS)('an %s client looks, recovers from a wrong step and saves a test that passes frozen', async (sdk) => {
  const { url } = await startShop();
  const project = createProject();
  execFileSync('git', ['init', '--quiet'], { cwd: project.dir });
  const { call } = await connectStdio(project, { sdk, env: QUICK });

  const look = await call('try_steps', { url });
  expect(look.data.page).toContain('Sign in');
  const { sessionId } = look.data;
  const signIn = ['Type "ann" into the Name field', `Type "${PASSWORD}" into the Password field`];
  const wrong = await call('try_steps', { sessionId, steps: [...signIn, 'Click "Log in"', 'Verify "Shop" is shown'] });
  expect(statuses(wrong)).toEqual(['passed', 'passed', 'failed', 'skipped']);
  const steps = ['Click "Sign in"', 'Click "Add" in the "Desk" row', 'Verify "Cart: Desk" is shown'];
  const mended = await call('try_steps', { sessionId, steps });
  expect(mended.data).toMatchObject({ kept: 5, url: `${url}/shop`, messages: ['Desk added'] });
  const saved = await call('save_test', { sessionId, path: 'tests/shop.yaml', title: 'Adds a desk' });

  expect(saved.data.steps).toEqual([signIn[0], 'Type "{{secret.PASSWORD}}" into the Password field', ...steps]);
  const written = [project.read('tests/shop.yaml'), project.read('tests/shop.yaml.recording.json')];
  expect(JSON.stringify([wrong, mended, saved, written])).not.toContain(PASSWORD);
  expect(statSync(project.path('.env')).mode & 0o777).toBe(0o600);
  expect(execFileSync('git', ['status', '--porcelain'], { cwd: project.dir, encoding: 'utf8' })).not.toContain('.env');
  expect(await frozen(project, 'tests/shop.yaml')).toEqual(['passed']);
});

test('a reply has the changes, errors and failed requests once, and the page or a picture on request', async () => {
  const { url } = await startShop();
  const project = createProject({
    'shop.yaml': `# Mine\nurl: ${url}\ntests:\n  - title: Old  # kept\n    steps: ['Verify "Welcome" is shown']\n`,
  });
  const before = project.read('shop.yaml');
  const { call } = await connectStdio(project, { env: QUICK });
  const { sessionId } = (await call('try_steps', { url: `${url}/open` })).data;
  const step = async (steps, more = {}) => (await call('try_steps', { sessionId, steps, ...more })).data;

  expect((await step(['Click "Add" in the "Lamp" row'])).page).toMatch(
    /^- Cart: empty\n\+ Cart: Lamp\n\+ .*Lamp added$/,
  );
  expect(await step(['Click "Pay"'])).toMatchObject({
    page: 'No change.',
    consoleErrors: ['No till'],
    failedRequests: [`POST ${url}/pay: 500`],
  });
  const checked = await step(['Verify "Cart: Lamp" is shown'], { undo: 1, wholePage: true });
  expect(checked).toMatchObject({ kept: 2, page: expect.stringContaining('made by hand') });
  expect(Object.keys(checked)).not.toContain('consoleErrors');
  expect((await call('try_steps', { sessionId, undo: 3 })).isError).toBe(true);
  expect((await call('try_steps', { sessionId, picture: true })).images).toHaveLength(1);

  expect((await step([], { close: true })).state).toBe('closed');
  expect((await call('try_steps', { sessionId })).text).toContain('The session has ended');
  for (const _ of [1, 2]) await call('save_test', { sessionId, path: 'shop.yaml', title: 'Adds a lamp' });
  expect(project.read('shop.yaml').startsWith(before)).toBe(true);
  expect(await frozen(project, 'shop.yaml')).toEqual(['passed', 'passed']);
});

test('a session starts part-way through a test, and what it saves starts the same way', async () => {
  const site = await startShop('admin');
  const project = createProject({
    'shop.yaml': {
      url: site.url,
      variables: { user: 'ann' },
      flows: {
        'sign in': ['Type {{user}} into the Name field', 'Type admin into the Password field', 'Click "Sign in"'],
        add: ['Click "Add" in the "{{item}}" row', 'Verify "{{item}} added" is shown'],
      },
      login: 'sign in',
      setup: ['Go to /seed'],
      teardown: ['Go to /wipe'],
      tests: [
        {
          id: 'cart',
          title: 'Cart',
          steps: [{ use: 'add', with: { item: 'Lamp' } }, { use: 'add', with: { item: 'Desk' } }, 'Click "Gone"'],
        },
      ],
    },
  });
  const { call } = await connectStdio(project, { env: QUICK });
  const opened = await call('try_steps', {
    suite: 'shop.yaml',
    testId: 'cart',
    untilLine: 3,
    steps: ['Verify "Cart: Desk" is shown'],
  });
  expect(statuses(opened)).toEqual(['passed', 'passed', 'passed', 'passed']);
  const { sessionId } = opened.data;
  await call('save_test', { sessionId, path: 'shop.yaml', title: 'Here' });
  const elsewhere = await call('save_test', { sessionId, path: 'other.yaml', title: 'There' });
  expect(elsewhere.text).toContain("lacks its suite's setup");
  expect(project.read('other.yaml') + project.read('other.yaml.recording.json')).not.toContain('admin');
  expect(site.requests).toContain('GET /seed');
  expect(site.requests).not.toContain('GET /wipe');
  await call('try_steps', { sessionId, close: true });
  expect(site.requests).toContain('GET /wipe');
  expect(existsSync(`${project.home}/runs`)).toBe(false);
  expect(await frozen(project, 'shop.yaml', 'other.yaml', '--only', 'here,there')).toEqual(['passed', 'passed']);
});

test('a free-worded step asks in the reply, once, and other steps in place of an answer give it up', async () => {
  const { url } = await startShop('PASSWORD');
  const project = createProject();
  const { call, finish } = await connectStdio(project, { env: QUICK, sdk: 'new', name: 'claude-code' });
  const asked = await call('try_steps', { url, steps: ['Somehow get in'] });
  expect(asked.data).toMatchObject({ state: 'waiting', questions: [{ id: 'q1' }] });
  const { sessionId } = asked.data;
  const steps = ['Type PASSWORD into the Password field', 'Click "Sign in"'];
  expect(statuses(await call('try_steps', { sessionId, steps }))).toEqual(['cancelled', 'passed', 'passed']);

  const free = ['Put the desk in my basket', 'Verify "Cart: Desk" is shown'];
  const done = await finish(call('try_steps', { sessionId, steps: free }), respondWith({}, clickOn('Desk', 'Add')));
  expect(statuses(done)).toEqual(['passed', 'passed']);
  const saved = await call('save_test', { sessionId, path: 'shop.yaml', title: 'Desk' });
  expect(saved.data.steps[0]).toBe('Type {{secret.PASSWORD}} into the Password field');
  expect(await frozen(project, 'shop.yaml')).toEqual(['passed']);
});

test('a remote caller keeps to the allowed origins and the workspace, and sessions are few and end when idle', async () => {
  const [site, other] = [await startShop(), await startShop()];
  const project = createProject();
  const env = { ...QUICK, PLAINPROOF_TOKEN: 'a-long-enough-token-for-tests', PLAINPROOF_REMOTE_ORIGINS: site.url };
  const server = await startServe(project, [], {
    env: { ...env, PLAINPROOF_MAX_SESSIONS: '1', PLAINPROOF_SESSION_TIMEOUT: '3' },
  });
  const { call } = await connectHttp(server.url, { headers: { authorization: `Bearer ${env.PLAINPROOF_TOKEN}` } });

  expect((await call('try_steps', { url: other.url })).text).toContain('may not open');
  const steps = [`Type "${PASSWORD}" into the Password field`, `Go to ${other.url}`];
  const opened = await call('try_steps', { url: site.url, steps });
  const { sessionId } = opened.data;
  expect(statuses(opened)).toEqual(['passed', 'inconclusive']);
  expect(other.requests).toEqual([]);
  expect(statuses(await call('try_steps', { sessionId, steps: ['Go to /open'] }))).toEqual(['passed']);
  expect((await call('try_steps', { url: site.url })).text).toContain('maxSessions');
  expect((await call('save_test', { sessionId, path: '../out.yaml', title: 'Out' })).text).toContain('outside');
  expect((await call('save_test', { sessionId, path: 'in.yaml', title: 'In' })).text).toContain(
    'Set PLAINPROOF_SECRET_PASSWORD',
  );
  expect(existsSync(project.path('.env'))).toBe(false);

  await eventually(async () => !(await call('try_steps', { url: site.url })).isError);
  expect((await call('try_steps', { sessionId })).text).toContain('idle');
});
