import { Lexer, type MarkedToken, Tokenizer } from 'marked';
import { placedAt, placedList } from '../places.ts';
import type { Problem } from '../suite-error.ts';
import type { Imported } from './imported.ts';
import { importTables, type Table } from './sheet.ts';
import { headerScore } from './sheet-columns.ts';

const AGENT_E2E_DEFAULTS = {
  url: 'http://localhost:3000',
  variables: { email: 'qa@example.com', password: '{{secret.QA_PASSWORD}}' },
};

/** agent_e2e makes a test of every line but headings, whatever Markdown would make of it, so this does too. */
export function importAgentE2e(text: string): Imported {
  const notes: string[] = [];
  const uncommented = text.replace(/<!--[\s\S]*?(-->|$)/g, (comment) => {
    if (notes.length === 0) notes.push('HTML comments are not run, although agent_e2e runs them as tests.');
    return comment.replace(/[^\n]/g, '');
  });
  const tests = uncommented.split('\n').flatMap((line, index) => {
    const goal = line.trim().replace(/^([-*+•]|\d+[.)])(\s+|$)(\[[ x]\]\s+)?/i, '');
    if (/^(#|```)/.test(goal) || !/[\p{L}\p{N}]/u.test(goal)) return [];
    return [placedAt(index + 1, { title: goal, steps: placedList([[goal, index + 1]]) })];
  });
  return { draft: { ...AGENT_E2E_DEFAULTS, tests }, notes };
}

/** Test cases written as Markdown tables. One with no title column is a single test, named by its heading. */
export function importMarkdownTables(text: string, problems: Problem[]): Imported | undefined {
  const tables: Table[] = [];
  const leftOut: number[] = [];
  let heading: string | undefined;
  let line = 1;
  const plain = (cell: { text: string }) =>
    cell.text.replace(/<br\s*\/?>/gi, '\n').replace(/`([^`]+)`|\*\*([^\s*][^*]*)\*\*/g, '"$1$2"');
  // Only headings and tables matter, and these other blocks can take very long to read.
  const none = () => undefined;
  const tokenizer = Object.assign(new Tokenizer(), {
    list: none,
    blockquote: none,
    lheading: none,
    html: none,
    def: none,
  });
  for (const token of new Lexer({ gfm: true, tokenizer }).blockTokens(text) as MarkedToken[]) {
    if (token.type === 'heading') heading = token.text;
    else if (token.type === 'table' && headerScore(token.header.map((cell) => cell.text.replaceAll('*', ''))) > 0) {
      const rows = token.rows.map((cells, index) => ({ cells: cells.map(plain), line: line + 2 + index }));
      tables.push({ header: token.header.map((cell) => cell.text.replaceAll('*', '')), line, rows, heading });
    } else if (token.type !== 'space' && token.type !== 'hr') leftOut.push(line);
    line += token.raw.split('\n').length - 1;
  }
  if (tables.length === 0) return undefined;
  const imported = importTables(tables, problems);
  if (leftOut.length > 0) imported.notes.push(`Text outside the tables is not run: lines ${leftOut.join(', ')}.`);
  return imported;
}
