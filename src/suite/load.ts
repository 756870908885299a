import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, extname, join, relative, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { LIMITS } from './limits.ts';
import { type LoadedSuite, parseSuite, refuseSize } from './parse-suite.ts';
import { type Problem, refuse, SuiteError } from './suite-error.ts';

export { type LoadedSuite, parseSuite, suiteFromData } from './parse-suite.ts';

const SUITE_NAME = /\.(ya?ml|json|feature|csv|tsv)$|(^|[._-])tests?\.md$/i;
const NEVER_A_SUITE =
  /^\.|^node_modules$|\.recording\.json$|(^|\.)config\.\w+$|^(package|package-lock|tsconfig)\.json$/i;

/** Loads files and folders. A SuiteError holds the problems of all of them. */
export async function loadSuites(paths: string[]): Promise<LoadedSuite[]> {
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
      if ((await stat(path)).isDirectory()) suites.push(...(await loadFolder(path, attempt)));
      else suites.push(await loadFile(path, await readStart(path)));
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
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
    return new SuiteError([
      { cause: 'The file is not UTF-8 text.', fix: 'Save it as UTF-8; a spreadsheet as "CSV UTF-8".' },
    ]);
  }
  if (!syscall) throw error;
  if (code === 'ENOENT') return new SuiteError([{ cause: 'There is no such file or folder.', fix: 'Check the path.' }]);
  return new SuiteError([{ cause: `It can't be read (${code}).`, fix: 'Check the path and its permissions.' }]);
}

/** At most one byte more than a suite may have. */
function readStart(path: string): Promise<Buffer> {
  return buffer(createReadStream(path, { end: LIMITS.fileBytes }));
}

async function loadFile(path: string, bytes: Buffer): Promise<LoadedSuite> {
  if (bytes.length > LIMITS.fileBytes) refuseSize();
  return { ...(await parseSuite(new TextDecoder('utf-8', { fatal: true }).decode(bytes), path)), file: resolve(path) };
}

async function loadFolder(folder: string, attempt: Attempt): Promise<LoadedSuite[]> {
  const loaded: LoadedSuite[] = [];
  const passedOver: string[] = [];
  const files = await candidatesIn(folder);
  for (const file of files) {
    await attempt(file, async () => {
      const bytes = await readStart(file);
      if (await looksLikeSuite(file, bytes.toString())) loaded.push(await loadFile(file, bytes));
      else passedOver.push(relative(folder, file));
    });
  }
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

async function candidatesIn(folder: string): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !NEVER_A_SUITE.test(name));
  const files: string[][] = [];
  for (const entry of entries.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) files.push(await candidatesIn(path));
    else if ((entry.isFile() || entry.isSymbolicLink()) && SUITE_NAME.test(entry.name)) files.push([path]);
  }
  return files.flat();
}

/** Tells suites from the data, reports and workflows beside them. It goes by words, so a broken suite still counts. */
async function looksLikeSuite(file: string, text: string): Promise<boolean> {
  const extension = extname(file).toLowerCase();
  if (/^\.[ct]sv$/.test(extension))
    return (await import('./import/csv.ts')).findHeader(text.replace(/\r\n?/g, '\n')) !== undefined;
  if (extension === '.feature' || extension === '.md') return true;
  if (/"(runId|reportFormat)"\s*:|^jobs:/m.test(text)) return false;
  if (/"(modules|tests|test_?cases|steps)"\s*:\s*\[|"exportVersion"/i.test(text)) return true;
  return (
    /^\uFEFF?(modules|tests|test_?cases|flows) *:/im.test(text) ||
    (/\bsteps:/i.test(text) && /\b(title|expected):/i.test(text))
  );
}
