import type { Comparator } from '../program/check.ts';
import { matchPattern } from '../program/pattern.ts';
import { parseDate, parseNumber, sameQuantity, soleNumber } from './quantities.ts';
import { isSorted } from './sorting.ts';
import { bindThousands, hasWords, normalise, resembles, says, undecorated } from './text.ts';

export interface Comparison {
  is: Comparator;
  not?: boolean;
  matchCase?: boolean;
  /** Its figures are no amounts: version 2.10 is not 2.1. */
  asText?: boolean;
}

const MULTIPLIER = /^(k|m|bn|thousand|million|billion|dozen|hundred|or|and|plus|cr|dr)\b/i;

/** Decoration that carries meaning: "A-" is not "A", "▼ 5%" is not "▲ 5%", and "✗ Verified" is not "Verified".
 * Japanese accounts write a loss as "▲1,200". */
function marksAgree(seen: string, wanted: string): boolean {
  const lacks = (text: string, marks: string[] | null): boolean => (marks ?? []).some((mark) => !text.includes(mark));
  const endsInMinus = (text: string): boolean => /[\p{L}\p{N}]-$/u.test(text);
  return (
    endsInMinus(seen) === endsInMinus(wanted) &&
    !lacks(seen, wanted.match(/[\p{So}←-↓]/gu)) &&
    !lacks(wanted, seen.match(/^[✗✘❌]|^[▲△](?=[\d,]+$)/gu))
  );
}

/** In much of the world, "1.000" is a thousand. */
const mayBeThousands = (text: string): boolean => /(?<![\d.,])[1-9]\d{0,2}\.000(?!\d)/.test(text);

/** "$12.5" is a fault in an app that should show "$12.50". */
const dropsCents = (seen: string, wanted: string): boolean => /\p{Sc}[\d,]+\.\d$/u.test(seen) && /\.\d0$/.test(wanted);

function isEqual(observed: string, expected: string, matchCase: boolean): boolean {
  const [seen, wanted] = [normalise(observed, matchCase), normalise(expected, matchCase)];
  if (seen === wanted || (!matchCase && undecorated(seen) === undecorated(wanted) && marksAgree(seen, wanted)))
    return true;
  if (mayBeThousands(seen) && !wanted.includes('.')) return false;
  const amount = parseNumber(wanted, seen);
  if (amount) {
    if (/^[▲△][\d,]+$/.test(seen) || dropsCents(seen, wanted)) return false;
    // "12 units" is 12, and "$84 (30% off)" is $84.
    const plain = seen.replace(/ \([^()]*\d[^()]*\)$/, '');
    const [, figure = plain, unit = ''] = /^(\S+) ([\p{L} ]{1,20})$/u.exec(plain) ?? [];
    const shown =
      parseNumber(plain, wanted) ??
      (MULTIPLIER.test(unit) || amount.unit ? undefined : parseNumber(undecorated(figure), wanted));
    return shown !== undefined && sameQuantity(shown, amount);
  }
  const day = parseDate(wanted);
  return day !== undefined && day === parseDate(seen);
}

/** A number that stands alone, not in a word, a date or a code. */
const FIGURE =
  /(?<![\p{L}\p{N}.,-]|\d['/:]|-\p{Sc})-?\p{Sc}?-?\d+(?:[.,']\d+)*%?(?![\p{L}\p{N}]|[-.,'/:]\d|-(?: |$))(?: ?\p{Sc}(?! ?\d))?/gu;

/** Whether a text has the number in another spelling: "1250.5" in "Total $1,250.50". */
function hasNumber(observed: string, expected: string): boolean {
  const wanted = normalise(expected);
  if (!/[.,]\d|\d{4}/.test(wanted) || !parseNumber(wanted)) return false;
  return (normalise(bindThousands(observed)).match(FIGURE) ?? []).some((figure) => {
    const [shown, amount] = [parseNumber(figure, wanted), parseNumber(wanted, figure)];
    return (
      shown && amount && sameQuantity(shown, amount) && (!amount.unit || shown.unit) && !dropsCents(figure, wanted)
    );
  });
}

/** The sign of observed minus expected, as numbers or as dates. */
function order(observed: string, expected: string): number | undefined {
  const [seen, wanted] = [normalise(observed), normalise(expected)];
  const [seenDay, wantedDay] = [parseDate(seen), parseDate(wanted)];
  if (seenDay !== undefined || wantedDay !== undefined)
    return seenDay === undefined || wantedDay === undefined ? undefined : Math.sign(seenDay - wantedDay);
  const [shown, amount] = [soleNumber(seen, wanted), parseNumber(wanted, seen)];
  return shown && amount && !/\d ?(k|m|b|bn|thousand|million|billion)\b/.test(seen)
    ? Math.sign(shown.amount - amount.amount)
    : undefined;
}

const ORDERS: Partial<Record<Comparator, number[]>> = {
  greater: [1],
  'at-least': [0, 1],
  less: [-1],
  'at-most': [-1, 0],
};

/** A text that is no number or date fails a comparison of size, with or without `not`. */
export function holds(observed: string, expected: string, comparison: Comparison): boolean {
  const { is, not = false, matchCase = false, asText = false } = comparison;
  const accepted = ORDERS[is];
  if (accepted) {
    const sign = order(observed, expected);
    return sign !== undefined && accepted.includes(sign) !== not;
  }
  const [seen, wanted] = [normalise(observed, matchCase), normalise(expected, matchCase)];
  switch (is) {
    case 'empty':
      return (seen === '') !== not;
    case 'matches':
      return (matchPattern(expected, observed, matchCase ? '' : 'i') !== null) !== not;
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
      // "Cancelled (refund pending)" is not other than "Cancelled".
      if (not && isEqual(observed.replace(/ (\(.*\)|[-–—·] .*)$/s, ''), expected, matchCase)) return false;
      return (isEqual(observed, expected, matchCase) && !(asText && parseNumber(seen) && seen !== wanted)) !== not;
  }
}

/** "Page 1" does not start "Page 12", though "4111" starts a card number. */
const endsAtDigitEdge = (start: string, rest: string): boolean => !/\D\d+$/.test(start) || !/^(\d|,\d{3})/.test(rest);

/** "Unpaid" does not end with "paid", nor "/orders/112" with "12", though "1111" ends a card number. */
function endsWithWhole(text: string, end: string): boolean {
  if (!text.endsWith(end)) return false;
  const last = text.slice(-end.length - 20);
  return /^\d{4,}$/.test(end) || !/^[\p{L}\p{N}]/u.test(end) || says(last, end);
}

/** Where a sign-in page will go next is not where the browser is. */
const withoutReturnAddress = (address: string): string =>
  address.replace(/(?<=[?&][\w.-]+=)(\/|%2f|https?(:|%3a))[^&#]*/gi, '');

const withoutSlash = (path: string): string => path.replace(/(?<=.)\/(?=$|[?#])/, '');

/** A path is compared with the path alone, so /login?next=/admin is not at /admin. */
export function urlHolds(address: string, expected: string, comparison: Comparison): boolean {
  const { is, not = false } = comparison;
  if (is === 'matches' || is === 'empty' || !expected) return holds(address, expected, comparison);
  const { origin, host, pathname, search, hash } = new URL(address);
  const isPath = expected.startsWith('/');
  const hasQuery = /[?=&]/.test(expected);
  const decode = (text: string): string =>
    normalise(new URLSearchParams(`=${text.replaceAll('&', '%26')}`).get('') ?? text);
  const tails = hasQuery ? [pathname + search, pathname + search + hash] : [pathname, pathname + hash];
  const heads = is === 'equals' || is === 'starts-with' ? ['', origin, host] : [origin];
  const forms = [
    ...heads.flatMap((head) => tails.map((tail) => head + tail)),
    ...(isPath || is === 'equals' ? [] : [hasQuery ? address : withoutReturnAddress(address)]),
  ].map(decode);
  const wanted = decode(expected);
  const fits = (form: string): boolean => {
    if (is === 'contains')
      return not
        ? resembles(form, wanted) && form.includes(wanted)
        : hasWords(form, wanted) || (!/\d$/.test(wanted) && form.includes(wanted) && !isPath);
    if (is === 'starts-with') return form.startsWith(wanted) && endsAtDigitEdge(wanted, form.slice(wanted.length));
    if (is === 'ends-with')
      return endsWithWhole(withoutSlash(form), withoutSlash(wanted)) || endsWithWhole(form, wanted);
    return withoutSlash(form) === withoutSlash(wanted);
  };
  // In an app that routes by hash, the path alone is the same on every page.
  const route = hash.replace(/^#!?/, '').replace(/\?.*/, (query) => (hasQuery ? query : ''));
  const isRouted = is === 'equals' && /^#!?\/./.test(hash) && !/\b(log|sign)-?(in|on)\b/i.test(pathname);
  const routed = isRouted ? [...forms.filter((form) => form.includes('#')), decode(route)] : forms;
  return routed.some(fits) !== not;
}

/** For the comparators that read a whole list. Nothing, when its order can't be told. */
export function listHolds(observed: string[], expected: string[], is: Comparator): boolean | undefined {
  if (is === 'only') {
    // Beside "Lamp" itself, "Lamp Shade" is another thing.
    const named = new Set(expected.filter((value) => observed.some((text) => isEqual(text, value, false))));
    const fits = (text: string, value: string): boolean =>
      says(text, value) && (!named.has(value) || text.split(/ ?[(\n]/).some((part) => isEqual(part, value, false)));
    const matches = observed.map((text) => expected.filter((value) => fits(text, value)));
    return (
      matches.every((found) => found.length > 0) &&
      expected.every((value) => matches.some((found) => found.includes(value)))
    );
  }
  if (is === 'in-order') {
    const lines = observed.length > 1 ? observed : (observed[0]?.split('\n') ?? []);
    const place = (value: string): number => {
      const index = lines.findIndex((line) => says(line, value));
      return index < 0 ? -1 : index + normalise(lines[index] ?? '').indexOf(normalise(value)) / 1e6;
    };
    const places = expected.map(place);
    return places.length > 1 && places.every((at, index) => at >= 0 && (index === 0 || at > (places[index - 1] ?? 0)));
  }
  return isSorted(observed, is === 'ascending' ? is : 'descending');
}

export const isListComparator = (is: Comparator): boolean =>
  ['only', 'in-order', 'ascending', 'descending'].includes(is);
