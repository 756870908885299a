import { PIECE_SEPARATOR, textsIn } from '../../sight/rows.ts';
import { says } from '../../sight/text.ts';
import { isSame } from '../compare.ts';
import { describeProperty, ifUnreadable, offeredBy, type Property, propertyOf, readEntry } from '../property.ts';
import { expectedValues, phrase, relation } from '../relation.ts';
import { decided, listed, quote, unknown } from '../result.ts';
import { witnessesOf } from '../subject.ts';

/** The list holds only "Lamp" and "Desk", in any order. */
interface Only extends Property {
  values: string[];
}

/** One row, item or cell of a list. */
interface Entry {
  text: string;
  /** Its cells, or the other parts that the markup sets apart. */
  pieces: string[];
}

const isNamed = ({ text, pieces }: Entry, value: string): boolean =>
  [text, ...pieces].some(
    (piece) => isSame(piece, value) || piece.split(PIECE_SEPARATOR).some((part) => isSame(part, value)),
  );

/** Nothing, when an entry says more than the test does. */
export function holdsOnly(entries: Entry[], expected: string[]): boolean | undefined {
  const saying = (value: string): Entry[] => entries.filter(({ text }) => says(text, value));
  const naming = expected.map((value) => saying(value).filter((entry) => isNamed(entry, value)));
  // Beside "Lamp" itself, "Lamp Shade" is another thing.
  const matches = expected.map((value, index) => (naming[index]?.length ? naming[index] : saying(value)));
  const matched = new Set(matches.flat());
  if (matched.size < entries.length || matches.some(({ length }) => !length)) return false;
  // With no "Oak Desk" itself, the test may or may not mean "Oak Desk XL". An id is the same in any company.
  if (expected.some((value, index) => !naming[index]?.length && !/[\d@]/.test(value))) return undefined;
  const isExpected = (text: string): boolean => expected.some((value) => isSame(text, value));
  const hasExtra = ({ text }: Entry): boolean =>
    /\n|, /.test(text) && !text.split(/\n|, /).every(isExpected) && !isExpected(text);
  return entries.some(({ text }) => isExpected(text)) && entries.some(hasExtra) ? undefined : true;
}

export const only = relation<Only>({
  from: (check) => (check.is === 'only' ? { ...propertyOf(check), values: expectedValues(check) } : undefined),
  describe: (claim) => ({
    subject: describeProperty(claim),
    expected: phrase(claim.not, 'hold only', claim.values.map(quote)),
  }),
  evaluate(claim, sight, past) {
    const found = witnessesOf(claim, sight, past);
    if ('status' in found) return found;
    const unread = found.nodes.map((node) => ifUnreadable(node, claim)).find(Boolean);
    if (unread) return unread;
    const { nodes } = found;
    const entries =
      offeredBy(nodes, claim)?.map((text) => ({ text, pieces: [] })) ??
      nodes.map((node) => ({ text: readEntry(node, claim), pieces: textsIn(node) }));
    const [held, observed] = [holdsOnly(entries, claim.values), listed(entries.map(({ text }) => quote(text)))];
    if (held === undefined) return unknown(`it has entries that say more than that: ${observed}`, nodes);
    return decided(held !== claim.not, observed, nodes);
  },
  rulesOut: () => true,
});
