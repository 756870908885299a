import type { Target } from '../program/target.ts';
import { UNSPACED } from '../sight/languages/index.ts';
import { mentions, normalise, wordsOf } from '../sight/text.ts';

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

function isSameWord(a: string, b: string): boolean {
  const stem = Math.max(4, Math.min(a.length, b.length) - 1);
  const inflects = !/\d/.test(a + b) && Math.abs(a.length - b.length) <= 3 && a.slice(0, stem) === b.slice(0, stem);
  return a === b || inflects;
}

/** Whether a text has each word of a name, endings aside. */
export function speaksOf(text: string, name: string): boolean {
  const [words, wanted] = [wordsOf(text), wordsOf(name)];
  const isThere = (word: string): boolean =>
    words.some((other) => (UNSPACED.test(word) ? other.includes(word) : isSameWord(word, other)));
  return mentions(text, name) || (wanted.length > 0 && wanted.every(isThere));
}

/** Short words join others in most languages. */
export const longWords = (text: string): string[] =>
  wordsOf(text).filter((word) => word.length > 3 || UNSPACED.test(word));

export function namesIn(target: Target | undefined): string[] {
  if (!target) return [];
  const { name, label, column, row, within } = target;
  return [name, label, column, ...(Array.isArray(row) ? row : []), ...namesIn(within)].flatMap((text) => text ?? []);
}

/** What pages of one kind share: their address without its ids and values. */
export function pageKind(url: string): string {
  if (!URL.canParse(url)) return '';
  const { pathname, searchParams, hash } = new URL(url);
  const query = searchParams.size ? `?${[...searchParams.keys()].join('&')}` : '';
  return (pathname + query + hash.replace(/\?.*/, '')).replace(/[^/?&#]*[\d%][^/?&#]*/g, '*');
}
