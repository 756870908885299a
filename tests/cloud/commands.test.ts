import { readdirSync, readFileSync } from 'node:fs';
import { ListObjectsV2Command } from '@aws-sdk/client-s3';
import { CreateSecretCommand, SecretsManagerClient } from '@aws-sdk/client-secrets-manager';
import { ReceiveMessageCommand, SendMessageCommand } from '@aws-sdk/client-sqs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startCardDemo } from '../../sample-app/server.ts';
import { createProject, eventually, runCli, startCli } from '../support/cli.ts';
import { connectStdio } from '../support/mcp.ts';
import { RUNTIMES, startRuntimes, startWorker } from '../support/runtimes.ts';

const project = createProject({
  'suite.yaml': readFileSync('sample-app/carddemo.yaml', 'utf8'),
  'slow.yaml': { tests: [{ title: 'Slow', steps: ['Verify "Never" is shown'] }] },
  'plainproof.yaml': { stepTimeout: 1 },
});
const FREE_LINE = 'One can spot "User ID" somewhere';
const ANSWER = { lines: [{ n: 1, clauses: [{ is: 'contains', value: 'User ID' }] }] };
const SLICE = ['--only', 'SIGN-1,ACCT-4', '--frozen', '--json'];
let app: Awaited<ReturnType<typeof startCardDemo>>;
let far: Awaited<ReturnType<typeof startRuntimes>>;

beforeAll(async () => {
  app = await startCardDemo({ bugs: ['cycle-totals-swapped'] });
  far = await startRuntimes(project.env, project.dir, { PLAINPROOF_AWS_SECRET_ID: 'logins' });
  const secrets = new SecretsManagerClient(far.moto.config);
  await secrets.send(new CreateSecretCommand({ Name: 'logins', SecretString: '{"PASSWORD":"PASSWORD"}' }));
  await secrets.send(new CreateSecretCommand({ Name: 'plain', SecretString: 'canary' }));
  Object.assign(project.env, far.env, { PLAINPROOF_URL: app.url });
}, 600_000);
afterAll(() => Promise.all([app?.close(), far?.close()]));

const withPassword = { env: { PLAINPROOF_AWS_SECRET_ID: 'logins' } };

function expectVerdicts({ code, json, stderr }) {
  expect(json?.tests, stderr).toMatchObject([
    { id: 'SIGN-1', status: 'passed' },
    { id: 'ACCT-4', status: 'failed', cause: 'check', observed: expect.stringContaining('$') },
  ]);
  expect(code).toBe(1);
  for (const { evidence } of json.tests) expect(readdirSync(evidence).join()).toMatch(/evidence\.json.*\.jpg/);
}

test.each(RUNTIMES.filter((runtime) => runtime !== 'local'))(
  '%s passes one test and catches a bug',
  async (runtime) => {
    // Where a worker runs the test, the password is known to that worker alone.
    const options = ['cdp', 'agentcore-browser'].includes(runtime) ? withPassword : {};
    expectVerdicts(await runCli(project, ['run', 'suite.yaml', ...SLICE, '--runtime', runtime], options));
    expect(far.agentCore.openSessions()).toBe(0);
  },
);

test('a signal stops the sessions of a run', async () => {
  const args = ['run', 'slow.yaml', '--runtime', 'agentcore-browser', '--step-timeout', '100', '--verbose'];
  const { child, output, ended } = startCli(project, args);
  await eventually(() => output.stdout.includes('Never'));
  expect(far.agentCore.openSessions()).toBe(1);
  child.kill('SIGTERM');
  expect((await ended).code).toBe(2);
  expect(far.agentCore.openSessions()).toBe(0);
});

test("an MCP host answers a remote worker's question, and the recording comes back", async () => {
  project.write('free.yaml', { tests: [{ id: 'F', title: 'Free', steps: ['Reload'], expected: FREE_LINE }] });
  const { call, finish } = await connectStdio(project);
  const started = call('run_suite', { suite: 'free.yaml', runtime: 'agentcore-runtime', model: 'host' });
  const { data } = await finish(started, () => ANSWER);
  expect(data, data.tests[0]?.reason).toMatchObject({ summary: { passed: 1 }, usage: { modelCalls: 1 } });
  expect(JSON.parse(project.read('free.yaml.recording.json')).tests.F).toContainEqual(
    expect.objectContaining({ by: 'model' }),
  );
});

test('a GenAI-TA payload gets its reply, and its evidence lies under the prefix', async () => {
  const { sqs, s3, bucket } = far.moto;
  const payloads = {
    good: ['Type USER0001 into the User ID field', 'Verify the User ID field has the value USER0001'],
    // Only the first goal holds, which must not be enough.
    bad: ['Verify "User ID" is shown', 'Verify "User ID" is not shown'],
  };
  for (const [id, testCases] of Object.entries(payloads)) {
    const MessageBody = JSON.stringify({ id, url: app.url, testCases, setIds: true });
    await sqs.send(new SendMessageCommand({ QueueUrl: far.env.PLAINPROOF_QUEUE_URL, MessageBody }));
  }
  const replies = [];
  await eventually(async () => {
    const { Messages = [] } = await sqs.send(
      new ReceiveMessageCommand({ QueueUrl: far.env.PLAINPROOF_REPLY_QUEUE_URL }),
    );
    return replies.push(...Messages.map(({ Body }) => JSON.parse(Body!))) === 2;
  });
  expect(
    replies.sort((a, b) => a.id.localeCompare(b.id)),
    far.workerLog(),
  ).toEqual([
    { status: 'FAIL', id: 'bad', s3Prefix: expect.any(String) },
    { status: 'SUCCEED', id: 'good', s3Prefix: expect.any(String) },
  ]);
  const { Contents = [] } = await s3.send(new ListObjectsV2Command({ Bucket: bucket, Prefix: replies[0].s3Prefix }));
  expect(Contents.map(({ Key }) => Key)).toContain(`${replies[0].s3Prefix}evidence.json`);
});

describe('shards', () => {
  const merge = (...folders: string[]) => runCli(project, ['results', 'merge', ...folders, '--out', 'all', '--json']);

  test('merge into one result and one report, also when a shard has no test', async () => {
    const shards = [1, 2, 3].map((index) =>
      runCli(
        project,
        ['run', 'suite.yaml', ...SLICE, '--shard', `${index}/3`, '--out', `shards/${index}`],
        withPassword,
      ),
    );
    expect((await Promise.all(shards)).map(({ code }) => code).sort()).toEqual([0, 0, 1]);
    const merged = await merge('shards');
    expectVerdicts(merged);
    expect(project.read('all/junit.xml')).toMatch(/tests="2" failures="1"/);
    expect((await runCli(project, ['results', merged.json.runId, '--json'])).json).toEqual(merged.json);
  });

  test('a missing shard is never a pass', async () => {
    const passing = [1, 2].find(
      (index) => JSON.parse(project.read(`shards/${index}/shard.json`)).result.summary.passed,
    );
    const { code, json } = await merge(`shards/${passing}`, 'shards/3');
    expect(json.tests[1]).toMatchObject({ status: 'error', reason: `No result came from shard ${3 - passing!}/3.` });
    expect(code).toBe(2);
  });

  test('of different runs, or given twice, are refused', async () => {
    const shard = JSON.parse(project.read('shards/1/shard.json'));
    project.write('twice/shard.json', JSON.stringify(shard));
    project.write('other/shard.json', JSON.stringify({ ...shard, index: 4, count: 4 }));
    expect((await merge('shards', 'twice')).stderr).toContain('both hold shard 1/3');
    expect((await merge('shards', 'other')).stderr).toContain('not parts of one run');
  });
});

test.each([
  [{ PLAINPROOF_AWS_SECRET_ID: 'plain' }, 'must hold key/value pairs'],
  [{ PLAINPROOF_AWS_SECRET_ID: 'absent' }, 'Could not read absent from Secrets Manager'],
  [{ PLAINPROOF_RUNTIME: 'worker', PLAINPROOF_WORKER_URLS: '' }, 'PLAINPROOF_WORKER_URLS'],
])('%o ends a run with the reason', async (env, words) => {
  const { code, stdout, stderr } = await runCli(project, ['run', 'suite.yaml', '--only', 'SIGN-1'], { env });
  expect(stdout + stderr).toContain(words);
  expect(stdout + stderr).not.toContain('canary');
  expect(code).toBe(2);
});

test('doctor tries the chosen runtime', async () => {
  const doctor = (env = {}) => runCli(project, ['doctor', '--runtime', 'agentcore-browser'], { env });
  const [good, bad] = await Promise.all([doctor(), doctor({ PLAINPROOF_AGENTCORE_REGION: 'eu-west-1' })]);
  expect(good).toMatchObject({ code: 0, stdout: expect.stringContaining('ok      Runtime: agentcore-browser') });
  expect(bad).toMatchObject({ code: 2, stdout: expect.stringMatching(/PROBLEM Runtime: .*AccessDenied/) });
});

test('a worker needs a token on any address but the usual loopback ones', async () => {
  const env = { PLAINPROOF_WORKER_TOKEN: '' };
  const { code, stderr } = await runCli(project, ['worker', '--host', '127.0.0.2', '--port', '0'], { env });
  expect(stderr).toContain('needs PLAINPROOF_WORKER_TOKEN');
  expect(code).toBe(2);
});

test('a worker that is told to stop finishes its test', async () => {
  const worker = await startWorker([], project.env, project.dir);
  const args = ['run', 'slow.yaml', '--runtime', 'worker', '--verbose', '--frozen'];
  const { output, ended } = startCli(project, args, { env: { PLAINPROOF_WORKER_URLS: worker.url } });
  await eventually(() => output.stdout.includes('Never'));
  worker.child.kill('SIGTERM');
  expect((await ended).code).toBe(1);
  expect(await worker.exited).toEqual([0, null]);
});
