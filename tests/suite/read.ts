import { fileURLToPath } from 'node:url';
import { compileSuite } from '../../src/suite/compile.ts';
import { parseSuite } from '../../src/suite/load.ts';
import { SuiteError } from '../../src/suite/suite-error.ts';

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const testsIn = (loaded) => compileSuite(loaded).modules.flatMap((module) => module.tests);
export const testsOf = async (text, name = 'suite.yaml') => testsIn(await parseSuite(text, name));
export const said = (test) => test.lines.map((line) => `${line.role}: ${line.text}`);

export async function problemsOf(text, name = 'suite.yaml') {
  try {
    await parseSuite(text, name);
  } catch (error) {
    if (error instanceof SuiteError) return error.problems.map(({ line, cause, fix }) => `${line}: ${cause} ${fix}`);
    throw error;
  }
  return [];
}
