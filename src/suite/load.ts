import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, relative, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { ColumnMap } from './column-map.ts';
import { candidatesIn, looksLikeSuite } from './find-suites.ts';
import { LIMITS } from './limits.ts';
import { type LoadedSuite, parseSuite } from './parse-suite.ts';
import { type Problem, refuse, SuiteError } from './suite-error.ts';

export { type LoadedSuite, parseSuite, suiteFromData } from './parse-suite.ts';

const IF_DATA = 'If the file holds no tests, move it into a folder named "fixtures".';

/** Loads files and folders. A SuiteError holds the problems of all of them. */
export async function loadSuites(paths: string[], columns: ColumnMap = {}): Promise<LoadedSuite[]> {
  const suites: LoadedSuite[] = [];
  const problems: Problem[][] = [];
  const seen = new Set<string>();
  const attempt: Attempt = async (path, work) => {
    if (seen.has(resolve(path))) return;
    seen.add(resolve(path));
    try {
      await work();
    } catch (error) {
      problems.push(asSuiteError(error).inFile(path).problems);
    }
  };
  for (const path of paths) {
    await attempt(path, async () => {
      if ((await stat(path)).isDirectory()) suites.push(...(await loadFolder(path, columns, attempt)));
      else suites.push(await loadFile(path, await readStart(path), columns));
    });
  }
  if (problems.length > 0) throw new SuiteError(problems.flat());
  return suites;
}

/** Does the work for a path unless it was done before, and collects what goes wrong. */
type Attempt = (path: string, work: () => Promise<void>) => Promise<void>;

function asSuiteError(error: unknown): SuiteError {
  if (error instanceof SuiteError) return error;
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!syscall) throw error;
  if (code === 'ENOENT') return new SuiteError([{ cause: 'There is no such file or folder.', fix: 'Check the path.' }]);
  return new SuiteError([{ cause: `It can't be read (${code}).`, fix: 'Check the path and its permissions.' }]);
}

/** At most one byte more than a suite may have. */
export function readStart(path: string): Promise<Buffer> {
  return buffer(createReadStream(path, { end: LIMITS.fileBytes }));
}

async function loadFile(path: string, bytes: Buffer, columns: ColumnMap): Promise<LoadedSuite> {
  return { ...(await parseSuite(bytes, path, columns)), file: resolve(path) };
}

async function loadFolder(folder: string, columns: ColumnMap, attempt: Attempt): Promise<LoadedSuite[]> {
  const loaded: LoadedSuite[] = [];
  const passedOver: string[] = [];
  const doubtful: { file: string; error: SuiteError }[] = [];
  const files = await candidatesIn(folder);
  for (const file of files) {
    await attempt(file, async () => {
      const bytes = await readStart(file);
      const likeness = await looksLikeSuite(file, bytes, columns);
      if (likeness === 'no') return void passedOver.push(relative(folder, file));
      try {
        loaded.push(await loadFile(file, bytes, columns));
      } catch (error) {
        if (likeness === 'yes' || !(error instanceof SuiteError)) throw error;
        doubtful.push({ file, error });
      }
    });
  }
  const written = doubtful.length > 0 ? JSON.stringify(loaded.map(({ suite }) => suite)) : '';
  const isData = ({ file }: { file: string }) =>
    written.includes(basename(file)) || relative(folder, file).split(sep).includes('fixtures');
  passedOver.push(...doubtful.filter(isData).map(({ file }) => relative(folder, file)));
  const problems = doubtful.flatMap((each) => (isData(each) ? [] : each.error.problems));
  if (problems.length > 0) throw new SuiteError(problems.map((each) => ({ ...each, fix: `${each.fix} ${IF_DATA}` })));
  if (passedOver.length === files.length) {
    refuse(
      'There is no suite in this folder.',
      'Add a .yaml file with "tests", or name a file to see what is wrong with it.',
    );
  }
  const suites = loaded.filter(({ format }) => format !== 'qa-studio');
  const parts = loaded.filter(({ format }) => format === 'qa-studio');
  if (parts.length > 0)
    suites.push((await import('./import/qa-studio-folder.ts')).joinQaStudioFiles(resolve(folder), parts));
  if (passedOver.length > 0) {
    const names = passedOver.slice(0, 20).join(', ') + (passedOver.length > 20 ? ', …' : '');
    suites[0]?.notes.push(`Not read as suites in ${basename(resolve(folder))}: ${names}.`);
  }
  return suites;
}
