import { describe, expect, test } from 'vitest';
import { ownChecks } from '../../src/resolve/bind/answers.ts';
import { ownStep } from '../../src/resolve/bind/steps.ts';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';
import { find } from '../../src/sight/find.ts';
import { onPage } from './on-page.ts';

const { sight, scene, refOf, pointed, verdict } = onPage('forms-and-pagers');

describe('a list in pages', () => {
  const books = { ref: refOf('Emma', 'table') };
  const count = { read: 'count', is: 'equals', value: ['2'] };

  test('is not one that only offers sizes of a page', () => {
    expect(verdict(pointed(count, { ref: refOf('Knots', 'ul') }))).toBe('holds');
  });

  test('is counted on one page only if the reading says so', () => {
    expect(verdict(pointed(count, books))).toBe('unknown');
    expect(verdict(pointed({ ...count, onePage: true }, books))).toBe('holds');
  });

  test.each([
    [['Emma', 'Dune'], 'holds'],
    [['Dune', 'Emma'], 'fails'],
    [['Emma', 'Ulysses'], 'unknown'],
  ])('shows the order of the entries that it has: %j %s', (value, status) => {
    expect(verdict(pointed({ is: 'in-order', value }, books))).toBe(status);
  });
});

test('what is absent from one place may stand in another', () => {
  const claim = { about: 'Tools', in: 'menu', kind: 'link', is: 'visible', not: true };
  const absentFrom = (ref) => verdict(pointed(claim, { absent: true, ref }).filter(({ op }) => op === 'check'));
  expect(() => absentFrom(undefined)).toThrow('"ref" of "menu"');
  expect([absentFrom(refOf('Log in', 'div')), absentFrom(refOf('Knots', 'ul'))]).toEqual(['holds', 'fails']);
});

test.each([
  ['Summary', true],
  ['Your address', true],
  ['Tags', false],
  ['Email', false],
])('a guess at the steps to an aim fills only an empty field of the same form: %s', (name, isFilled) => {
  const steps = [{ do: 'fill', on: [name], value: 'x' }];
  const [filled] = find(sight.root, { role: 'field', name: 'Summary' }).nodes;
  expect(ownStep(steps, { words: 'Add a note', goal: true, steps }, scene, { filled }) !== undefined).toBe(isFilled);
});

test.each([
  ['The "Emma" row contains "40%"', 'holds'],
  ['The "Dune" row contains "40%"', 'fails'],
  ['"Most loans" is "350"', 'unknown'],
])('%s %s', (line, status) => {
  expect(verdict(parsePhrase(line, 'expect'))).toBe(status);
});

test('"I" is no text to look for', () => {
  expect(parsePhrase('I am still on the login form', 'expect')).toBeUndefined();
});

test.each([
  ['Ona Vidal', 'Leeds', 'holds'],
  ['Ona Vidal', 'York', 'fails'],
  ['Paris', 'Spain', 'fails'],
])('a table of two columns is one record only if its values are of several kinds: %s, %s', (key, value, status) => {
  const claim = { of: [key], is: 'contains', value: [value] };
  expect(verdict(pointed(claim, { ref: refOf(key, 'table') }))).toBe(status);
});

test('a value that says more than the claim is not failed without a pointing', () => {
  const kind = (value) => ({ words: 'a line', about: 'Kind', is: 'equals', value: [value] });
  expect(ownChecks(kind('Stream'), scene)).toBeUndefined();
  expect(verdict(ownChecks(kind('List'), scene))).toBe('fails');
  expect(verdict(pointed(kind('Stream'), { ref: refOf('Stream'), text: 'Stream' }))).toBe('holds');
});
