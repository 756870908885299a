import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { areGone, familyOf, saves, shopSuite, slow, startShop, vague, wrong } from '../cli/shop.ts';
import { verdicts } from '../runner/scripted.ts';
import { onCleanup } from '../support/cleanups.ts';
import { BIN, createProject, eventually, runCli } from '../support/cli.ts';
import { connectStdio, SDKS } from '../support/mcp.ts';

test.each(SDKS)('%s SDK: starting and listing tools touches nothing', async (sdk) => {
  const project = createProject({ 'plainproof.yaml': 'paralel: 2' });
  const { client, call, pid } = await connectStdio(project, { sdk });
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      'run_suite',
      'get_results',
      'get_evidence',
      'answer',
      'cancel_run',
      'list_suites',
      'save_suite',
      'try_steps',
      'save_test',
    ]),
  );
  expect([existsSync(project.home), readdirSync(project.dir), familyOf(pid)]).toEqual([
    false,
    ['plainproof.yaml'],
    [pid],
  ]);

  expect((await call('list_suites')).text).toContain('Did you mean "parallel"?');
  project.write('plainproof.yaml', 'parallel: 2');
  expect((await call('list_suites')).data.total).toBe(0);
});

test.each(SDKS)('%s SDK: a client runs a suite, and gets its verdicts and a screenshot', async (sdk) => {
  const project = createProject({ 'shop.yaml': shopSuite(await startShop(), [saves, wrong]) });
  const { call, finish, protocolErrors } = await connectStdio(project, { sdk, args: ['--step-timeout', '0.5'] });
  const { data, text } = await finish(call('run_suite', { suite: 'shop.yaml' }));
  expect(Object.entries(verdicts(data)).join(' ')).toBe('wrong,failed/check saves,passed');
  expect(text).toMatch(/Expected: .*final.*\n +Observed: .*draft/);
  expect(existsSync(data.report)).toBe(true);

  const evidence = await call('get_evidence', { runId: data.runId, testId: 'wrong' });
  expect(evidence.data.lines[0].checks).toMatchObject([{ held: false }]);
  expect(evidence.images).toMatchObject([{ mimeType: 'image/jpeg', data: expect.stringMatching(/^\/9j\//) }]);
  expect(protocolErrors).toEqual([]);
});

test('the host resolves inline tests once, and a fresh process replays them with no question', async () => {
  const { url } = await startShop();
  const project = createProject();
  const args = { url, tests: [vague] };
  const first = await connectStdio(project);
  const answers = [
    { nonsense: true },
    { lines: [{ n: 1, clauses: [{ steps: [] }] }] },
    { answers: [{ n: 1, steps: [{ do: 'click', on: 'Save' }] }] },
  ];
  const recorded = await first.finish(first.call('run_suite', args), () => answers.shift());
  expect(recorded.data).toMatchObject({ summary: { passed: 1 }, usage: { modelCalls: 3 } });
  await first.client.close();

  const second = await connectStdio(project, { sdk: 'new' });
  const replayed = await second.finish(second.call('run_suite', args), () => expect.unreachable());
  expect(replayed.data).toMatchObject({ summary: { passed: 1 }, usage: { modelCalls: 0 } });
});

test.each(SDKS)('%s SDK: a run outlives its call, and another server of the project can cancel it', async (sdk) => {
  const shop = await startShop();
  const project = createProject({ 'shop.yaml': shopSuite(shop, [slow]) });
  const env = { PLAINPROOF_REPLY_TIMEOUT: '1.2' };
  const [one, two] = await Promise.all([connectStdio(project, { env, sdk }), connectStdio(project, { env })]);
  const heard = [];
  const replies = await Promise.all([
    one.call('run_suite', { suite: 'shop.yaml' }, { onprogress: (news) => heard.push(news) }),
    two.call('run_suite', { suite: 'shop.yaml' }),
  ]);
  const [first, second] = replies.map(({ data }) => data);
  expect([first.state, second.state]).toEqual(['running', 'running']);
  expect(first.next).toContain('get_results');
  expect(heard[0]).toEqual({ progress: 1, message: '0 of 1 tests have ended' });

  await eventually(() => shop.held.length === 2);
  expect((await one.finish(one.call('cancel_run', { runId: second.runId }))).data.state).toBe('cancelled');
  shop.release();
  expect(verdicts((await one.finish(replies[0])).data)).toEqual({ slow: 'passed' });
});

/** Holds the server's stdin as a host does, asks for a run, and closes the pipe when its own closes. */
const HOST = `
const server = require('child_process').spawn(process.execPath, [process.argv[1], 'mcp']);
const params = { name: 'run_suite', arguments: { suite: 'shop.yaml' } };
server.stdin.write(JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }) + '\\n');
process.stdin.pipe(server.stdin);`;

test.each([
  ['closes stdin', (host) => host.stdin.end()],
  ['is killed', (host) => host.kill('SIGKILL')],
])('the server and its browser end when the host %s mid-run', async (_, leave) => {
  const shop = await startShop();
  const project = createProject({ 'shop.yaml': shopSuite(shop, [slow]) });
  const host = spawn(process.execPath, ['-e', HOST, BIN], { cwd: project.dir, env: project.env });
  onCleanup(() => host.kill());
  await eventually(() => shop.held.length);
  const family = familyOf(host.pid);
  expect(family.length).toBeGreaterThan(2);
  leave(host);
  await eventually(() => areGone(family));
  expect((await runCli(project, ['results', 'latest', '--json'])).json.state).toBe('cancelled');
});
