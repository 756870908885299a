import { anywhere } from './languages/index.ts';

export interface Quantity {
  amount: number;
  /** A currency or a unit, when one is written. */
  unit?: string;
}

const NUMBER =
  /^(?<open>\()?(?<sign>[-+])? ?(?<prefix>\p{Sc}|[a-z]{1,2}\$|[a-z]{3} )? ?(?<inner>-)?(?<digits>\d[\d,.' ]*?|\.\d+) ?(?<suffix>\p{Sc}|[%円元원]|(?<= )[a-z]{3})?(?<close>\))?(?<trailing>-)?$/iu;

const FALL = '[▼▽▾↓↘⬇]';
const RISE = '[▲△▴↑↗⬆]';
export const ARROW = new RegExp(`${FALL}|${RISE}`, 'u');
/** Japanese accounts write a loss as "▲1,200". */
export const TRIANGLED_LOSS = /^[▲△](?=[\d,]+円?$)/u;
/** An arrow after an amount tells of its trend, and after a percentage of its sign. */
const arrowed = (arrow: string): RegExp => new RegExp(`^${arrow} ?(.+)$|^(.+%) ?${arrow}$`, 'u');
const [FALLEN, RISEN] = [arrowed(FALL), arrowed(RISE)];

/** With its sign where `NUMBER` expects one: "$(13.00)" as "($13.00)", and "▼ 4%" as "-4%". */
function signed(written: string): string {
  const text = written.trim();
  if (TRIANGLED_LOSS.test(text)) return text;
  return text
    .replace(/^(\p{Sc}|[a-z]{1,2}\$) ?\(([\d.,' ]+)\)$/iu, '($1$2)')
    .replace(/^([a-z]{3}) ?\((\d[\d' ]*[.,][\d.,]+)\)$/iu, '($1 $2)')
    .replace(/^\(([\d.,' ]+)\) ?(\p{Sc}|%|(?<=[.,]\d+\) )[a-z]{3})$/iu, '($1 $2)')
    .replace(FALLEN, (_, after?: string, before?: string) => `-${(after ?? before ?? '').replace(/^-/, '')}`)
    .replace(RISEN, '$1$2');
}

export const hasDecimalComma = (text: string): boolean => /\d,\d{1,2}(?![\d,])/.test(text);
/** A thousand and more, or little over one. */
const TWO_READINGS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/**
 * Reads "$1,250.50", "-3" or "1.250,50 €". An id with leading zeros, a phone number or a figure too long to hold, is no
 * number. The comma of "1,250" is a decimal one before a currency sign, or if the text `beside` it has such a comma.
 */
export function parseNumber(text: string, beside = ''): Quantity | undefined {
  const { open, close, trailing, sign, inner, prefix, suffix, digits } = NUMBER.exec(signed(text))?.groups ?? {};
  if (digits === undefined || Boolean(open) !== Boolean(close)) return undefined;
  const isContinental = TWO_READINGS.test(digits) && (/\p{Sc}/u.test(suffix ?? '') || hasDecimalComma(beside));
  const plain = isContinental ? digits.replace('.', '').replace(',', '.') : plainDigits(digits);
  if (plain === undefined || /^0\d/.test(plain) || plain.length > 15 || /^\+\d{8,}$/.test(text.trim()))
    return undefined;
  // Accounts put a loss in brackets, but "(12)" is a count, and "(4%)" may be a fall or a share.
  if (open && suffix === '%' && !sign) return undefined;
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

const PLAIN_FIGURE = '-?\\p{Sc}?-?\\d+(?:[.,]\\d+)*%?';
const FIGURE_WITH_SIGN = new RegExp(
  `\\p{Sc} ?\\([\\d.,]+\\)|(?:(?:${ARROW.source}) ?|(?<![\\p{L}\\p{N}-]))${PLAIN_FIGURE}(?:-(?= |$))?`,
  'u',
);
const NEGATIVE = anywhere('negatives');

/** The one number in a text such as "12 in stock". With none or several, there is nothing safe to read. */
export function soleNumber(text: string, beside = ''): Quantity | undefined {
  const whole = parseNumber(text, beside);
  if (whole || text.match(/\d+(?:[.,]\d+)*/g)?.length !== 1) return whole;
  const [only = ''] = FIGURE_WITH_SIGN.exec(text) ?? [];
  const rest = text.replace(only, ' ');
  // A sign that was not read with the figure could make it another. "(3 new)" is still a count.
  const mayBeSigned = ARROW.test(rest) || NEGATIVE.test(rest) || (/\(.*\)/.test(rest) && /[\p{Sc}%]|\.\d/u.test(only));
  return mayBeSigned ? undefined : parseNumber(only, beside);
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
