import { type ColumnMap, howToMap, WHERE_TO_MAP } from '../column-map.ts';
import { itemsIn, saysNothing } from '../items.ts';
import { type Problem, quoted } from '../suite-error.ts';
import { blankEntry, type Entry } from './entry.ts';
import {
  type Column,
  type Columns,
  findColumns,
  plainHeader,
  soundsLikeChecks,
  soundsLikeSteps,
} from './sheet-columns.ts';
import type { Row, Table } from './table.ts';
import { readXrayRows } from './xray.ts';

/** Every such column is read. Of the other kinds, the first that is filled. */
const JOINED: Column[] = ['expected', 'stepExpected', 'tags', 'preconditions'];
const VERDICT =
  /^(pass(ed)?|fail(ed)?|p|f|n?ok|ko|blocked|skip(ped)?|pending|to ?do|wip|retest|un(tested|executed)|not (run|tested|executed)|as expected|[^\p{L}\p{N}]*)$/iu;
/** Columns about a test, which hold no part of it. */
const BOOKKEEPING =
  /priorit|severit|status|state$|type$|owner|author|assign|report|creat|updat|modif|execut|tester|by$|date|time|estimate|version|sprint|release|milestone|requirement|reference|coverage|link|attachment|comment|note|remark|actual|automat|environment|browser|platform|project|template|id$|key$|count$/;

const textsIn = (rows: Row[], index: number): string[] =>
  rows.map(({ cells }) => cells[index]?.trim() ?? '').filter((text) => !saysNothing(text));

export function namesItsTests({ header }: Table, map: ColumnMap): boolean {
  const { title, description, steps, step } = findColumns(header, map);
  return title.length > 0 || (description.length > 0 && steps.length + step.length > 0);
}

function chooseColumns({ header, rows, heading }: Table, map: ColumnMap): Columns {
  const columns = findColumns(header, map);
  const hasText = (index: number) => textsIn(rows, index).length > 0;
  const holdsNumbers = (index: number) => textsIn(rows, index).every((text) => /^(step ?)?\d*\.?$/i.test(text));
  const numbers = columns.steps.filter(
    (index) => /step$/.test(plainHeader(header[index] ?? '')) && holdsNumbers(index),
  );
  columns.number.push(...numbers);
  columns.steps = columns.steps.filter((index) => !numbers.includes(index));
  const results = columns.result.splice(0);
  if (![...columns.expected, ...columns.stepExpected].some(hasText)) {
    columns.expected.push(...results.filter((index) => !textsIn(rows, index).every((text) => VERDICT.test(text))));
  }
  if (
    columns.steps.length + columns.step.length + columns.gherkin.length + numbers.length === 0 ||
    (numbers.some(hasText) && columns.steps.length + columns.step.length === 0)
  )
    columns.steps = columns.description.splice(0);
  if (columns.title.length === 0) columns.title = columns.description.splice(0);
  if (columns.title.length === 0 && heading) columns.number.push(...columns.id.splice(0));
  // Jira gives both a key and a number. Rows must all go by the same one.
  const titled = rows.filter(({ cells }) => columns.title.some((index) => cells[index]?.trim()));
  const whole = columns.id.find((index) => titled.length > 0 && textsIn(titled, index).length === titled.length);
  if (whole !== undefined) columns.id = [whole];
  return columns;
}

/** What each row says. A column that may hold checks or steps and is not read is a problem, not a note. */
export function readEntries(table: Table, map: ColumnMap, problems: Problem[], notes: Set<string>): Entry[] {
  const header = table.header.map(plainHeader).join();
  const all = table.rows.filter(({ cells }) => cells.map(plainHeader).join() !== header);
  const rows = all.filter(({ isBanner }) => !isBanner);
  const columns = chooseColumns({ ...table, rows }, map);
  const mapped = new Set(Object.keys(map).map(plainHeader));
  const unused = new Set<number>();
  const found: Problem[] = [];
  let banner = '';
  const entries = all.flatMap(({ cells, line, merged = [], isBanner }) => {
    if (isBanner) {
      banner = cells.join('').trim();
      return [];
    }
    const entry = blankEntry(line);
    const used = new Set(columns.ignore);
    for (const [column, positions] of Object.entries(columns) as [Column, number[]][]) {
      const read = positions
        .filter((index) => cells[index]?.trim())
        .filter(
          (index, at) =>
            at === 0 ||
            JOINED.includes(column) ||
            (column === 'steps' && mapped.has(plainHeader(table.header[index] ?? ''))),
        );
      for (const index of read) used.add(index);
      entry[column] = joinCells(
        read.map((index) => cells[index]?.trim() ?? ''),
        column,
      );
      if (read.some((index) => merged.includes(index))) entry.merged.push(column);
    }
    entry.module ||= banner;
    const leftOver = cells.flatMap((cell, index) => (cell.trim() && !used.has(index) ? [index] : []));
    for (const index of leftOver.filter((each) => each < table.header.length)) unused.add(index);
    if (leftOver.some((index) => index >= table.header.length)) {
      const fix = 'Put quotes around a cell that holds the separator. In Markdown, write \\| for a bar.';
      found.push({ line, cause: 'This row has more cells than the header.', fix });
    }
    return columns.title.length === 0 && table.heading ? { ...entry, title: table.heading } : entry;
  });

  const nameOf = (index: number) => table.header[index]?.trim() || `column ${index + 1}`;
  const read = readXrayRows(entries, found, notes);
  const hasResults = read.some((entry) => entry.expected || entry.stepExpected || entry.gherkin);
  const known = Object.values(findColumns(table.header, map)).flat();
  for (const index of unused) {
    const isSecond = columns.steps.includes(index) && textsIn(rows, index).length > 0;
    const unknown = known.includes(index) ? undefined : mayHold(nameOf(index), textsIn(rows, index), hasResults);
    const meaning = isSecond ? 'steps' : unknown;
    if (!meaning) continue;
    const name = nameOf(index);
    found.push({
      line: table.line,
      cause: `The column ${quoted(name)} is ${isSecond ? 'a second one of steps' : 'not known'}, so nothing in it would be ${meaning === 'steps' ? 'done' : 'checked'}.`,
      fix: table.header[index]?.trim()
        ? `Say what it is, with ${howToMap(name, meaning)} or ${howToMap(name, 'ignore')}. ${WHERE_TO_MAP}`
        : 'Give it a header, such as "Expected Result" or "Notes".',
    });
  }
  const where = table.sheet ? `Sheet ${quoted(table.sheet)}: ` : '';
  for (const problem of found) problems.push({ ...problem, cause: where + problem.cause });
  if (unused.size > 0)
    notes.add(`These columns are not carried over: ${[...new Set([...unused].map(nameOf))].join(', ')}.`);
  const isNameless = columns.id.length + columns.title.length === 0 && !table.heading;
  return isNameless
    ? read.map((entry) => {
        const goesOn = Number.parseInt(entry.number, 10) > 1;
        const title = goesOn ? '' : (itemsIn(entry.step || entry.steps)[0]?.text ?? '');
        return { ...entry, title, opens: Boolean(title) };
      })
    : read;
}

function joinCells(cells: string[], column: Column): string {
  const distinct = column === 'steps' ? cells : [...new Set(cells)];
  if (distinct.length < 2 || column === 'tags') return distinct.join('\n');
  return distinct.flatMap((cell) => itemsIn(cell).map(({ text }) => text)).join('\n');
}

function mayHold(header: string, texts: string[], hasResults: boolean): 'expected' | 'steps' | undefined {
  if (texts.every((text) => VERDICT.test(text))) return undefined;
  const isBookkeeping = BOOKKEEPING.test(plainHeader(header));
  if (soundsLikeChecks(header) && (!isBookkeeping || /^expect/i.test(header))) return 'expected';
  if (isBookkeeping) return undefined;
  const isProse = texts.some((text) => /\p{L}\S*\s+\S/u.test(text));
  if (
    /^(test )?(step|action)s? ?\d/i.test(header) ||
    (soundsLikeSteps(header) && isProse && !/name|field/i.test(header))
  )
    return 'steps';
  return hasResults ? undefined : 'expected';
}
