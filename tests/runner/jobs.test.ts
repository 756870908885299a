import { existsSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { moduleOf, outcome, scriptedService, suiteOf, testOf, verdicts } from './scripted.ts';

afterEach(() => vi.unstubAllEnvs());
const stubEnv = (variables) => {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
};

async function firstJob(suite, settings = {}) {
  const { run, seen } = scriptedService(undefined, settings);
  await run(suite);
  return seen.jobs[0];
}

describe('what a job is given', () => {
  test('only the secrets that its suite mentions, and only from their own variables', async () => {
    stubEnv({ PLAINPROOF_SECRET_PIN: '1234', PLAINPROOF_SECRET_OTHER: 'x', TOKEN: 'y', QA_PASSWORD: 'z' });
    const steps = ['Type {{secret.PIN}} {{secret.TOKEN}} {{secret.QA_PASSWORD}} into the Code field'];
    expect((await firstJob(suiteOf([moduleOf('M', [testOf('a', { steps })])]))).secrets).toEqual({ PIN: '1234' });
  });

  test("given variables outrank the suite's and the test's, but not a data row", async () => {
    const written = testOf('a', { variables: { b: 'test' }, data: [{ c: 'row' }], start: '/{{a}}' });
    const suite = suiteOf([moduleOf('M', [written])], { variables: { a: 'suite', d: 'suite' } });
    const job = await firstJob(suite, { variables: { a: 'given', b: 'given', c: 'given' } });
    expect([job.variables, job.start]).toEqual([{ a: 'given', b: 'given', c: 'row', d: 'suite' }, '/given']);
  });

  test("what a setup remembers reaches its own module's tests and teardown", async () => {
    const captures = { '(setup)': { shop: 'S1' }, '(setup) A': { order: 'O1' } };
    const { run, seen } = scriptedService((job) =>
      outcome(job, 'passed', undefined, { captures: captures[job.id] ?? {} }),
    );
    const routines = { setup: ['Prepare'], teardown: ['Tidy'] };
    await run(suiteOf([moduleOf('A', ['a'], routines), moduleOf('B', ['b'])], routines));
    const variables = Object.fromEntries(seen.jobs.map((job) => [job.id, job.variables]));
    expect(variables.a).toEqual({ shop: 'S1', order: 'O1' });
    expect(variables['(teardown) A']).toEqual(variables.a);
    expect(variables.b).toEqual({ shop: 'S1' });
  });

  test("the given url, with the suite's own as writtenUrl; and the suite's timeout over the setting", async () => {
    const job = await firstJob(suiteOf([moduleOf('M', ['a'])], { timeout: 7 }), { url: 'localhost:9', timeout: 3 });
    expect(job).toMatchObject({ url: 'http://localhost:9', writtenUrl: 'http://shop.test', timeoutMs: 7000 });
  });

  test('a suite with no url takes the first address in its steps, or is refused', async () => {
    const suite = (step) => suiteOf([moduleOf('M', [testOf('a', { steps: [step] })])], { url: undefined });
    expect((await firstJob(suite('Go to http://shop.test:81/cart.'))).url).toBe('http://shop.test:81');
    await expect(firstJob(suite('Go to /cart'))).rejects.toThrow('has no url');
  });
});

describe("other tools' variables", () => {
  const ours = (url) => suiteOf([moduleOf('M', ['a'])], { url });
  const theirs = { 'tests.md': '- Log in and see the dashboard' };

  test.each(['BASE_URL', 'TARGET_URL'])('%s never redirects a suite of ours that has a url', async (name) => {
    stubEnv({ BASE_URL: '', TARGET_URL: '', [name]: 'http://other.test' });
    expect((await firstJob(ours('http://shop.test'))).url).toBe('http://shop.test');
    expect((await firstJob(ours(undefined))).url).toBe('http://other.test');
    expect((await firstJob(theirs)).url).toBe('http://other.test');
    expect((await firstJob(theirs, { url: 'http://given.test' })).url).toBe('http://given.test');
  });

  test('QA_EMAIL and QA_PASSWORD reach agent_e2e suites, below our own', async () => {
    stubEnv({ QA_EMAIL: 'qa@shop.test', QA_PASSWORD: 'theirs' });
    expect(await firstJob(theirs)).toMatchObject({
      variables: { email: 'qa@shop.test' },
      secrets: { QA_PASSWORD: 'theirs' },
    });
    stubEnv({ PLAINPROOF_SECRET_QA_PASSWORD: 'ours' });
    const job = await firstJob(theirs, { variables: { email: 'me@shop.test' } });
    expect(job).toMatchObject({ variables: { email: 'me@shop.test' }, secrets: { QA_PASSWORD: 'ours' } });
  });
});

describe('login', () => {
  const suite = suiteOf(
    [
      moduleOf('A', ['a', testOf('admin', { variables: { user: 'root' } })]),
      moduleOf('B', ['b', testOf('guest', { login: false })]),
    ],
    { login: 'sign in', flows: { 'sign in': ['Type {{user}} into the Name field'] }, variables: { user: 'ann' } },
  );

  test('is performed once for each user, shared, and never stored', async () => {
    const { run, seen } = scriptedService((job) => {
      const login = { url: '/', state: `cookie of ${job.variables.user}` };
      return job.saveLogin ? outcome(job, 'passed', undefined, { login }) : undefined;
    });
    const result = await run(suite);
    expect(seen.jobs.filter((job) => job.saveLogin)).toHaveLength(2);
    const tests = seen.jobs.filter((job) => job.purpose === 'test');
    expect(Object.fromEntries(tests.map((job) => [job.id, job.login?.saved.state]))).toEqual({
      a: 'cookie of ann',
      b: 'cookie of ann',
      admin: 'cookie of root',
      guest: undefined,
    });
    expect(JSON.stringify(result)).not.toContain('cookie of');
  });

  test.each([
    ['failed', 'check', 'inconclusive/precondition'],
    ['error', 'model', 'error/model'],
  ])('that is %s stops the tests that need it', async (status, cause, expected) => {
    const { run } = scriptedService((job) => (job.saveLogin ? outcome(job, status, cause) : undefined));
    expect(verdicts(await run(suite))).toEqual({ a: expected, admin: expected, b: expected, guest: 'passed' });
  });
});

describe('recordings', () => {
  const suite = suiteOf([moduleOf('M', ['z', 'a'], { setup: ['Prepare'], teardown: ['Tidy'] })], {
    setup: ['Begin'],
    login: 'sign in',
    flows: { 'sign in': ['Sign in'] },
  });
  const recordingOf = (job) => [{ line: job.lines[0].text, by: 'model', program: [] }];
  const records = (job) =>
    outcome(job, 'passed', undefined, { recording: recordingOf(job), login: { url: '/', state: '' } });

  test('are kept for tests and routines under sorted keys, and given to the next run', async () => {
    const { run, project, seen } = scriptedService(records);
    await run(suite);
    const { tests } = JSON.parse(project.read('shop.yaml.recording.json'));
    expect(Object.keys(tests)).toEqual(['(login) sign in', '(setup)', '(setup) M', '(teardown) M', 'a', 'z']);
    seen.jobs.length = 0;
    await run(suite);
    expect(seen.jobs.map((job) => job.recording)).toEqual(seen.jobs.map(recordingOf));
    expect(seen.jobs.find((job) => job.id === 'a').login.recording[0].line).toBe('Sign in');
  });

  test('are not written, and no model is offered, when frozen', async () => {
    const asks = [];
    const script = (job, hooks) => asks.push(hooks.ask) && records(job);
    const { run, project } = scriptedService(script, { frozen: true, model: 'host' });
    expect((await run(suite)).model).toBe('none');
    expect(new Set(asks)).toEqual(new Set([undefined]));
    expect(existsSync(project.path('shop.yaml.recording.json'))).toBe(false);
  });

  test.each([
    ['{"version": 1, "tests": {', 'is damaged (it is not valid JSON)'],
    ['{\n<<<<<<< HEAD\n', 'merge conflict'],
    ['{"version": 1, "tests": {"a": [{"line": 5}]}}', 'is damaged (tests.a.0.line'],
    ['{"version": 3, "tests": []}', 'from a newer plainproof'],
  ])('%j refuses the run and is left alone', async (text, message) => {
    const { run, project } = scriptedService(records);
    project.write('shop.yaml.recording.json', text);
    await expect(run(suite)).rejects.toThrow(message);
    expect(project.read('shop.yaml.recording.json')).toBe(text);
  });

  test('damaged during the run are left alone too', async () => {
    const { run, project } = scriptedService((job) => project.write('shop.yaml.recording.json', '{') ?? records(job));
    const result = await run(suiteOf([moduleOf('M', ['a'])]));
    expect([verdicts(result), project.read('shop.yaml.recording.json')]).toEqual([{ a: 'passed' }, '{']);
    expect(result.warnings).toEqual([expect.stringContaining('is damaged')]);
  });
});
