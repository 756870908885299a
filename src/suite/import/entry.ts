import { type Column, findColumns } from './sheet-columns.ts';

/** What one row of a sheet, or one part of a written case, says. */
export type Entry = Record<Column, string> & {
  line: number;
  /** The columns whose cell it shares with the row above. */
  merged: Column[];
  /** It starts a test, even with the title of the one above. */
  opens?: boolean;
  /** Its `expected` is the whole test's, checked at the end. */
  isByStep?: boolean;
  /** Why its step can't run. */
  unsupported?: string;
};

const BLANK = Object.fromEntries(Object.keys(findColumns([], {})).map((column) => [column, ''])) as Record<
  Column,
  string
>;

export function blankEntry(line: number): Entry {
  return { ...BLANK, line, merged: [] };
}
