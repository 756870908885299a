import { INPUT_NOUNS, PAGE_NOUNS } from './parts/words.ts';

const FOLLOWING =
  /\b(?:all (?:of )?)?(?:the following|these)(?: (?:texts?|words|values|fields|details))?(?![ ]\p{Ll}+s\b)/iu;
const FILLS = /\b(?:fill(?:s|ed)?(?: in| out)?|enter(?:s|ed)?)(?: the form)?(?: with)?$/i;

const cellsOf = (row: string): string[] =>
  row
    .trim()
    .slice(1, -1)
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim().replaceAll('\\|', '|'));

/** "Text" or "Field" at the top of a table may head it or belong to it. */
const mayBeHeader = (cell: string): boolean =>
  PAGE_NOUNS.has(cell.toLowerCase()) || INPUT_NOUNS.has(cell.toLowerCase());

const quote = (cell: string): string => (cell.includes('"') ? `「${cell}」` : `"${cell}"`);

/**
 * A Gherkin step with a table of texts, or of fields and values, as one line for each entry. Nothing for any other
 * table, since its rows and columns relate things that separate texts would not.
 */
export function linesOfTable(text: string): string[] | undefined {
  const [first = '', ...others] = text.trim().split('\n');
  if (!others.length || !others.every((row) => /^\s*\|.*\|\s*$/.test(row))) return undefined;
  const rows = others.map(cellsOf);
  const [before = '', after = ''] = first.replace(/\s*:?\s*$/, '').split(FOLLOWING);
  const head = before.trim();
  if (rows.flat().some((cell) => /[「」]/.test(cell))) return undefined;
  if (FILLS.test(head) && !after && rows.every((row) => row.length === 2)) {
    const entries = /^(field|label)s?$/i.test(rows[0]?.[0] ?? '') ? rows.slice(1) : rows;
    if (!entries.length) return undefined;
    return entries.map(([field = '', value = '']) => `Fill in ${quote(field)} with ${quote(value)}`);
  }
  const isList = rows.length === 1 || (rows.every((row) => row.length === 1) && !mayBeHeader(rows[0]?.[0] ?? ''));
  return isList ? rows.flat().map((cell) => `${head} ${quote(cell)}${after.replace(/^ are\b/, ' is')}`) : undefined;
}
