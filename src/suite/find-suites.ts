import { existsSync } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import type { ColumnMap } from './column-map.ts';
import { decode } from './decode.ts';
import { LIMITS } from './limits.ts';
import { plainSource, WORKBOOK_NAME } from './parse-suite.ts';
import { plainKey } from './places.ts';
import { nearest, type Problem, SuiteError } from './suite-error.ts';

const READABLE = /\.(ya?ml|json|feature|csv|tsv|txt|md|markdown|xlsx|xlsm|xls|ods)$/i;
/** `~$` starts the lock file of a workbook that is open in Excel. */
const NEVER_A_SUITE =
  /^\.|^~\$|^node_modules$|\.recording\.json$|^(package|package-lock|tsconfig)\.json$|^(readme|changelog|contributing|license|failures|test-summary)\.md$/i;
const LIST_KEYS = ['tests', 'testcases', 'modules', 'flows', 'scenarios', 'cases'];

export function mayBeSuite(name: string): boolean {
  return READABLE.test(name) && !NEVER_A_SUITE.test(name);
}

/** The files in a folder and below it that are of a kind that we read. Links are followed, each once. */
export async function candidatesIn(folder: string, seen = new Set<string>()): Promise<string[]> {
  const real = await realpath(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  const entries = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !NEVER_A_SUITE.test(name));
  const files: string[][] = [];
  for (const entry of entries.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))) {
    const path = join(folder, entry.name);
    // A broken link stays among the files, where reading it says what is wrong.
    const target = entry.isSymbolicLink() ? await stat(path).catch(() => undefined) : entry;
    if (target?.isDirectory()) files.push(await candidatesIn(path, seen));
    else if ((!target || target.isFile()) && mayBeSuite(entry.name)) files.push([path]);
  }
  return files.flat();
}

/** `perhaps`: it looks like tests, but might be data for them. */
export type Likeness = 'yes' | 'perhaps' | 'no';

/** Tells suites from the data, reports and workflows beside them. It goes by words, so a broken suite still counts. */
export async function looksLikeSuite(file: string, bytes: Buffer, map: ColumnMap): Promise<Likeness> {
  const extension = extname(file).toLowerCase();
  if (extension === '.feature' || existsSync(`${file}.recording.json`)) return 'yes';
  if (WORKBOOK_NAME.test(file)) return workbookLikeness(bytes, map);
  const text = plainSource((await decode(bytes))?.text ?? bytes.toString()).replaceAll('\0', '');
  if (/^\.(ya?ml|json)$/.test(extension)) return dataLikeness(basename(file), text);
  if (/(^|[/\\._-])tests?\.(md|markdown)$|agent-tests[/\\][^/\\]+\.md$/i.test(file)) return 'yes';
  if (!/^\.(md|markdown)$/.test(extension)) {
    const [{ findHeader, firstRows }, { looksLikeTests }] = await Promise.all([
      import('./import/csv.ts'),
      import('./import/table.ts'),
    ]);
    if (findHeader(text, map) || /^\s*Feature:/.test(text)) return 'yes';
    const rows = firstRows(text);
    if ((extension !== '.txt' || text.includes('\t')) && looksLikeTests(rows)) return 'perhaps';
    if (extension !== '.txt') return 'no';
  }
  const problems: Problem[] = [];
  const cases = (await import('./import/markdown.ts')).importMarkdown(text, map, problems);
  if (cases?.hasTables || (cases && /\b(expect|verify|should)/i.test(text))) return 'yes';
  return problems.length > 0 ? 'perhaps' : 'no';
}

async function workbookLikeness(bytes: Buffer, map: ColumnMap): Promise<Likeness> {
  if (bytes.length > LIMITS.fileBytes) return 'perhaps';
  const [{ readSheets }, { headerOf, looksLikeTests }] = await Promise.all([
    import('./import/workbook.ts'),
    import('./import/table.ts'),
  ]);
  try {
    const sheets = readSheets(bytes);
    if (sheets.some(({ rows }) => headerOf(rows, map))) return 'yes';
    return sheets.some(({ rows }) => looksLikeTests(rows)) ? 'perhaps' : 'no';
  } catch (error) {
    if (error instanceof SuiteError) return 'perhaps';
    throw error;
  }
}

function dataLikeness(name: string, text: string): Likeness {
  const isOurs = /^\s*[[{]\s*\{?\s*("version":\s*\d+,\s*)?"(runId|reportFormat|owner|index|lines|result)"\s*:/.test(
    text,
  );
  if (isOurs || /^jobs:/m.test(text)) return 'no';
  const keys = [...text.matchAll(/(?:^|[{,])[ \t-]*["']?([\w][\w -]{0,30}?)["']?[ \t]*:/gm)].map(([, key = '']) =>
    plainKey(key),
  );
  const has = (pattern: RegExp) => keys.some((key) => pattern.test(key));
  const checks = has(/^expect(ed(results?)?)?$/);
  if (has(/^exportversion$/) || (has(/^steps?$/) && (checks || has(/^title$/)))) return 'yes';
  if (/(^|\.)config\.\w+$/i.test(name)) return 'no';
  if (/"(modules|tests|test_?cases|steps)"\s*:\s*\[|^(modules|tests|test_?cases|flows) *:/im.test(text)) return 'yes';
  const lists = [...text.matchAll(/^([\w -]{1,30}):[ \t]*(?:#.*)?\n(?:[ \t]*(?:#.*)?\n)*[ \t]*- /gm)];
  const isNearly = lists.some(([, key = '']) => nearest(plainKey(key), LIST_KEYS));
  const isNamed = /(^|[._-])(suite|tests?|spec)\.\w+$/i.test(name) && text.trim() !== '';
  const instructs = /^[ \t-]*(\w+: *)?["']?(click|go to|verify|type .* into) /im.test(text);
  const hasParts = checks && has(/^(title|name|id)$/);
  return (isNearly && (hasParts || has(/^(title|steps?)$/))) || hasParts || instructs || (isNamed && has(/^url$/))
    ? 'perhaps'
    : 'no';
}
