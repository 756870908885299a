import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';
import { forForm, testsOf, textAfterEdit, withoutEmptyLines } from '../../src/server/view/client/outline.ts';
import { CHECKS, STEPS, suggestionsFor } from '../../src/server/view/client/suggestions.ts';
import {
  copyItem,
  insertItem,
  moveItem,
  removeItem,
  removeKey,
  setText,
  swapItems,
} from '../../src/suite/edit/edits.ts';
import { SuiteText } from '../../src/suite/edit/suite-text.ts';
import { parseSuite } from '../../src/suite/load.ts';

const SHOP = `# The shop
name: Shop   # ours

tests:
    # Paying
    - title: Pay
      steps:
      - Click order #12  # why
      # then
      - "Total" is shown
      expected: Total: 5

    - title: Ship
      steps: [Click A, "Click B"]  # short
`;
const FIRST = ['tests', 0];
const loaded = async ({ text }) => (await parseSuite(text, 'a.yaml')).suite.modules.flatMap(({ tests }) => tests);

test.each([
  ['a name', (s) => setText(s, ['name'], 'Store'), 'Shop   #', 'Store   #'],
  ['a sentence with a comment', (s) => setText(s, [...FIRST, 'steps', 0], 'Go back'), 'Click order #12', 'Go back'],
  ['an inline step', (s) => setText(s, ['tests', 1, 'steps', 0], 'A, B'), 'Click A', '"A, B"'],
  ['a new key', (s) => setText(s, ['url'], 'http://a'), '# ours\n', '# ours\nurl: http://a\n'],
  ['a removed step', (s) => removeItem(s, [...FIRST, 'steps'], 1), '      - "Total" is shown\n', ''],
  ['a removed key', (s) => removeKey(s, ['name']), 'name: Shop   #', '#'],
  ['a removed first key', (s) => removeKey(s, [...FIRST, 'title']), 'title: Pay\n      ', ''],
  [
    'a second expectation',
    (s) => insertItem(s, [...FIRST, 'expected'], 1, 'Done'),
    ' Total: 5',
    '\n        - "Total: 5"\n        - Done',
  ],
  [
    'steps that change places',
    (s) => swapItems(s, [...FIRST, 'steps'], 0),
    '- Click order #12  # why\n      # then\n      - "Total" is shown',
    '# then\n      - "Total" is shown\n      - Click order #12  # why',
  ],
])('%s changes nothing else', (_, edit, before, after) => {
  expect(edit(new SuiteText(SHOP)).text).toBe(SHOP.replace(before, after));
});

const LAYOUTS = [
  SHOP,
  '# list\n- title: Pay  # one\n  steps: Click A\n- {title: Ship, steps: [Click B]}  # two\n',
  'modules:\n- name: M\n  testCases:\n  - name: Pay  # one\n    steps: |\n      # two\n      1. Click A\n      2. Click B\n    Expected Result: Done\n',
  'tests:\n  - title: Pay\n    steps:\n      - Click the very\n        long name\n      - do: Click B  # one\n        expect: Done\n  -\n    title: Ship\n    expected: Done',
];

test('any edits give the steps that they should, and keep every comment', async () => {
  const words = fc.oneof(
    fc.string({ minLength: 1 }).map((text) => `Type ${text}.`),
    fc.constantFrom('use: x', '{{a}} is shown', '"A" is shown', 'true', '- a', 'a # b', '[x]', '*a', 'a\nb'),
  );
  const edit = fc.tuple(fc.constantFrom('insert', 'set', 'swap', 'copy'), fc.nat(9), fc.nat(9), words);
  const property = fc.asyncProperty(
    fc.constantFrom(...LAYOUTS),
    fc.array(edit, { maxLength: 6 }),
    async (given, edits) => {
      let text = given;
      const steps = (await loaded({ text })).map((each) => each.steps);
      for (const [kind, which, where, value] of edits) {
        const at = which % steps.length;
        const own = steps[at];
        let suite = forForm(text);
        const item = testsOf(suite)[at];
        const list = [...item.path, 'steps'];
        const index = where % (own.length + 1);
        if (kind === 'copy') {
          suite = copyItem(suite, item.list, item.index);
          steps.splice(at, 0, [...own]);
        } else if (kind === 'swap' && index < own.length - 1) {
          suite = swapItems(suite, list, index);
          own.splice(index, 2, own[index + 1], own[index]);
        } else if (kind === 'set' && typeof own[index] === 'string' && suite.at([...list, index])) {
          suite = setText(suite, [...list, index], value);
          own[index] = value;
        } else {
          suite = insertItem(suite, list, index, value);
          own.splice(index, 0, value);
        }
        text = textAfterEdit(text, suite);
      }
      expect((await loaded({ text })).map((each) => each.steps)).toEqual(steps);
      for (const comment of given.match(/# \w+/g)) expect(text).toContain(comment);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a test moves to a new module with its comment, and empty lines are not saved', async () => {
  const withModule = insertItem(new SuiteText(SHOP), ['modules'], 0, { name: 'Money' });
  const moved = moveItem(withModule, ['tests'], 0, ['modules', 0, 'tests']);
  expect(moved.text).toContain('    tests:\n      # Paying\n      - title: Pay\n');
  expect((await loaded(moved)).map(({ title }) => title)).toEqual(['Ship', 'Pay']);
  const padded = insertItem(
    insertItem(new SuiteText(SHOP), [...FIRST, 'steps'], 2, ''),
    ['tests', 1, 'expected'],
    0,
    '',
  );
  expect(withoutEmptyLines(padded.text)).toBe(SHOP);
});

test('every suggested wording runs with no model, and takes what was already quoted', () => {
  expect(STEPS.filter((line) => !parsePhrase(line, 'step'))).toEqual([]);
  expect(CHECKS.filter((line) => !parsePhrase(line, 'expect'))).toEqual([]);
  expect(suggestionsFor('typ "ann"', false, [])[0]).toBe('Type "ann" into the "Name" field');
  expect(suggestionsFor('Type {{u', false, ['user', 'pin'])).toEqual(['Type {{user}}']);
});
