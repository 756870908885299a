import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CreateBucketCommand, ListObjectsV2Command, S3Client } from '@aws-sdk/client-s3';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { openBucket } from '../../src/store/open-bucket.ts';
import { PIXEL_PNG } from '../reports/sample-run.ts';
import { scriptedService } from '../reports/scripted-service.ts';
import { expectAccessible } from '../support/accessibility.ts';
import { condaProgram } from '../support/conda.ts';
import { connectHttp } from '../support/mcp.ts';
import { openBrowser, serveScripted } from '../view/serve-scripted.ts';

const SOON = { timeout: 60_000 };
let data;
let minio;
let s3;
let settings;

async function startMinio() {
  const env = {
    HOME: data,
    MINIO_ROOT_USER: process.env.AWS_ACCESS_KEY_ID,
    MINIO_ROOT_PASSWORD: process.env.AWS_SECRET_ACCESS_KEY,
    MINIO_SITE_REGION: settings.s3Region,
    MINIO_UPDATE: 'off',
    MINIO_BROWSER: 'off',
  };
  const flags = ['server', join(data, 'disk'), '--quiet', '--address', new URL(settings.s3Endpoint).host];
  minio = spawn(await condaProgram('minio-server', 'minio'), flags, { env, stdio: 'ignore' });
  await vi.waitFor(
    async () => expect((await fetch(`${settings.s3Endpoint}/minio/health/cluster`)).ok).toBe(true),
    SOON,
  );
}

async function killMinio() {
  if (minio.kill('SIGKILL')) await once(minio, 'exit');
}

async function keysOf(runId = '') {
  const { Contents = [] } = await s3.send(new ListObjectsV2Command({ Bucket: 'evidence', Prefix: `runs/${runId}` }));
  return Contents.map(({ Key }) => Key.replace(`runs/${runId}/`, ''));
}

async function serviceWith(changes = {}, beforeJob?) {
  const scripted = await scriptedService({ ...settings, ...changes }, beforeJob);
  onTestFinished(() => rm(scripted.root, { recursive: true }));
  return scripted;
}

beforeAll(async () => {
  data = await mkdtemp(join(tmpdir(), 'plainproof-minio-'));
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  settings = { s3Bucket: 'evidence', s3Region: 'eu-west-2', s3Endpoint: `http://127.0.0.1:${probe.address().port}` };
  await once(probe.close(), 'close');
  await startMinio();
  s3 = new S3Client({ region: settings.s3Region, endpoint: settings.s3Endpoint, forcePathStyle: true });
  await s3.send(new CreateBucketCommand({ Bucket: 'evidence' }));
}, 600_000);

afterAll(async () => {
  if (minio) await killMinio();
  await rm(data, { recursive: true, force: true });
});

test('evidence is copied under its run and test, and only a presigned link opens it', async () => {
  const result = await (await serviceWith()).runTests(['one', 'two fails']);
  expect(result.warnings).toBeUndefined();
  expect(await keysOf(result.runId)).toEqual([
    'one/evidence.json',
    'one/final.png',
    'result.json',
    'two-fails/evidence.json',
    'two-fails/final.png',
  ]);
  const link = (await (await openBucket(settings)).links(result.runId, 'one'))['final.png'];
  const response = await fetch(link);
  expect(response.headers.get('content-type')).toBe('image/png');
  expect(Buffer.from(await response.arrayBuffer())).toEqual(PIXEL_PNG);
  expect((await fetch(link.split('?')[0])).status).toBe(403);
});

test('get_evidence and the view hand out presigned links', async () => {
  const server = await serveScripted(settings);
  const { runId } = await server.runTests(['one']);
  const { data } = await (await connectHttp(server.url)).call('get_evidence', { runId, testId: 'one' });
  const page = await (await openBrowser()).newPage();
  await page.goto(`${server.url}/runs/${runId}/one`);
  await page.getByRole('link', { name: 'Links to share' }).click();
  const inView = await page.getByRole('link', { name: 'final.png' }).getAttribute('href');
  await expectAccessible(page);
  for (const link of [data.shared['final.png'], inView]) expect((await fetch(link)).status).toBe(200);
});

test('retention deletes a run from the bucket too, and no other', async () => {
  const stranger = await (await serviceWith()).runTests(['one']);
  const { runTests } = await serviceWith({ keepRuns: 1 });
  const [old, latest] = [await runTests(['one']), await runTests(['one'])];
  expect(await keysOf(old.runId)).toEqual([]);
  expect(await keysOf(latest.runId)).toHaveLength(3);
  expect(await keysOf(stranger.runId)).toHaveLength(3);
});

test('a bucket that does not exist is one warning', async () => {
  const result = await (await serviceWith({ s3Bucket: 'missing' })).runTests(['one', 'two']);
  expect(result.summary.passed).toBe(2);
  expect(result.warnings).toEqual([expect.stringMatching(/2 of 2 tests did not reach s3:\/\/missing .*not exist/)]);
});

test('when the server dies mid-run, verdicts and local copies stay; when it returns, uploads catch up', async () => {
  const { service, runTests } = await serviceWith({}, async ({ title }) => {
    if (title === 'revives') await startMinio();
    if (title !== 'kills') return;
    await expect.poll(() => keysOf(service.going[0].id), SOON).toContain('one/final.png');
    await killMinio();
  });
  const result = await runTests(['one', 'kills', 'three fails']);
  expect(result.state).toBe('finished');
  expect(result.tests.map(({ status }) => status)).toEqual(['passed', 'passed', 'failed']);
  expect(result.warnings).toEqual([expect.stringMatching(/of 3 tests did not reach .* The local copy is kept/)]);
  for (const { evidence } of result.tests) expect(await readFile(join(evidence, 'final.png'))).toEqual(PIXEL_PNG);
  expect(await readFile(result.report, 'utf8')).toContain('did not reach');

  const next = await runTests(['one', 'revives']);
  expect(next.warnings).toBeUndefined();
  expect(await keysOf(next.runId)).toHaveLength(5);
});
