import { basename, extname } from 'node:path';
import { buildSuite } from './build-suite.ts';
import type { ColumnMap } from './column-map.ts';
import { decode } from './decode.ts';
import type { Imported } from './import/imported.ts';
import { LIMITS, limitText } from './limits.ts';
import { isMapping, plainKey } from './places.ts';
import { readYaml } from './read-yaml.ts';
import type { Suite } from './schema.ts';
import { type Problem, refuse, SuiteError } from './suite-error.ts';

type Format =
  | 'plainproof'
  | 'adt'
  | 'genai-ta'
  | 'qa-studio'
  | 'cc-test-runner'
  | 'agent-e2e'
  | 'markdown-table'
  | 'gherkin'
  | 'markdown'
  | 'workbook'
  | 'csv';

/** Source lines are tied to the objects of `suite`, so a copy of it compiles without them. */
export interface LoadedSuite {
  suite: Suite;
  /** For a folder of QA Studio files, the folder. */
  file?: string;
  format: string;
  /** What could not be carried over from another tool's format. */
  notes: string[];
}

type Reading = { format: Format; draft: unknown; notes: string[] };

export const WORKBOOK_NAME = /\.(xlsx|xlsm|xls|ods)$/i;

/** Reads a suite in any format. The content decides which; the file's name settles only what content can't. */
export async function parseSuite(
  content: string | Buffer,
  fileName: string,
  columns: ColumnMap = {},
): Promise<LoadedSuite> {
  try {
    if (Buffer.byteLength(content) > LIMITS.fileBytes) refuseSize();
    const problems: Problem[] = [];
    const { format, draft, notes } =
      typeof content !== 'string' && WORKBOOK_NAME.test(fileName)
        ? as('workbook', (await import('./import/workbook.ts')).importWorkbook(content, columns, problems))
        : await read(await sourceOf(content), extname(fileName).toLowerCase(), columns, problems);
    const name = basename(fileName, extname(fileName)).trim() || 'Tests';
    return { suite: buildSuite(draft, name, problems), file: fileName, format, notes };
  } catch (error) {
    throw error instanceof SuiteError ? error.inFile(fileName) : error;
  }
}

async function sourceOf(content: string | Buffer): Promise<string> {
  const text = typeof content === 'string' ? content : (await decode(content))?.text;
  if (text === undefined || text.includes('\0')) {
    refuse('The file is not text.', "Save it as UTF-8. A workbook's name must end in .xlsx.");
  }
  const source = plainSource(text);
  if (source.split('\n', LIMITS.fileLines + 1).length > LIMITS.fileLines) {
    refuse(`The file has more than ${limitText('fileLines')} lines.`, 'Split it into several suites.');
  }
  return source;
}

/** What the readers see. Every line keeps its number. */
export function plainSource(text: string): string {
  return withoutFence(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
}

/** Takes an object in our shape, or just a list of tests. */
export function suiteFromData(data: unknown): LoadedSuite {
  return { suite: buildSuite(Array.isArray(data) ? { tests: data } : data, 'Tests'), format: 'plainproof', notes: [] };
}

function refuseSize(): never {
  refuse(`The file is larger than ${limitText('fileBytes')} bytes.`, 'Split it into several suites.');
}

/** A suite copied from a chat comes inside a code fence. Its lines keep their numbers. */
function withoutFence(text: string): string {
  const isFenced = /^```\w*\n/.test(text) && text.trimEnd().endsWith('\n```');
  return isFenced ? text.trimEnd().slice(text.indexOf('\n'), -3) : text;
}

const as = (format: Format, { draft, notes }: Imported): Reading => ({ format, draft, notes });

async function read(text: string, extension: string, columns: ColumnMap, problems: Problem[]): Promise<Reading> {
  const opening = /^[ \t]*([^\s#].*)/m.exec(text)?.[1] ?? '';
  const prose = text.replaceAll('\u00a0', ' ');
  const isSheet = /^\.[ct]sv$/.test(extension);
  if (
    extension === '.feature' ||
    (!isSheet && /^(Feature:|@\S)/.test(opening)) ||
    /^\s*# ?language: ?[\w-]+\n\s*[^\sa-z]/.test(text.slice(0, 200))
  ) {
    return as('gherkin', (await import('./import/gherkin.ts')).importGherkin(prose, problems));
  }
  const isMarkdown = /^\.(md|markdown)$/.test(extension);
  const isData =
    /^\.(ya?ml|json)$/.test(extension) || (!isSheet && !isMarkdown && /^([[{]|---|(- )?[\w$]+:(\s|$))/.test(opening));
  if (isData) return readData(readYaml(text, problems), problems);

  const { findHeader, importCsv } = await import('./import/csv.ts');
  if (isSheet || (!isMarkdown && !/^\s*\|?\s*:?-+:?\s*\|/m.test(text) && findHeader(text, columns)))
    return as('csv', importCsv(text, columns, problems));
  const { importAgentE2e, importMarkdown } = await import('./import/markdown.ts');
  const cases = importMarkdown(prose, columns, problems);
  if (cases) return as(cases.hasTables ? 'markdown-table' : 'markdown', cases);
  if (isMarkdown || /^[-*] /.test(opening)) return as('agent-e2e', importAgentE2e(prose));
  // Excel's "Unicode Text", with headers that are not known.
  if (opening.includes('\t')) return as('csv', importCsv(text, columns, problems));
  refuse(
    'This is in no known suite format.',
    'Write YAML with "tests", or end its name in .yaml, .json, .md, .feature, .csv or .xlsx.',
  );
}

function entry(value: unknown, key: string): unknown {
  return isMapping(value) ? Object.entries(value).find(([each]) => plainKey(each) === key)?.[1] : undefined;
}

function listAt(value: unknown, key: string): unknown[] {
  return [entry(value, key) ?? []].flat();
}

async function readData(data: unknown, problems: Problem[]): Promise<Reading> {
  if (entry(data, 'exportversion') !== undefined || entry(data, 'usecase')) {
    return as('qa-studio', (await import('./import/qa-studio.ts')).importQaStudio(data, problems));
  }
  if (listAt(data, 'testcases').some((each) => typeof each === 'string')) {
    return as('genai-ta', (await import('./import/genai-ta.ts')).importGenaiTa(data, problems));
  }
  if (!Array.isArray(data)) {
    const isAdt = listAt(data, 'modules').some((module) => entry(module, 'testcases') !== undefined);
    return isAdt
      ? as('adt', (await import('./import/adt.ts')).importAdt(data, problems))
      : { format: 'plainproof', draft: data, notes: [] };
  }
  if (data.some((test) => listAt(test, 'steps').some((step) => entry(step, 'description')))) {
    return as('cc-test-runner', (await import('./import/cc-test-runner.ts')).importCcTestRunner(data, problems));
  }
  return { format: 'plainproof', draft: { tests: data }, notes: [] };
}
