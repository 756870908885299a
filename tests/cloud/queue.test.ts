import { GetObjectCommand, ListObjectsV2Command } from '@aws-sdk/client-s3';
import { GetQueueAttributesCommand, ReceiveMessageCommand, SendMessageCommand } from '@aws-sdk/client-sqs';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { settingsSchema } from '../../src/config/settings.ts';
import { outcomeWithoutPage } from '../../src/program/job.ts';
import { NO_USAGE } from '../../src/program/question.ts';
import { Service } from '../../src/runner/service.ts';
import { openBucket } from '../../src/runtimes/queue/bucket.ts';
import { createQueueRuntime } from '../../src/runtimes/queue/runtime.ts';
import { consumeQueue, type QueueConsumerOptions } from '../../src/server/queue-consumer.ts';
import { payloadRunner } from '../../src/server/queue-payloads.ts';
import { createProject } from '../support/cli.ts';
import { jobOf } from '../support/jobs.ts';
import { startMoto } from '../support/moto.ts';
import { hostFor, passes, type Script, untilCancelled } from './scripted-worker.ts';

let moto: Awaited<ReturnType<typeof startMoto>>;
beforeAll(async () => {
  moto = await startMoto();
  Object.assign(process.env, moto.env);
}, 600_000);
afterAll(() => moto?.close());

const stops: (() => Promise<void>)[] = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

const job = jobOf('http://127.0.0.1:1', ['Wait'], { secrets: { PASSWORD: 'canary-4711' } });
const signal = new AbortController().signal;
const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 60_000, interval: 100 });
const s3 = () => ({ bucket: moto.bucket, endpoint: moto.endpoint });

let queues = 0;
async function setUp(attributes?: Record<string, string>, waitMs = 600_000) {
  const queueUrl = await moto.createQueue(`jobs-${queues++}`, attributes);
  const runtime = createQueueRuntime({ queueUrl, s3: s3(), waitMs });
  const log: string[] = [];
  function startWorker(script: Script, options: Partial<QueueConsumerOptions> = {}) {
    const host = hostFor(script);
    const runPayload = async () => 'payload';
    const bucket = openBucket(s3());
    stops.push(
      consumeQueue({ queueUrl, parallel: 2, host, bucket, runPayload, log: (line) => log.push(line), ...options }),
    );
    return host;
  }
  stops.push(runtime.close);
  return { queueUrl, runtime, log, startWorker };
}

const send = (QueueUrl: string, MessageBody: string) =>
  moto.sqs.send(new SendMessageCommand({ QueueUrl, MessageBody }));
const peek = (QueueUrl: string) =>
  eventually(async () => {
    const { Messages } = await moto.sqs.send(new ReceiveMessageCommand({ QueueUrl, VisibilityTimeout: 0 }));
    expect(Messages?.length).toBe(1);
    return Messages![0]!;
  });
const attributesOf = async (QueueUrl: string) =>
  (await moto.sqs.send(new GetQueueAttributesCommand({ QueueUrl, AttributeNames: ['All'] }))).Attributes!;
const untilEmpty = (queueUrl: string) =>
  eventually(async () => {
    const empty = { ApproximateNumberOfMessages: '0', ApproximateNumberOfMessagesNotVisible: '0' };
    expect(await attributesOf(queueUrl)).toMatchObject(empty);
  });
const keysUnder = async (Prefix: string) =>
  (await moto.s3.send(new ListObjectsV2Command({ Bucket: moto.bucket, Prefix }))).Contents?.map(({ Key }) => Key!) ??
  [];
const objectAt = async (Key: string) =>
  (await moto.s3.send(new GetObjectCommand({ Bucket: moto.bucket, Key }))).Body!.transformToString();

test('a job runs once though delivered twice, asks the coordinator, and shows its secrets to no store', async () => {
  const { queueUrl, runtime, log, startWorker } = await setUp();
  const outcome = runtime.run(job, { signal, ask: async () => ({ answer: 'yes', usage: NO_USAGE }) });

  const { Body } = await peek(queueUrl);
  const stored = await Promise.all((await keysUnder('jobs/')).map(objectAt));
  expect(stored.join('').length).toBeGreaterThan(300);
  const decoded = stored.flatMap((text) => text.split('.')).map((part) => Buffer.from(part, 'base64url'));
  expect([Body, ...stored, ...decoded].join()).not.toContain('canary');
  await send(queueUrl, Body!);

  const script = vi.fn<Script>(async ({ secrets }, { ask, signal }) => {
    const reply = await ask?.({ instructions: '', text: 'Well?', answerSchema: {} }, signal);
    return outcomeWithoutPage('passed', `${reply?.answer} ${secrets.PASSWORD?.length}`);
  });
  // moto's conditional write is not atomic, as S3's is, so the two deliveries come one after the other.
  startWorker(script, { parallel: 1 });
  expect((await outcome).verdict).toMatchObject({ status: 'passed', reason: 'yes 11' });
  await untilEmpty(queueUrl);
  expect(script).toHaveBeenCalledTimes(1);
  expect(log.join()).not.toContain('canary');
  expect(await keysUnder('jobs/')).toEqual([]);
});

test('a duplicate of a running job is dropped, and cancelling stops the job on its worker', async () => {
  const { queueUrl, runtime, log, startWorker } = await setUp();
  const run = new AbortController();
  const outcome = runtime.run(job, { signal: run.signal });
  const { Body } = await peek(queueUrl);
  const script = vi.fn(untilCancelled);
  const host = startWorker(script);
  await eventually(() => expect(script).toHaveBeenCalled());
  await send(queueUrl, Body!);
  await eventually(() => expect(log.join()).toContain('taken by another worker'));
  run.abort();
  expect((await outcome).verdict.status).toBe('cancelled');
  await eventually(() => expect(host.isBusy()).toBe(false));
  expect(script).toHaveBeenCalledTimes(1);
});

test('a message stays hidden for as long as its work takes', async () => {
  const { queueUrl, startWorker } = await setUp();
  await send(queueUrl, '{"testCases":[]}');
  const runPayload = vi.fn(() => new Promise<string>((resolve) => setTimeout(resolve, 4500, 'done')));
  startWorker(passes, { runPayload, visibilitySeconds: 3 });
  await untilEmpty(queueUrl);
  expect(runPayload).toHaveBeenCalledTimes(1);
});

test.each([
  ['password=canary', 'Its body is not a JSON object.'],
  ['{"plainproof":2}', 'It is not a job for this version of plainproof.'],
])('%s ends in the dead-letter queue, with its reason in the bucket and the log', async (body, reason) => {
  const deadLetters = await moto.createQueue(`dead-${queues}`);
  const policy = { deadLetterTargetArn: (await attributesOf(deadLetters)).QueueArn, maxReceiveCount: 1 };
  const { queueUrl, log, startWorker } = await setUp({ RedrivePolicy: JSON.stringify(policy) });
  const { MessageId } = await send(queueUrl, body);
  startWorker(passes, { parallel: 1 });
  expect((await peek(deadLetters)).Body).toBe(body);
  expect(await objectAt(`rejected/${MessageId}.txt`)).toBe(reason);
  expect(log).toEqual([`${MessageId} left on the queue: "${reason}"`]);
});

test('with no worker a test is an error, and a worker that comes later does not run it', async () => {
  const { queueUrl, runtime, startWorker } = await setUp({}, 300);
  const { verdict } = await runtime.run(job, { signal });
  expect(verdict).toMatchObject({ status: 'error', reason: expect.stringContaining('plainproof worker --queue') });
  const script = vi.fn(passes);
  startWorker(script);
  await untilEmpty(queueUrl);
  expect(script).not.toHaveBeenCalled();
});

test('a queue that does not exist is an error that says so', async () => {
  const { queueUrl } = await setUp();
  const runtime = createQueueRuntime({ queueUrl: `${queueUrl}-missing`, s3: s3(), waitMs: 600_000 });
  expect((await runtime.run(job, { signal })).verdict.reason).toContain('does not exist');
  await runtime.close();
});

test('a payload that is delivered again gets the same reply without running again, and a bad one gets none', async () => {
  const { home, dir } = createProject();
  const replyQueueUrl = await moto.createQueue('replies');
  const run = vi.fn<Script>(async () => outcomeWithoutPage('inconclusive', 'It checks nothing.', 'no-check'));
  const settings = { ...settingsSchema.parse({ replyQueueUrl }), home, workspace: dir };
  const service = new Service(settings, async () => ({ run, close: async () => {} }));
  const runPayload = payloadRunner(service, openBucket(s3()));
  const payload = { id: 42, url: job.url, testCases: ['Reload'] };
  await runPayload(payload, 'message-1');
  await runPayload(payload, 'message-1');
  await expect(runPayload({ id: 43, testCases: [] }, 'message-2')).rejects.toThrow('Missing or wrong: url, testCases.');
  await service.close();

  const command = new ReceiveMessageCommand({ QueueUrl: replyQueueUrl, MaxNumberOfMessages: 10 });
  const [first, ...others] = (await moto.sqs.send(command)).Messages!.map(({ Body }) => JSON.parse(Body!));
  expect(first).toMatchObject({ status: 'FAIL', id: 42 });
  expect(others).toEqual([first]);
  expect(run).toHaveBeenCalledTimes(1);
});
