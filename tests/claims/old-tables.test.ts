import { expect, test } from 'vitest';
import { ownChecks } from '../../src/resolve/bind/answers.ts';
import { optionsOf } from '../../src/resolve/bind/opinions.ts';
import { unlessInDoubt } from '../../src/resolve/dialogue.ts';
import { onPage } from './on-page.ts';

const { scene, refOf, pointed, verdict } = onPage('old-tables');
const own = (claim) => ownChecks({ words: 'a line', ...claim }, scene);
const rows = (first, last) => ({ ref: `${refOf(first, 'tr')},${refOf(last, 'tr')}` });
const table = (words) => ({ ref: refOf(words, 'table') });
const count = (value) => ({ about: 'things', read: 'count', is: 'equals', value: [`${value}`] });
const inOrder = (...value) => ({ about: 'things', is: 'in-order', value });
const goals = { ref: `${refOf('Goal 1')},${refOf('Goal 2')}` };

test.each([
  [count(2), table('Leak'), 'holds'],
  [count(2), { ...rows('Called', 'Bought'), shows: ['Called', 'Bought'], insist: true }, 'holds'],
  [count(2), goals, 'holds'],
  [count(4), goals, 'fails'],
  [inOrder('high', 'low'), table('Leak'), 'holds'],
  [inOrder('low', 'high'), table('Leak'), 'fails'],
  [
    { at: -1, is: 'contains', value: ['low'] },
    { ...rows('high', 'low'), shows: ['high', 'low'], insist: true },
    'holds',
  ],
  [{ about: 'notes', is: 'contains', value: ['bucket'] }, table('Notes'), 'holds'],
])('%j', (claim, item, status) => {
  expect(verdict(pointed(claim, item))).toBe(status);
});

test('rows that are no data are not counted as none', () => {
  expect(() => pointed(count(0), rows('Ann', 'Bob'))).toThrow('no entries');
});

test.each([
  ['Bob', 'holds'],
  ['Ann', 'fails'],
])('a row of details belongs to the row above: %s', (name, status) => {
  expect(verdict(own({ about: 'Author', of: ['Bought a bucket'], is: 'equals', value: [name] }))).toBe(status);
});

test('a label that a field has too is left to a model', () => {
  expect(own({ about: 'state', is: 'equals', value: ['open'] })).toBeUndefined();
});

test('a label fails a check only if the page has its words nowhere else', () => {
  expect(own({ about: 'number', is: 'equals', value: ['3'] })).toBeUndefined();
  expect(verdict(own({ about: 'score', is: 'equals', value: ['3'] }))).toBe('fails');
});

test("a section's heading does not make the whole page its record", () => {
  expect(own({ about: 'Colour', of: ['Best run'], is: 'equals', value: ['red'] })).toBeUndefined();
});

test.each([
  [
    { about: 'Stufe', of: ['Dora'], is: 'equals', value: ['B2'] },
    { ref: refOf('B2', 'tr'), part: 'Value' },
  ],
  [
    { about: 'Stufe', of: ['Dora'], is: 'equals', value: ['B2'] },
    { ...table('B2'), part: 'level' },
  ],
  [{ about: 'Betrag', of: ['charge'], is: 'equals', value: ['49'] }, { ref: refOf('49') }],
])("a line of a record's own page is no other record: %j", (claim, item) => {
  expect(verdict(pointed(claim, item))).toBe('holds');
});

test("the page's title is no line of a record", () => {
  const board = onPage('claims-board');
  const claim = { of: ['Chard'], is: 'contains', value: ['Sow indoors'] };
  const checks = () => board.pointed(claim, { ref: board.sight.root.ref, part: 'Bestellung 17' });
  expect(unlessInDoubt(() => board.verdict(checks()))).not.toBe('holds');
});

test('a column is known by its header', () => {
  expect(verdict(own({ about: 'Title', kind: 'columnheader', is: 'visible' }))).toBe('holds');
  expect(own({ about: 'Leak', kind: 'columnheader', is: 'visible' })).toBeUndefined();
});

test('that a place is bare is an opinion on all that the page says', () => {
  const opinion = pointed(count(0), { absent: true });
  const [, choice] = /([a-c])\) It has no/.exec(optionsOf(opinion));
  expect(pointed(opinion, { choice })).toMatchObject([
    { op: 'pin', holds: true, text: expect.stringContaining('Leak') },
  ]);
});
