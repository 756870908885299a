import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS } from '../limits.ts';
import { type Problem, refuse } from '../suite-error.ts';
import type { Imported } from './imported.ts';
import { importTables, type Row } from './sheet.ts';
import { headerScore } from './sheet-columns.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const ROWS_ABOVE_HEADER = 30;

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

/** The separator and row that give the most known column names. */
export function findHeader(text: string): { separator: string; row: Row } | undefined {
  const start = text.slice(0, 100_000);
  const candidates = SEPARATORS.flatMap((separator) => {
    const row = readRows(start, separator, ROWS_ABOVE_HEADER, true).find(({ cells }) => headerScore(cells) > 0);
    return row ? [{ separator, row }] : [];
  });
  return candidates.toSorted((a, b) => headerScore(b.row.cells) - headerScore(a.row.cells))[0];
}

export function importCsv(text: string, problems: Problem[]): Imported {
  const header = findHeader(text);
  if (!header) {
    refuse('No header row names the columns.', 'Add one with "Title" or "ID", "Steps" and "Expected Result".', 1);
  }
  try {
    const rows = readRows(text, header.separator, LIMITS.fileLines);

    return importTables(
      [{ header: header.row.cells, line: header.row.line, rows: rows.filter(({ line }) => line > header.row.line) }],
      problems,
    );
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const lastGood = readRows(text, header.separator, Number(error.records) || 1, true).at(-1);
    const line = lastGood && lastGood.line + lastGood.cells.join('').split('\n').length;
    refuse('A quote opens a cell and is never closed.', 'Close it. Inside a quoted cell, write a quote twice.', line);
  }
}
