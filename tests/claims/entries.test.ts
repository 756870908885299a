import { describe, expect, test } from 'vitest';
import { evaluate } from '../../src/checks/evaluate.ts';
import { readPinned } from '../../src/checks/pinned.ts';
import { ownChecks } from '../../src/resolve/bind/answers.ts';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';
import { readingOf } from '../../src/resolve/read/rules.ts';
import { onPage } from './on-page.ts';

const { scene, refOf, pointed, verdict, changed } = onPage('unmarked-lists');
const ends = (first, last) => ({ ref: `${refOf(first)},${refOf(last)}` });
const count = (value) => ({ about: 'things', read: 'count', is: 'equals', value: [`${value}`] });

describe('a list is what lies between the first and last entry that were pointed at', () => {
  test.each([
    ['sage', 'mint', { is: 'only', value: ['sage'] }, 'fails'],
    ['sage', 'mint', { is: 'only', value: ['sage', 'mint'] }, 'holds'],
    ['fern', 'fern', { is: 'listed', value: ['reed'] }, 'fails'],
    ['fern', 'fern', count(1), 'holds'],
    ['sage', 'reed', count(4), 'holds'],
    ['Beans', 'Leek', count(3), 'holds'],
    ['Beans', 'Kale', count(2), 'fails'],
    ['Beans', 'Leek', { ...count(2), of: ['Ada'] }, 'holds'],
    ['Beans', 'Leek', { is: 'listed', value: ['Kale'], not: true }, 'fails'],
    ['Beans', 'Leek', { at: -1, is: 'contains', value: ['3.0.0'] }, 'holds'],
    ['Early peas', 'Rye', { ...count(2), of: ['peas'] }, 'holds'],
    ['Roots', 'Swede', count(3), 'holds'],
    ['9', '4', { about: 'stock', is: 'descending' }, 'holds'],
    ['9', '4', { about: 'stock', every: true, is: 'greater', value: ['5'] }, 'fails'],
    ['9', '4', { about: 'stock', at: 2, is: 'equals', value: ['7'] }, 'holds'],
  ])('%s to %s: %j', (first, last, claim, status) => {
    expect(verdict(pointed(claim, ends(first, last)))).toBe(status);
  });

  test('one entry does not say where its list ends', () => {
    expect(() => pointed({ is: 'listed', value: ['reed'] }, { ref: refOf('fern') })).toThrow(
      'first entry and the last',
    );
  });

  test('a list that was rebuilt is not taken to be empty', () => {
    const checks = pointed({ is: 'listed', value: ['Peas'], not: true }, ends('sage', 'mint'));
    expect(verdict(checks)).toBe('holds');
    expect(verdict(checks, changed(/"tag":"a"/g, '"tag":"span"'))).toBe('unknown');
  });
});

describe('a record is the repeated unit that has its name', () => {
  test.each([
    ['The "Kale" row contains "Ben"', 'holds'],
    ['The "Kale" row contains "Ada"', 'fails'],
  ])('%s', (line, status) => {
    expect(verdict(parsePhrase(line, 'expect'))).toBe(status);
  });

  test('whatever else repeats the name', () => {
    const soil = (of) =>
      pointed({ about: 'Soil', of: [of], is: 'equals', value: ['Clay'] }, { ref: refOf('Clay', 'tr') });
    expect(verdict(soil('South'))).toBe('holds');
    expect(verdict(soil('South'), changed(/South/g, 'West'))).not.toBe('holds');
    expect(() => soil('North')).toThrow('another record');
  });
});

test('what is selected may be the choice of a dropdown', () => {
  const chosen = (about) => pointed({ about, is: 'selected' }, { ref: refOf((node) => node.options) });
  expect([verdict(chosen('By hand')), verdict(chosen('By post'))]).toEqual(['holds', 'fails']);
});

test('an opinion on one of many like texts is pinned by its position', () => {
  const claim = { is: 'means', value: ['Hardy'], or: ['Tender'] };
  const [pin] = pointed(claim, { choice: 'a', ref: refOf('Hardy') });
  expect(readPinned(scene, scene.sight, pin.target).text).toBe('Hardy');
});

test('what a label says may go on past its own run of text', () => {
  const edited = { words: 'a line', about: 'Edited', is: 'contains', value: ['Ida'] };
  expect(ownChecks(edited, scene)).toBeUndefined();
  expect(verdict(pointed(edited, { ref: refOf('Edited') }))).toBe('holds');
});

test.each([
  ['The "Order seeds" dialog is shown', 'holds'],
  ['The "Order seeds" dialog is not shown', 'fails'],
  ['The "Sunny" dialog is shown', 'fails'],
])('a layer with a title is a dialog: %s', (line, status) => {
  expect(verdict(parsePhrase(line, 'expect'))).toBe(status);
});

test('a layer that an action opened may be "the dialog"', () => {
  const [check] = parsePhrase('The dialog is shown', 'expect');
  const after = (before) => evaluate(check, scene.sight, { appeared: [], earlier: [before.root], before: before.root });
  expect([after(changed('Order seeds', '')).status, after(scene.sight).status]).toEqual(['unknown', 'fails']);
});

test("a page's name may be spelled another way", () => {
  expect(verdict(ownChecks({ words: 'a line', is: 'page', value: ['sign-in'] }, scene))).toBe('holds');
});

test('the start page needs no address, and a name is no address', () => {
  const goTo = (value) =>
    readingOf([{ steps: [{ do: 'goto', value }] }], { text: 'Startseite öffnen', role: 'step' }, '');
  expect(goTo('/')).toHaveLength(1);
  expect(() => goTo('Startseite')).toThrow('takes an address');
  expect(() => goTo('/admin')).toThrow('not in the test');
});
