import { describe, expect, test } from 'vitest';
import { ownChecks } from '../../src/resolve/bind/answers.ts';
import { onPage } from './on-page.ts';

const { scene, refOf, pointed, verdict, changed } = onPage('groups-and-sentences');

describe('a value inside a sentence', () => {
  const serves = (is, value) => pointed({ about: 'portions', is, value: [value] }, { ref: refOf('Serves'), text: '4' });
  const author = (value) =>
    pointed({ about: 'author', is: 'equals', value }, { ref: refOf('Posted'), text: 'Ann Lee' });

  test('is compared without the rest', () => {
    expect(verdict(serves('equals', '4'))).toBe('holds');
    expect(verdict(serves('equals', '20'))).toBe('fails');
    expect(verdict(serves('greater', '5'))).toBe('fails');
    expect([verdict(author(['Ann Lee'])), verdict(author(['Ann']))]).toEqual(['holds', 'fails']);
  });

  test.each([
    ['20 minutes', '25 minutes', 'holds'],
    ['Serves 4.', 'Serves 14.', 'fails'],
    ['Serves 4.', 'Serves 4.5.', 'fails'],
    ['Serves 4.', 'Serves 4 to 6.', 'fails'],
    ['Serves 4.', 'Spoils 4.', 'unknown'],
  ])('is found again by the words around it: %s becomes %s', (from, to, status) => {
    expect(verdict(serves('equals', '4'), changed(from, to))).toBe(status);
  });

  test('outlasts a figure beside it', () => {
    expect(verdict(author(['Ann Lee']), changed('3 days', '12 days'))).toBe('holds');
    expect(verdict(author(['Ann Lee']), changed('Ann Lee', 'Ann Leeds'))).toBe('fails');
  });

  test.each([
    ['Posted', 'approved'],
    ['Posted', 'Bob'],
    ['shelves', '7'],
  ])('is never cut from its "not" or from its word: %s, %s', (words, text) => {
    expect(() => pointed({ about: 'state', is: 'equals', value: [text] }, { ref: refOf(words), text })).toThrow(
      'whole words',
    );
  });

  test('that stands there twice needs its place', () => {
    const claim = { about: 'sheets', is: 'equals', value: ['2'] };
    expect(() => pointed(claim, { ref: refOf('Sheet'), text: '2' })).toThrow('"nth"');
    const checks = pointed(claim, { ref: refOf('Sheet'), text: '2', nth: 2 });
    expect([verdict(checks, changed('2 of 2', '1 of 2')), verdict(checks, changed('2 of 2', '2 of 3'))]).toEqual([
      'holds',
      'fails',
    ]);
  });

  test('may have a unit', () => {
    const time = pointed(
      { about: 'time', is: 'equals', value: ['20 minutes'] },
      { ref: refOf('Serves'), text: '20 minutes' },
    );
    expect([verdict(time), verdict(time, changed('20 minutes', '20 hours'))]).toEqual(['holds', 'fails']);
  });

  test('may be the number of entries', () => {
    const items = (value) =>
      pointed({ about: 'items', read: 'count', is: 'equals', value }, { ref: refOf('shelves'), text: '57' });
    expect([verdict(items(['57'])), verdict(items(['3']))]).toEqual(['holds', 'fails']);
  });
});

describe('a list in groups is read only as far as the group that the line names', () => {
  test.each([
    ['table', 'Apple', { in: 'Fruit', is: 'listed', value: ['Pear'] }, 'holds'],
    ['table', 'Apple', { in: 'Fruit', is: 'listed', value: ['Kale'] }, 'fails'],
    ['table', 'Apple', { in: 'Fruit', is: 'listed', value: ['Pear'], not: true }, 'fails'],
    ['table', 'Apple', { in: 'Greens', is: 'listed', value: ['Pear'], not: true }, 'holds'],
    ['table', 'Apple', { of: ['Greens'], about: 'items', read: 'count', is: 'equals', value: ['1'] }, 'holds'],
    ['table', 'Apple', { about: 'Fruit', read: 'count', is: 'equals', value: ['3'] }, 'fails'],
    ['table', 'Apple', { in: 'Greens', about: 'Cook', every: true, is: 'equals', value: ['Eve'] }, 'holds'],
    ['ul', 'Soup', { in: 'Today', is: 'only', value: ['Soup', 'Stew'] }, 'holds'],
    ['ul', 'Soup', { in: 'Today', is: 'listed', value: ['Pie'] }, 'fails'],
    ['ul', 'Soup', { in: 'Yesterday', read: 'count', is: 'equals', value: ['1'] }, 'holds'],
  ])('%s by %s: %j', (tag, words, claim, status) => {
    expect(verdict(pointed(claim, { ref: refOf(words, tag) }))).toBe(status);
  });
});

test.each([
  [{ of: ['Bob'], at: 1, value: ['1'] }, 'holds'],
  [{ of: ['Bob'], at: 2, value: ['2'] }, 'fails'],
])('a place and a record must agree: %j', (claim, status) => {
  expect(verdict(pointed({ about: 'Price', is: 'equals', ...claim }, { ref: refOf('Apple', 'table') }))).toBe(status);
});

test("a guess at the page's structure fails no test, unless the value is nowhere", () => {
  const heading = (value) => ownChecks({ words: 'a line', kind: 'heading', is: 'contains', value: [value] }, scene);
  expect(verdict(heading('Kitchen'))).toBe('holds');
  expect(heading('Today')).toBeUndefined();
  expect(verdict(heading('Garage'))).toBe('fails');
});

test('whether a few words stand for nothing is an opinion, and a dash needs none', () => {
  const taster = { words: 'a line', about: 'Taster', is: 'empty' };
  expect(ownChecks({ ...taster, not: true }, scene)).toBeUndefined();
  expect(pointed(taster, { ref: refOf('Nobody') })).toMatchObject({
    is: 'means',
    value: [expect.stringContaining('no Taster')],
  });
  expect(pointed({ ...taster, not: true }, { ref: refOf('Nobody') }).value).toEqual(['It has Taster']);
  expect(verdict(ownChecks({ ...taster, about: 'Notes' }, scene))).toBe('holds');
});

test('a record that lacks the subject bears out a denial only if it lacks the value too', () => {
  const badge = (value) => pointed({ about: 'badge', of: ['Kale'], is: 'equals', value, not: true }, { absent: true });
  expect([verdict(badge(['Bob'])), verdict(badge(['Eve']))]).toEqual(['holds', 'fails']);
});
