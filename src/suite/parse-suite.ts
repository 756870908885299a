import { basename, extname } from 'node:path';
import { buildSuite } from './build-suite.ts';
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

/** Reads a suite in any format. The content decides which; the file's name settles only what content can't. */
export async function parseSuite(text: string, fileName: string): Promise<LoadedSuite> {
  try {
    if (Buffer.byteLength(text) > LIMITS.fileBytes) refuseSize();
    const problems: Problem[] = [];
    const source = withoutFence(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
    if (source.split('\n', LIMITS.fileLines + 1).length > LIMITS.fileLines) {
      refuse(`The file has more than ${limitText('fileLines')} lines.`, 'Split it into several suites.');
    }
    const { format, draft, notes } = await read(source, extname(fileName).toLowerCase(), problems);
    const name = basename(fileName, extname(fileName)).trim() || 'Tests';
    return { suite: buildSuite(draft, name, problems), file: fileName, format, notes };
  } catch (error) {
    throw error instanceof SuiteError ? error.inFile(fileName) : error;
  }
}

/** Takes an object in our shape, or just a list of tests. */
export function suiteFromData(data: unknown): LoadedSuite {
  return { suite: buildSuite(Array.isArray(data) ? { tests: data } : data, 'Tests'), format: 'plainproof', notes: [] };
}

export function refuseSize(): never {
  refuse(`The file is larger than ${limitText('fileBytes')} bytes.`, 'Split it into several suites.');
}

/** A suite copied from a chat comes inside a code fence. Its lines keep their numbers. */
function withoutFence(text: string): string {
  const isFenced = /^```\w*\n/.test(text) && text.trimEnd().endsWith('\n```');
  return isFenced ? text.trimEnd().slice(text.indexOf('\n'), -3) : text;
}

const as = (format: Format, imported: Imported): Reading => ({ format, ...imported });

async function read(text: string, extension: string, problems: Problem[]): Promise<Reading> {
  if (text.includes('\0')) refuse('The file is not UTF-8 text.', 'Save it as UTF-8; a spreadsheet as "CSV UTF-8".');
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

  if (!isSheet) {
    const { importAgentE2e, importMarkdownTables } = await import('./import/markdown.ts');
    const tables = text.includes('|') && importMarkdownTables(prose, problems);
    if (tables) return as('markdown-table', tables);
    if (isMarkdown || /^[-*] /.test(opening)) return as('agent-e2e', importAgentE2e(prose));
  }
  const { findHeader, importCsv } = await import('./import/csv.ts');
  if (isSheet || findHeader(text)) return as('csv', importCsv(text, problems));
  refuse(
    'This is in no known suite format.',
    'Write YAML with "tests", or end its name in .yaml, .json, .md, .feature or .csv.',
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
