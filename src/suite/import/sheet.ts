import { type Placed, placedAt, placedList } from '../places.ts';
import type { Step, Test } from '../schema.ts';
import { type Problem, quoted } from '../suite-error.ts';
import { firstOrigin, type Imported, NO_STEPS } from './imported.ts';
import { type Item, itemsIn } from './sheet-cells.ts';
import { type Column, type Columns, findColumns, plainHeader } from './sheet-columns.ts';

export interface Row {
  cells: string[];
  line: number;
}

export interface Table {
  header: string[];
  line: number;
  rows: Row[];
  /** Names the test when no column does. */
  heading?: string;
}

type Entry = Record<Column, string> & { line: number };

/** Test cases with one row each, or one row for each step. */
export function importTables(tables: Table[], problems: Problem[]): Imported {
  const notes = new Set<string>();
  const modules = new Map<string, Partial<Test>[]>();
  const entries = tables.map((table) => readEntries(table, problems, notes));
  for (const table of entries) {
    let module = '';
    for (const rows of groupByTest(table)) {
      module = rows[0].module || module;
      if (!modules.has(module)) modules.set(module, []);
      modules.get(module)?.push(toTest(rows, notes));
    }
  }
  const url = firstOrigin(
    entries.flat().flatMap((entry) => [`Open ${entry.start}`, entry.preconditions, entry.step || entry.steps]),
  );
  return { draft: { url, modules: [...modules].map(([name, tests]) => ({ name, tests })) }, notes: [...notes] };
}

function chooseColumns({ header, rows, heading }: Table): Columns {
  const columns = findColumns(header);
  const holdsNumbers = (index: number) =>
    rows.every(({ cells }) => /^(step ?)?\d*\.?$/i.test(cells[index]?.trim() ?? ''));
  const numbers = columns.steps.filter(
    (index) => /step$/.test(plainHeader(header[index] ?? '')) && holdsNumbers(index),
  );
  columns.number.push(...numbers);
  columns.steps = columns.steps.filter((index) => !numbers.includes(index));
  if (columns.steps.length + columns.step.length === 0) columns.steps = columns.description.splice(0);
  if (columns.title.length === 0) columns.title = columns.description.splice(0);
  if (columns.title.length === 0 && heading) columns.number.push(...columns.id.splice(0));
  return columns;
}

function readEntries(table: Table, problems: Problem[], notes: Set<string>): Entry[] {
  const header = table.header.map(plainHeader).join();
  const rows = table.rows.filter(({ cells }) => cells.map(plainHeader).join() !== header);
  const columns = chooseColumns({ ...table, rows });
  const unused = new Set<string>();
  const entries = rows.map(({ cells, line }) => {
    const used = new Set<number>();
    const values = Object.entries(columns).map(([column, positions]) => {
      const position = positions.find((index) => cells[index]?.trim()) ?? -1;
      used.add(position);
      return [column, cells[position]?.trim() ?? ''];
    });
    const leftOver = cells.flatMap((cell, index) => (cell.trim() && !used.has(index) ? [index] : []));
    for (const index of leftOver) unused.add(table.header[index]?.trim() || `column ${index + 1}`);
    if (leftOver.some((index) => index >= table.header.length)) {
      problems.push({
        line,
        cause: 'This row has more cells than the header.',
        fix: 'Put quotes around a cell that holds the separator.',
      });
    }
    const entry = { ...Object.fromEntries(values), line } as Entry;
    return columns.title.length === 0 && table.heading ? { ...entry, title: table.heading } : entry;
  });
  const slip =
    columns.expected.length + columns.stepExpected.length === 0 && [...unused].find((name) => /^exp[ec]/i.test(name));
  if (slip) {
    const cause = `The column ${quoted(slip)} is not known, so nothing in it would be checked.`;
    problems.push({ line: table.line, cause, fix: 'Name it "Expected Result".' });
  }
  if (unused.size > 0) notes.add(`These columns are not carried over: ${[...unused].join(', ')}.`);
  const isNameless = columns.id.length + columns.title.length === 0 && !table.heading;
  return isNameless
    ? entries.map((entry) => ({ ...entry, title: itemsIn(entry.step || entry.steps)[0]?.text ?? '' }))
    : entries;
}

/** A row goes on with the test above when it repeats that test's id and title, or leaves them blank. */
function groupByTest(entries: Entry[]): [Entry, ...Entry[]][] {
  const tests: [Entry, ...Entry[]][] = [];
  for (const entry of entries) {
    const current = tests.at(-1);
    const agrees = (key: 'id' | 'title' | 'module') => !entry[key] || entry[key] === current?.[0][key];
    const restarts = !entry.id && entry.title && (entry.number === '1' || /^1[.)]\s/.test(entry.steps));
    if (current && agrees('id') && agrees('title') && agrees('module') && !restarts) current.push(entry);
    else tests.push([entry]);
  }
  return tests;
}

function toTest(rows: [Entry, ...Entry[]], notes: Set<string>): Partial<Test> {
  const [first] = rows;
  const preconditions: Placed<Step>[] = [];
  const steps: Placed<Step>[] = [];
  const expected: Placed<string>[] = [];
  for (const row of rows) {
    // Row-per-step exports repeat what belongs to the whole test.
    const fresh = (column: Column) => itemsIn(row === first || row[column] !== first[column] ? row[column] : '');
    for (const { text } of fresh('preconditions')) preconditions.push([text, row.line]);
    const actions = itemsIn(row.step || row.steps);
    const data = itemsIn(row.data)
      .map(({ text }) => text)
      .join('; ');
    if (data && actions.length === 1 && actions[0]) actions[0].text += ` (test data: ${data})`;
    else if (data) preconditions.push([`Test data: ${data}`, row.line]);

    const isByStep = Boolean(row.step || row.stepExpected);
    const results = itemsIn(isByStep ? row.stepExpected : row.expected);
    const isPaired = answersSteps(results, actions) && (isByStep || results.at(-1)?.number === actions.at(-1)?.number);
    if (isPaired && !isByStep)
      notes.add(`${quoted(first.id || first.title)}: each numbered result is checked after the step with its number.`);
    const isFinal = !isPaired && !isByStep && rows.length === 1;
    for (const step of withResults(actions, isFinal ? [] : results, isPaired)) steps.push([step, row.line]);
    if (isFinal || isByStep) for (const { text } of fresh('expected')) expected.push([text, row.line]);
  }
  const tags = first.tags.split(/[,;\n]/).filter((tag) => tag.trim());
  return placedAt(first.line, {
    id: first.id,
    title: first.title.replace(/\s+/g, ' '),
    description: first.description || undefined,
    tags: tags.length > 0 ? tags : undefined,
    start: first.start,
    preconditions: preconditions.length > 0 ? placedList(preconditions) : undefined,
    steps: steps.length + expected.length > 0 ? placedList(steps) : [NO_STEPS],
    expected: expected.length > 0 ? placedList(expected) : undefined,
  });
}

/** Whether every result carries the number of exactly one step. */
function answersSteps(results: Item[], actions: Item[]): boolean {
  const numbers = new Set(actions.map(({ number }) => number));
  if (actions.length < 2 || numbers.size < actions.length) return false;
  return results.length > 0 && results.every(({ number }) => number !== undefined && numbers.has(number));
}

function withResults(actions: Item[], results: Item[], isPaired: boolean): Step[] {
  if (actions.length === 0) return results.map(({ text }) => ({ expect: text }));
  return actions.map((action) => {
    const own = isPaired
      ? results.filter(({ number }) => number === action.number)
      : action === actions.at(-1)
        ? results
        : [];
    return own.length > 0 ? { do: action.text, expect: own.map(({ text }) => text) } : action.text;
  });
}
