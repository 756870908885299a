import { type Readers, readerOf, refine, vocabulary } from './form.ts';
import type { Reader, Span } from './span.ts';

export interface List<Item> {
  items: Item[];
  /** Absent for a single item, and for commas alone. */
  joiner?: 'and' | 'or';
}

const joiner = vocabulary({ '[,] and': 'and', '[,] (or|nor)': 'or' });

/** Reads "A", "A and B" or "A, B or C", into as many items as it can. A mix of "and" and "or" is declined. */
export function listOf<Item>(item: Reader<Item>): Reader<List<Item>> {
  const rest = (span: Span) => span.read(readList);
  const split = readerOf({ item, joiner, rest }, '{item} [({joiner}|,) {rest}]', (s) => s);
  const readList: Reader<List<Item>> = refine(split, (s) => {
    const isMixed = s.joiner && s.rest?.joiner && s.joiner !== s.rest.joiner;
    return !isMixed && { items: [s.item, ...(s.rest?.items ?? [])], joiner: s.joiner ?? s.rest?.joiner };
  });
  return readList;
}

/** Reads a list whose items all apply, so one without "or". */
export function allOf<Item>(reader: Reader<Item>): Reader<Item[]> {
  return refine(listOf(reader), ({ joiner, items }) => joiner !== 'or' && items);
}

/** All the sets of fields as one. Declines when a field is given twice, since one of the two would be lost. */
export function merge<Fields extends object>(...sets: (Fields | undefined)[]): Fields | undefined {
  const all = sets.flatMap((fields) => Object.entries(fields ?? {})).filter(([, value]) => value !== undefined);
  return new Map(all).size === all.length ? (Object.fromEntries(all) as Fields) : undefined;
}

/** Reads any run of these patterns, in any order, with or without commas and "and". Their slots are its fields. */
export function detailsOf<Fields extends object>(
  readers: Readers & { [Name in keyof Fields]: Reader<Fields[Name]> },
  ...patterns: string[]
): Reader<Fields> {
  const one = readerOf(readers, patterns.join('|'), (slots) => slots as Fields);
  const rest = (span: Span) => span.read(readAll);
  const readAll: Reader<Fields> = readerOf({ one, rest }, '[,] [and] {one} [{rest}]', (s) => merge(s.one, s.rest));
  return readAll;
}
