import { type Form, firstOf } from './form.ts';
import type { Reader, Span } from './span.ts';

/** Both sets of fields as one. Declines when a field is given twice, since one of the two would be lost. */
export function merge<First extends object, Second extends object>(
  first: First,
  second?: Second,
): (First & Partial<Second>) | undefined {
  const given = (fields: object): [string, unknown][] =>
    Object.entries(fields).filter(([, value]) => value !== undefined);
  const all = [...given(first), ...given(second ?? {})];
  return new Map(all).size === all.length ? (Object.fromEntries(all) as First & Partial<Second>) : undefined;
}

/** A reader for any run of these forms, in any order, with or without commas and "and" between them. */
export function detailsOf<Fields extends object>(forms: Form<Fields>[]): Reader<Fields> {
  const readOne = (span: Span): Fields | undefined => firstOf(forms, span);
  return function readAll(span): Fields | undefined {
    if (span.key(0) === ',' || span.key(0) === 'and') return span.slice(1).read(readAll);
    for (let at = 1; at < span.length; at++) {
      const first = span.slice(0, at).read(readOne);
      const rest = first && span.slice(at).read(readAll);
      const all = rest && merge(first, rest);
      if (all) return all;
    }
    return span.read(readOne);
  };
}
