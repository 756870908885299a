import type { Comparator } from '../program/check.ts';
import { matchPattern } from '../program/pattern.ts';
import {
  ARROW,
  parseDate,
  parseNumber,
  type Quantity,
  sameQuantity,
  soleNumber,
  TRIANGLED_LOSS,
} from '../sight/quantities.ts';
import { bindFigures, normalise, resembles, says, undecorated } from '../sight/text.ts';

export interface Comparison {
  is: Exclude<Comparator, 'ascending' | 'descending' | 'only' | 'in-order'>;
  not?: boolean;
  matchCase?: boolean;
  /** Its figures are no amounts: version 2.10 is not 2.1. */
  asText?: boolean;
}

const DAY_MS = 86_400_000;
const MULTIPLIER = /^(k|m|bn|thousand|million|billion|dozen|hundred|or|and|plus|cr|dr)\b/i;

/** Decoration that carries meaning: "A-" is not "A", "▼ 5%" is not "▲ 5%", and "✗ Verified" is not "Verified". */
function marksAgree(seen: string, wanted: string): boolean {
  const lacks = (text: string, marks: string[] | null): boolean => (marks ?? []).some((mark) => !text.includes(mark));
  const endsInMinus = (text: string): boolean => /[\p{L}\p{N}]-$/u.test(text);
  return (
    endsInMinus(seen) === endsInMinus(wanted) &&
    !lacks(seen, wanted.match(/[\p{So}←-↓]|[•*]{3}(?=[•* ]*\d)/gu)) &&
    !lacks(wanted, seen.match(/^[✕✖✗✘❌](?= ?\p{L})/gu))
  );
}

/** In much of the world, "1.000" is a thousand. */
const mayBeThousands = (text: string): boolean => /(?<![\d.,])[1-9]\d{0,2}\.000(?!\d)/.test(text);

/** "$12.5" is a fault in an app that should show "$12.50". And with no unit, 3.10 may be what comes after 3.9. */
const dropsZero = (seen: string, wanted: string, isTyped = false): boolean =>
  /\p{Sc} ?[\d,]+\.\d$|\d[.,]\d ?\p{Sc}$/u.test(seen)
    ? /[.,]\d0( ?\p{Sc})?$/u.test(wanted)
    : !isTyped && /^\d\d?\.[1-9]$/.test(seen) && wanted === `${seen}0`;

/** "12 units" is 12, and "$84 (30% off)" and "$84/month" are $84. A field holds its number alone. */
function amountShown(seen: string, wanted: Quantity, beside: string, isTyped: boolean): Quantity | undefined {
  const whole = parseNumber(seen, beside);
  if (isTyped)
    return whole && (wanted.unit || !/\p{L}/u.test(whole.unit ?? '') || /^[a-z]{3} /i.test(seen)) ? whole : undefined;
  const plain = seen.replace(/ \([^()]*\d[^()]*\)$/, '');
  const [, figure = plain, unit = ''] = /^(\S+?)(?: ?\/ ?| )([\p{L} .]{1,20})$/u.exec(plain) ?? [];
  const hasOwnUnit = /\p{Sc}/u.test(figure);
  return (
    parseNumber(plain, beside) ??
    (MULTIPLIER.test(unit) || (wanted.unit && !hasOwnUnit) ? undefined : parseNumber(undecorated(figure), beside))
  );
}

/** The sign of one date minus another, as exactly as the second is written. */
function dateOrder(seen: string, wanted: string): number | undefined {
  const [shown, expected] = [parseDate(seen), parseDate(wanted)];
  if (shown === undefined || expected === undefined) return undefined;
  const day = parseDate(seen.replace(/(?<=^\d{4}-\d\d-\d\d)[t ].*/i, '')) ?? shown;
  return Math.sign(
    /\d:\d|\d ?[ap]\.?m/i.test(wanted) ? shown - expected : Math.floor(day / DAY_MS) - expected / DAY_MS,
  );
}

function isEqual(observed: string, expected: string, matchCase: boolean): boolean {
  const plain = (text: string): string =>
    normalise(text, matchCase).replace(/^0(?=\d:\d\d( ?[ap]m)?$)|^v(?=\d+\.\d+\.\d)/i, '');
  const [seen, wanted] = [plain(observed), plain(expected)];
  if (seen === wanted) return true;
  if (TRIANGLED_LOSS.test(seen) !== TRIANGLED_LOSS.test(wanted)) return false;
  const amount = parseNumber(wanted, seen);
  const isSignDecisive = amount && parseNumber(seen, wanted);
  if (!isSignDecisive && !matchCase && undecorated(seen) === undecorated(wanted)) return marksAgree(seen, wanted);
  if (!amount) return dateOrder(seen, wanted) === 0;
  if ((mayBeThousands(seen) && !wanted.includes('.')) || dropsZero(seen, wanted, matchCase)) return false;
  const shown = amountShown(seen, amount, wanted, matchCase);
  return shown !== undefined && sameQuantity(shown, amount);
}

/** A value is no other for a remark after it: "Cancelled on 3 March", "Login | Acme". Nor is "$NaN" other than $0. */
function isOther(observed: string, expected: string, matchCase: boolean): boolean {
  const [opening = ''] = observed.split(/ \(|[.:!] | (?:on|by|at|since|until) |\n/);
  const amount = parseNumber(expected)?.amount;
  if (amount !== undefined && /\b(NaN|undefined|null|Infinity)\b/.test(observed)) return false;
  if (amount === 0 && !/\d/.test(observed)) return false;
  return ![observed, opening, ...observed.split(/ [-–—·|] /)].some((part) => isEqual(part, expected, matchCase));
}

/** A number that stands alone, not in a word, a date or a code. */
const FIGURE =
  /(?<![\p{L}\p{N}.,-]|\d['/:]|-\p{Sc})-?\p{Sc}?-?\d+(?:[.,']\d+)*%?(?![\p{L}\p{N}]|[-.,'/:]\d|-(?: |$))(?: ?\p{Sc}(?! ?\d))?/gu;

/** Whether a text has the number in another spelling: "1250.5" in "Total $1,250.50". */
function hasNumber(observed: string, expected: string): boolean {
  const wanted = normalise(expected);
  if (!/[.,]\d|\d{4}/.test(wanted) || !parseNumber(wanted)) return false;
  return (normalise(bindFigures(observed)).match(FIGURE) ?? []).some((figure) => {
    const [shown, amount] = [parseNumber(figure, wanted), parseNumber(wanted, figure)];
    return shown && amount && sameQuantity(shown, amount) && (!amount.unit || shown.unit) && !dropsZero(figure, wanted);
  });
}

/** A figure in thousands, or a limit, is not what its digits say. */
const QUALIFIED = /\d ?(k|m|b|bn|thousand|million|billion)\b|[<>≤≥] ?\p{Sc}?\d/u;

/** The sign of observed minus expected, as numbers or as dates. */
function order(observed: string, expected: string, asText: boolean): number | undefined {
  const [seen, wanted] = [normalise(observed), normalise(expected)];
  if ((parseDate(seen) ?? parseDate(wanted)) !== undefined) return dateOrder(seen, wanted);
  const versions = [seen, wanted].map((text) => /^v?(\d+(\.\d+)*)$/.exec(text)?.[1]);
  if (asText && versions[0] && versions[1]) return versions[0].localeCompare(versions[1], 'en', { numeric: true });
  const [shown, amount] = [soleNumber(seen, wanted), parseNumber(wanted, seen)];
  if (!shown || !amount || QUALIFIED.test(seen)) return undefined;
  const isInUnit = (unit: string): boolean =>
    seen.includes(unit) || !(/\p{L}/u.test(unit) ? /\p{L}/u : /[\p{Sc}%]/u).test(seen);
  return !amount.unit || isInUnit(amount.unit) ? Math.sign(shown.amount - amount.amount) : undefined;
}

const ORDERS: Partial<Record<Comparator, number[]>> = {
  greater: [1],
  'at-least': [0, 1],
  less: [-1],
  'at-most': [-1, 0],
};

/** Why a figure on the page can't be compared with the expected one, though a person might manage. */
export function whyIncomparable(
  observed: string,
  expected: string,
  { is, asText = false }: Comparison,
): string | undefined {
  const [seen, wanted] = [normalise(observed), normalise(expected)];
  if (!/\d/.test(seen) || /\b(nan|undefined|null|infinity)\b/.test(seen)) return undefined;
  if (ORDERS[is])
    return order(observed, expected, asText) === undefined ? 'is not plainly one such number or date' : undefined;
  if (is !== 'equals' || ARROW.test(wanted)) return undefined;
  const [shown, amount] = [parseNumber(seen, wanted), parseNumber(wanted, seen)];
  // "The drop is 4%" and "the change is -4%" may both be said of "▼ 4%".
  const isUnsigned = shown && amount && ARROW.test(seen) && amount.amount > 0 && shown.amount === -amount.amount;
  return isUnsigned && !wanted.startsWith('+') ? 'has an arrow that the line does not speak of' : undefined;
}

/** A text that is no number or date fails a comparison of size, with or without `not`. */
export function holds(observed: string, expected: string, comparison: Comparison): boolean {
  const { is, not = false, matchCase = false, asText = false } = comparison;
  const accepted = ORDERS[is];
  if (accepted) {
    const sign = order(observed, expected, asText);
    return sign !== undefined && accepted.includes(sign) !== not;
  }
  const [seen, wanted] = [normalise(observed, matchCase), normalise(expected, matchCase)];
  switch (is) {
    case 'empty':
      return /^[-–—]*$/.test(seen) !== not;
    case 'matches':
      return (
        (matchPattern(expected, observed, matchCase || /\[[^\]]*(a-z|A-Z)/.test(expected) ? '' : 'i') !== null) !== not
      );
    case 'contains':
      if (!wanted) return false;
      return (
        ((not ? resembles : says)(observed, expected, matchCase) || (!asText && hasNumber(observed, expected))) !== not
      );
    case 'starts-with':
      return (
        wanted !== '' &&
        [seen, undecorated(seen)].some(
          (text) => text.startsWith(wanted) && endsAtDigitEdge(wanted, text.slice(wanted.length)),
        ) !== not
      );
    case 'ends-with':
      return wanted !== '' && [seen, undecorated(seen)].some((text) => endsWithWhole(text, wanted)) !== not;
    default:
      if (asText && parseNumber(seen)) return (seen === wanted) !== not;
      return (not ? isOther : isEqual)(observed, expected, matchCase);
  }
}

export const isSame = (observed: string, expected: string): boolean => isEqual(observed, expected, false);

/** "Page 1" does not start "Page 12", though "4111" starts a card number. */
export const endsAtDigitEdge = (start: string, rest: string): boolean =>
  !/\D\d+$/.test(start) || !/^(\d|,\d{3})/.test(rest);

/** "Unpaid" does not end with "paid", nor "No. 112" with "12", though "1111" ends a card number. */
function endsWithWhole(text: string, end: string): boolean {
  if (!text.endsWith(end)) return false;
  const last = text.slice(-end.length - 20);
  return /^\d{4,}$/.test(end) || !/^[\p{L}\p{N}]/u.test(end) || says(last, end);
}
