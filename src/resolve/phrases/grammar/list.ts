import type { Reader, Span } from './span.ts';

export interface List<Item> {
  items: Item[];
  /** Absent for a single item, and for commas alone. */
  joiner?: 'and' | 'or';
}

const JOINERS = new Map<string, 'and' | 'or'>([
  ['and', 'and'],
  ['or', 'or'],
  ['nor', 'or'],
]);

/** Reads "A", "A and B" or "A, B or C", into as many items as it can. A mix of "and" and "or" is declined. */
export function listOf<Item>(reader: Reader<Item>): Reader<List<Item>> {
  return function readList(span: Span): List<Item> | undefined {
    for (let at = 1; at < span.length - 1; at++) {
      const comma = span.key(at) === ',';
      const joiner = JOINERS.get(span.key(comma ? at + 1 : at));
      if (!comma && !joiner) continue;
      const first = span.slice(0, at).read(reader);
      if (first === undefined) continue;
      const rest = span.slice(at + (comma && joiner ? 2 : 1)).read(readList);
      if (!rest) continue;
      if (joiner && rest.joiner && joiner !== rest.joiner) return undefined;
      return { items: [first, ...rest.items], joiner: joiner ?? rest.joiner };
    }
    const only = span.read(reader);
    return only === undefined ? undefined : { items: [only] };
  };
}

/** Reads a list whose items all apply, so one without "or". */
export function allOf<Item>(reader: Reader<Item>): Reader<Item[]> {
  const readList = listOf(reader);
  return (span) => {
    const list = span.read(readList);
    return list?.joiner === 'or' ? undefined : list?.items;
  };
}
