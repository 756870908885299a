import { UNSPACED } from '../sight/languages/index.ts';
import { normalise, wordsOf } from '../sight/text.ts';

// Comparisons of a test's words that need no knowledge of its language.

const QUOTED =
  /"([^"]+)"|“([^”]+)”|„([^“”]+)[“”]|«([^»]+)»|[「『]([^」』]+)[」』]|(?<![\p{L}\p{N}])'([^']+)'(?![\p{L}\p{N}])/gu;

export const quotedIn = (text: string): string[] =>
  [...text.matchAll(QUOTED)].map((match) => match.slice(1).join('').trim()).filter(Boolean);

export const isQuoted = (text: string, words: string): boolean =>
  quotedIn(text).some((quoted) => normalise(quoted) === normalise(words));

/** A span starts where a word does, and may stop short of its ending: "Desk" is in "Desks", "paid" not in "unpaid". */
export function hasSpan(text: string, words: string): boolean {
  const [whole, span] = [normalise(text), normalise(words)];
  const pieces = span ? whole.split(span) : [];
  const joins = (a = '', b = ''): boolean => /^[\p{L}\p{N}]{2}$/u.test(a + b) && !UNSPACED.test(a + b);
  return pieces
    .slice(1)
    .some((after, at) => !joins(pieces[at]?.at(-1), span[0]) && !/^\d\d$/.test(`${span.at(-1)}${after[0]}`));
}

/** Short words join others in most languages. */
export const longWords = (text: string): string[] =>
  wordsOf(text).filter((word) => word.length > 3 || UNSPACED.test(word));
