import { Lexer, type MarkedToken, Tokenizer, type Tokens } from 'marked';
import type { ColumnMap } from '../column-map.ts';
import { placedAt, placedList } from '../places.ts';
import type { Problem } from '../suite-error.ts';
import type { Imported } from './imported.ts';
import { labelOf, plainText, WrittenCases, withHeadings } from './markdown-cases.ts';
import { importEntries } from './sheet.ts';
import { headerScore } from './sheet-columns.ts';
import { namesItsTests, readEntries } from './sheet-entries.ts';
import { looksLikeTests, type Row, type Table, unknownHeaders } from './table.ts';

const AGENT_E2E_DEFAULTS = {
  url: 'http://localhost:3000',
  variables: { email: 'qa@example.com', password: '{{secret.QA_PASSWORD}}' },
};

/** agent_e2e makes a test of every line but headings, whatever Markdown would make of it, so this does too. */
export function importAgentE2e(text: string): Imported {
  const notes = text.includes('<!--') ? ['HTML comments are not run, although agent_e2e runs them as tests.'] : [];
  const tests = withoutComments(text)
    .split('\n')
    .flatMap((line, index) => {
      const goal = line.trim().replace(/^([-*+•]|\d+[.)])(\s+|$)(\[[ x]\]\s+)?/i, '');
      if (/^(#|```)/.test(goal) || !/[\p{L}\p{N}]/u.test(goal)) return [];
      return [placedAt(index + 1, { title: goal, steps: placedList([[goal, index + 1]]) })];
    });
  return { draft: { ...AGENT_E2E_DEFAULTS, tests }, notes };
}

/** Test cases in tables, or written out under headings. Undefined for a plain list of goals. */
export function importMarkdown(
  text: string,
  map: ColumnMap,
  problems: Problem[],
): (Imported & { hasTables: boolean }) | undefined {
  const notes = new Set<string>();
  const cases = new WrittenCases();
  const strays: Problem[] = [];
  let hasTables = false;
  let line = 1;
  for (const token of blocksOf(withHeadings(withoutComments(text)))) {
    if (token.type === 'heading') cases.addHeading(token.text, token.depth, line);
    else if (token.type === 'table') {
      const table = { ...readTable(token, line), heading: cases.heading };
      const rows = [{ cells: table.header, line }, ...table.rows];
      if (headerScore(table.header, map) > 0 && !isForm(rows)) {
        hasTables = true;
        cases.addEntries(readEntries(table, map, problems, notes), !namesItsTests(table, map));
      } else if (isForm(rows)) for (const { cells, line } of rows) cases.addField(cells[0] ?? '', cells[1] ?? '', line);
      else if (looksLikeTests(rows)) problems.push(unknownHeaders(rows));
      else cases.addOtherTable(line);
    } else if (token.type === 'code' && token.codeBlockStyle !== 'indented') cases.addCode(token.text, line);
    else if (token.type !== 'hr') {
      for (const [offset, each] of token.raw.split('\n').entries()) {
        if (/^\s*\|.*\|\s*$/.test(each)) strays.push({ line: line + offset, ...STRAY_ROW });
        else cases.addLine(each, line + offset);
      }
    }
    line += token.raw.split('\n').length - 1;
  }
  const { entries, leftOut } = cases.finish();
  if (!hasTables && entries.length === 0) return undefined;
  problems.push(...strays.slice(0, 50), ...cases.problems);
  if (leftOut.length > 0) notes.add(`Text outside the tests is not run: lines ${leftOut.slice(0, 50).join(', ')}.`);
  return { ...importEntries([entries], notes), hasTables };
}

const STRAY_ROW = { cause: 'This row is in no table, so it would not run.', fix: 'Remove the blank line above it.' };

function withoutComments(text: string): string {
  return text.replace(/<!--[\s\S]*?(-->|$)/g, (comment) => comment.replace(/[^\n]/g, ''));
}

function blocksOf(text: string): MarkedToken[] {
  // Lines are read one by one, and these blocks can take very long to read.
  const none = () => undefined;
  const tokenizer = Object.assign(new Tokenizer(), {
    list: none,
    blockquote: none,
    lheading: none,
    html: none,
    def: none,
  });
  return new Lexer({ gfm: true, tokenizer }).blockTokens(text) as MarkedToken[];
}

function readTable(token: Tokens.Table, line: number): Table {
  const written = token.raw.split('\n').slice(2);
  const rows = token.rows.map((cells, index) => {
    // Markdown drops the cells past the header's, and the last of them is often the expected result.
    const dropped = (written[index] ?? '')
      .trim()
      .replace(/^\|/, '')
      .split(/(?<!\\)\|/)
      .slice(cells.length);
    return { cells: [...cells.map(({ text }) => plainText(text)), ...dropped], line: line + 2 + index };
  });
  return { header: token.header.map((cell) => cell.text.replaceAll('*', '')), line, rows };
}

/** One case in two columns, with "Steps" and "Expected" down the first. */
function isForm(rows: Row[]): boolean {
  const labels = rows.slice(1).map(({ cells }) => labelOf(cells[0] ?? ''));
  return rows[0]?.cells.length === 2 && labels.some((label) => label === 'steps' || label === 'expected');
}
