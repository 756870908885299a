import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { BudgetError, type JobHooks, outcomeWithoutPage } from '../../src/program/job.ts';
import { ModelError, NO_USAGE } from '../../src/program/question.ts';
import { createAgentCoreRuntime } from '../../src/runtimes/agentcore/runtime.ts';
import { createHttpWorkersRuntime } from '../../src/runtimes/remote/http-workers.ts';
import { runOnWorker } from '../../src/runtimes/remote/run-on-worker.ts';
import { RUNTIME_ARN, startFakeAgentCore } from '../support/fake-agentcore.ts';
import { jobOf } from '../support/jobs.ts';
import { AWS_ENV } from '../support/sigv4.ts';
import { passes, type Script, startScriptedWorker, untilCancelled } from './scripted-worker.ts';

Object.assign(process.env, AWS_ENV);
const job = jobOf('http://127.0.0.1:1', ['Wait']);
const question = { instructions: 'Answer.', text: 'Which?', answerSchema: {} };
const hooks = (more: Partial<JobHooks> = {}) => ({ signal: new AbortController().signal, ...more });
const eventually = (check: () => void) => vi.waitFor(check, { timeout: 60_000 });

const cleanUps: (() => unknown)[] = [];
afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

async function startWorkers(scripts: Script[], token?: string) {
  const workers = await Promise.all(scripts.map((script) => startScriptedWorker(script, token)));
  cleanUps.push(...workers.map((worker) => worker.close));
  return workers;
}

async function byUrl(...scripts: Script[]) {
  const workers = await startWorkers(scripts, 'token');
  return {
    workers,
    runtime: createHttpWorkersRuntime(
      workers.map(({ url }) => url),
      'token',
    ),
  };
}

async function byAgentCore(...scripts: Script[]) {
  const workers = await startWorkers(scripts);
  const fake = await startFakeAgentCore(workers.map(({ url }) => url));
  const warn = vi.fn();
  const runtime = createAgentCoreRuntime({ arn: RUNTIME_ARN, endpoint: fake.endpoint, warn });
  cleanUps.push(fake.close, () => {
    expect(fake.openSessions()).toBe(0);
    expect(warn).not.toHaveBeenCalled();
  });
  return { workers, runtime, fake };
}

describe.each([
  ['worker', byUrl],
  ['agentcore-runtime', byAgentCore],
])('%s', (_, connect) => {
  test('streams events, and brings back the verdict, the recording and a 12 MB attachment', async () => {
    const outcome = {
      ...outcomeWithoutPage('failed', 'Expected "Größe 12".', 'check'),
      attachments: [{ name: 'trace.zip', contentType: 'application/zip', base64: randomBytes(9e6).toString('base64') }],
      recording: [{ line: 'Reload', by: 'phrases' as const, program: [] }],
    };
    let heard = false;
    const { runtime } = await connect(async (_, { onEvent }) => {
      onEvent?.({ type: 'line', index: 0, text: 'Wait' });
      await eventually(() => expect(heard).toBe(true));
      return outcome;
    });
    const got = await runtime.run(job, hooks({ onEvent: () => (heard = true) }));
    expect(got.verdict).toEqual(outcome.verdict);
    expect(got.recording).toEqual(outcome.recording);
    expect(got.attachments[0]?.base64 === outcome.attachments[0]?.base64).toBe(true);
  });

  test("relays questions to the coordinator's model, and its refusals back", async () => {
    const seen: unknown[] = [];
    const { runtime } = await connect(async (job, hooks) => {
      for (let count = 0; count < 3; count++)
        seen.push(await hooks.ask?.(question, hooks.signal).catch((error) => error));
      return passes(job, hooks);
    }, passes);
    const usage = { ...NO_USAGE, inputTokens: 7 };
    const ask = vi
      .fn()
      .mockResolvedValueOnce({ answer: { ops: [] }, usage })
      .mockRejectedValueOnce(new BudgetError('Spent.'))
      .mockRejectedValueOnce(new ModelError('Down.', usage));
    await runtime.run(job, hooks({ ask }));
    expect(ask.mock.calls[0]?.[0]).toEqual(question);
    expect(seen[0]).toEqual({ answer: { ops: [] }, usage });
    expect(seen[1]).toBeInstanceOf(BudgetError);
    expect(seen[2]).toMatchObject({ message: 'Down.', usage });
  });

  test('tells the worker when someone starts to watch', async () => {
    let watched = false;
    const { runtime } = await connect(async (job, hooks) => {
      if (hooks.isWatched?.() || hooks.ask) return outcomeWithoutPage('error', 'Nobody asked for that.');
      hooks.onEvent?.({ type: 'line', index: 0, text: 'Wait' });
      await eventually(() => expect(hooks.isWatched?.()).toBe(true));
      return passes(job, hooks);
    });
    const { verdict } = await runtime.run(job, hooks({ onEvent: () => (watched = true), isWatched: () => watched }));
    expect(verdict.status).toBe('passed');
  });

  test.each([
    ['passed', 'passed'],
    ['failed', 'error'],
  ] as const)('a test whose worker is lost, and which then %s on another, is %s', async (second, status) => {
    const { runtime, workers } = await connect(untilCancelled, async () => outcomeWithoutPage(second, 'Second.'));
    const { verdict } = await runtime.run(job, hooks({ onEvent: workers[0]?.close }));
    expect(verdict).toMatchObject({ status, reason: expect.stringContaining('Second.') });
  });

  test('gives an error when every worker is lost', async () => {
    const { runtime, workers } = await connect(untilCancelled);
    const { verdict } = await runtime.run(job, hooks({ onEvent: workers[0]?.close }));
    expect(verdict).toMatchObject({ status: 'error', cause: 'worker', reason: expect.stringContaining('3 attempts') });
  });

  test.each(['cancel', 'close'])('%s ends the job on the worker', async (how) => {
    const { runtime, workers } = await connect(untilCancelled);
    const run = new AbortController();
    const onEvent = () => (how === 'cancel' ? run.abort() : runtime.close());
    expect((await runtime.run(job, { signal: run.signal, onEvent })).verdict.status).toBe('cancelled');
    await eventually(() => expect(workers[0]?.host.isBusy()).toBe(false));
  });
});

describe('a worker', () => {
  test('is busy while it runs a job', async () => {
    const { runtime, workers } = await byUrl(async () => outcomeWithoutPage('passed', await ping()));
    const ping = async () => (await fetch(`${workers[0]?.url}/ping`)).text();
    expect(await ping()).toBe('{"status":"Healthy"}');
    expect((await runtime.run(job, hooks())).verdict.reason).toBe('{"status":"HealthyBusy"}');
  });

  test.each([undefined, 'wrong'])('refuses the token %s, and says what to set', async (token) => {
    const script = vi.fn(passes);
    const [worker] = await startWorkers([script], 'token');
    const { verdict } = await createHttpWorkersRuntime([worker!.url], token).run(job, hooks());
    expect(verdict).toMatchObject({ status: 'error', reason: expect.stringMatching(/401.*PLAINPROOF_WORKER_TOKEN/) });
    expect(script).not.toHaveBeenCalled();
  });

  test('refuses what is not a job, and a request from a web page', async () => {
    const [worker] = await startWorkers([passes]);
    const post = (body: string, headers = {}) => fetch(`${worker?.url}/invocations`, { method: 'POST', body, headers });
    expect((await post('{')).status).toBe(400);
    expect(await (await post('{"type":"run","version":2}')).text()).toContain('this version of plainproof');
    expect((await post('{}', { origin: 'http://page.test' })).status).toBe(403);
  });

  test("gets the files that a test names in its suite's folder, and no others", async () => {
    const root = await mkdtemp(join(tmpdir(), 'plainproof-files-'));
    cleanUps.push(() => rm(root, { recursive: true }));
    const folder = join(root, 'suite');
    await mkdir(join(folder, 'data'), { recursive: true });
    for (const name of ['my cv.pdf', 'data/a.csv', 'b.txt', 'unnamed.txt', '../outside.txt']) {
      await writeFile(join(folder, name), name);
    }
    await symlink(join(root, 'outside.txt'), join(folder, 'link.txt'));
    const script = vi.fn(passes);
    const { runtime } = await byUrl(script);
    const lines = ['Upload "my cv.pdf"', 'Attach data/a.csv, {{file}}.', 'Upload ../outside.txt and link.txt'];
    await runtime.run(jobOf(job.url, lines, { folder, variables: { file: 'b.txt' } }), hooks());
    const received = script.mock.calls[0]?.[0];
    expect(Object.keys(received?.files ?? {})).toEqual(['my cv.pdf', 'data/a.csv', 'b.txt']);
    expect(atob(received?.files?.['b.txt'] ?? '')).toBe('b.txt');
    expect(received?.folder).toBeUndefined();
  });

  test('that goes silent is given up', async () => {
    vi.useFakeTimers();
    cleanUps.push(() => vi.useRealTimers());
    async function* silence(signal: AbortSignal) {
      yield { type: 'heartbeat' };
      await new Promise((_, reject) => signal.addEventListener('abort', reject));
    }
    const idle = async () => {};
    const outcome = runOnWorker(job, hooks(), () => ({
      open: async (_, signal) => silence(signal),
      send: idle,
      close: idle,
    }));
    await vi.advanceTimersByTimeAsync(200_000);
    expect((await outcome).verdict.reason).toBe('The worker was lost: no word for 60 s. (3 attempts)');
  });
});

describe('AgentCore Runtime', () => {
  test('waits out throttling and a full quota, and runs each test once', async () => {
    const script = vi.fn(passes);
    const { runtime, fake } = await byAgentCore(script);
    Object.assign(fake.faults, { throttle: { start: 0, invoke: 2, stop: 2 }, maxSessions: 2 });
    const outcomes = await Promise.all(Array.from({ length: 6 }, () => runtime.run(job, hooks())));
    expect(outcomes.map(({ verdict }) => verdict.status)).toEqual(Array(6).fill('passed'));
    expect(script).toHaveBeenCalledTimes(6);
    expect(new Set(fake.refusals)).toEqual(new Set(['ThrottlingException', 'ServiceQuotaExceededException']));
  });

  test('names a runtime that does not exist, and refuses a local target', async () => {
    const { fake } = await byAgentCore(passes);
    const runtime = createAgentCoreRuntime({ arn: `${RUNTIME_ARN}x`, endpoint: fake.endpoint, warn: () => {} });
    expect((await runtime.run(job, hooks())).verdict.reason).toContain('ResourceNotFoundException: No such runtime');
    const local = await runtime.run({ ...job, url: 'http://localhost:1' }, hooks());
    expect(local.verdict.reason).toContain('cannot reach localhost:1');
  });
});
