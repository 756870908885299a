/** Where and how a value was written. */
export interface Place {
  line?: number;
  /** false: a bare word in a file, which may stand for a number or a switch where text is allowed too. */
  quoted?: boolean;
  /** Written as a `|` block, whose text starts on the next line. */
  block?: boolean;
}

// Kept beside the data, not in it, so that a suite stays plain JSON and its steps stay plain strings.
const places = new WeakMap<object, Map<PropertyKey, Place>>();

export function setPlace(container: object, key: PropertyKey, place: Place | undefined): void {
  if (place) places.set(container, (places.get(container) ?? new Map()).set(key, place));
}

export function placeOf(container: object, key: PropertyKey): Place | undefined {
  return places.get(container)?.get(key);
}

/** The line of one entry or, failing that, of the container's first. */
export function lineOf(container: object, key?: PropertyKey): number | undefined {
  const entries = places.get(container);
  return ((key === undefined ? undefined : entries?.get(key)) ?? entries?.values().next().value)?.line;
}

export type Placed<Value> = [value: Value, line: number | undefined];

export function placedList<Value>(entries: Placed<Value>[]): Value[] {
  const list = entries.map(([value]) => value);
  for (const [index, [, line]] of entries.entries()) setPlace(list, index, { line });
  return list;
}

/** Marks all of an object's entries as written on one line. */
export function placedAt<Value extends object>(line: number | undefined, value: Value): Value {
  for (const key of Object.keys(value)) setPlace(value, key, { line });
  return value;
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** People write one key as expectedResult, expected_result or Expected Result. */
export function plainKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, '');
}
