import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scriptedService } from '../reports/scripted-service.ts';

async function setUp(beforeJob?) {
  const scripted = await scriptedService({}, beforeJob);
  onTestFinished(() => rm(scripted.root, { recursive: true }));
  return { ...scripted, store: scripted.service.store };
}

test('keepRuns keeps the newest, any that is under way, and what is not a run', async () => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const { service, store, runTests } = await setUp(({ title }) => title === 'slow' && held);
  const slow = runTests(['slow']);
  await expect.poll(() => service.going.length, { timeout: 30_000 }).toBe(1);
  const notes = join(service.settings.home, 'runs', 'notes');
  await mkdir(notes);
  await runTests(['a']);
  const second = await runTests(['a']);
  const third = await runTests(['a'], { keepRuns: 2 });
  release();
  expect(await store.ids()).toEqual([third.runId, second.runId, (await slow).runId]);
  await expect(mkdir(notes)).rejects.toThrow('EEXIST');
});

test('keepDays deletes by age, and nothing is deleted unless asked', async () => {
  const { store, runTests } = await setUp();
  const old = await runTests(['a']);
  const file = join(store.folderOf(old.runId), 'overview.json');
  const threeDaysAgo = new Date(Date.now() - 3 * 86_400_000).toISOString();
  await writeFile(file, (await readFile(file, 'utf8')).replace(old.startedAt, threeDaysAgo));
  await runTests(['a']);
  await runTests(['a'], { keepDays: 4 });
  expect(await store.ids()).toHaveLength(3);
  await runTests(['a'], { keepDays: 2 });
  expect(await store.ids()).toHaveLength(3);
  expect(await store.ids()).not.toContain(old.runId);
});
