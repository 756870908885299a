import { describe, expect, test } from 'vitest';
import { claimOf } from '../../src/checks/evaluate.ts';
import { computedCheckSchema } from '../../src/program/check.ts';
import { storedSight } from '../sight/stored.ts';
import { checkOf, judge } from './judge.ts';

const shop = storedSight('checks-shop');
const names = { column: 'Name' };
const href = (name, value) => ({
  read: 'attribute',
  name: 'href',
  target: { role: 'link', name },
  is: 'equals',
  value,
});

describe.each(
  Object.entries({
    address: [
      ['The URL ends with /checks-shop', 'holds'],
      ['The URL ends with /shop', 'fails'],
    ],
    'named text': [
      ['The title contains "Stock"', 'holds'],
      ['The title is "Orders"', 'fails'],
      ['The title is not "Acme"', 'unknown'],
    ],
    'text shown': [
      ['"Floor Lamp" is shown', 'holds'],
      ['"Fragile" is shown', 'fails'],
      ['"Sofa" is not shown', 'holds'],
      ['"Lamp" is not shown', 'fails'],
    ],
    count: [
      ['The table has 3 rows', 'holds'],
      ['The table has 4 rows', 'fails'],
    ],
    present: [
      ['The "Pay" button is shown', 'holds'],
      ['The "Save" button is shown', 'fails'],
      ['There is no "Save" button', 'fails'],
      ['There is no "Sofa" row', 'holds'],
      ['There is no "Delete" button in the "Sofa" row', 'fails'],
    ],
    sorted: [
      ['The Price column is sorted in ascending order', 'holds'],
      ['The Stock column is sorted in ascending order', 'fails'],
    ],
    only: [
      [{ read: 'text', target: names, is: 'only', value: ['Oak Desk XL', 'Desk Lamp', 'Floor Lamp'] }, 'holds'],
      [{ read: 'text', target: names, is: 'only', value: ['Desk Lamp', 'Floor Lamp'] }, 'fails'],
      [{ read: 'text', target: names, is: 'only', value: ['Oak Desk', 'Desk Lamp', 'Floor Lamp'] }, 'unknown'],
    ],
    'in order': [
      [{ read: 'text', target: names, is: 'in-order', value: ['Desk Lamp', 'Oak Desk XL'] }, 'holds'],
      [{ read: 'text', target: names, is: 'in-order', value: ['Oak Desk XL', 'Desk Lamp'] }, 'fails'],
    ],
    state: [
      ['The "Pay" button is disabled', 'holds'],
      ['The "Pay" button is enabled', 'fails'],
      ['The "Gift" checkbox is checked', 'holds'],
      ['"Zoë" is enabled', 'unknown'],
    ],
    colour: [
      [{ read: 'colour', target: { label: 'Balance' }, is: 'equals', value: 'red' }, 'holds'],
      [{ read: 'colour', target: { label: 'Owner' }, is: 'equals', value: 'red' }, 'fails'],
    ],
    choice: [
      ['"Oslo" is selected in the City dropdown', 'holds'],
      ['"Bergen" is selected in the City dropdown', 'fails'],
    ],
    link: [
      [href('Terms', '/terms'), 'holds'],
      [href('Help', '/help'), 'fails'],
    ],
    empty: [
      ['The "Phone" is empty', 'holds'],
      ['The Note field is empty', 'fails'],
    ],
    contains: [
      ['Every row contains "Listed"', 'holds'],
      ['Every row contains "Lamp"', 'fails'],
      ['The "Oak Desk XL" row contains "12"', 'fails'],
      ['A message says "Prices are in dollars"', 'holds'],
    ],
    value: [
      ['The Price column of the "Oak Desk XL" row is 1250.5', 'holds'],
      ['The Stock column of the "Floor Lamp" row is 12', 'fails'],
      ['The Balance is less than 0', 'holds'],
      ['The Note field has the value "fragile"', 'fails'],
      [{ read: 'text', target: { column: 'Stock' }, is: 'equals', value: '4' }, 'unknown'],
    ],
  }),
)('%s', (_, cases) => {
  test.each(cases)('%j %s', (line, status) => {
    expect(judge(line, shop)).toMatchObject({ status });
  });
});

test('a message that came and went counts, unless the line is about now', () => {
  const past = { appeared: [{ text: 'Order placed', message: true }] };
  expect(judge('"Order placed" is shown', shop, past).status).toBe('holds');
  expect(judge('"Order placed" is not shown', shop, past).status).toBe('fails');
  expect(judge('"Order placed" is no longer shown', shop, past).status).toBe('holds');
});

test('a variable and a browser dialog are read from what went before', () => {
  const total = { read: 'variable', name: 'total', is: 'greater', value: '10' };
  expect(judge(total, shop, { variables: { total: '$12' } }).status).toBe('holds');
  expect(judge(total, shop, { variables: { total: '$9' } }).status).toBe('fails');
  const asked = { read: 'dialog', is: 'contains', value: 'Sure' };
  expect(judge(asked, shop, { dialog: 'Sure?' }).status).toBe('holds');
  expect(judge(asked, shop).status).toBe('fails');
});

test('a relation that this release lacks is stored, and is neither true nor false', () => {
  const check = computedCheckSchema.parse({ op: 'check', read: 'text', target: names, is: 'rhymes-with', not: true });
  expect(judge(check, shop)).toMatchObject({ status: 'unknown', cause: 'unsupported' });
});

test.each([
  ['The table has 3 rows', /^Expect the count of the row.* to be 3$/],
  ['"Sofa" is not shown', /^Expect the page to not contain "Sofa"$/],
  ['The "Pay" button is disabled', /^Expect the "Pay" button to be disabled$/],
])('%s reads as a sentence', (line, sentence) => {
  const { subject, expected } = claimOf(checkOf(line));
  expect(`Expect ${subject} to ${expected}`).toMatch(sentence);
});

test.each([
  [{ read: 'count', target: { role: 'row' }, is: 'at-least', value: '0' }, true],
  [{ read: 'count', target: { role: 'row' }, is: 'at-least', value: '1' }, false],
  [{ read: 'text', target: { label: 'Owner' }, is: 'matches', value: '.*' }, true],
  ['The URL contains "app.test"', true],
  ['The Shelf column is sorted in ascending order', true],
  ['The Price column is sorted in ascending order', false],
])('%j would hold whatever it read: %s', (line, expected) => {
  expect(claimOf(checkOf(line)).alwaysHolds(shop, judge(line, shop).nodes)).toBe(expected);
});
