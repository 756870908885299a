import { expect, test } from 'vitest';
import { compute } from '../../src/program/compute.ts';

test.each([
  ['math', { expression: '(0.1 + 0.2) * 10 - 2 ** 3' }, '-5'],
  ['math', { expression: '-7 % 3' }, '2'],
  ['math', { expression: '2 ** 3 ** 2' }, '512'],
  ['math', { expression: '(-2) ** 2' }, '4'],
  ['round', { value: '2.5' }, '2'],
  ['round', { value: '-3.5' }, '-4'],
  ['round', { value: '2.675', digits: '2' }, '2.67'],
  ['round', { value: '1260', digits: '-2' }, '1300'],
  ['floor', { value: '-1.5' }, '-2'],
  ['ceil', { value: '1.2' }, '2'],
  ['abs', { value: '-3' }, '3'],
  ['min', { values: ['10', '9'] }, '9'],
  ['max', { values: ['10', '9'] }, '10'],
  ['to_number', { value: '$1,250.50' }, '1250.5'],
  ['to_int', { value: '-1.9' }, '-1'],
  ['to_string', { value: '007' }, '007'],
  ['upper', { value: 'é' }, 'É'],
  ['lower', { value: 'É' }, 'é'],
  ['trim', { value: ' a ' }, 'a'],
  ['length', { value: 'a😀' }, '2'],
  ['concat', { values: ['a', ' ', 'b'] }, 'a b'],
  ['replace', { value: 'a.a', old: 'a', new: '$&' }, '$&.$&'],
  ['substring', { value: 'abcd', start: '1', end: '-1' }, 'bc'],
  ['regex_extract', { value: 'No. 42', pattern: 'No. (\\d+)', group: '1' }, '42'],
  ['format', { template: '{1}-{0}', args: ['a', 'b'] }, 'b-a'],
  ['parse_date', { value: 'March 5, 2026', format: '%B %d, %Y' }, '2026-03-05T00:00:00+00:00'],
  [
    'parse_date',
    { value: '05/03/26 at 1:30 PM +0200', format: '%d/%m/%y at %I:%M %p %z' },
    '2026-03-05T11:30:00+00:00',
  ],
  ['parse_date', { value: '1767225600' }, '2026-01-01T00:00:00+00:00'],
  ['format_date', { iso_value: '2026-03-05T23:00:00-02:00', format: '%a %-d %b %Y, %Hh' }, 'Fri 6 Mar 2026, 01h'],
  ['add_duration', { iso_value: '2026-02-27', amount: '2', unit: 'days' }, '2026-03-01T00:00:00+00:00'],
  ['date_diff', { a: '2026-01-01', b: '2026-01-02T12:00', unit: 'days' }, '-1'],
  ['to_epoch', { value: '2026-01-01', unit: 'millis' }, '1767225600000'],
])('%s %j', (operation, args, result) => {
  expect(compute(operation, args)).toBe(result);
});

test.each([
  ['math', { expression: 'process.exit()' }, /only numbers/],
  ['math', { expression: '-2 ** 2' }, /brackets/],
  ['math', { expression: '1 / 0' }, /zero/],
  ['to_number', { value: '' }, /not a number/],
  ['to_number', { value: '1,5' }, /not a number/],
  ['replace', { value: 'a' }, /needs the argument "old" and "new"/],
  ['parse_date', { value: '01/02/2026' }, /not a date/],
  ['parse_date', { value: '2026-02-30' }, /not a date/],
  ['regex_extract', { value: `${'a'.repeat(60)}!`, pattern: '^(a+)+$' }, /took too long/],
])('%s refuses %j', (operation, args, message) => {
  expect(() => compute(operation, args)).toThrow(message);
});
