import { CsvError, parse } from 'csv-parse/sync';
import type { ColumnMap } from '../column-map.ts';
import { LIMITS } from '../limits.ts';
import { type Problem, refuse } from '../suite-error.ts';
import type { Imported } from './imported.ts';
import { importTables } from './sheet.ts';
import { headerScore } from './sheet-columns.ts';
import { headerOf, ROWS_ABOVE_HEADER, type Row, refuseHeaders, tableOf } from './table.ts';

const SEPARATORS = [',', ';', '\t', '|'];

function readRows(text: string, delimiter: string, to: number, lenient = false): Row[] {
  const rows: Row[] = [];
  parse(text, {
    delimiter,
    to,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: lenient,
    skip_records_with_empty_values: true,
    on_record: (cells: string[], { lines }) => {
      rows.push({ cells, line: lines - (cells.join('').split('\n').length - 1) });
      return cells;
    },
  });
  return rows;
}

function openings(text: string): { separator: string; rows: Row[] }[] {
  const start = text.slice(0, 100_000);
  return SEPARATORS.map((separator) => ({ separator, rows: readRows(start, separator, ROWS_ABOVE_HEADER * 2, true) }));
}

/** The separator and row that give the most known column names. */
export function findHeader(text: string, map: ColumnMap): { separator: string; row: Row } | undefined {
  const candidates = openings(text).flatMap(({ separator, rows }) => {
    const row = headerOf(rows, map);
    return row ? [{ separator, row }] : [];
  });
  return candidates.toSorted((a, b) => headerScore(b.row.cells, map) - headerScore(a.row.cells, map))[0];
}

/** The first rows of a sheet with no known header, by the separator that most of them agree on. */
export function firstRows(text: string): Row[] {
  const agreement = (rows: Row[]) =>
    rows.reduce((sum, { cells }, at) => sum + (cells.length === rows[at + 1]?.cells.length ? cells.length - 1 : 0), 0);
  return openings(text).toSorted((a, b) => agreement(b.rows) - agreement(a.rows))[0]?.rows ?? [];
}

export function importCsv(text: string, map: ColumnMap, problems: Problem[]): Imported {
  const header = findHeader(text, map) ?? refuseHeaders(firstRows(text));
  try {
    return importTables(
      [tableOf(readRows(text, header.separator, LIMITS.fileLines), header.row, problems)],
      map,
      problems,
    );
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const lastGood = readRows(text, header.separator, Number(error.records) || 1, true).at(-1);
    const line = lastGood && lastGood.line + lastGood.cells.join('').split('\n').length;
    refuse('A quote opens a cell and is never closed.', 'Close it. Inside a quoted cell, write a quote twice.', line);
  }
}
