import { expect, test } from 'vitest';
import { urlHolds } from '../../src/checks/addresses.ts';
import { holds } from '../../src/checks/compare.ts';
import { areInOrder } from '../../src/checks/relations/in-order.ts';
import { holdsOnly } from '../../src/checks/relations/only.ts';
import { isSorted } from '../../src/checks/sorting.ts';

test.each([
  ['Total 1\u202f250,00 €', '250,00 €', false],
  ['Total 1\u202f250,00 €', '1 250,00 €', true],
  ['Total 1\u00a0250', '1250', true],
  ['Qty 1 250.00', '250.00', true],
  ['CHF 2’500.00', '500.00', false],
  ['CHF 2’500.00', '2500', true],
  ['Paid ₹1,20,000', '120000', true],
  ['Booked as AB-100-2', 'AB-100', false],
  ['Booked as AB-100.', 'AB-100', true],
  ['Order SO-1041', '1041', true],
  ['Due 2031-04-12', '12', false],
  ['Due 2031-04-12', '2031', false],
  ['At 12:30', '30', false],
  ['At 12:30:05', '12:30', true],
  ['Page 1/3', 'Page 1', true],
  ['To jo.ann@example.test', 'ann@example.test', false],
  ['To ann@example.test.', 'ann@example.test', true],
  ['No longer available', 'available', false],
  ['No longer available', 'no longer available', true],
  ['A non-refundable fare', 'refundable', false],
  ['It has not yet been paid', 'paid', false],
  ['Nicht gespeichert', 'gespeichert', false],
  ['Sent to ann@example.test.uk', 'Sent to ann@example.test', false],
  ['jo.ann@example.test was invited', 'ann@example.test was invited', false],
  ['Saved report.pdf.exe', 'Saved report.pdf', false],
  ['Saved report.pdf.', 'Saved report.pdf', true],
  ['未支付', '支付', false],
  ['예약 불가능', '가능', false],
  ['Total $12.5', '$12.50', false],
  ['Knows C++', 'C', false],
  ['Knows C++', 'C++', true],
  ['99+ unread', '99', false],
  ['Press Ctrl+S', 'Ctrl', true],
  ['Mark as paid', 'paid', false],
  ['Marked as paid', 'paid', true],
  ['Tie the knot today', 'today', true],
  ['No results found', 'results found', false],
  ['No results found', 'no results', true],
  ['Staff No Active', 'active', true],
  ['Subscribe, or not\nSaved', 'Saved', true],
  ['Net 75.00-', '75.00', false],
  ['Menge 1.000', '1', false],
  ['Preis 1,249 € netto', '1249', false],
  ['Preis 1.249 € netto', '1249', true],
  ['Preis 1,249', '1.249,00', false],
  ['Sold 1,249 $5 mugs', '1249', true],
  ['Partially paid', 'paid', false],
  ['It will be shipped', 'shipped', false],
  ['It will be shipped today', 'shipped today', true],
  ['Raised $5 million', '$5', false],
  ['Balance − $50.00', '$50.00', false],
  ['Lamp - $50.00', '$50.00', true],
])('%j contains %j: %s', (text, words, expected) => {
  expect(holds(text, words, { is: 'contains' })).toBe(expected);
});

test.each([
  ['75.00-', 'equals', '75.00', false],
  ['75.00-', 'equals', '-75', true],
  ['(1,200.00)', 'equals', '1200', false],
  ['(12)', 'equals', '12', true],
  ['1.000', 'equals', '1', false],
  ['1,249 €', 'equals', '1.249,00 €', false],
  ['1,249', 'equals', '1249,00', false],
  ['1.249', 'equals', '1.249,00', true],
  ['1,25', 'equals', '1.250', false],
  ['$1,249', 'equals', '1249.00', true],
  ['1,249 €', 'greater', '2', false],
  ['1.00', 'equals', '1', true],
  ['$12.5', 'equals', '$12.50', false],
  ['3.1', 'equals', '3.10', false],
  ['1250.5', 'equals', '1250.50', true],
  ['▲1,200', 'equals', '1200', false],
  ['$84.00 (30% off)', 'equals', '$84', true],
  ['१२', 'equals', '12', true],
  ['١٢٠', 'equals', '12', false],
  ['14 March 2027', 'equals', 'March 14th, 2027', true],
  ['13 March 2027', 'equals', '14th of March 2027', false],
  ['A-', 'equals', 'A', false],
  ['▼ 5%', 'equals', '▲ 5%', false],
  ['✗ Verified', 'equals', 'Verified', false],
  ['✓ Verified', 'equals', 'Verified', true],
  ['4755501000', 'equals', '+4755501000', false],
  ['$10,500.00', 'starts-with', '$10', false],
  ['1.2k', 'less', '100', false],
  ['Invoice unpaid', 'ends-with', 'paid', false],
  ['4111111111111234', 'ends-with', '1234', true],
  ['-$50.00', 'equals', '$50.00', false],
  ['2031-04-12 09:30', 'equals', '2031-04-12', true],
  ['2031-04-12 09:30', 'greater', '2031-04-12', false],
  ['30 February 2031', 'equals', '2 March 2031', false],
  ['ab-12', 'matches', '^[A-Z]{2}-', false],
  ['—', 'empty', '', true],
])('%j %s %j: %s', (text, is, value, expected) => {
  expect(holds(text, value, { is })).toBe(expected);
});

test.each([
  ['Cancelled on 3 March', 'Cancelled', false],
  ['Login | Acme', 'Login', false],
  ['$NaN', '$0.00', false],
  ['$5.00', '$0.00', true],
  ['Shipped', 'Cancelled', true],
])('%j is other than %j: %s', (text, value, expected) => {
  expect(holds(text, value, { is: 'equals', not: true })).toBe(expected);
});

test.each([
  ['/login?next=%2Fdashboard', 'contains', 'dashboard', false],
  ['/login?next=/dashboard', 'contains', 'next=/dashboard', true],
  ['/search?q=shoes', 'contains', 'shoes', true],
  ['/orders/112', 'ends-with', '12', false],
  ['/orders/12/', 'ends-with', '12', true],
  ['/#/login', 'equals', '/', false],
  ['/#/orders', 'equals', '/orders', true],
  ['/users?state=inactive', 'contains', 'active', false],
])('the URL %s %s %j: %s', (path, is, value, expected) => {
  expect(urlHolds(`http://shop.test${path}`, value, { is })).toBe(expected);
});

test.each([
  [['Jan 5, 2031, 3:10 p.m.', 'Feb 2, 2031, 9 a.m.', 'Feb 2, 2031, 1:00 PM'], true],
  [['Apr 5, 2031, 3:10 p.m.', 'Feb 2, 2031, 9 a.m.'], false],
  [['$900/mo', '$1,200/mo'], true],
  [['$1,200/mo', '$900/mo'], false],
  [['2', '10', '—'], true],
  [['2', '', '10'], false],
  [['007', '012'], true],
  [['3M', 'Acme', 'Bolt 2', 'Bolt 10'], true],
  [['2 MB', '900 KB'], false],
  [['900 bytes', '1.5 KB', '2 GB'], true],
  [['2 kg', '900 g'], undefined],
  [['8:15 AM', '9:40 PM', '11:05 AM'], false],
  [['11:05 AM', '12:10 PM', '1:00 PM'], true],
  [['2 days ago', '5 minutes ago'], undefined],
  [['01/02/2031', '02/01/2031'], undefined],
  [['April', 'February', 'January'], false],
  [['Low', 'Medium', 'High'], true],
  [['High', 'Low', 'Medium'], false],
  [['about 2 hours ago', 'about 5 hours ago'], undefined],
  [['Section 1.9', 'Section 1.10'], true],
  [['10.0.0.2', '10.0.0.10', '10.0.1.1'], true],
  [['1.10.0', '1.9.3'], false],
  [['2026-03-02 09:00 UTC', '2026-03-01 10:00 UTC'], false],
  [['2026/03/01 10:00', '2026/03/02 09:00'], true],
])('%j is ascending: %s', (texts, expected) => {
  expect(isSorted(texts, { is: 'ascending' })).toBe(expected);
});

test.each([
  [['Lamp', 'Lamp Shade'], 'only', ['Lamp'], false],
  [['Oak Desk XL'], 'only', ['Oak Desk'], undefined],
  [['Lamp - $5', 'Desk - $9'], 'only', ['Desk', 'Lamp'], true],
  [['Desk Lamp', 'Chair', 'Desk'], 'in-order', ['Desk', 'Chair'], false],
  [['Desk', 'Chair'], 'in-order', ['Desk', 'Chair'], true],
])('the list %j holds %s %j: %s', (texts, is, values, expected) => {
  const entries = texts.map((text) => ({ text, pieces: [] }));
  expect(is === 'only' ? holdsOnly(entries, values) : areInOrder(texts, values)).toBe(expected);
});
