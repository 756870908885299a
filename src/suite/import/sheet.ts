import type { ColumnMap } from '../column-map.ts';
import { type Item, itemsIn } from '../items.ts';
import { type Placed, placedAt, placedList } from '../places.ts';
import type { Step, Test } from '../schema.ts';
import { type Problem, quoted } from '../suite-error.ts';
import type { Entry } from './entry.ts';
import { firstOrigin, type Imported, NO_STEPS } from './imported.ts';
import type { Column } from './sheet-columns.ts';
import { readEntries } from './sheet-entries.ts';
import type { Table } from './table.ts';
import { withTestData } from './test-data.ts';

type Rows = [Entry, ...Entry[]];

/** Test cases with one row each, or one row for each step. */
export function importTables(tables: Table[], map: ColumnMap, problems: Problem[]): Imported {
  const notes = new Set<string>();
  const sheets = tables.map((table) => readEntries(table, map, problems, notes));
  const ids = sheets.flatMap((entries) => [...new Set(entries.map(({ id }) => id))].filter(Boolean));
  // Each sheet of a workbook may count its tests from 1.
  const shareIds = new Set(ids).size < ids.length;
  for (const [index, entries] of sheets.entries()) {
    const sheet = tables[index]?.sheet;
    if (!sheet) continue;
    if (entries[0]) entries[0].module ||= sheet;
    for (const entry of entries) if (shareIds && entry.id) entry.id = `${sheet}-${entry.id}`;
  }
  return importEntries(sheets, notes);
}

export function importEntries(sheets: Entry[][], notes: Set<string>): Imported {
  const modules = new Map<string, Partial<Test>[]>();
  const openings: string[] = [];
  for (const entries of sheets) {
    let module = '';
    for (const rows of groupByTest(entries)) {
      module = rows[0].module || module;
      if (!modules.has(module)) modules.set(module, []);
      const test = toTest(rows, notes);
      modules.get(module)?.push(test);
      openings.push(`Open ${test.start}`, ...[...(test.preconditions ?? []), ...(test.steps ?? [])].map(actionOf));
    }
  }
  const draft = { url: firstOrigin(openings), modules: [...modules].map(([name, tests]) => ({ name, tests })) };
  return { draft, notes: [...notes] };
}

const actionOf = (step: Step): string => (typeof step === 'string' ? step : ('do' in step && step.do) || '');

/** A row goes on with the test above when it repeats that test's id and title, or leaves them blank. */
function groupByTest(entries: Entry[]): Rows[] {
  const tests: Rows[] = [];
  for (const entry of entries) {
    const current = tests.at(-1);
    const agrees = (key: 'id' | 'title' | 'module') => !entry[key] || entry[key] === current?.[0][key];
    const isTitled = entry.title && !entry.merged.includes('title');
    const restarts = entry.opens || (!entry.id && isTitled && (entry.number === '1' || /^1[.)]\s/.test(entry.steps)));
    if (current && agrees('id') && agrees('title') && agrees('module') && !restarts) current.push(entry);
    else tests.push([entry]);
  }
  return tests;
}

/** A cell that is merged over several rows of a test counts once: a result at its last row, the rest at its first. */
function unmerged(rows: Rows): Entry[] {
  return rows.map((row, index) => {
    const entry = { ...row };
    for (const column of ['step', 'steps'] as const) if (index > 0 && row.merged.includes(column)) entry[column] = '';
    for (const column of ['expected', 'stepExpected'] as const)
      if (rows[index + 1]?.merged.includes(column)) entry[column] = '';
    return entry;
  });
}

function toTest(written: Rows, notes: Set<string>): Partial<Test> {
  const [first] = written;
  const rows = unmerged(written);
  const preconditions: Placed<Step>[] = [];
  const steps: Placed<Step>[] = [];
  const expected: Placed<string>[] = [];
  const parts = withData(rows);
  for (const [index, row] of rows.entries()) {
    // Row-per-step exports repeat what belongs to the whole test.
    const fresh = (column: Column) => itemsIn(index === 0 || row[column] !== rows[0]?.[column] ? row[column] : '');
    for (const { text } of fresh('preconditions')) preconditions.push([text, row.line]);
    const { actions = [], results = [] } = parts[index] ?? {};
    const byStep = isByStep(row);
    const isPaired = answersSteps(results, actions) && (byStep || results.at(-1)?.number === actions.at(-1)?.number);
    if (isPaired && !byStep)
      notes.add(`${quoted(first.id || first.title)}: each numbered result is checked after the step with its number.`);
    const isFinal = !isPaired && !byStep && rows.length === 1;
    if (row.unsupported) steps.push([{ do: row.step, unsupported: row.unsupported }, row.line]);
    else for (const step of withResults(actions, isFinal ? [] : results, isPaired)) steps.push([step, row.line]);
    if (index === 0 || row.gherkin !== first.gherkin)
      for (const step of scenario(row.gherkin)) steps.push([step, row.line]);
    for (const { text } of isFinal ? results : byStep ? fresh('expected') : []) expected.push([text, row.line]);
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

const isByStep = (row: Entry): boolean => Boolean(row.isByStep || row.step || row.stepExpected);

/** Data that is merged over a test's rows, repeated in each, or given before the steps, is for all of its steps. */
function withData(rows: Entry[]): { actions: Item[]; results: Item[] }[] {
  const parts = rows.map((row, index) => {
    const read = (cell: string) => itemsIn(cell).map((item) => ({ ...item, offset: index }));
    return { actions: read(row.step || row.steps), results: read(isByStep(row) ? row.stepExpected : row.expected) };
  });
  const shared = rows[0]?.data ?? '';
  const others = rows.slice(1);
  const isShared =
    others.every(({ data }) => data === shared) ||
    (others.every(({ data }) => !data) && (!parts[0]?.actions.length || shared.includes('\n')));
  if (!isShared)
    return parts.map(({ actions, results }, index) => withTestData(rows[index]?.data ?? '', actions, results));
  if (!shared) return parts;
  const all = withTestData(
    shared,
    parts.flatMap(({ actions }) => actions),
    parts.flatMap(({ results }) => results),
  );
  const filled = parts.map(() => ({ actions: [] as Item[], results: [] as Item[] }));
  for (const kind of ['actions', 'results'] as const)
    for (const item of all[kind]) filled[item.offset]?.[kind].push(item);
  return filled;
}

/** Whether every result carries the number of exactly one step. One step may have been written out as several. */
function answersSteps(results: Item[], actions: Item[]): boolean {
  const steps = actions.filter(({ isResult }) => !isResult).map(({ number }) => number);
  const numbers = new Set(steps);
  const runs = steps.filter((number, at) => number === undefined || number !== steps[at - 1]);
  if (runs.length < 2 || numbers.size < runs.length) return false;
  return results.length > 0 && results.every(({ number }) => number !== undefined && numbers.has(number));
}

function withResults(actions: Item[], results: Item[], isPaired: boolean): Step[] {
  if (actions.length === 0) return results.map(({ text }) => ({ expect: text }));
  return actions.map((action, at) => {
    const isLast = isPaired ? actions[at + 1]?.number !== action.number : at === actions.length - 1;
    const own = results
      .filter(({ number }) => isLast && (!isPaired || number === action.number))
      .map(({ text }) => text);
    if (action.isResult) return { expect: [action.text, ...own] };
    return own.length > 0 ? { do: action.text, expect: own } : action.text;
  });
}

/** The Given, When and Then lines that Xray and Zephyr keep in one cell. */
function scenario(cell: string): Step[] {
  if (/^\s*(Examples|Scenarios):/m.test(cell)) {
    return [{ do: '(outline)', unsupported: 'An outline in a cell is not read; export the test as a .feature file' }];
  }
  let isOutcome = false;
  return cell
    .replace(/^\s*(#|@|Feature:|Scenario:).*/gm, '')
    .split(/\n(?=[ \t]*(?:Given|When|Then|And|But)\s)/i)
    .filter((line) => line.trim())
    .map((line) => {
      const [, keyword = '', text = ''] = /^(?:(Given|When|Then|And|But)\s+)?(.*)/is.exec(line.trim()) ?? [];
      if (!/^(and|but)$/i.test(keyword)) isOutcome = /^then$/i.test(keyword);
      return isOutcome ? { expect: text } : text;
    });
}
