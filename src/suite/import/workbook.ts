import { type CellObject, read, type WorkSheet } from '@e965/xlsx';
import { unzipSync } from 'fflate';
import { messageOf } from '../../program/user-error.ts';
import type { ColumnMap } from '../column-map.ts';
import { LIMITS, limitText } from '../limits.ts';
import { type Problem, quoted, refuse, SuiteError } from '../suite-error.ts';
import type { Imported } from './imported.ts';
import { importTables } from './sheet.ts';
import { headerOf, looksLikeTests, type Row, refuseHeaders, type Table, tableOf, unknownHeaders } from './table.ts';

/** Stands for a formula that was saved without its value, which must not read as an empty cell. */
const UNCOMPUTED = '#NO-VALUE!';

interface Sheet {
  name: string;
  rows: Row[];
}

/** Every sheet with a header row, hidden or not. Cells are read as they are shown. */
export function importWorkbook(bytes: Buffer, map: ColumnMap, problems: Problem[]): Imported {
  const sheets = readSheets(bytes);
  const tables: Table[] = [];
  const others: string[] = [];
  for (const { name, rows } of sheets) {
    const header = headerOf(rows, map);
    if (header) tables.push({ ...tableOf(rows, header, problems), sheet: name });
    else if (looksLikeTests(rows)) problems.push(unknownHeaders(rows, name));
    else others.push(name);
  }
  if (tables.length === 0) {
    if (problems.length > 0) throw new SuiteError(problems);
    refuseHeaders(sheets[0]?.rows ?? []);
  }
  for (const { sheet = '', rows } of tables) {
    const row = rows.find(({ cells }) => cells.includes(UNCOMPUTED));
    const cause = `Sheet ${quoted(sheet)}: a formula in this row has no saved value.`;
    if (row) problems.push({ line: row.line, cause, fix: 'Open the workbook in Excel and save it.' });
  }
  if (tables.length === 1) delete tables[0]?.sheet;
  const imported = importTables(tables, map, problems);
  if (others.length > 0) imported.notes.push(`These sheets hold no tests: ${others.join(', ')}.`);
  return imported;
}

export function readSheets(bytes: Buffer): Sheet[] {
  try {
    if (bytes.toString('latin1', 0, 2) === 'PK') refuseHugeArchive(bytes);
    // Excel's default date is shown in each reader's own order, so it gets the one that can't be misread.
    const options = { dense: true, dateNF: 'yyyy-mm-dd', cellHTML: false, sheetStubs: true, raw: true };
    const { Sheets } = read(bytes, options);
    const sheets = Object.entries(Sheets).map(([name, sheet]) => ({ name, rows: rowsOf(sheet) }));
    return sheets.filter(({ rows }) => rows.length > 0);
  } catch (error) {
    if (error instanceof SuiteError) throw error;
    refuse(
      `The workbook can't be read: ${messageOf(error).slice(0, 100)}.`,
      'Save it again as .xlsx, with no password.',
    );
  }
}

function refuseHugeArchive(bytes: Buffer): void {
  let size = 0;
  const filter = ({ originalSize }: { originalSize: number }) => {
    size += originalSize;
    return false;
  };
  unzipSync(bytes, { filter });
  if (size > LIMITS.workbookBytes) {
    refuse(`Unpacked, the workbook is larger than ${limitText('workbookBytes')} bytes.`, 'Split it into several.');
  }
}

function shown(cell: CellObject | undefined): string {
  if (cell?.f && (cell.v === undefined || cell.t === 'z')) return UNCOMPUTED;
  if (cell?.t === 'z') return '';
  // The General format would show a long number, such as a phone's, as 4.91701E+11.
  const isCutShort = cell?.t === 'n' && Number.isSafeInteger(cell.v) && /E\+/.test(cell.w ?? '');
  return String((isCutShort ? cell.v : (cell?.w ?? cell?.v)) ?? '').replace(/\r+\n?/g, '\n');
}

function rowsOf(sheet: WorkSheet): Row[] {
  const data: (CellObject[] | undefined)[] = sheet['!data'] ?? [];
  const rows = new Map<number, Row>();
  let size = 0;
  const charge = (cells: number) => {
    size += cells;
    if (size > LIMITS.characters) refuse('The workbook has too many cells.', 'Split it into several.');
  };
  for (const [index, stored = []] of Object.entries(data)) {
    charge(stored.length);
    const cells = Array.from(stored, shown);
    if (cells.some((cell) => cell.trim())) rows.set(Number(index), { cells, line: Number(index) + 1 });
  }
  for (const { s: start, e: end } of sheet['!merges'] ?? []) {
    const top = rows.get(start.r);
    const text = top?.cells[start.c];
    if (!top || !text) continue;
    if (start.c === 0 && end.c >= 2 && top.cells.filter(Boolean).length === 1) top.isBanner = true;
    charge(end.r - start.r);
    for (let index = start.r + 1; index <= end.r; index++) {
      const row = rows.get(index);
      if (!row) continue;
      row.cells[start.c] = text;
      row.merged = [...(row.merged ?? []), start.c];
    }
  }
  const width = [...rows.values()].reduce((most, { cells }) => Math.max(most, cells.length), 0);
  charge(width * rows.size);
  return [...rows.values()].map((row) => ({
    ...row,
    cells: Array.from({ length: width }, (_, at) => row.cells[at] ?? ''),
  }));
}
