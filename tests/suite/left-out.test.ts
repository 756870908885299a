import { expect, test } from 'vitest';
import { suiteFromData } from '../../src/suite/load.ts';
import { problemsOf, said, testsIn, testsOf } from './read.ts';

test.each(['"No"', "'false'", 'N', '0', 'null', '~', 'none', '"no."', 'Nein'])('skip: %s runs the test', async (no) => {
  const [only] = await testsOf(`tests:\n- title: T\n  skip: ${no}\n  steps:\n  - expect: Saved\n    waive: ${no}`);
  expect([only.skip, only.lines[0].waive]).toEqual([undefined, undefined]);
});

test('a reason still skips, and a variable is not taken for one', async () => {
  const tests = ['No test data yet', 'No'].map((skip) => ({ title: skip, skip, steps: ['Go'] }));
  expect(testsIn(suiteFromData({ tests })).map(({ skip }) => skip)).toEqual(['No test data yet', undefined]);
  expect((await problemsOf('tests:\n- title: T\n  skip: "{{slow}}"\n  steps: Go')).join()).toMatch(/takes no variable/);
});

test.each([
  ['x.csv', 'Title,Steps,Outcome\nT,Go,Saved', /^1: .*"Outcome".*Outcome=expected.*Outcome=ignore/],
  ['x.csv', 'Title,Steps,Expected,Verification\nT,Go,Saved,The row is gone', /"Verification"/],
  ['x.csv', 'Title,Steps,Step 2,Expected\nT,Go,Click Save,Saved', /"Step 2".*done/],
  ['x.csv', 'Title,Steps,Action,Expected\nT,Go,Click Save,Saved', /"Action" is a second/],
  ['x.md', '# T\n1. Go\n\nExpected:\n\n| A | B |\n|-|-|\n| 1 | 2 |', /^6: .*inside a test/],
  ['x.csv', 'Title,Steps,\nT,Go,Saved', /"column 3"/],
  ['x.md', '| Title | Steps | Expected |\n|-|-|-|\n| T | Type a|b | Saved |', /^3: .*more cells/],
  ['x.md', '| Title | Steps |\n|-|-|\n| T | Go |\n\n| U | Go |', /^5: .*no table/],
  ['x.md', '# T\n**Steps:**\n1. Go\n\n**Verification:** Saved', /^5: .*"Verification"/],
  ['x.json', '[{"steps": [{"description": "Go", "expected": "Saved"}]}]', /no key "expected"/],
  ['x.feature', 'Feature: F\n Scenario: S\n  Wehn I pay\n  Then it is paid', /^3: .*would not run/],
  ['x.feature', 'Feature: F\n Scenaro: S\n  When I pay\n  Then it is paid\n Scenario: U\n  When I go', /^3: .*not run/],
])('%s %j is refused', async (name, text, message) => {
  expect((await problemsOf(text, name)).join()).toMatch(message);
});

test.each([
  ['Title,Action,Result\nT,Go,Saved', ['Saved']],
  ['Title,Action,Result,Priority\nT,Go,Passed,High', []],
  ['Title,Action,Expected,Result\nT,Go,Saved,It was not saved', ['Saved']],
  ['Title,Action,Expected Result,Expected Output\nT,Go,Saved,One row', ['Saved', 'One row']],
])('the checks of %j', async (text, checks) => {
  expect(said((await testsOf(text, 'x.csv'))[0])).toEqual(['step: Go', ...checks.map((check) => `expect: ${check}`)]);
});

test('an outline with no rows is a test that cannot pass', async () => {
  const tests = await testsOf('Feature: F\n Scenario Outline: S\n  When I pay <x>\n  Examples:\n  | x |', 'x.feature');
  expect(tests).toMatchObject([{ title: 'S', lines: [{ unsupported: 'The outline has no example rows' }] }]);
});
