import { denialBefore } from './denial.ts';
import { anywhere, UNSPACED } from './languages/index.ts';

/** Most names on a page have nothing to tidy, and every one of them is compared. */
const TIDY = /^[!-~]+(?: [!-~]+)*$/;

/** The zeros of Arabic, Persian, Devanagari, Bengali and Thai. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50];
const latinDigit = (digit: string): string =>
  String(digit.charCodeAt(0) - (ZEROS.findLast((zero) => zero <= digit.charCodeAt(0)) ?? 0));

/** Direction marks, joiners, soft hyphens and the like. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

export const withoutInvisibles = (text: string): string => text.replace(INVISIBLE, '');

/** Text as it is compared: one kind of space, quote and dash, and no letter case unless asked. */
export function normalise(text: string, matchCase = false): string {
  if (text.length < 200 && TIDY.test(text)) return matchCase ? text : text.toLowerCase();
  const plain = text
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/[٠-٩۰-۹०-९০-৯๐-๙]/g, latinDigit)
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\u2212\s(?=\p{Sc}\d)/gu, '-')
    .replace(/[\u2010-\u2014\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
  return matchCase ? plain : plain.toLowerCase();
}

/** Without the icons, bullets and punctuation at its ends. Signs and units stay: "-5" is not "5", nor "C++" "C". */
export function undecorated(text: string): string {
  if (/^[a-z\d]/i.test(text) && /[a-z\d]/i.test(text.slice(-1))) return text;
  const core = text
    .replace(/^(?:(?![-+(.]\p{Sc}?\d|(?<![<>])[<>≤≥] ?\p{Sc}?\d)[^\p{L}\p{N}\p{Sc}])+/u, '')
    .replace(
      /(?<=[\p{L}\p{N}\p{Sc}%+#])(?<![^\p{L}\p{N}+#][+#])\p{M}*(?:[^\p{L}\p{N}\p{Sc}%+#]| [+#])+$/u,
      (end) => /^\p{M}*/u.exec(end)?.[0] ?? '',
    );
  return core || text;
}

const isWordPart = (character = ''): boolean => /[\p{L}\p{N}\p{M}_]/u.test(character) && !UNSPACED.test(character);

function startsCleanly(before: string, needle: string): boolean {
  if (/^\d+\.\d/.test(needle) && /(^|[^\p{L}\p{N}])v$/u.test(before)) return true;
  if (isWordPart(needle[0]) && isWordPart(before.at(-1))) return false;
  if (!/^(\p{Sc} ?)?\d/u.test(needle)) return true;
  const continuesNumber = /^\d/.test(needle) && /\d[.,']$/.test(before);
  return !continuesNumber && !/(^|[^\p{L}\p{N}])-\p{Sc}?$/u.test(before);
}

function endsCleanly(after: string, needle: string): boolean {
  if (isWordPart(needle.at(-1)) && isWordPart(after[0])) return false;
  if (/\d$/.test(needle) && /^ [mb]illion/i.test(after)) return false;
  return !/\d$/.test(needle) || !/^[.,']\d/.test(after) || /^\.(?!000(?!0))0+(?![\d.])/.test(after);
}

type Fit = (before: string, after: string, needle: string) => boolean;

const fitsAt = (haystack: string, needle: string, at: number, fits: Fit): boolean =>
  fits(haystack.slice(Math.max(0, at - 48), at), haystack.slice(at + needle.length, at + needle.length + 8), needle);

function occurs(haystack: string, needle: string, fits: Fit): boolean {
  if (!needle) return false;
  for (let at = haystack.indexOf(needle); at >= 0; at = haystack.indexOf(needle, at + 1)) {
    if (fitsAt(haystack, needle, at, fits)) return true;
  }
  return false;
}

/** Whether it is only a part of a date, a time, a code, a negative amount, an address or a file's name. */
const isFragment: Fit = (before, after, needle) => {
  // "C++", "Pro+" and "99+" are other things, though "Ctrl+S" has "Ctrl".
  if (/[\p{L}\p{N}+]$/u.test(needle) && /^[+#]+(?![+#\p{L}\p{N}])/u.test(after)) return true;
  if (/^\d+$/.test(needle)) return /\d[-/:]$/.test(before) || /^[-/:]\d/.test(after);
  if (/\d[.,]\d\d$/.test(needle)) return /^-( |$)/.test(after);
  if (/^\d\d?:\d\d/.test(needle) && /\d:$/.test(before)) return true;
  if (/^(\S+@\S|[\w-]+\.[a-z]{2,4}$|[a-z]+-[\w-]*\d$)/i.test(needle) && /\w-$/.test(before)) return true;
  if (/^\S+@\S/.test(needle) && /\w[+.]$/.test(before)) return true;
  if (/^[a-f]$/i.test(needle)) return /^[-+]( |$)/.test(after);
  if (/^(\p{So})\1+$/u.test(needle)) return before.endsWith(needle.slice(-1)) || after.startsWith(needle.slice(0, 1));
  if (/(@\S*\w|\w\.[a-z]{2,})$/i.test(needle) && /^[-.]\w/.test(after)) return true;
  return /(^|\s)\p{L}[\p{L}\d-]*\d$/u.test(needle) && /^-[\p{L}\d]/u.test(after);
};

const isWhole: Fit = (before, after, needle) =>
  startsCleanly(before, needle) && endsCleanly(after, needle) && !isFragment(before, after, needle);

/** A space that does not break binds "1 250" into one number. Written as the Swiss do, it outlasts `normalise`. */
const bindThousands = (text: string): string => text.replace(/(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))/g, "'");

/** An amount that has a line to itself is negative after a dash or in brackets. In a sentence it need not be. */
export const bindFigures = (text: string): string =>
  bindThousands(text)
    .replace(/^- (?=\p{Sc} ?\d[\d.,]*$)|^\((\p{Sc}[\d.,]+)\)$/gmu, '-$1')
    .replace(/(\p{Sc}) ?\((\d[\d.,]*)\)/gu, '-$1$2');

/** As whole words and numbers. Both texts are normalised already. */
export const hasWords = (haystack: string, needle: string): boolean => occurs(haystack, needle, isWhole);

export const isWholeAt = (haystack: string, needle: string, at: number): boolean =>
  fitsAt(haystack, needle, at, isWhole);

export const mentions = (text: string, words: string): boolean => hasWords(normalise(text), normalise(words));

function isDenied(text: string, before: string, found: string): boolean {
  const denial = denialBefore(before, found);
  if (denial === undefined) return false;
  const phrase = normalise(denial + found.split(' ')[0]);
  // A "No" or "Never" before a capital or a figure may be a cell of its own, and what follows another.
  const lines = text.split(/\n|(?<=\bNo|\bNever) (?!\p{Ll})/u);
  return lines.some((line) => normalise(line).includes(phrase));
}

/** Whether the text says these words: whole, and not straight after a "not" on the same line. */
export function says(text: string, words: string, matchCase = false): boolean {
  const needle = normalise(words, matchCase);
  const haystack = normalise((/^[-(]|\p{Sc} ?\(/u.test(needle) ? bindThousands : bindFigures)(text), matchCase);
  const affirmed: Fit = (before, after, found) => isWhole(before, after, found) && !isDenied(text, before, found);
  // Style sheets add marks such as "** " that people see and copy, but that are not in the page's text.
  const bare = needle.replace(/^[*>»•!]+ /, '');
  const bound = bindThousands(bare.replace(/(?<=\d) (?=\d)/g, '\u00a0')).replaceAll('\u00a0', ' ');
  return [...new Set([needle, bare, bound])].some((form) => occurs(haystack, form, affirmed));
}

/** The match that breaks an absence: "Error" is in "Errors", but "active" is not in "inactive", nor 12 in 120. */
export function resembles(text: string, words: string, matchCase = false): boolean {
  // The last word of a name may take an ending, but "Anna Bergman" may be somebody else.
  const isName = /^\p{Lu}\S* (.* )?\p{Lu}\p{Ll}+$/u.test(words);
  const fits: Fit = (before, after, needle) =>
    startsCleanly(before, needle) &&
    (!isName || /^(e?[sdn]|ing)?(?!\p{L})/iu.test(after)) &&
    (!/\d$/.test(needle) || !/^[.,]?\d/.test(after) || endsCleanly(after, needle));
  const needle = undecorated(normalise(words, matchCase));
  // A word may also be a part of a name such as `access_token` or `NullPointerException`.
  const spaced = text.replace(/_|(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, ' ');
  return [...new Set([text, spaced])].some((form) => occurs(normalise(form, matchCase), needle, fits));
}

/** How a message says that things went well, or did not. */
export const SUCCESS = anywhere('success');
export const FAILURE = anywhere('failure');

export function wordsOf(text: string): string[] {
  return normalise(text).match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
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

/** `account_id` and `accountId` as words. */
export function humanise(identifier: string): string {
  return wordsOf(identifier.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).join(' ');
}
