import { existsSync, readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { verdicts } from '../runner/scripted.ts';
import { createProject, eventually, runCli, startCli } from '../support/cli.ts';
import { areGone, familyOf, saves, shopSuite, slow, startShop, vague, wrong } from './shop.ts';

describe('a run with a failure among its passes', () => {
  const skipped = { ...saves, id: 'later', skip: 'Not built yet' };
  let project;
  let run;
  beforeAll(async () => {
    const tests = [{ ...wrong, title: 'The \x1b[2Jnote' }, saves, vague, skipped];
    project = createProject({ 'shop.yaml': shopSuite(await startShop(), tests) });
    run = await runCli(project, ['run', 'shop.yaml', '--json', '--step-timeout', '0.5', '--out', 'reports']);
  });

  test('shows it in the counts and the exit code, with one result on stdout', () => {
    expect(run.code).toBe(1);
    expect(run.json).toMatchObject({
      state: 'finished',
      summary: { total: 4, passed: 1, failed: 1, inconclusive: 1, error: 0, skipped: 1, cancelled: 0 },
      usage: { modelCalls: 0 },
    });
    expect(verdicts(run.json)).toMatchObject({ wrong: 'failed/check', vague: 'inconclusive/needs-model' });
    expect(existsSync(project.path('reports/junit.xml'))).toBe(true);
  });

  test('says which line, what was expected, what was seen and where the evidence is', () => {
    const { evidence } = run.json.tests[0];
    expect(run.stderr).toMatch(
      /Line: +Verify the Note.*\n +Expected: .*final.*\n +Observed: .*draft.*\n +At: .*shop.yaml:\d+/,
    );
    expect(run.stderr).toContain(`Evidence: ${evidence}`);
    expect(readdirSync(evidence)).toEqual(expect.arrayContaining(['evidence.json', expect.stringMatching(/\.jpg$/)]));
  });

  test('keeps terminal escapes as text', () => {
    expect(run.stderr).toContain('The ␛[2Jnote');
    expect(run.stdout + run.stderr).not.toContain('\x1b');
  });

  test('can be read again by another process', async () => {
    const [list, whole, one] = await Promise.all(
      [[], ['latest', '--json'], [run.json.runId, 'wrong']].map((args) => runCli(project, ['results', ...args])),
    );
    expect(list.stdout).toContain(`${run.json.runId}  finished     Shop: 1 of 4 tests failed`);
    expect(whole.json).toEqual(run.json);
    expect(one.stdout).toMatch(/Did not hold.*final.*draft/);
  });
});

test('a passing run exits 0, with the given url and one shared login', async () => {
  const shop = await startShop();
  const greeted = (id) => ({ id, title: id, steps: ['Verify "Hello {{user}}" is shown'] });
  const login = { login: 'sign in', flows: { 'sign in': ['Go to http://shop.invalid/door', 'Click "Sign in"'] } };
  const suite = shopSuite({ url: 'http://shop.invalid' }, [greeted('a'), greeted('b')], login);
  const args = ['run', '-t', 'shop.yaml', '--url', shop.url, '--var', 'user=ann'];
  const { code, stdout } = await runCli(createProject({ 'shop.yaml': suite }), args);
  expect(stdout).toContain('2 tests passed');
  expect([code, shop.requests.filter((each) => each === 'GET /door').length]).toEqual([0, 1]);
});

test.each([
  ['a target that is down', {}, 'target-down'],
  ['a missing browser', { PLAINPROOF_BROWSER_PATH: '/no/such/browser' }, 'browser'],
])('%s gives every test the same one-line error', async (_, env, cause) => {
  const shop = await startShop();
  shop.close();
  const tests = Array.from({ length: 300 }, (_, n) => ({ ...saves, id: `t${n}` }));
  const project = createProject({ 'shop.yaml': shopSuite(shop, tests) });
  const { code, json, stderr } = await runCli(project, ['run', 'shop.yaml', '--json'], { env });
  expect([code, json.summary.error]).toEqual([2, 300]);
  const distinct = new Set(json.tests.map((each) => `${each.cause}: ${each.reason}`));
  expect([...distinct]).toEqual([expect.stringMatching(new RegExp(`^${cause}: .+$`))]);
  expect(stderr.match(/Reason:/g)).toHaveLength(1);
  expect(json.tests.filter((each) => each.evidence).length).toBeLessThan(2);
});

describe('a run that is stopped midway', () => {
  async function startSlowRun() {
    const shop = await startShop();
    const project = createProject({ 'shop.yaml': shopSuite(shop, [saves, slow], { teardown: ['Go to /tidy'] }) });
    const cli = startCli(project, ['run', 'shop.yaml', '--json']);
    await eventually(() => shop.held.length);
    return { shop, project, ...cli, family: familyOf(cli.child.pid) };
  }

  test('by SIGINT is cancelled, torn down and reported', async () => {
    const { shop, child, ended, family } = await startSlowRun();
    child.kill('SIGINT');
    const { code, stdout } = await ended;
    const result = JSON.parse(stdout);
    expect([code, result.state, verdicts(result)]).toEqual([2, 'cancelled', { saves: 'passed', slow: 'cancelled' }]);
    expect(shop.requests).toContain('GET /tidy');
    await eventually(() => areGone(family));
  });

  test('by SIGKILL is interrupted, keeps what had ended, and leaves no browser', async () => {
    const { project, child, ended, family } = await startSlowRun();
    const latest = async () => (await runCli(project, ['results', 'latest', '--json'])).json;
    await eventually(async () => (await latest()).tests.length);
    child.kill('SIGKILL');
    await ended;
    expect(await latest()).toMatchObject({ state: 'interrupted', tests: [{ id: 'saves', status: 'passed' }] });
    expect(family.length).toBeGreaterThan(1);
    await eventually(() => areGone(family));
  });
});
