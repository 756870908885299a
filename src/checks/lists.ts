import type { Comparator } from '../program/check.ts';
import { normalise, says } from '../sight/text.ts';
import { holds } from './compare.ts';
import { isSorted, type Sorting } from './sorting.ts';

/** One row, item or cell of a list. */
export interface Entry {
  text: string;
  /** Its cells, or the other parts that the markup sets apart. */
  pieces: string[];
}

export const isListComparator = (is: Comparator): boolean =>
  ['only', 'in-order', 'ascending', 'descending'].includes(is);

const isEqual = (text: string, value: string): boolean => holds(text, value, { is: 'equals' });
const SEPARATOR = / [-–—|·•] |: |, | ?\(|\n/;

const isNamed = ({ text, pieces }: Entry, value: string): boolean =>
  [text, ...pieces].some(
    (piece) => isEqual(piece, value) || piece.split(SEPARATOR).some((part) => isEqual(part, value)),
  );

function holdsOnly(entries: Entry[], expected: string[]): boolean | undefined {
  const saying = (value: string): Entry[] => entries.filter(({ text }) => says(text, value));
  const naming = expected.map((value) => saying(value).filter((entry) => isNamed(entry, value)));
  // Beside "Lamp" itself, "Lamp Shade" is another thing.
  const matches = expected.map((value, index) => (naming[index]?.length ? naming[index] : saying(value)));
  const matched = new Set(matches.flat());
  if (matched.size < entries.length || matches.some(({ length }) => !length)) return false;
  // With no "Oak Desk" itself, the test may or may not mean "Oak Desk XL". An id is the same in any company.
  if (expected.some((value, index) => !naming[index]?.length && !/[\d@]/.test(value))) return undefined;
  const isExpected = (text: string): boolean => expected.some((value) => isEqual(text, value));
  const hasExtra = ({ text }: Entry): boolean =>
    /\n|, /.test(text) && !text.split(/\n|, /).every(isExpected) && !isExpected(text);
  return entries.some(({ text }) => isExpected(text)) && entries.some(hasExtra) ? undefined : true;
}

function areInOrder(texts: string[], expected: string[]): boolean {
  const lines = texts.length > 1 ? texts : (texts[0]?.split('\n') ?? []);
  // A line of its own is the entry. "Desk Lamp" and "Last edited: Desk" only mention it.
  const place = (value: string): number => {
    const offset = (line: string): number => normalise(line).indexOf(normalise(value));
    const saying = lines.filter((line) => says(line, value));
    const line =
      saying.find((text) => isEqual(text.split(SEPARATOR)[0] ?? '', value)) ??
      saying.find((text) => offset(text) === 0) ??
      saying[0];
    return line === undefined ? -1 : lines.indexOf(line) + offset(line) / 1e6;
  };
  const places = expected.map(place);
  return places.length > 1 && places.every((at, index) => at >= 0 && (index === 0 || at > (places[index - 1] ?? 0)));
}

/** For the comparators that read a whole list. Nothing, when the page does not tell. */
export function listHolds(entries: Entry[], expected: string[], how: Sorting): boolean | undefined {
  const texts = entries.map(({ text }) => text);
  if (how.is === 'only') return holdsOnly(entries, expected);
  return how.is === 'in-order' ? areInOrder(texts, expected) : isSorted(texts, how);
}
