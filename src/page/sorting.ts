import { hasDecimalComma, MONTH, parseDate, parseNumber, soleNumber } from './quantities.ts';
import { normalise } from './text.ts';

const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
const BLANK = /^(-*|n\/a)$/;
/** Dates, times and measures, whose order is not that of their letters. */
const NOT_ALPHABETICAL = new RegExp(
  `^(\\d{1,2}[/.-]\\d{1,2}[/.-]\\d{2,4}|${MONTH} \\d|\\d{1,2} ${MONTH}( |$)|\\d{1,2}:\\d\\d ?[ap]\\.?m|\\p{Sc}?\\d[\\d.,]* ?\\p{L}+$|.* ago$|.*\\p{Sc}\\d)`,
  'u',
);

const areNumbers = (values: (number | undefined)[]): values is number[] => !values.includes(undefined);

/** "$900/mo" and "$1,200/mo" are compared by their figures. "2 kg" and "900 g" are not. */
function amountsOf(texts: string[]): (number | undefined)[] {
  const units = new Set(texts.map((text) => text.replace(/-?\p{Sc}?-?\d+([.,]\d+)*/u, '#').replace(/s\b/g, '')));
  const isMeasure = units.size === 1 && (/^#/.test([...units].join()) || /\p{Sc}/u.test(texts[0] ?? ''));
  const beside = texts.find(hasDecimalComma);
  return texts.map((text) => (isMeasure ? soleNumber : parseNumber)(text, beside)?.amount);
}

function bytesOf(text: string): number | undefined {
  const [, figure = '', prefix = ''] = /^([\d.,]+) ?(?:([kmgt])i?b|b|bytes?)$/.exec(text) ?? [];
  const amount = parseNumber(figure)?.amount;
  return amount && amount * 1024 ** (prefix ? 'kmgt'.indexOf(prefix) + 1 : 0);
}

const timeOfDay = (text: string): number | undefined =>
  /^\d\d?:\d\d/.test(text) ? parseDate(`1 jan 2000 ${text}`) : undefined;

/** The sign of each step down a list. Nothing, when its order can't be told. */
function stepsOf(texts: string[]): number[] | undefined {
  const values = [texts.map(parseDate), amountsOf(texts), texts.map(bytesOf), texts.map(timeOfDay)].find(areNumbers);
  if (values) return values.slice(1).map((value, index) => Math.sign(value - (values[index] ?? 0)));
  const figures = texts.filter((text) => parseNumber(text) || NOT_ALPHABETICAL.test(text));
  // Ids with leading zeros are no numbers, but sort as they read.
  if (figures.length > texts.length / 2 && !texts.every((text) => /^\d+$/.test(text))) return undefined;
  return texts.slice(1).map((text, index) => Math.sign(collator.compare(text, texts[index] ?? '')));
}

/** Blanks may stand at either end. Nothing, when the order can't be told. */
export function isSorted(observed: string[], direction: 'ascending' | 'descending'): boolean | undefined {
  const texts = observed.map((text) => normalise(text));
  const isFilled = (text: string): boolean => !BLANK.test(text);
  const filled = texts.slice(texts.findIndex(isFilled), texts.findLastIndex(isFilled) + 1);
  if (!filled.length || !filled.every(isFilled)) return false;
  if (filled.length === 1 && texts.length > 1) return undefined;
  return stepsOf(filled)?.every((step) => step !== (direction === 'ascending' ? -1 : 1));
}
