import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CoalescedWrite } from '../../src/store/coalesced-write.ts';
import { Recordings, readRecordings } from '../../src/store/recordings.ts';
import { newRunId } from '../../src/store/run-file.ts';
import { RunStore } from '../../src/store/run-store.ts';
import { moduleOf, outcome, scriptedService, suiteOf, untilCancelled, verdicts } from '../runner/scripted.ts';
import { createProject, eventually } from '../support/cli.ts';

const suite = suiteOf([moduleOf('M', ['a', 'b'])]);
const attachments = [{ name: 'final.jpg', contentType: 'image/jpeg', base64: btoa('picture') }];

async function storedRun() {
  const { run, service } = scriptedService();
  const { runId } = await run(suite);
  const { store } = service;
  const file = join(store.folderOf(runId), 'run.json');
  rmSync(join(store.folderOf(runId), 'overview.json'));
  return { run, store, runId, file, data: JSON.parse(readFileSync(file, 'utf8')) };
}

test('a result and its evidence are on disk while the run goes on', async () => {
  const { start, service } = scriptedService((job, hooks) =>
    job.id === 'a' ? outcome(job, 'passed', undefined, { attachments }) : untilCancelled(job, hooks),
  );
  const { id } = await start(suite);
  await eventually(async () => (await service.store.read(id)).tests.length);
  expect(await service.store.read(id)).toMatchObject({ state: 'running', summary: { total: 2, passed: 1 } });
  const { folder, evidence } = await service.store.readEvidence(id, 'a');
  expect([folder, evidence.lines[0].text]).toEqual([join(service.settings.home, 'runs', id, 'a'), 'Reload']);
  expect(readFileSync(join(folder, 'final.jpg'), 'utf8')).toBe('picture');
});

test('requests during a write become one more write', async () => {
  const written = [];
  let value = 0;
  const writes = new CoalescedWrite(async () => void written.push(value), expect.unreachable);
  for (value = 1; value < 2000; value++) writes.request();
  await writes.flush();
  expect(written).toEqual([1, 2000]);
});

test('ids sort by age, and lists go newest first past a damaged run', async () => {
  const ids = Array.from({ length: 500 }, newRunId);
  expect(ids.toSorted()).toEqual(ids);
  const { run, store, runId, file } = await storedRun();
  const [second, third] = [await run(suite), await run(suite)];
  const listed = async (options) => (await store.list(options)).map((each) => each.runId);
  expect(await listed({ limit: 2 })).toEqual([third.runId, second.runId]);
  expect(await listed({ before: second.runId })).toEqual([runId]);
  writeFileSync(file, '{"version": 1');
  expect(await listed()).toEqual([third.runId, second.runId]);
  await expect(store.read(runId)).rejects.toThrow(`${file} is damaged`);
  writeFileSync(file, '{"version": 2}');
  await expect(store.read(runId)).rejects.toThrow('from a newer plainproof');
});

test.each([
  ['a live owner', () => ({ pid: process.pid, host: hostname() }), 120, 'running'],
  ['a dead owner', () => ({ pid: spawnSync('true').pid, host: hostname() }), 0, 'interrupted'],
  ['a reused process id', () => ({ pid: process.pid, host: hostname() }), 3600, 'interrupted'],
  ['an owner elsewhere', () => ({ pid: spawnSync('true').pid, host: 'elsewhere' }), 0, 'running'],
  ['a silent owner elsewhere', () => ({ pid: process.pid, host: 'elsewhere' }), 120, 'interrupted'],
])('the state of a run with %s', async (_, owner, silentSeconds, state) => {
  const { store, runId, file, data } = await storedRun();
  writeFileSync(file, JSON.stringify({ ...data, owner: owner(), result: { ...data.result, state: 'running' } }));
  const heartbeat = new Date(Date.now() - silentSeconds * 1000);
  utimesSync(file, heartbeat, heartbeat);
  expect([(await store.read(runId)).state, (await store.list())[0].state]).toEqual([state, state]);
});

test('no id or name leads out of its folder, and no two ids share one', async () => {
  const store = new RunStore('/data');
  const runId = newRunId();
  const awkward = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('..', '../x', 'run.json', 'a/b', 'a\\b', ''));
  const property = fc.property(awkward, awkward, (a, b) => {
    const folder = store.evidenceFolderOf(runId, a);
    expect([dirname(folder), folder.includes('.')]).toEqual([store.folderOf(runId), false]);
    expect(folder === store.evidenceFolderOf(runId, b)).toBe(a === b);
  });
  fc.assert(property, { seed: 3 });
  expect(await store.read('../../etc')).toBeUndefined();
  await expect(store.requestCancel(`${runId}/..`)).rejects.toThrow('There is no run');
  expect(() => store.attachmentPath(runId, 'a', '../run.json')).toThrow('not the name of an attachment');
});

test('a full disk is a warning, and the run goes on', async () => {
  const { run, service } = scriptedService((job) => {
    const folder = service.store.evidenceFolderOf(service.going[0].id, job.id);
    mkdirSync(folder);
    symlinkSync('/dev/full', join(folder, 'final.jpg'));
    return outcome(job, 'passed', undefined, { attachments });
  });
  const result = await run(suite);
  expect(verdicts(result)).toEqual({ a: 'passed', b: 'passed' });
  expect(result.warnings).toEqual([expect.stringMatching(/evidence could not be saved.*the disk is full/)]);
});

test('a run whose data folder takes nothing still has its result', async () => {
  const { run, project, service } = scriptedService();
  writeFileSync(project.home, 'not a folder');
  const result = await service.result((await run(suite)).runId);
  expect(verdicts(result)).toEqual({ a: 'passed', b: 'passed' });
  expect(result.warnings[0]).toContain('The results could not be saved');
});

test('writers of one recording lose nothing, and a failure never replaces a pass', async () => {
  const project = createProject();
  const file = project.path('shop.yaml');
  const entry = (more) => ({ program: [], by: 'model', line: 'Do it', ...more });
  const writers = [0, 1, 2, 3].map(() => new Recordings(new Map(), file, expect.unreachable));
  for (let n = 0; n < 40; n++) writers[n % 4].set(`t${n}`, [entry()]);
  await Promise.all(writers.map((writer) => writer.flush()));
  expect((await readRecordings(file)).size).toBe(40);

  const before = project.read('shop.yaml.recording.json');
  writers[1].set('t0', [entry({ failed: true })]);
  await writers[1].flush();
  expect(project.read('shop.yaml.recording.json')).toBe(before);
  expect(readdirSync(project.dir)).toEqual(['shop.yaml.recording.json']);
});
