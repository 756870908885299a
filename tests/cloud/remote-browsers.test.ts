import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import type { JobEvent } from '../../src/program/job.ts';
import { createAgentCoreBrowserRuntime } from '../../src/runtimes/agentcore/browser.ts';
import { createCdpRuntime } from '../../src/runtimes/cdp.ts';
import { REGION, startFakeAgentCore } from '../support/fake-agentcore.ts';
import { jobOf } from '../support/jobs.ts';
import { startBrowserService } from '../support/runtimes.ts';
import { AWS_ENV } from '../support/sigv4.ts';

Object.assign(process.env, AWS_ENV);
const signal = new AbortController().signal;
const app = createServer((request, response) => {
  response.setHeader('content-type', 'text/html').end(`<h1>Hello</h1><p>${request.headers['accept-language']}</p>`);
});
let url: string;
beforeAll(async () => {
  await once(app.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${(app.address() as AddressInfo).port}`;
});
afterAll(() => void app.close());

const passing = () => jobOf(url, ['Verify "Hello" is shown']);
const waiting = () => jobOf(url, ['Verify "Never" is shown'], { stepTimeoutMs: 100_000 });
const onLine = (act: () => unknown) => (event: JobEvent) => void (event.type === 'line' && act());

describe('agentcore-browser', () => {
  let fake: Awaited<ReturnType<typeof startFakeAgentCore>>;
  const warn = vi.fn();
  const connect = (options = {}) =>
    createAgentCoreBrowserRuntime({
      endpoint: fake.endpoint,
      region: REGION,
      browserId: 'aws.browser.v1',
      warn,
      ...options,
    });
  beforeEach(async () => {
    fake = await startFakeAgentCore();
  });
  afterEach(async () => {
    const open = fake.openSessions();
    await fake.close();
    expect(open).toBe(0);
    expect(warn).not.toHaveBeenCalled();
  });

  test('a custom browser gives a signed live view, and takes the options of the test', async () => {
    let view: Promise<Response> | undefined;
    const onEvent = (event: JobEvent) => {
      if (event.type === 'live-view') view = fetch(event.url);
    };
    const job = jobOf(url, ['Verify "de-DE" is shown'], { browser: { locale: 'de-DE' } });
    const { verdict } = await connect({ browserId: 'custom_browser-0123456789' }).run(job, { signal, onEvent });
    expect(verdict.status).toBe('passed');
    expect((await view)?.status).toBe(200);
  });

  test('a live session keeps one browser through a line that fails, and the runtime stops what was left open', async () => {
    const runtime = connect();
    const session = await runtime.open(jobOf(url, [], { stepTimeoutMs: 200 }), { signal });
    expect((await session.run({ text: '"Bye" is shown', role: 'expect' })).ending.status).toBe('failed');
    expect((await session.run({ text: '"Hello" is shown', role: 'expect' })).ending).toBeUndefined();
    expect([fake.sessionsStarted(), fake.openSessions()]).toEqual([1, 1]);
    await runtime.close();
  });

  test('waits out throttling and a full quota, and a lost reply starts no second session', async () => {
    Object.assign(fake.faults, { throttle: { start: 2, stop: 2 }, maxSessions: 1, loseStartReplies: 1 });
    const runtime = connect();
    const outcomes = await Promise.all([runtime.run(passing(), { signal }), runtime.run(passing(), { signal })]);
    expect(outcomes.map(({ verdict }) => verdict.status)).toEqual(['passed', 'passed']);
    expect(fake.sessionsStarted()).toBe(2);
    expect(fake.refusals).toContain('ThrottlingException');
  });

  test('a dropped socket and an expired session each give the test a new session', async () => {
    fake.faults.streams.push({ on: /Page\.navigate/, fault: 'drop' }, { on: /Page\.navigate/, fault: 'expire' });
    expect((await connect().run(passing(), { signal })).verdict.status).toBe('passed');
    expect(fake.sessionsStarted()).toBe(3);
  });

  test('sockets that keep dropping give an error', async () => {
    fake.faults.streams.push(...Array(3).fill({ on: /./, fault: 'drop' }));
    expect((await connect().run(passing(), { signal })).verdict).toMatchObject({ status: 'error', cause: 'browser' });
  });

  test('cancelling stops the session, even while it starts', async () => {
    const [late, early] = [new AbortController(), new AbortController()];
    const during = await connect().run(waiting(), { signal: late.signal, onEvent: onLine(() => late.abort()) });
    fake.faults.loseStartReplies = 1;
    const starting = connect().run(waiting(), { signal: early.signal });
    await vi.waitUntil(() => fake.sessionsStarted() === 2, { timeout: 60_000, interval: 1 });
    early.abort();
    expect([during.verdict.status, (await starting).verdict.status]).toEqual(['cancelled', 'cancelled']);
  });

  test.each([
    [{ region: 'us-east-1' }, 'AccessDeniedException: wrong scope'],
    [{ browserId: 'other' }, 'ResourceNotFoundException: No such browser'],
  ])('%o is an error in the words of the service', async (options, words) => {
    const { verdict } = await connect(options).run(passing(), { signal });
    expect(verdict).toMatchObject({ status: 'error', reason: expect.stringContaining(words) });
  });

  test('the fake refuses a wrong key, so a pass above means a right signature', async () => {
    vi.stubEnv('AWS_SECRET_ACCESS_KEY', 'another-secret');
    const { verdict } = await connect().run(passing(), { signal });
    vi.unstubAllEnvs();
    expect(verdict.reason).toContain('wrong signature');
  });

  test.each(['localhost', 'app.localhost', '[::1]'])('%s is refused before a session starts', async (host) => {
    const { verdict } = await connect().run({ ...passing(), url: url.replace('127.0.0.1', host) }, { signal });
    expect(verdict).toMatchObject({ status: 'error', reason: expect.stringContaining(`cannot reach ${host}:`) });
    expect(fake.sessionsStarted()).toBe(0);
  });
});

describe('cdp', () => {
  let service: Awaited<ReturnType<typeof startBrowserService>>;
  beforeAll(async () => {
    service = await startBrowserService('key');
  });
  afterAll(() => service.close());

  test('connects again when the socket drops in the middle of a test', async () => {
    const runtime = createCdpRuntime(service.endpoint, { 'x-api-key': 'key' });
    const drop = vi.fn().mockImplementationOnce(service.drop);
    const { verdict } = await runtime.run(jobOf(url, ['Reload', 'Verify "Hello" is shown']), {
      signal,
      onEvent: onLine(drop),
    });
    await runtime.close();
    expect(verdict.status).toBe('passed');
    expect(drop).toHaveBeenCalledTimes(3);
  });

  test('a refusal is an error that shows no token', async () => {
    const runtime = createCdpRuntime(`${service.endpoint}/canary?token=canary`, { 'x-api-key': 'canary' });
    const outcome = await runtime.run(passing(), { signal });
    await runtime.close();
    expect(outcome.verdict).toMatchObject({ status: 'error', reason: expect.stringContaining('401') });
    expect(JSON.stringify(outcome)).not.toContain('canary');
  });
});
