import { PIECE_SEPARATOR } from '../../sight/rows.ts';
import { normalise, says } from '../../sight/text.ts';
import { descendants, isMessage, type PageNode, textWithout } from '../../sight/tree.ts';
import { isSame } from '../compare.ts';
import { describeProperty, ifUnreadable, offeredBy, type Property, propertyOf, readEntry } from '../property.ts';
import { expectedValues, phrase, relation } from '../relation.ts';
import { decided, listed, quote } from '../result.ts';
import { witnessesOf } from '../subject.ts';

/** "Desk" comes before "Lamp". */
interface InOrder extends Property {
  values: string[];
}

/** A message that names an entry has no place in their order. */
const isAnnouncement = (part: PageNode): boolean =>
  (part.role === 'alert' || part.role === 'status' || Boolean(part.live)) &&
  isMessage(part) &&
  !descendants(part).some(({ role }) => role === 'row' || role === 'listitem');

function textOfEntry(node: PageNode, claim: InOrder): string {
  if (claim.read === 'text') {
    // A footer's links repeat the words of the page.
    const body = textWithout(node, (part) => isAnnouncement(part) || part.role === 'contentinfo');
    if (claim.values.every((value) => says(body, value))) return body;
  }
  return readEntry(node, claim, isAnnouncement);
}

export function areInOrder(texts: string[], expected: string[]): boolean {
  const lines = texts.length > 1 ? texts : (texts[0]?.split('\n') ?? []);
  // A line of its own is the entry. "Desk Lamp" and "Last edited: Desk" only mention it.
  const place = (value: string): number => {
    const offset = (line: string): number => normalise(line).indexOf(normalise(value));
    const saying = lines.filter((line) => says(line, value));
    const line =
      saying.find((text) => isSame(text.split(PIECE_SEPARATOR)[0] ?? '', value)) ??
      saying.find((text) => offset(text) === 0) ??
      saying[0];
    return line === undefined ? -1 : lines.indexOf(line) + offset(line) / 1e6;
  };
  const places = expected.map(place);
  return places.length > 1 && places.every((at, index) => at >= 0 && (index === 0 || at > (places[index - 1] ?? 0)));
}

export const inOrder = relation<InOrder>({
  from: (check) => (check.is === 'in-order' ? { ...propertyOf(check), values: expectedValues(check) } : undefined),
  describe: (claim) => ({
    subject: describeProperty(claim),
    expected: phrase(claim.not, 'hold, in this order,', claim.values.map(quote)),
  }),
  evaluate(claim, sight, past) {
    const found = witnessesOf(claim, sight, past);
    if ('status' in found) return found;
    const unread = found.nodes.map((node) => ifUnreadable(node, claim)).find(Boolean);
    if (unread) return unread;
    const texts = offeredBy(found.nodes, claim) ?? found.nodes.map((node) => textOfEntry(node, claim));
    return decided(areInOrder(texts, claim.values) !== claim.not, listed(texts.map(quote)), found.nodes);
  },
  rulesOut: () => true,
});
