import { relative } from 'node:path';
import { messageOf } from '../../program/user-error.ts';
import type { Workspace } from '../../runner/workspace.ts';
import { decode } from '../../suite/decode.ts';
import { type LoadedSuite, readStart } from '../../suite/load.ts';
import { notFound } from './run-routes.tsx';

export interface SuiteFile {
  /** Relative to the workspace. */
  path: string;
  loaded?: LoadedSuite;
  /** Why it does not load. */
  problem?: string;
}

export async function tryLoading(workspace: Workspace, path: string): Promise<SuiteFile> {
  try {
    return { path, loaded: (await workspace.load([path]))[0] };
  } catch (error) {
    return { path, problem: messageOf(error) };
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

export function isEditable(path: string): boolean {
  return /\.ya?ml$/i.test(path);
}
