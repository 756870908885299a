import { dialects } from '@cucumber/gherkin';
import type { ColumnMap } from '../column-map.ts';
import { type CompiledTest, compileSuite } from '../compile.ts';
import { findHeader } from '../import/csv.ts';
import { type Column, findColumns } from '../import/sheet-columns.ts';
import type { Suite } from '../schema.ts';
import { type Insertion, linesAfter } from './insertion.ts';

type Case = CompiledTest & { module: string; description?: string };
type Writer = (tests: Case[], source: string, columns: ColumnMap) => string[];

const texts = ({ lines }: Case, role: string): string[] =>
  lines.filter((line) => line.role === role).map(({ text }) => text);
const body = ({ lines }: Case) => lines.filter(({ role }) => role !== 'precondition');

const gherkin: Writer = (tests, source) => {
  const dialect = dialects[/^\s*# ?language: ?([\w-]+)/.exec(source)?.[1] ?? 'en'];
  const word = (words: readonly string[] = []) => words.find((each) => each !== '* ') ?? '';
  const keywords = { precondition: word(dialect?.given), step: word(dialect?.when), expect: word(dialect?.then) };
  return tests.flatMap(({ title, tags, lines, description }) => [
    '',
    ...(tags.length > 0 ? [`  ${tags.map((tag) => `@${tag}`).join(' ')}`] : []),
    `  ${dialect?.scenario.at(-1)}: ${title}`,
    ...(description ? [`    ${description}`] : []),
    ...lines.map(({ role, text }) => `    ${keywords[role]}${text}`),
  ]);
};

const markdown: Writer = (tests, source) => {
  const marks = [...source.matchAll(/^(#+) (?!steps|expected|precond|test data)/gim)].at(-1)?.[1] ?? '##';
  return tests.flatMap((test) => {
    const { id, description, start, tags } = test;
    const fields = Object.entries({ ID: id, Description: description, URL: start, Tags: tags.join(', ') });
    const before = texts(test, 'precondition').map((text) => `- ${text}`);
    let number = 0;
    return [
      ...['', `${marks} ${test.title}`, ''],
      ...fields.flatMap(([label, value]) => (value ? [`**${label}:** ${value}`, ''] : [])),
      ...(before.length > 0 ? ['**Preconditions:**', ...before, ''] : []),
      '**Steps:**',
      ...body(test).map(({ role, text }) => (role === 'step' ? `${++number}. ${text}` : `   - Expected: ${text}`)),
    ];
  });
};

/** A row for each step, with the results that follow it. */
const csv: Writer = (tests, source, map) => {
  const header = findHeader(source, map);
  if (!header) return [];
  const columns = findColumns(header.row.cells, map);
  const at = (...kinds: Column[]) => kinds.flatMap((kind) => columns[kind])[0];
  const action = at('step') ?? columns.steps[0];
  const result = at('stepExpected', 'expected', 'result');
  // A spreadsheet would take such a cell for a formula. Reading drops the space again.
  const cell = (text = '') =>
    (/^[=+@-]/.test(text) ? ` ${text}` : text).replace(/^.*["\n,;\t|].*$/s, (all) => `"${all.replaceAll('"', '""')}"`);
  return tests.flatMap((test) => {
    const { id, title, module, description, start, tags } = test;
    const about = {
      id,
      title,
      module,
      description,
      start,
      tags: tags.join(', '),
      preconditions: texts(test, 'precondition').join('\n'),
    };
    const rows = [new Map(Object.entries(about).map(([kind, text]) => [at(kind as Column), text]))];
    for (const { role, text } of body(test)) {
      if (role === 'step' && (rows.at(-1)?.has(action) || rows.at(-1)?.has(result))) rows.push(new Map());
      const column = role === 'step' ? action : result;
      rows.at(-1)?.set(column, [rows.at(-1)?.get(column), text].filter(Boolean).join('\n'));
    }
    return rows.map((row) => header.row.cells.map((_, index) => cell(row.get(index))).join(header.separator));
  });
};

const WRITERS: Record<string, Writer> = { gherkin, csv, markdown, 'markdown-table': markdown };

/** New tests at the end of a file, in its own format. Whether they say all that they should is for the caller to see. */
export function insertionsInProse(
  source: string,
  format: string,
  added: Suite,
  columns: ColumnMap,
): Insertion[] | undefined {
  const written = added.modules.flatMap(({ tests }) => tests);
  const tests = compileSuite({ suite: added }).modules.flatMap(({ name, tests }) =>
    tests.map((test) => ({
      ...test,
      module: name,
      description: written.find(({ id }) => id === test.id)?.description,
    })),
  );
  const lines = WRITERS[format]?.(tests, source, columns);
  return lines && [linesAfter(source.trimEnd().split('\n').length - 1, lines)];
}
