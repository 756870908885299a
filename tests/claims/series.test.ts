import { expect, test } from 'vitest';
import { ownChecks } from '../../src/resolve/bind/answers.ts';
import { ownStep } from '../../src/resolve/bind/steps.ts';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';
import { readingOf } from '../../src/resolve/read/rules.ts';
import { partialListsIn } from '../../src/sight/partial.ts';
import { viewOf } from '../../src/sight/view.ts';
import { onPage } from './on-page.ts';

const { scene, sight, verdict } = onPage('series-and-panels');
const own = (claim) => ownChecks({ words: 'a line', ...claim }, scene);
const step = (words, on, flags) => {
  const steps = [{ do: 'click', on: [on] }];
  return ownStep(steps, { words, steps, ...flags }, scene);
};

test.each([
  ['The "fork" row contains "7"', 'holds'],
  ['The "fork" row contains "5"', 'fails'],
  ['The "South" row contains "Water"', 'holds'],
  ['The "North" row contains "Water"', 'fails'],
  ['"Eva Lind" is not shown', 'unknown'],
  ['"Tom Field" is not shown', 'fails'],
  ['"Crop" is "Peas"', 'holds'],
])('%s', (line, status) => {
  expect(verdict(parsePhrase(line, 'expect'))).toBe(status);
});

test('a block that no neighbour repeats is not taken for a record', () => {
  expect(own({ of: ['Plot 4'], is: 'contains', value: ['rake'] })).toBeUndefined();
});

test('a control that is elsewhere on the page is left to a model', () => {
  expect(
    own({ words: 'North has "Water"', of: ['North'], about: 'Water', kind: 'button', is: 'visible' }),
  ).toBeUndefined();
});

test('the headers of a table are not looked for among its cells', () => {
  const { pointed, refOf, verdict: on } = onPage('unmarked-lists');
  const headers = (name) =>
    pointed({ about: 'columns', is: 'listed', value: [name] }, { ref: refOf('Supplier', 'tr') });
  expect([on(headers('Town')), on(headers('York'))]).toEqual(['holds', 'fails']);
});

test('an expectation may remember one value to compare another with, but needs a claim', () => {
  const line = { text: 'Ann is older than Bob', role: 'expect' };
  const remember = { steps: [{ do: 'remember', on: ['age'], of: ['Bob'], value: 'bob' }] };
  expect(readingOf([remember, { about: 'age', of: ['Ann'], is: 'greater', value: '{{bob}}' }], line, '')).toHaveLength(
    2,
  );
  expect(() => readingOf([remember], line, '')).toThrow('needs a claim');
});

test('a short view keeps what lies over the page', () => {
  const { root } = onPage('unmarked-lists').sight;
  expect(viewOf(root, { maxLength: 500, refs: true, redact: (text) => text })).toContain('How many?');
});

test('an entry called "next" is no pager', () => {
  expect(partialListsIn(sight.root)).toEqual([]);
});

test('a name that is spelled otherwise does not win over a control that has its very words', () => {
  expect(step('Open the post about the raised bed', 'raised bed')).toBeUndefined();
  expect(step('Open raised-bed', 'raised-bed')).toMatchObject({ op: 'click' });
});

test('what is open already is not clicked to make it so', () => {
  expect(step('Expand South Wet', 'South Wet')).toMatchObject({ op: 'click' });
  expect(step('Expand South Wet', 'South Wet', { ensure: true })).toBeUndefined();
});
