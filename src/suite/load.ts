import { readFile, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { buildSuite } from './build-suite.ts';
import { readYaml } from './read-yaml.ts';
import type { Suite } from './schema.ts';
import { type Problem, SuiteError } from './suite-error.ts';

export interface LoadedSuite {
  suite: Suite;
  file?: string;
  format: string;
  /** What could not be carried over from another tool's format. */
  notes: string[];
}

export async function loadSuites(paths: string[]): Promise<LoadedSuite[]> {
  const suites: LoadedSuite[] = [];
  for (const path of paths) {
    if (!(await stat(path).catch(() => undefined))?.isFile()) {
      throw new SuiteError([{ file: path, cause: 'There is no such file.', fix: 'Check the path.' }]);
    }
    suites.push({ ...(await parseSuite(new TextDecoder().decode(await readFile(path)), path)), file: resolve(path) });
  }
  return suites;
}

export async function parseSuite(text: string, fileName: string): Promise<LoadedSuite> {
  try {
    const problems: Problem[] = [];
    const data = readYaml(text.replace(/\r\n?/g, '\n'), problems);
    const suite = buildSuite(data, basename(fileName).replace(/\..*/, ''), problems);
    return { suite, file: fileName, format: 'plainproof', notes: [] };
  } catch (error) {
    throw error instanceof SuiteError
      ? new SuiteError(error.problems.map((each) => ({ ...each, file: fileName })))
      : error;
  }
}

/** Takes an object in our shape, or just a list of tests. */
export function suiteFromData(data: unknown): LoadedSuite {
  return { suite: buildSuite(Array.isArray(data) ? { tests: data } : data, 'Tests'), format: 'plainproof', notes: [] };
}
