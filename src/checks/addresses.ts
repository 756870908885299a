import { hasWords, normalise, resembles, says } from '../sight/text.ts';
import { type Comparison, endsAtDigitEdge, holds } from './compare.ts';

const RETURN_ADDRESS = /([?&][\w.-]+=)(\/|%2f|https?(:|%3a))[^#]*/gi;
const withoutSlash = (path: string): string => path.replace(/(?<=.)\/(?=$|[?#])/, '');
const decode = (text: string): string =>
  normalise(new URLSearchParams(`=${text.replaceAll('&', '%26')}`).get('') ?? text);

/** Where a sign-in page will go next is not where the browser is, unless the test names that parameter. */
const withoutReturnAddress = (address: string, expected: string): string =>
  address.replace(RETURN_ADDRESS, (whole, name: string) =>
    expected.includes(name.slice(1, -1)) && /[=?&]/.test(expected) ? whole : name + (/&.*/.exec(whole)?.[0] ?? ''),
  );

/** The ways to write an address that an expected one may be compared with. */
function formsOf(address: string, expected: string, { is, not }: Comparison): string[] {
  const isPath = expected.startsWith('/');
  const here = not && !isPath ? address : withoutReturnAddress(address, expected);
  const { origin, host, pathname, search, hash } = new URL(here);
  const hasQuery = /[?=&]/.test(expected);
  const route = hasQuery ? hash : hash.replace(/\?.*/, '');
  const tails = hasQuery ? [pathname + search, pathname + search + route] : [pathname, pathname + route];
  const heads = is === 'equals' || is === 'starts-with' ? ['', origin, host] : [origin];
  const forms = [
    ...heads.flatMap((head) => tails.map((tail) => head + tail)),
    ...(isPath || is === 'equals' ? [] : [here]),
  ];
  // In an app that routes by hash, the path alone is the same on every page.
  const isRouted = is === 'equals' && /^#!?\/./.test(hash) && !/\b(log|sign)-?(in|on)\b/i.test(pathname);
  return (isRouted ? [...forms.filter((form) => form.includes('#')), route.replace(/^#!?/, '')] : forms).map(decode);
}

/** "Order" is a part of "/orders", but "active" is none of "inactive". */
const hasPart = (form: string, part: string): boolean =>
  form
    .split(part)
    .slice(0, -1)
    .some((before) => !/(?<!\p{L})(un|in|dis|non|not|de)-?$/u.test(before));

/** A path is compared with the path alone, so /login?next=/admin is not at /admin. */
export function urlHolds(address: string, expected: string, comparison: Comparison & { whole?: boolean }): boolean {
  const { is, not = false, whole } = comparison;
  if (is === 'matches' || is === 'empty' || !expected) return holds(address, expected, comparison);
  const wanted = decode(expected);
  if (whole && is === 'equals') return (withoutSlash(decode(address)) === withoutSlash(wanted)) !== not;
  const endsWith = (form: string, end: string): boolean =>
    form.endsWith(end) && (!/^[\p{L}\p{N}]/u.test(end) || says(form.slice(-end.length - 20), end));
  const fits = (form: string): boolean => {
    if (is === 'contains')
      return not
        ? resembles(form, wanted) && form.includes(wanted)
        : hasWords(form, wanted) || (!/^\/|\d$/.test(wanted) && hasPart(form, wanted));
    if (is === 'starts-with') return form.startsWith(wanted) && endsAtDigitEdge(wanted, form.slice(wanted.length));
    if (is === 'ends-with') return endsWith(withoutSlash(form), withoutSlash(wanted)) || endsWith(form, wanted);
    return withoutSlash(form) === withoutSlash(wanted);
  };
  return formsOf(address, expected, comparison).some(fits) !== not;
}
