import { expect, test } from 'vitest';
import { urlHolds } from '../../src/checks/addresses.ts';
import { holds } from '../../src/checks/compare.ts';
import { isSorted } from '../../src/checks/sorting.ts';
import * as exported from '../../src/export/support/matching.ts';

const { address, amount, endingWith, exactly, loosely, matching, sameAs, sorted, words } = exported;
const found = (pattern) => (seen, value) => pattern(value).test(seen);
const absent = (pattern) => (seen, value) => !pattern(value).test(seen);
const FORMS = {
  contains: found(words),
  'not contains': absent(loosely),
  equals: found(exactly),
  'not equals': absent(sameAs),
  'ends-with': found(endingWith),
  matches: found(matching),
  greater: (seen, value) => amount(seen, value) > amount(value),
};

// An exported project has rules of its own for text, so each is held to the engine's.
test.each([
  ['contains', 'Paid', 'Is paid', 'Not yet paid', 'Mark as paid', 'No results for "Paid"'],
  ['contains', '12', 'Has 12.', '2024-12-01'],
  ['contains', 'a@b.com', 'To a@b.com.', 'a@b.com.au'],
  ['contains', 'Hello Ann', 'Hello\nAnn', 'HelloAnn'],
  ['not contains', 'Error!', 'Fine', 'Error', 'TypeError'],
  ['not contains', 'Active', 'Inactive', 'Active'],
  ['equals', '$12.50', '$12.50', '$12.5', '($12.50)'],
  ['equals', 'Verified', '✓ Verified', '✗ Verified'],
  ['not equals', 'Cancelled', 'Open', 'Cancelled on 3 March'],
  ['not equals', '12', '12.5 units', '12 units', 'NaN'],
  ['ends-with', 'paid', 'Is paid', 'Unpaid'],
  ['matches', '^[A-Z]+$', 'AB', 'ab'],
  ['greater', '$10', '$50', '€50', '($50.00)'],
])('%s %s holds for %j alone, in both', (form, value, ...texts) => {
  const comparison = { is: form.replace('not ', ''), not: form.startsWith('not ') };
  expect(texts.filter((seen) => holds(seen, value, comparison))).toEqual([texts[0]]);
  expect(texts.filter((seen) => FORMS[form](seen, value))).toEqual([texts[0]]);
});

test.each([
  ['contains', true, 'error', '/a?error=1'],
  ['contains', true, 'error', '/errors'],
  ['contains', false, 'active', '/inactive'],
  ['ends-with', false, 'paid', '/unpaid'],
])('an address fails %s (not: %s) %s at %s, in both', (is, not, value, path) => {
  const url = new URL(path, 'http://app.test');
  expect([urlHolds(url.href, value, { is, not }), address(is, value, not)(url) !== not]).toEqual([false, false]);
});

test.each([
  ['2 MB', '900 KB'],
  ['1 Feb 2024 10:00', '2 Jan 2024 10:00'],
  ['', ''],
])('%j and %j do not ascend, in either', (...texts) => {
  expect(isSorted(texts, { is: 'ascending' })).toBe(false);
  expect(sorted(texts, 'ascending')).not.toEqual(texts);
});
