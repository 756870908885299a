import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { stringify } from 'yaml';
import { type RunResult, runResultSchema } from '../src/program/result.ts';
import type { Trial } from './cases.ts';

export const BIN = resolve('dist/plainproof.js');

/** A folder outside the checkout, for copies of suites, their recordings and all evidence. */
export interface Workspace {
  folder: string;
  /** Flags for every run. */
  flags: string[];
}

export const homeOf = (workspace: Workspace): string => join(workspace.folder, 'data');

export function startCli(workspace: Workspace, args: string[]): ChildProcessByStdio<null, Readable, Readable> {
  const env = { ...process.env, PLAINPROOF_HOME: homeOf(workspace), PLAINPROOF_SECRET_PASSWORD: 'PASSWORD' };
  return spawn(process.execPath, [BIN, ...args], { cwd: workspace.folder, env, stdio: ['ignore', 'pipe', 'pipe'] });
}

export async function cliJson(workspace: Workspace, args: string[]): Promise<unknown> {
  const child = startCli(workspace, [...args, '--json']);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
  if (!stdout.trim()) throw new Error(`plainproof ${args[0]} gave no result:\n${stderr}`);
  return JSON.parse(stdout);
}

/** Gives the copy's path. It is named by a number, which gives no verdict away. */
export async function copySuite(workspace: Workspace, trial: Trial, number: number): Promise<string> {
  const file = join(workspace.folder, `suite-${number}.yaml`);
  await mkdir(workspace.folder, { recursive: true });
  await writeFile(file, stringify(trial.suite));
  if (trial.recording) await copyFile(trial.recording, `${file}.recording.json`);
  return file;
}

export async function runTrial(workspace: Workspace, trial: Trial, file: string, model: string): Promise<RunResult> {
  const app = await trial.start();
  try {
    const only = trial.cases.map(({ id }) => id).join();
    const args = ['run', file, '--url', app.url, '--model', model, '--only', only, ...workspace.flags];
    return runResultSchema.parse(await cliJson(workspace, args));
  } finally {
    await app.close();
  }
}
