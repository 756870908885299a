/** A run of fewer lines is no longer than the note that would replace it. */
const SHORTEST_RUN = 3;

/** How a page's text differs from the one before, in the shorter of two forms. */
export function describeChange(before: string[], after: string[]): string {
  const [listed, abridged] = [listChanges(before, after).join('\n'), abridge(before, after).join('\n')];
  return listed.length <= abridged.length ? listed || 'No change.' : abridged;
}

/** The lines that went (-), came (+) or moved, so that a sorted table does not pass for an unchanged one. */
function listChanges(before: string[], after: string[]): string[] {
  const places = new Map<string, number[]>();
  for (const [at, line] of before.entries()) places.set(line, [...(places.get(line) ?? []), at]);
  const repeated = new Set([...places].flatMap(([line, all]) => (all.length > 1 ? line : [])));
  const order: number[] = [];
  const came = after.filter((line) => {
    const at = places.get(line)?.shift();
    if (at !== undefined && !repeated.has(line)) order.push(at);
    return at === undefined;
  });
  const went = [...places.values()].flat().sort((a, b) => a - b);
  const sorted = order.toSorted((a, b) => a - b);
  // A field's line changes only in its value, and the new value says it all.
  const withoutValues = (line = ''): string => line.replace(/ = ".*?"(?=[ \]])/g, '');
  const refilled = new Set(came.map(withoutValues));
  return [
    ...went.filter((at) => !refilled.has(withoutValues(before[at]))).map((at) => `- ${before[at]?.trim()}`),
    ...came.map((line) => `+ ${line.trim()}`),
    ...order.filter((at, place) => at !== sorted[place]).map((at) => `moved: ${before[at]?.trim()}`),
  ];
}

/** The new page, with a note in place of each stretch that the old one had too, such as its navigation. */
function abridge(before: string[], after: string[]): string[] {
  const lines: string[] = [];
  for (let at = 0; at < after.length; ) {
    const from = before.indexOf(after[at] ?? '');
    let length = 0;
    while (from >= 0 && at + length < after.length && before[from + length] === after[at + length]) length++;
    if (length < SHORTEST_RUN) length = 1;
    lines.push(length > 1 ? `${after[at]} …${length - 1} more lines as before` : (after[at] ?? ''));
    at += length;
  }
  return lines;
}
