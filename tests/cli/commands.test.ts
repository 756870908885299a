import { describe, expect, test } from 'vitest';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, runCli } from '../support/cli.ts';
import { startFakeModel } from '../support/fake-model.ts';
import { saves, shopSuite, vague } from './shop.ts';

const suite = shopSuite({ url: 'http://shop.invalid' }, [saves, vague]);

test.concurrent.each([
  ['frobnicate', 'unknown command'],
  ['run shop.yaml --paralel 2', 'Did you mean --parallel'],
  ['run', 'Name a suite'],
  ['run shop.yaml --only save --json', 'Did you mean "saves"'],
  ['run shop.yaml --model host', 'plainproof serve'],
  ['check broken.yaml', /broken.yaml:\d+: .*\n +Fix: /],
  ['call list_suites {', 'must be a JSON object'],
])('`%s` exits 2 with advice, and no stack', async (line, advice) => {
  const project = createProject({ 'shop.yaml': suite, 'broken.yaml': 'tests:\n- title: A\n  stpes: [B]' });
  const { code, stdout, stderr } = await runCli(project, line.split(' '));
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(advice);
  expect(stderr).not.toMatch(/^ +at /m);
});

describe('check', () => {
  test('names the lines that will need a model, until they are recorded', async () => {
    const project = createProject({ 'shop.yaml': suite });
    const { code, stdout } = await runCli(project, ['check', 'shop.yaml']);
    expect(code).toBe(0);
    expect(stdout).toMatch(/: "Saved" is shown\n +Expect the page to contain "Saved"\.\n/);
    expect(stdout).toMatch(/2 tests.*\n1 line will need a model:\n +shop.yaml:\d+: Make it stick, somehow\n$/s);
    const recording = { version: 1, tests: { vague: [{ line: vague.steps[0], by: 'model', program: [] }] } };
    project.write('shop.yaml.recording.json', JSON.stringify(recording));
    expect((await runCli(project, ['check', 'shop.yaml'])).stdout).toContain('No line needs a model');
  });

  test("prints another tool's suite in our shape, and what was not carried over", async () => {
    const project = createProject({ 'tests.md': '<!-- not yet -->\n- Log in and see the dashboard' });
    const { json, stderr } = await runCli(project, ['check', 'tests.md', '--json']);
    expect(json.modules[0].tests[0].steps).toEqual(['Log in and see the dashboard']);
    expect(stderr).toContain('Note: HTML comments');
  });
});

describe('doctor', () => {
  test('opens the browser, and asks the model once', async () => {
    const fake = await startFakeModel('openai', () => ({ word: 'ready' }));
    onCleanup(() => fake.close());
    const { code, json } = await runCli(createProject(), ['doctor', '--json', '--model', fake.model], {
      env: fake.env,
    });
    expect([code, json.ok, fake.requests.length]).toEqual([0, true, 1]);
    expect(json.checks.find(({ name }) => name === 'Browser').detail).toMatch(/^chromium \d+/);
  });

  test('exits 2 and names the problem', async () => {
    const env = { PLAINPROOF_BROWSER_PATH: '/no/such/browser' };
    const { code, stdout } = await runCli(createProject(), ['doctor'], { env });
    expect([code, stdout.match(/^PROBLEM.*/gm)]).toEqual([2, [expect.stringContaining('/no/such/browser')]]);
  });
});
