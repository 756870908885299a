import { english } from './english.ts';
import { french } from './french.ts';
import { german } from './german.ts';
import { japanese } from './japanese.ts';
import type { Language } from './language.ts';
import { others } from './others.ts';
import { spanish } from './spanish.ts';

export const LANGUAGES: Partial<Language>[] = [english, german, spanish, french, japanese, others];

/** Scripts without spaces have no word edges to respect. */
export const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

const LETTER = '[\\p{sc=Latin}\\p{sc=Cyrillic}\\d_]';

/** Patterns for the inside of a word, at its start and its end. */
export const WORD_START = `(?:(?<!${LETTER})|(?!${LETTER}))`;
const WORD_END = `(?:(?!${LETTER})|(?<!${LETTER}))`;

/** One pattern for the words of a kind in every language. It needs the flags `iu`. */
export const wordsFor = (kind: keyof Language): string =>
  `(?:${LANGUAGES.flatMap((language) => language[kind] ?? []).join('|')})`;

/** Finds them as whole words anywhere in a text. */
export const anywhere = (kind: keyof Language): RegExp => new RegExp(WORD_START + wordsFor(kind) + WORD_END, 'iu');

/** Matches a text that is nothing else, apart from punctuation. */
export const wholly = (kind: keyof Language): RegExp =>
  new RegExp(`^[^\\p{L}\\p{N}]*${wordsFor(kind)}[^\\p{L}\\p{N}]*$`, 'iu');

/** "Not", in any language. */
export const DENIAL_WORD = new RegExp(`${anywhere('denials').source}|${anywhere('denialsAfter').source}`, 'iu');

const MONTHS = Array.from(
  { length: 12 },
  (_, month) => new RegExp(`^(?:${LANGUAGES.flatMap(({ months }) => months?.[month] ?? []).join('|')})\\.?$`, 'iu'),
);

/** From 1 to 12. */
export const monthNumber = (name: string): number | undefined =>
  MONTHS.findIndex((month) => month.test(name)) + 1 || undefined;
