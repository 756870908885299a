// Changes to whole suite files. What lies beside a suite, its recording and baselines, goes along.

import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rm } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { recordingUnder } from '../evidence/mask-recording.ts';
import { UserError } from '../program/user-error.ts';
import { readBaselines, writeBaselines } from '../store/baselines.ts';
import { Recordings, readRecordings, recordingFileOf } from '../store/recordings.ts';
import { type CompiledTest, compileSuite } from '../suite/compile.ts';
import type { LoadedSuite } from '../suite/load.ts';
import type { Workspace } from './workspace.ts';

const partsOf = (file: string): string[] => [file, recordingFileOf(file), `${file}.baselines`];

async function copyParts(from: string, to: string): Promise<void> {
  const targets = partsOf(to);
  await mkdir(dirname(to), { recursive: true });
  for (const [index, part] of partsOf(from).entries()) {
    if (existsSync(part)) await cp(part, targets[index] ?? to, { recursive: true, dereference: true });
  }
}

async function removeParts(file: string): Promise<void> {
  for (const part of partsOf(file)) await rm(part, { recursive: true, force: true });
}

/** The full path for a new suite. It must be free, and one that the list of suites would show. */
export async function freePath(workspace: Workspace, path: string): Promise<string> {
  const file = await workspace.readable(path);
  if (!workspace.wouldList(file))
    throw new UserError(`A suite at ${path} would not be listed. Give a name such as tests/login.yaml.`);
  if (existsSync(file)) throw new UserError(`${path} already exists, and was left as it is. Choose another name.`);
  return file;
}

export async function copySuite(workspace: Workspace, from: string, to: string): Promise<void> {
  const kind = (path: string): string => extname(path).toLowerCase().replace('.yml', '.yaml');
  if (kind(from) !== kind(to)) throw new UserError(`The name must end in ${extname(from)}, as it does now.`);
  await copyParts(await workspace.readable(from), await freePath(workspace, to));
}

export async function renameSuite(workspace: Workspace, from: string, to: string): Promise<void> {
  await copySuite(workspace, from, to);
  await removeParts(await workspace.readable(from));
}

/** Gives the place in the data folder where the file is kept. */
export async function deleteSuite(workspace: Workspace, path: string, home: string): Promise<string> {
  const file = await workspace.readable(path);
  await mkdir(join(home, 'deleted'), { recursive: true });
  const kept = join(await mkdtemp(join(home, 'deleted', 'suite-')), basename(file));
  await copyParts(file, kept);
  await removeParts(file);
  return kept;
}

const testsOf = (loaded: LoadedSuite): CompiledTest[] => compileSuite(loaded).modules.flatMap(({ tests }) => tests);

/** A test with a new id is the one that is gone and had the most lines in common with it. Gives what went wrong. */
export async function followRenames(before: LoadedSuite, after: LoadedSuite, file: string): Promise<string[]> {
  const [old, fresh] = [testsOf(before), testsOf(after)];
  const [oldIds, freshIds] = [old, fresh].map((tests) => new Set(tests.map(({ id }) => id)));
  const gone = old.filter(({ id }) => !freshIds?.has(id));
  const added = fresh.filter(({ id }) => !oldIds?.has(id));
  if (!gone.length || !added.length) return [];
  const warnings: string[] = [];
  const stored = await readRecordings(file);
  const recordings = new Recordings(new Map(stored), file, (warning) => warnings.push(warning));
  for (const test of added) {
    const texts = new Set(test.lines.map(({ text }) => text));
    const shared = gone.map(({ lines }) => lines.filter(({ text }) => texts.has(text)).length);
    const most = Math.max(0, ...shared);
    const [source] = most > 0 ? gone.splice(shared.indexOf(most), 1) : [];
    if (!source) continue;
    const recording = recordingUnder(stored, source.recordingKey);
    if (recording) recordings.set(test.recordingKey, recording, source.recordingKey);
    const baselines = await readBaselines(file, source.recordingKey);
    if (Object.keys(baselines).length) await writeBaselines(file, test.recordingKey, baselines);
  }
  await recordings.flush();
  return warnings;
}
