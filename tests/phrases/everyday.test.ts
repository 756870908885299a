import { expect, test } from 'vitest';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';

const shown = (value, more?) => ({ op: 'check', read: 'text', is: 'contains', value, ...more });
const fill = (name, value) => ({ op: 'fill', target: { role: 'field', name }, value });

test.each([
  ['I should see a flash message containing "Saved"', shown('Saved', { target: { role: 'message' } })],
  ['The error message "Too short" is shown', shown('Too short', { target: { role: 'message' } })],
  ["Enter spare parts supplier code as 'K7'", fill('spare parts supplier code', 'K7')],
  ['Enter quantity as 5', fill('quantity', '5')],
  ['Enter "admin" as the username', fill('username', 'admin')],
  ['Select Country as "France"', { op: 'select', target: { name: 'Country' }, value: 'France' }],
  ['The Region dropdown shows up', { read: 'state', value: 'visible', target: { role: 'dropdown', name: 'Region' } }],
  ['Express shipping is chosen', { read: 'state', value: 'selected', target: { name: 'Express shipping' } }],
  ['The "Cart" link shows the number 3', shown('3', { target: { name: 'Cart' } })],
  ['The summary shows 3 items', shown('3 items', { target: { label: 'summary' } })],
  ['Upload the file "README"', { op: 'upload', files: ['README'] }],
  ["Click 'Acme' in 'Customer' dropdown", { op: 'select', target: { name: 'Customer' }, value: 'Acme' }],
  ['I select "Newest first"', { op: 'select', value: 'Newest first' }],
  ['I should see a link "Terms" to "/terms"', { name: 'href', value: '/terms', target: { name: 'Terms' } }],
  ['I should see "Paid" in "Billing"', shown('Paid', { target: { within: { name: 'Billing' } } })],
  ['Click the button with test id "pay"', { op: 'click', target: { role: 'button', testId: 'pay' } }],
  ['I click on selector "#send_now"', { op: 'click', target: { css: '#send_now' } }],
  ['"#promo_box" is hidden', { read: 'state', not: true, target: { css: '#promo_box' } }],
  ['I should see "Two" within "#summary"', shown('Two', { target: { within: { css: '#summary' } } })],
  ['"notes.md" is shown', shown('notes.md')],
  ['"#general is quiet" is shown', shown('#general is quiet')],
  ['Every row contains "Paid" on this page', { every: true, value: 'Paid' }],
  ['Tick the checkbox in the row with "A" and "B"', { op: 'tick', target: { row: ['A', 'B'] } }],
  ['The second table is not empty', { read: 'count', not: true, target: { within: { role: 'table', nth: 2 } } }],
  [
    'The Stock of "Lamp" in the Old table is 5',
    { target: { row: ['Lamp'], column: 'Stock', within: { name: 'Old' } } },
  ],
  ['Every cell in the Status column reads "Paid"', { is: 'equals', every: true }],
  ['An error is shown saying "Too short"', shown('Too short', { target: { role: 'message' } })],
  ['The Save button in the Tools column is shown', { target: { role: 'button', name: 'Save', column: 'Tools' } }],
  ['Go to Settings > Users', { op: 'menu', path: ['Settings', 'Users'] }],
  ['Choose "File" -> "Save as" from the menu', { op: 'menu', path: ['File', 'Save as'] }],
  ['I am on the "Sign-up" page', { target: { role: 'main heading' }, value: 'Sign-up', tentative: true }],
  ['I should see:\n| Lamp |\n| 12" rule |', shown('Lamp'), shown('12" rule')],
  ['the following texts are shown:\n| A | B \\| C |', shown('A'), shown('B | C')],
  ['I should not see the following:\n| A |\n| B |', shown('A', { not: true }), shown('B', { not: true })],
  ['I fill in the following:\n| Field | Value |\n| City | Oslo |\n| Zip | |', fill('City', 'Oslo'), fill('Zip', '')],
])('reads: %s', (line, ...program) => {
  expect(parsePhrase(line, 'step')).toMatchObject(program);
});

test('"it" is the page once the whole text of an element has been given', () => {
  const [, second] = parsePhrase('The heading is Parcel and it shows Free delivery', 'expect');
  expect(second).toEqual(shown('Free delivery'));
});

test('a kind of field gives it no name', () => {
  const [{ target }] = parsePhrase('Type "x" in the rich text area', 'step');
  expect(target.name).toBeUndefined();
});

test.each([
  'I should see:\n| Name | Price |\n| Lamp | 12 |',
  'I should see:\n| Text |\n| Lamp |',
  'I should see the following orders:\n| SO-1 |',
  'these users exist:\n| Ann |',
])('declines a table that is more than a list of texts: %s', (line) => {
  expect(parsePhrase(line, 'step')).toBeUndefined();
});
