import { anywhere, wordsFor } from './languages/index.ts';
import { mentions, normalise } from './text.ts';

const RELATIVE_TIME = anywhere('relativeTimes');
const CLOCK_OR_DATE = new RegExp(
  `\\d:\\d\\d|\\d{4}[-/年]\\d\\d?[-/月]\\d|\\d[./]\\d\\d?[./]\\d\\d|^\\d+ ?(s|m|min|h|d|w)$|(?<!\\p{L})${wordsFor('months')}\\.? \\d|\\d\\.? ${wordsFor('months')}(?!\\p{L})`,
  'iu',
);
/** A hash, a UUID, a long or a running number. */
const GENERATED = /\d{4}|#\d|(?<![a-z\d])(?=[a-z]*\d[a-z]+\d|\d+[a-z]+\d)[a-z\d]{6,}/i;
/** "12", "3 unread", "Inbox (3)", "Cart 3". */
const COUNT = /^\W*\d[\d.,]*[k+]?( |\W*$)|[([]\d+\+?[)\]]|\n\d+\+?$/i;

/** "Today" alone is the name of a button or a view. */
export const tellsTime = (text: string): boolean =>
  CLOCK_OR_DATE.test(text) || (RELATIVE_TIME.test(text) && /[\s\d]/.test(text.trim()));

export const isGenerated = (text: string): boolean => GENERATED.test(text);

/** Ids that a framework counts up differ from one load to the next. */
export const stableId = (id: string | undefined): string | undefined =>
  id && !/\d{2}|[:«]|[-_]\d+$|(^|[-_])_r_/i.test(id) && !isGenerated(id) ? id : undefined;

/** Whether the next run may well find other text here, with nothing wrong. No lasting target rests on such text. */
export const changesByItself = (text: string): boolean => tellsTime(text) || isGenerated(text) || COUNT.test(text);

const AGE = /(?<=\b(?:vor|hace) )\d+ ?\p{L}+|\d+ ?\p{L}*?(?= ago\b|前)/gu;
const CLOCK = /\b\d{4}-\d\d-\d\d(t[\d:.]+z?)?|\b\d\d?:\d\d(:\d\d)?( ?[ap]m)?\b/g;
/** How long something took. */
const DURATION = /(?<![\w.])(\d+(\.\d+)? ?[mμn]s|\d+\.\d+ ?s)\b/g;
const ID = /#\d+|(?<![\p{Sc}\w.,-])(?=[\w-]*\d)(?:\d{5,}|(?=[\w-]*[a-z])[\w-]{6,})(?![\w-]|[.,]\d)/gu;

export const withoutAges = (text: string): string => normalise(text).replace(AGE, '#');

/** A text without what differs from run to run: ages, times, durations and generated ids. What `kept` has stays. */
export function steadyText(text: string, kept: string, keepsTimes = false): string {
  const mask = (found: string): string => (mentions(kept, found) ? found : '#');
  const timeless = keepsTimes
    ? normalise(text)
    : normalise(text).replace(AGE, mask).replace(CLOCK, mask).replace(DURATION, mask);
  return timeless.replace(ID, (found) => (/^\d{4}-\d\d-\d\d/.test(found) ? found : mask(found)));
}

/** What pages of one kind share: their address without its ids and values. */
export function pageKind(url: string): string {
  if (!URL.canParse(url)) return '';
  const { pathname, searchParams, hash } = new URL(url);
  const query = searchParams.size ? `?${[...searchParams.keys()].join('&')}` : '';
  return (pathname + query + hash.replace(/\?.*/, '')).replace(/[^/?&#]*[\d%][^/?&#]*/g, '*');
}
