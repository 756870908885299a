import { existsSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { messageOf } from '../../program/user-error.ts';
import type { Service } from '../../runner/service.ts';
import type { Workspace } from '../../runner/workspace.ts';
import { SuiteOrder } from '../../store/suite-order.ts';
import { decode } from '../../suite/decode.ts';
import { type LoadedSuite, readStart } from '../../suite/load.ts';
import { type Problem, SuiteError } from '../../suite/suite-error.ts';
import { notFound } from './run-routes.tsx';

export interface SuiteFile {
  /** Relative to the workspace. */
  path: string;
  loaded?: LoadedSuite;
  /** Why it does not load. */
  problem?: string;
  problems?: Problem[];
}

export async function tryLoading(workspace: Workspace, path: string): Promise<SuiteFile> {
  try {
    return { path, loaded: (await workspace.load([path]))[0] };
  } catch (error) {
    return { path, problem: messageOf(error), problems: error instanceof SuiteError ? error.problems : undefined };
  }
}

/** Only a suite in the workspace opens, so that the view can't be used to read any other file. */
export async function openSuiteFile(workspace: Workspace, given = ''): Promise<SuiteFile & { text: string }> {
  const file = await workspace.readable(given);
  const path = relative(workspace.root, file);
  const bytes = await readStart(file).catch(() => undefined);
  const text = bytes && (await decode(bytes))?.text.replace(/^\uFEFF/, '');
  const suite = bytes === undefined ? undefined : await tryLoading(workspace, path);
  const isSuite = suite && (suite.loaded || (await workspace.findSuites()).includes(path));
  return isSuite ? { ...suite, text: text ?? '' } : notFound('There is no such suite in the workspace.');
}

/** The editor changes YAML in our format or ADT's. It opens any other suite as a copy. */
export function isEditable({ path, loaded }: SuiteFile): boolean {
  return /\.ya?ml$/i.test(path) && (!loaded || ['plainproof', 'adt'].includes(loaded.format));
}

/** Every suite of the workspace, in the order of the list. */
export async function listSuites({ workspace, settings }: Service): Promise<SuiteFile[]> {
  const suites = [];
  for (const path of await new SuiteOrder(settings).sort(await workspace.findSuites()))
    suites.push(await tryLoading(workspace, path));
  return suites;
}

/** A path for a new suite. */
export function freeName(workspace: Workspace, name: string, folder = 'tests', ending = '.yaml'): string {
  for (let count = 1; ; count++) {
    const path = posix.join(folder, `${name}${count > 1 ? `-${count}` : ''}${ending}`);
    if (!existsSync(join(workspace.root, path))) return path;
  }
}
