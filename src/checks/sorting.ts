import { monthNumber } from '../sight/languages/index.ts';
import { hasDecimalComma, MONTH, parseDate, parseNumber } from '../sight/quantities.ts';
import { normalise } from '../sight/text.ts';

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
const BLANK = /^(-*|n\/a)$/;
const CALENDAR_WORD = `${MONTH}|(mon|tue|wed|thu|fri|sat|sun)[a-z]*|today|yesterday|tomorrow|invalid date`;
/** Dates, times and measures, whose order is not that of their letters. */
const NOT_ALPHABETICAL = [
  new RegExp(`^((${CALENDAR_WORD}),? )+\\d|^\\d{1,2} ${MONTH}( |$)|^(today|yesterday|tomorrow|invalid date)\\b`),
  /^(\d{1,2}[/.-])+\d{2,4}\b|^[qh]\d \d|\p{Sc}\d/u,
  /^\W*\d[^\p{L}]*\p{L}+\W*$/u,
  /^(\p{L}{2,3}\.? )?[^\p{L}]*\d[.,% ]\d*[^\p{L}]*$|^(\d+ ?\p{L}{1,4} ?){2,}$/u,
];
/** Its figures grow as time goes back. */
const AGO = / ago$|^(vor|il y a|hace) /;
const NUMBERED = /^(section|chapter|clause|step|version) \d+(\.\d+)*$/;
/** A version, or a network address. */
const DOTTED = /^v?\d+(\.\d+){2,}$/;
/** Sorts as it reads, within one time zone. */
const YEAR_FIRST = /^\d{4}[-/]\d\d[-/]\d\d(?:[ t]\d\d:\d\d(?::\d\d)?)?( ?(?:utc|gmt|[-+]\d\d:?\d\d))?$/;
/** Each rank may have several spellings. */
const SCALES = [
  'mon(day)? tue(sday)? wed(nesday)? thu(rsday)? fri(day)? sat(urday)? sun(day)?',
  'xxxs|3xs xxs|2xs xs|(x|extra).?small s|small m|medium l|large xl|(x|extra).?large xxl|2xl|xx.?large xxxl|3xl 4xl 5xl',
  'lowest trivial low minor normal medium major high highest urgent critical blocker',
].map((words) => words.split(' ').map((rank) => new RegExp(`^(${rank})$`)));

const rankers = [
  monthNumber,
  ...SCALES.map((scale) => (text: string) => scale.findIndex((rank) => rank.test(text)) + 1 || undefined),
];

export interface Sorting {
  is: 'ascending' | 'descending';
  /** What it is sorted by, when the line says. */
  order?: 'alphabet' | 'size';
  /** Its figures are versions. */
  asText?: boolean;
}

const areNumbers = (values: (number | undefined)[]): values is number[] => !values.includes(undefined);

/** "$900/mo" and "$1,200/mo" are compared by their figures. "2 kg" and "900 g" are not. */
function amountsOf(texts: string[]): (number | undefined)[] {
  const figure = /(?<![\p{L}\p{N}-])-?\p{Sc}?-?\d+([.,]\d+| \d{3}\b)*/u;
  const units = new Set(texts.map((text) => text.replace(figure, '#').replace(/s\b|(?<=#) ?[▲▼↑↓]/g, '')));
  const beside = texts.find(hasDecimalComma);
  const whole = texts.map((text) => parseNumber(text, beside)?.amount);
  // A sign outside the figure is lost when that is cut out.
  if (areNumbers(whole) && texts.some((text) => /^\W+\d|%/.test(text))) return whole;
  return texts.map((text) => parseNumber(units.size === 1 ? (figure.exec(text)?.[0] ?? '') : text, beside)?.amount);
}

function bytesOf(text: string): number | undefined {
  const [, figure = '', prefix = ''] = /^([\d.,]+) ?(?:([kmgt])i?b|b|bytes?)$/.exec(text) ?? [];
  const amount = parseNumber(figure)?.amount;
  return amount && amount * 1024 ** (prefix ? 'kmgt'.indexOf(prefix) + 1 : 0);
}

const timeOfDay = (text: string): number | undefined =>
  /^\d\d?:\d\d/.test(text) ? parseDate(`1 jan 2000 ${text}`) : undefined;

/** The sign of each step down a list. Nothing, when its order can't be told. */
function stepsOf(texts: string[], { order, asText }: Sorting): number[] | undefined {
  const steps = (values: number[]): number[] =>
    values.slice(1).map((value, at) => Math.sign(value - (values[at] ?? 0)));
  const byLetters = (): number[] =>
    texts.slice(1).map((text, at) => Math.sign(collator.compare(text, texts[at] ?? '')));
  const areAll = (form: RegExp): boolean => texts.every((text) => form.test(text));
  if ((asText && areAll(/^v?\d+(\.\d+)*$/)) || areAll(NUMBERED)) return byLetters();
  if (texts.some((text) => AGO.test(text))) return undefined;
  const values = [texts.map(parseDate), amountsOf(texts), texts.map(bytesOf), texts.map(timeOfDay)].find(areNumbers);
  if (values) return steps(values);
  // Ids with leading zeros are no numbers, but sort as they read.
  if (areAll(/^\d+$/) || (areAll(DOTTED) && !areAll(/^\d\d?\.\d\d?\.\d{2,}$/))) return byLetters();
  if (areAll(YEAR_FIRST) && new Set(texts.map((text) => YEAR_FIRST.exec(text)?.[1])).size === 1) return byLetters();
  const ranked = order === 'alphabet' ? [] : rankers.map((rankOf) => texts.map((text) => rankOf(text)));
  const ranks = ranked.find(areNumbers);
  if (ranks) return steps(ranks);
  // "S, M, One size" is on a scale, apart from what is not.
  if (ranked.some((some) => new Set(some.filter(Boolean)).size > new Set(texts).size / 2)) return undefined;
  const figures = texts.filter((text) => parseNumber(text) || NOT_ALPHABETICAL.some((form) => form.test(text)));
  const areIds = new Set(texts.map((text) => text.replace(/\d+/g, '#'))).size === 1 && /\d/.test(texts.join());
  if (figures.length >= texts.length / 2 || (order === 'size' && !areIds)) return undefined;
  // "Bronze, Bronze, Silver, Gold" has been sorted, by a scale of the app's own.
  const kinds = new Set(texts).size;
  const isGrouped = kinds < texts.length && byLetters().filter(Boolean).length === kinds - 1;
  return !order && isGrouped && byLetters().includes(1) && byLetters().includes(-1) ? undefined : byLetters();
}

/** Blanks may stand at either end. Nothing, when the order can't be told. */
export function isSorted(observed: string[], sorting: Sorting): boolean | undefined {
  const texts = observed.map((text) => normalise(text));
  const isFilled = (text: string): boolean => !BLANK.test(text);
  const filled = texts.slice(texts.findIndex(isFilled), texts.findLastIndex(isFilled) + 1);
  if (!filled.length || !filled.every(isFilled)) return false;
  if (filled.length === 1 && texts.length > 1) return undefined;
  return stepsOf(filled, sorting)?.every((step) => step !== (sorting.is === 'ascending' ? -1 : 1));
}
