import { utils, write } from '@e965/xlsx';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { parsePhrase } from '../../src/resolve/phrases/parse.ts';
import { parseSuite } from '../../src/suite/load.ts';
import { problemsOf, said, testsIn, testsOf } from './read.ts';

const csv = (...rows) => rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join()).join('\n');

test.each(['windows-1252', 'utf-16', 'utf-8'])('text in %s', async (encoding) => {
  for (const word of ['Café', '“Größe” – 5 €']) {
    const text = `Title\tSteps\r\nT\tType the name in the field and then the heading is the ${word} and the rest`;
    expect((await testsOf(iconv.encode(text, encoding), 'x.txt'))[0].lines[0].text).toContain(word);
  }
});

test.each(['BMW shop', 'MZ-80 parts', 'ID3 tag editor'])('UTF-8 that starts like a binary file: %s', async (title) => {
  const bytes = Buffer.from(`${title}\nTitle,Steps\nT,Click "Café"`);
  expect((await testsOf(bytes, 'x.csv'))[0].lines[0].text).toBe('Click "Café"');
});

describe('workbooks', () => {
  function workbook(sheets, change = (_) => {}) {
    const book = utils.book_new();
    for (const [name, rows] of Object.entries(sheets)) utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name);
    change(book.Sheets);
    return write(book, { type: 'buffer', bookType: 'xlsx' });
  }
  const header = ['ID', 'Title', 'Steps', 'Test Data', 'Expected Result'];

  test('every sheet of tests is a module, and cells read as they are shown', async () => {
    const row = (data) => [1, 'T', 'Enter the value into the Code field', data, 'Saved'];
    const bytes = workbook({
      Cover: [['Plan for May']],
      Zeros: [['A title'], [], header, row({ t: 'n', v: 42, z: '00000' })],
      Long: [header, row(491701234567)],
      Dates: [header, row({ t: 'n', v: 45324, z: 'm/d/yy' })],
    });
    const loaded = await parseSuite(bytes, 'x.xlsx');
    expect(testsIn(loaded).map(({ id, lines }) => [id, lines[0].text.split('"')[1], lines[0].sourceLine])).toEqual([
      ['Zeros-1', '00042', 4],
      ['Long-1', '491701234567', 2],
      ['Dates-1', '2024-02-02', 2],
    ]);
    expect(loaded.notes).toEqual(['These sheets hold no tests: Cover.']);
  });

  test('a merged result is checked at the end of each test that it spans', async () => {
    const rows = [header, ['Paying'], [1, 'A', 'Open', '', 'Paid'], ['', '', 'Pay'], [2, 'B', 'Wire']];
    const bytes = workbook({ S: rows }, ({ S }) => {
      S['!merges'] = ['A2:E2', 'A3:A4', 'B3:B4', 'E3:E5'].map(utils.decode_range);
    });
    const loaded = await parseSuite(bytes, 'x.xlsx');
    expect(loaded.suite.modules[0].name).toBe('Paying');
    expect(testsIn(loaded).map(said)).toEqual([
      ['step: Open', 'step: Pay', 'expect: Paid'],
      ['step: Wire', 'expect: Paid'],
    ]);
  });

  test.each([
    [
      () =>
        workbook({
          A: [header, [1, 'T', 'Go']],
          B: [
            ['Titel', 'Schritte', 'Erwartet'],
            ['a', 'b', 'c'],
          ],
        }),
      /"B".*"Schritte"/,
    ],
    [() => workbook({ A: [header, [1, 'T', 'Go', '', { t: 'n', f: 'B2' }]] }), /no saved value/],
    [() => workbook({ A: [header] }).subarray(0, 900), /can't be read/],
    [() => Buffer.from(zipSync({ a: new Uint8Array(61_000_000) }, { level: 1 })), /Unpacked/],
  ])('refusal %#', async (bytes, message) => {
    expect((await problemsOf(bytes(), 'x.xlsx')).join()).toMatch(message);
  });
});

describe('exports', () => {
  const script = 'Test Script (Step-by-Step) - ';
  const fields = { Action: 'Enter username', Data: 'ann', 'Expected Result': 'Welcome' };
  const steps = JSON.stringify([
    { index: 1, fields: { Action: 'Open' } },
    { index: 2, fields },
  ]);
  test.each([
    ['Xray', 'TCID;Test Summary;Action;Data;Result\n1;T;Open;;\n1;;Enter username;ann;Welcome'],
    ['Jira', csv(['Issue key', 'Issue id', 'Summary', 'Custom field (Manual Test Steps)'], ['A-1', '7', 'T', steps])],
    [
      'Zephyr Scale',
      `Key,Name,${script}Step,${script}Test Data,${script}Expected Result,Test Script (BDD)\nA-T1,T,Open,,,\n,,Enter username,ann,<p>Welcome</p>,`,
    ],
    ['Zephyr Squad', 'issuekey,Summary,TestStep,Test Data,Test Result\nA-1,T,Open,,\n,,Enter username,ann,Welcome'],
    [
      'Zephyr Squad executions',
      'Issue Key,Test Summary,StepId,OrderId,Step,Test Data,Expected Result,Step Result\nA-1,T,f0,1,Open,,,PASS\nA-1,T,e1,2,Enter username,ann,Welcome,FAIL',
    ],
  ])('%s', async (_, text) => {
    expect((await testsOf(text, 'x.csv')).map(said)).toEqual([
      ['step: Open', 'step: Type "ann" into the "username" field', 'expect: Welcome'],
    ]);
  });

  test("Xray's preconditions, test sets and Gherkin", async () => {
    const text = csv(
      ['Issue Id', 'Issue type', 'Test Summary', 'Action', 'Precondition', 'Gherkin definition'],
      ['1', 'precondition', 'Sign out', '', '', ''],
      ['2', 'testset', 'Smoke', '', '', ''],
      ['3', 'test', 'T', '', '1', 'When I pay\nThen it is paid\nAnd it is sent'],
    );
    expect((await testsOf(text, 'x.csv')).map(said)).toEqual([
      ['precondition: Sign out', 'step: I pay', 'expect: it is paid', 'expect: it is sent'],
    ]);
  });
});

test('headers that are not known are listed, and can be mapped', async () => {
  const text = 'Plan\nTitel;Schritte;Soll;Name\nT;Klicke, bitte;Fertig;Ann';
  expect((await problemsOf(text, 'x.csv')).join()).toMatch(
    /^2: .*"Titel", "Schritte", "Soll".*--column "Schritte=steps"/,
  );
  const loaded = await parseSuite(text, 'x.csv', {
    titel: 'title',
    Schritte: 'steps',
    SOLL: 'expected',
    Name: 'ignore',
  });
  expect(testsIn(loaded).map((each) => [each.title, ...said(each)])).toEqual([
    ['T', 'step: Klicke, bitte', 'expect: Fertig'],
  ]);
});

describe('Test Data', () => {
  const linesFor = async (steps, data) =>
    (await testsOf(csv(['Title', 'Steps', 'Test Data'], ['T', steps, data]), 'x.csv'))[0].lines.map(({ text }) => text);
  const typed = (value, field) => `Type "${value}" into the "${field}" field`;

  test.each([
    ['Enter email', 'a@b.test', [typed('a@b.test', 'email')]],
    ['Enter a valid value in the field "Phone"', '007', [typed('007', 'Phone')]],
    ['Fill in the Time field', '12:30', [typed('12:30', 'Time')]],
    ['Enter the password', 'Password: {{secret.PW}}', [typed('{{secret.PW}}', 'password')]],
    ['Enter name', '(blank)', ['Clear the "name" field']],
    ['Select country', 'France', ['Select "France" from the "country" dropdown']],
    ['Search for a product', 'lamp', ['Search for "lamp"']],
    ['Open the login page', '/login', ['Go to /login']],
    ['Click "Save"', 'Save', ['Click "Save"']],
    ['Click Save', 'N/A', ['Click Save']],
    ['Type <user> into the Name field', 'user = ann', ['Type "ann" into the Name field']],
    ['Enter username and password', 'Password: x, Username: y', [typed('y', 'username'), typed('x', 'password')]],
    [
      '1. Click Add\n2. Enter city\n3. Enter zip',
      'Zip: 01\nCity: Rome',
      ['Click Add', typed('Rome', 'city'), typed('01', 'zip')],
    ],
    ['1. Click Add\n2. Enter city', '2. Rome', ['Click Add', typed('Rome', 'city')]],
    ['1. Click Add\n2. Enter city', 'Rome', ['Click Add', typed('Rome', 'city')]],
  ])('%j with %j', async (steps, data, lines) => {
    expect(await linesFor(steps, data)).toEqual(lines);
    for (const line of lines) expect(parsePhrase(line, 'step'), line).toBeDefined();
  });

  test.each([
    ['Log in', 'User: ann'],
    ['Enter email', 'an invalid address'],
    ['Enter subject', 'Re: hello'],
    ['Enter username and password', 'ann secret'],
    ['Click the product', 'Lamp'],
    ['Verify the total is shown', '42'],
    ['Type "x" into the Name field', 'y'],
    ['1. Enter city\n2. Enter zip', 'Rome'],
  ])('%j with %j is left to a model, data and all', async (steps, data) => {
    for (const line of await linesFor(steps, data)) {
      expect(line).toContain(data);
      expect(parsePhrase(line, 'step')).toBeUndefined();
    }
  });
});

test('a block gives a step to a line, each with its own line number', async () => {
  const [only] = await testsOf(
    'tests:\n- title: T\n  steps: |\n    1. Go to /a\n\n    2. Click\n       Save\n    Expected: Saved\n  expected: |\n    - One\n    - Two\n',
  );
  expect(only.lines.map(({ role, text, sourceLine }) => `${sourceLine} ${role} ${text}`)).toEqual([
    '4 step Go to /a',
    '6 step Click Save',
    '8 expect Saved',
    '10 expect One',
    '11 expect Two',
  ]);
});

describe('a Markdown test case', () => {
  const lines = ['step: Go to /a', 'step: Click "Save"', 'expect: Saved'];
  test.each([
    '# Saving\n\n1. Go to /a\n2. Click **Save**\n\nExpected: Saved',
    '# Plan\n\nAbout it.\n\n## TC-1: Saving\n\n**Priority:** High\n\n**Steps:**\n1. Go to /a\n2. Click `Save`\n\n**Expected Result:**\n- Saved\n\n**Actual result:** Lost',
    '## Saving\n### Steps\n1) Go to /a\n2) Click\n   "Save"\n### Expected results\nSaved\n',
    '## Saving\n1. Go to /a\n2. Click "Save"\n   - Expected: Saved',
    '## Saving\n- **Steps**:\n  1. Go to /a\n  2. Click "Save"\n- **Expected**: Saved',
    'Title: Saving\nSteps:\n1. Go to /a\n2. Click "Save"\nExpected result: Saved',
    '| Field | Value |\n|-|-|\n| Title | Saving |\n| Steps | 1. Go to /a<br>2. Click "Save" |\n| Expected | Saved |',
    '## Saving\n| ID | Action |\n|-|-|\n| 1 | Go to /a |\n| 2 | Click "Save" |\n\n**Expected:** Saved',
  ])('%j', async (text) => {
    expect((await testsOf(text, 'x.md')).map((each) => [each.title, said(each)])).toEqual([['Saving', lines]]);
  });

  test.each([
    ['# A\nGo\n\nExpected: Form', [['Go', 'Form']]],
    ['# A\n1. Go\n   Expected: Form\n2. Pay\n   Expected: Paid', [['Go', 'Form', 'Pay', 'Paid']]],
    [
      '# A\n**Steps:**\n1. Go\n\n**Note:** careful\n\n2. Pay\n\n**Expected:**\n**Total:** 5',
      [['Go', 'Pay', '"Total:" 5']],
    ],
    [
      '# A\n1. Go\n\nExpected:\nThe form shows:\n- Title: Dr\n- Status: Open',
      [['Go', 'The form shows:', 'Title: Dr', 'Status: Open']],
    ],
    ['# A\nSteps:\n1. Fill in:\n   - Title: Dr\n2. Pay\n## Notes\n1. Slow', [['Fill in:', 'Title: Dr', 'Pay']]],
    [
      '1. **A**\n   - Steps: Go\n   - Expected: Form\n2. **B**\n   - Steps: Pay\n   - Expected: Paid',
      [
        ['Go', 'Form'],
        ['Pay', 'Paid'],
      ],
    ],
    [
      'A\n===\n1. Go\n\nExpected: Form\n\nB\n===\n- Pay\n- Verify it',
      [
        ['Go', 'Form'],
        ['Pay', 'Verify it'],
      ],
    ],
  ])('no line of %j is lost', async (text, tests) => {
    expect((await testsOf(text, 'x.md')).map(({ lines }) => lines.map((line) => line.text))).toEqual(tests);
  });

  test('several, with shared preconditions, data and numbered results', async () => {
    const text =
      '# Plan\nPreconditions: Sign in\n## TC-1: A\nTest data: Rome\n1. Enter city\n2. Pay\n\nExpected:\n1. Form\n2. Paid\n## TC-2: B\nTo do';
    const [first, second] = await testsOf(text, 'x.md');
    expect([first.id, ...said(first)]).toEqual([
      'TC-1',
      'precondition: Sign in',
      'step: Type "Rome" into the "city" field',
      'expect: Form',
      'step: Pay',
      'expect: Paid',
    ]);
    expect(second.lines.at(-1).unsupported).toBeDefined();
  });

  test('with no labels, steps that lead to a check are one test, and goals are one each', async () => {
    expect(await testsOf('# A\n1. Go to /a\n2. Click Save\n3. Verify "Saved" is shown', 'x.md')).toHaveLength(1);
    expect(await testsOf('# A\n1. Log in and see the menu\n2. Verify the footer', 'x.md')).toHaveLength(2);
  });
});
