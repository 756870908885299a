export interface Quantity {
  amount: number;
  /** A currency or a unit, when one is written. */
  unit?: string;
}

const NUMBER =
  /^(?<open>\()?(?<sign>[-+])? ?(?<prefix>\p{Sc}|[a-z]{1,2}\$|[a-z]{3} )? ?(?<inner>-)?(?<digits>\d[\d,.' ]*?|\.\d+) ?(?<suffix>\p{Sc}|[%円元원]|(?<= )[a-z]{3})?(?<close>\))?(?<trailing>-)?$/iu;

export const hasDecimalComma = (text: string): boolean => /\d,\d{1,2}(?![\d,])/.test(text);
/** A thousand and more, or little over one. */
const TWO_READINGS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/**
 * Reads "$1,250.50", "-3" or "1.250,50 €". An id with leading zeros, a phone number or a figure too long to hold, is no
 * number. The comma of "1,250" is a decimal one before a currency sign, or if the text `beside` it has such a comma.
 */
export function parseNumber(text: string, beside = ''): Quantity | undefined {
  const { open, close, trailing, sign, inner, prefix, suffix, digits } = NUMBER.exec(text.trim())?.groups ?? {};
  if (digits === undefined || Boolean(open) !== Boolean(close)) return undefined;
  const isContinental = TWO_READINGS.test(digits) && (/\p{Sc}/u.test(suffix ?? '') || hasDecimalComma(beside));
  const plain = isContinental ? digits.replace('.', '').replace(',', '.') : plainDigits(digits);
  if (plain === undefined || /^0\d/.test(plain) || plain.length > 15 || /^\+\d{8,}$/.test(text.trim()))
    return undefined;
  // Accounts put a loss in brackets, but "(12)" is a count.
  const isLoss = open !== undefined && ((prefix ?? suffix?.match(/\p{Sc}/u)?.[0]) !== undefined || /[.,]/.test(digits));
  const negative = sign === '-' || inner !== undefined || trailing !== undefined || isLoss;
  const unit = (prefix ?? suffix)?.trim().toLowerCase();
  return { amount: Number(plain) * (negative ? -1 : 1), unit: unit === 'us$' ? '$' : unit };
}

function plainDigits(digits: string): string | undefined {
  if (/^\d*\.?\d+$/.test(digits)) return digits;
  // India groups by two above the thousands.
  if (/^(\d{1,3}([,' ]\d{3})+|\d{1,2}(,\d{2})+,\d{3})(\.\d+)?$/.test(digits)) return digits.replace(/[,' ]/g, '');
  if (/^\d{1,3}(\.\d{3}){2,}$/.test(digits) && !/^\d+(\.\d+){3}$/.test(digits)) return digits.replaceAll('.', '');
  if (/^(\d{1,3}([.' ]\d{3})+|\d+),\d{1,2}$/.test(digits)) return digits.replace(/[.' ]/g, '').replace(',', '.');
  return undefined;
}

export function sameQuantity(a: Quantity, b: Quantity): boolean {
  return a.amount === b.amount && (!a.unit || !b.unit || a.unit === b.unit);
}

/** The one number in a text such as "12 in stock". With none or several, there is nothing safe to read. */
export function soleNumber(text: string, beside = ''): Quantity | undefined {
  const [only, ...others] = text.match(/(?<![\p{L}\p{N}-])-?\p{Sc}?-?\d+(?:[.,]\d+)*%?/gu) ?? [];
  return (
    parseNumber(text, beside) ??
    (only && !others.length && text.match(/\d+(?:[.,]\d+)*/g)?.length === 1 ? parseNumber(only, beside) : undefined)
  );
}

const ISO_DATE = /^\d{4}-\d{2}-\d{2}([t ]\d{2}:\d{2}(:\d{2}(\.\d+)?)?(?<zone>z|[+-]\d{2}:?\d{2})?)?$/i;
export const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const TIME = '(?<hour>\\d{1,2})(?<rest>(:\\d\\d){0,2}) ?((?<half>[ap])\\.?m\\.?)?';
const WORDED_DATE = new RegExp(
  `^((?<weekday>mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(?<day>(${MONTH} \\d{1,2}|\\d{1,2} ${MONTH}),? \\d{4})((,| at)? ${TIME})?$`,
  'i',
);

/** The 30th of February is not the 2nd of March, and a day has but one name. */
function exists(day: string, weekday: string): boolean {
  const date = new Date(`${day} UTC`);
  return (
    date.getUTCDate() === Number(/\d+/.exec(day)?.[0]) &&
    date.toUTCString().toLowerCase().startsWith(weekday.toLowerCase())
  );
}

/** Milliseconds since 1970. A form such as 01/02/2024 means two different days, so it is not read. */
export function parseDate(text: string): number | undefined {
  const iso = ISO_DATE.exec(text);
  const {
    weekday = '',
    day,
    hour = '0',
    rest,
    half = '',
  } = WORDED_DATE.exec(text.replace(/(?<=\d)(st|nd|rd|th)( of)?\b/i, ''))?.groups ?? {};
  let time = Number.NaN;
  if (iso) time = Date.parse(text.toUpperCase().replace(' ', 'T') + (iso[1] && !iso.groups?.zone ? 'Z' : ''));
  else if (day && exists(day, weekday)) time = Date.parse(`${day} ${hour}${rest || ':00'} ${half && `${half}m`} UTC`);
  return Number.isNaN(time) ? undefined : time;
}
