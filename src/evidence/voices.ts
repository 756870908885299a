// A secret that is an ordinary word, such as PASSWORD, is masked only where a text holds data, and never in our own
// words. Any other secret can't be there by chance, and is masked wherever it stands.

/**
 * Whose words a text holds. `data`: the app's or a model's. `ours`: a message, which quotes its data.
 * `author`: a line or a title of a test. `view`: a page with our marks in it. `name`: an identifier.
 */
export type Voice = 'data' | 'ours' | 'author' | 'view' | 'name';

type Range = [from: number, to: number];

/** Their values come from closed lists. */
const FIXED_KEYS = new Set(
  'op do read is status role kind type by resolvedBy cause how tag inputType screenshot drawn method match operation'.split(
    ' ',
  ),
);
const keys = (voice: Voice, names: string): [string, Voice][] => names.split(' ').map((name) => [name, voice]);
const VOICES = new Map([
  ...keys(
    'ours',
    'reading reason expected observed subject actions notes warnings message before after check why error',
  ),
  ...keys('author', 'text line title words module suite name'),
  ...keys('view', 'page'),
  ...keys('name', 'as key id testId formName classes tags'),
]);

/** The voice of the texts under a key of our results. Nothing, for a fixed word. */
export const voiceOf = (key: string): Voice | undefined =>
  FIXED_KEYS.has(key) ? undefined : (VOICES.get(key) ?? 'data');

/** What stands in quotes, which may nest or be cut off, and addresses. */
function quotedIn(text: string): Range[] {
  const ranges = [...text.matchAll(/(?<!\S)(?:https?:\/)?\/\S+|(?<!\w)'[^']*'(?!\w)|“[^”]*”/g)].map(
    ({ 0: { length }, index }): Range => [index, index + length],
  );
  let [depth, from] = [0, 0];
  for (const { index } of text.matchAll(/"/g)) {
    const opens = /^[\s([{:]"[^\s.,;)]/.test(text.slice(index - 1, index + 2));
    if (!depth) from = index;
    depth += !depth || opens ? 1 : -1;
    if (!depth) ranges.push([from, index]);
  }
  return depth ? [...ranges, [from, text.length]] : ranges;
}

function outside(text: string, pattern: RegExp): Range[] {
  const ranges: Range[] = [];
  let from = 0;
  for (const { 0: mark, index } of text.matchAll(pattern)) {
    ranges.push([from, index]);
    from = index + mark.length;
  }
  return [...ranges, [from, text.length]];
}

/** The parts of a text that hold data. */
export function dataRangesOf(text: string, voice: Voice): Range[] {
  if (voice === 'name') return [];
  const unmarked = outside(
    text,
    voice === 'view' ? /\{\{[^{}]*\}\}|\[(?:f?[\d.]+ )?[a-z]+(?=[ ,\]])/g : /\{\{[^{}]*\}\}/g,
  );
  if (voice === 'data' || voice === 'view') return unmarked;
  return quotedIn(text).flatMap(([start, end]) =>
    unmarked.map(([from, to]): Range => [Math.max(start, from), Math.min(end, to)]),
  );
}
