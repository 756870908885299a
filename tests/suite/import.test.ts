import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadSuites, parseSuite } from '../../src/suite/load.ts';
import { suiteToYaml } from '../../src/suite/write.ts';
import { fixture, problemsOf, said, testsIn, testsOf } from './read.ts';

const load = async (name) => (await loadSuites([fixture(name)]))[0];

test.each([
  ['shop.yaml', 'plainproof'],
  ['adt.yaml', 'adt'],
  ['genai.json', 'genai-ta'],
  ['cc.json', 'cc-test-runner'],
  ['qa.json', 'qa-studio'],
  ['tests.md', 'agent-e2e'],
  ['shop.feature', 'gherkin'],
  ['cases.csv', 'csv'],
])('%s is known by its content, with a BOM and CRLF too, and round-trips', async (name, format) => {
  const { suite } = await load(name);
  const saved = `\uFEFF${readFileSync(fixture(name), 'utf8').replaceAll('\n', '\r\n')}`;
  const again = await parseSuite(saved, name.replace(/\..*/, '.txt'));
  expect(again.format).toBe(format);
  expect(again.suite).toEqual(suite);
  expect((await parseSuite(suiteToYaml(suite), 'x.yaml')).suite).toEqual(suite);
});

test('ADT', async () => {
  const [menu, empty] = testsIn(await load('adt.yaml'));
  expect(said(menu)).toEqual(['precondition: Signed in', 'step: Open the menu', 'expect: Header shows Tran: CC00']);
  expect(menu.lines.map((line) => line.sourceLine)).toEqual([7, 9, 11]);
  expect(empty).toMatchObject({ id: 'MD001-TC008', lines: [{ unsupported: 'The test has no steps' }] });
});

test('GenAI-TA goals are one chained test', async () => {
  expect(testsIn(await load('genai.json'))).toMatchObject([
    {
      id: '0042',
      lines: [
        { unsupported: expect.stringContaining('captcha') },
        { text: 'Add a café crème to the basket' },
        { text: 'Check out' },
      ],
    },
  ]);
});

test('cc-test-runner', async () => {
  const loaded = await load('cc.json');
  const [first, empty] = testsIn(loaded);
  expect(loaded.suite.url).toBe('https://shop.example.com');
  expect(first.lines[0]).toEqual({ text: 'Navigate to shop.example.com/login', role: 'step', sourceLine: 3 });
  expect(empty.lines[0].unsupported).toBeDefined();
});

test('agent_e2e', async () => {
  const [first, second] = testsIn(await load('tests.md'));
  expect(first.variables).toEqual({ email: 'qa@example.com', password: '{{secret.QA_PASSWORD}}' });
  expect(second).toMatchObject({
    browser: { device: 'mobile' },
    lines: [{ text: 'In a mobile viewport, order #12 is listed', sourceLine: 4 }],
  });
});

describe('Gherkin', () => {
  test('backgrounds, rules, outlines, tags, doc strings and tables', async () => {
    const [tea, milk, note] = testsIn(await load('shop.feature'));
    expect(said(tea)).toEqual([
      'precondition: I am on http://localhost:3000/menu',
      'step: I order tea',
      'expect: the total is 2.40',
      'expect: no error is shown',
    ]);
    expect(tea.lines.map((line) => line.sourceLine)).toEqual([4, 8, 9, 10]);
    expect(milk).toMatchObject({ id: 'ordering-milk', tags: ['shop'] });
    expect(note.skip).toBe('Tagged @skip');
    expect(said(note).slice(1)).toEqual([
      'step: I write the note\n"""\nNo sugar\n"""',
      'expect: the basket holds\n| item | count |\n| tea | 2 |',
    ]);
  });

  test('another language', async () => {
    const [only] = await testsOf(
      '# language: de\nFunktionalität: K\n Szenario: S\n  Wenn ich zahle\n  Dann ist es bezahlt',
      'x',
    );
    expect(said(only)).toEqual(['step: ich zahle', 'expect: ist es bezahlt']);
  });

  test.each([
    ['Feature: F\n Scenario: S\n  when I pay\n  Then it is paid', /^3: .*would not run/],
    ['Feature: F\n Scenario: S\n  When I pay\n  Thne it is paid', /^4: .*Thne/],
  ])('a mistyped keyword is refused', async (text, message) => {
    expect(await problemsOf(text, 'x.feature')).toEqual([expect.stringMatching(message)]);
  });
});

describe('sheets', () => {
  const paired = ['step: Open', 'expect: Form', 'step: Pay', 'expect: Paid'];

  test('one row for each test', async () => {
    const loaded = await load('cases.csv');
    const tests = testsIn(loaded);
    expect(loaded.suite.modules.map(({ name }) => name)).toEqual(['Café', 'Search']);
    expect(said(tests[0])).toEqual([
      'precondition: Signed in',
      'step: Open the basket',
      'step: Click "Pay"',
      'expect: The total is $1,250.50',
    ]);
    expect(tests.map((each) => each.lines[0].sourceLine)).toEqual([2, 4, 5]);
    expect(loaded.notes).toEqual(['These columns are not carried over: Priority.']);
  });

  test.each([
    ['TestRail, a row for each step', 'ID,Title,Steps (Step),Steps (Expected Result)\nC1,T,Open,Form\n,,Pay,Paid'],
    ['TestRail, one row', 'ID,Title,Steps (Expected Result),Steps (Step)\nC1,T,"1. Form\n2. Paid","1. Open\n2. Pay"'],
    ['repeated ids and a step number', 'Test Case ID;Name;Step;Action;Expected\nC1;T;1;Open;Form\nC1;T;2;Pay;Paid'],
    [
      'a title, tabs and empty rows',
      'Plan, v2\t\t\n\nTITLE\tTest Steps\tExpected Results\n\t\t\nT\t1) Open 2) Pay\t1) Form 2) Paid\n',
    ],
    ['HTML cells', 'Title,Steps,Expected\nT,<p>Open</p>,<p>Form</p>\n,<p>Pay</p>,Paid'],
  ])('%s', async (_, text) => {
    expect((await testsOf(text, 'x.csv')).map(said)).toEqual([paired]);
  });

  test('a Markdown table is a test named by its heading', async () => {
    const tests = await testsOf(
      '## Paying\n\n| TC | Action | Expected Result |\n|-|-|-|\n| 1 | Open | Form |\n| 2 | Pay | Paid |',
      'x.md',
    );
    expect(tests.map((each) => [each.title, said(each), each.lines[2].sourceLine])).toEqual([['Paying', paired, 6]]);
  });

  test('a number that ends a sentence does not start a step', async () => {
    const [only] = await testsOf('Title,Steps\nT,1. Set the count to 2. 2. Pay 2.40', 'x.csv');
    expect(said(only)).toEqual(['step: Set the count to 2.', 'step: Pay 2.40']);
  });

  test.each([
    ['a,b\n1,2', /^1: No header/],
    ['Title,Steps\nT,Type a, then b', /^2: .*more cells/],
    ['Title,Steps\nT,Go\nU,"Go\nV,Go', /^3: .*never closed/],
    ['Title,Steps,Expected\nT,Go\nU,Go,Done', /^$/],
    ['Title,Steps,Expected Reslt\nT,Go,Done', /^1: .*Expected Reslt/],
  ])('%j', async (text, message) => {
    expect((await problemsOf(text, 'x.csv')).join()).toMatch(message);
  });
});
