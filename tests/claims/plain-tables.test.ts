import { expect, test } from 'vitest';
import { answeredSteps } from '../../src/resolve/bind/answers.ts';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';
import { viewOf } from '../../src/sight/view.ts';
import { onPage } from './on-page.ts';

const { scene, refOf, pointed, verdict } = onPage('plain-tables');

test.each([
  ['The "Builds" table has 2 rows', 'holds'],
  ['The "Builds" table has 3 rows', 'fails'],
  ['The "Tools" table has 2 rows', 'holds'],
])('a first row of plain words over figures is a header: %s', (line, status) => {
  expect(verdict(parsePhrase(line, 'expect'))).toBe(status);
});

test.each([
  [{ at: 1, is: 'contains', value: ['Add rice'] }, 'holds'],
  [{ about: 'entries', read: 'count', is: 'equals', value: ['2'] }, 'holds'],
  [{ about: 'entries', read: 'count', is: 'equals', value: ['4'] }, 'fails'],
])('the dates among the entries are none of them: %j', (claim, status) => {
  expect(verdict(pointed(claim, { ref: `${refOf('Add rice', 'tr')},${refOf('Add soup', 'tr')}` }))).toBe(status);
});

test('highlighted code is shown whole, is read by its keys, and is no list of one', () => {
  expect(viewOf(scene.sight.root, { maxLength: 3500, refs: true, redact: (text) => text })).toContain('"keyf": 6');
  const value = (is, ...values) => ({ about: 'keyf', is, value: values });
  const block = { ref: refOf('keyf', 'pre') };
  expect(verdict(pointed(value('equals', '6'), block))).toBe('holds');
  expect(verdict(pointed(value('equals', '7'), block))).toBe('fails');
  expect(() => pointed({ about: 'results', read: 'count', is: 'equals', value: ['1'] }, block)).toThrow('first entry');
  expect(verdict(pointed({ about: 'kinds', is: 'contains', value: ['oak'], not: true }, block))).toBe('fails');
  const words = { ref: `${refOf('self')},${refOf('self')}` };
  expect(() => pointed({ about: 'results', is: 'listed', value: ['keyf'] }, words)).toThrow('words of one text');
});

test('a cell is no record of its own', () => {
  const claim = { about: 'quantity', of: ['Ink'], is: 'equals', value: ['1'] };
  expect(verdict(pointed(claim, { ref: refOf('Ink', 'tr'), part: 'Qty' }))).toBe('holds');
  expect(() => pointed(claim, { ref: refOf('Pen', 'tr'), part: 'Qty' })).toThrow('another record');
});

test('what only unfolds may be clicked whatever it is called, and is not recorded by a counted id', () => {
  const item = { n: 1, steps: [{ do: 'click', ref: refOf('Call off') }] };
  const [op] = answeredSteps({ words: 'Expand the booking', steps: [] }, item, scene, { done: [] });
  expect(op).toMatchObject({ op: 'click' });
  expect(JSON.stringify(op)).not.toContain('_r_');
});
