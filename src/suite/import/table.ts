import { type ColumnMap, howToMap, WHERE_TO_MAP } from '../column-map.ts';
import { type Problem, quoted, SuiteError } from '../suite-error.ts';
import { headerScore, soundsLikeChecks, soundsLikeSteps } from './sheet-columns.ts';

export const ROWS_ABOVE_HEADER = 30;

export interface Row {
  cells: string[];
  line: number;
  /** The cells that are merged with the one above, whose text they repeat. */
  merged?: number[];
  /** One cell across the sheet, which names the tests below it. */
  isBanner?: boolean;
}

export interface Table {
  header: string[];
  line: number;
  rows: Row[];
  /** Names the test when no column does. */
  heading?: string;
  /** Its name, in a workbook with several sheets of tests. */
  sheet?: string;
}

export function headerOf(rows: Row[], map: ColumnMap): Row | undefined {
  return rows.slice(0, ROWS_ABOVE_HEADER).find(({ cells }) => headerScore(cells, map) > 0);
}

/** What is above the header is a title, unless it is a table of tests itself. */
export function tableOf(rows: Row[], { cells, line }: Row, problems: Problem[]): Table {
  const above = rows.filter((row) => row.line < line);
  if (above.filter((row) => filled(row).length > 2).length > 1 && looksLikeTests(above)) {
    problems.push(unknownHeaders(above));
  }
  return { header: cells, line, rows: rows.filter((row) => row.line > line) };
}

const filled = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);

/** The first row that is about as wide as the widest. */
function likelyHeader(rows: Row[]): Row | undefined {
  const start = rows.slice(0, ROWS_ABOVE_HEADER);
  const width = Math.max(...start.map((row) => filled(row).length));
  return start.find((row) => filled(row).length >= width * 0.7);
}

export function unknownHeaders(rows: Row[], sheet?: string): Problem {
  const header = likelyHeader(rows);
  const names = header ? filled(header) : [];
  const found = names.length > 0 ? ` Found: ${names.slice(0, 30).map(quoted).join(', ')}.` : '';
  const example = howToMap(names.find(soundsLikeSteps) ?? 'HEADER', 'steps');
  return {
    line: header?.line ?? 1,
    cause: `No header row ${sheet ? `of the sheet ${quoted(sheet)} ` : ''}has known names for the steps and a title or result.${found}`,
    fix: `Name the columns "Title", "Steps" and "Expected Result", or say what each is: ${example}, and likewise title and expected. ${WHERE_TO_MAP}`,
  };
}

export function refuseHeaders(rows: Row[]): never {
  throw new SuiteError([unknownHeaders(rows)]);
}

const INSTRUCTION =
  /^(\d+[.)]\s*)?(click|go to|navigate|open|type|enter|select|verify|check that|press|log ?in|sign in|the (page|heading) )\b.*\S|^1[.)] .*\s2[.)] /is;

/** Tells tests under headers that we don't know from data, such as a file to upload. */
export function looksLikeTests(rows: Row[]): boolean {
  const header = likelyHeader(rows);
  if (!header) return false;
  const body = rows.filter(({ line }) => line > header.line).slice(0, 50);
  const holding = (test: (cell: string) => boolean) =>
    header.cells.filter((_, index) => {
      const cells = body.map((row) => row.cells[index]?.trim() ?? '').filter(Boolean);
      return cells.length > 0 && cells.filter(test).length * 2 >= cells.length;
    }).length;
  const isNamed = header.cells.some(soundsLikeSteps) && header.cells.some(soundsLikeChecks);
  const hints = header.cells.some((cell) => soundsLikeSteps(cell) || soundsLikeChecks(cell));
  const prose = holding((cell) => cell.split(/\s+/).length >= 3);
  return isNamed || (hints && prose > 0) || holding((cell) => INSTRUCTION.test(cell) && /\s/.test(cell)) > 0;
}
