const SLUG_LENGTH = 60;

export function slug(title: string): string {
  const words = title
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['test'];
  return [...words.join('-')].slice(0, SLUG_LENGTH).join('').replace(/-$/, '');
}

/** Hands out names that are not taken, adding a number where one is. */
export function uniqueNames(taken: Iterable<string> = []): (wanted: string) => string {
  const used = new Set(taken);
  const counts = new Map<string, number>();
  return (wanted) => {
    let count = counts.get(wanted) ?? 1;
    let name = wanted;
    while (used.has(name)) name = `${wanted}-${++count}`;
    counts.set(wanted, count);
    used.add(name);
    return name;
  };
}
