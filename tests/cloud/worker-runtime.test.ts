import { afterEach, expect, test, vi } from 'vitest';
import { settingsSchema } from '../../src/config/settings.ts';
import type { Job } from '../../src/program/job.ts';
import { workerRuntime } from '../../src/runner/worker-runtime.ts';
import { jobOf } from '../support/jobs.ts';
import { passes } from './scripted-worker.ts';

afterEach(() => vi.unstubAllEnvs());

async function adopted(more: Partial<Job>, remoteOrigins?: string[]) {
  const run = vi.fn(passes);
  const settings = { ...settingsSchema.parse({ remoteOrigins }), home: '', workspace: '' };
  const job = jobOf('http://a.test', ['Type {{secret.USER}} and {{secret.PIN}}'], more);
  await workerRuntime({ run, close: async () => {} }, settings).run(job, { signal: new AbortController().signal });
  return run.mock.calls[0]![0];
}

test('a worker adds only the secrets that a job names and lacks', async () => {
  for (const name of ['USER', 'PIN', 'OTHER']) vi.stubEnv(`PLAINPROOF_SECRET_${name}`, `the worker's ${name}`);
  expect((await adopted({ secrets: { USER: 'sent' } })).secrets).toEqual({ USER: 'sent', PIN: "the worker's PIN" });
});

test('a job names no folder of the worker', async () => {
  expect(await adopted({ folder: '/suites' })).not.toHaveProperty('folder');
});

test("a job keeps to the worker's origins, and to its own", async () => {
  const workers = ['http://a.test/app', 'http://b.test'];
  expect((await adopted({}, workers)).onlyOrigins).toEqual(['http://a.test', 'http://b.test']);
  expect((await adopted({ onlyOrigins: ['http://b.test', 'http://c.test'] }, workers)).onlyOrigins).toEqual([
    'http://b.test',
  ]);
  expect((await adopted({ onlyOrigins: ['http://c.test'] })).onlyOrigins).toEqual(['http://c.test']);
});
