import { expect, test } from 'vitest';
import { Safety } from '../../src/planner/explore/safety.ts';
import { soundsHarmful } from '../../src/planner/explore/words.ts';
import { hasFreeWording, isQuoteOf, toTest } from '../../src/planner/generate/draft.ts';
import { WRITE } from '../../src/planner/generate/instructions.ts';
import { hidesBug } from '../../src/planner/generate/repair-guard.ts';
import { patternOf } from '../../src/program/read-only.ts';

test('every line that writers are taught runs without a model', () => {
  const taught = (kind) =>
    new RegExp(`^${kind}: (.*)`, 'm')
      .exec(WRITE)[1]
      .split(' | ')
      .map((line) => line.replace(/ \(.*\)$/, ''));
  expect(taught('Actions').filter((line) => hasFreeWording({ steps: [line], expected: [] }))).toEqual([]);
  expect(taught('Checks').filter((line) => hasFreeWording({ steps: [line], expected: [line] }))).toEqual([]);
});

const SPEC =
  'Members get 10% off. A blank name gives "Name is required". A saved order is Open. Guests have no Delete link. A bad code gives an error.';

test.each([
  ['"Name is required" is shown', 'Enter a name', '"Enter a name" is shown', true],
  ['"Name is required" is shown', 'Open Enter a name', 'The heading is "Open"', true],
  ['The "Total" is 90', '95', 'The "Total" is 95', true],
  ['The "Total" is 90', '$95.00', 'The "Total" is "$95.00"', true],
  ['The "Total" is 90', '10', 'The "Total" is 10', true],
  ['The "Total" is 90', '95', 'The "Total" is greater than 0', true],
  ['The "Total" is {{after}}', '95', 'The "Total" is 95', true],
  ['There is no "Delete" link', 'visible', 'The "Delete" link is visible', true],
  ['There is no "Delete" link', 'visible', 'The heading is "Orders"', true],
  ['The "Total" is 90', '100', 'The "Net total" is "$90.00"', false],
  ['An error says "Bad coupon"', 'No such code', 'An error says "No such code"', false],
  ['The "Status" is "Pending"', 'Open', 'The "Status" is "Open"', false],
])('%s, on seeing %s, may not become %s: %s', (line, observed, mended, isRefused) => {
  const written = { title: 'A', steps: [], expected: [line], quote: 'A bad code gives an error' };
  const draft = { test: written, result: { cause: 'check', line, observed } };
  expect(hidesBug(draft, { ...written, expected: [mended] }, SPEC) !== undefined).toBe(isRefused);
});

test('a quote must be a real stretch of the specification', () => {
  const quotes = ['members get 10% off', 'Members get 10% … is Open', 'Members get 15% off', 'off', '', '…'];
  expect(quotes.map((quote) => isQuoteOf(SPEC, quote))).toEqual([true, true, false, false, false, false]);
});

test('a test that signs out does not use the shared login', () => {
  const written = { title: 'A', as: 'ann', steps: ['Click "Log out"', 'Sign in as ann'], expected: ['"Bye" is shown'] };
  expect(toTest({ id: 'a', test: written }, [{ name: 'ann', steps: [] }], '/shop/')).toMatchObject({
    login: undefined,
    steps: ['Click "Log out"', 'Go to /shop/', { use: 'sign in as ann' }],
    preconditions: [{ use: 'sign in as ann' }],
  });
});

test('records share a pattern, and pages do not', () => {
  const paths = ['/a/1?sort=x', '/a/22?sort=y', '/?page=users', '/?page=orders', '/#/a/1', '/#/a/2', '/#/b'];
  expect(new Set(paths.map((path) => patternOf(`http://app.test${path}`))).size).toBe(5);
});

test('what sounds harmful or writing', () => {
  expect(['/deleteUser', '/log_out', 'Sign off', '/models', 'Deliveries'].map(soundsHarmful)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
  expect(
    [['Click "Save"'], ['Pay the bill'], ['Click "Sign in"']].map((steps) => new Safety().mayWrite({ steps })),
  ).toEqual([true, true, false]);
});
