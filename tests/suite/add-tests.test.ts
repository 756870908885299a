import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, onTestFinished, test } from 'vitest';
import { addTests, fileBeside, GrowingSuite } from '../../src/suite/add/add-tests.ts';
import { loadSuites } from '../../src/suite/load.ts';
import { fixture, said, testsIn } from './read.ts';

const NEW = { title: 'Paying', steps: ['Click "Pay, now"'], expected: ['Total: 5 #1'] };
const LINES = ['step: Click "Pay, now"', 'expect: Total: 5 #1'];
const stored = (name) => readFileSync(fixture(name), 'utf8');

function fileWith(name, content) {
  const folder = mkdtempSync(join(tmpdir(), 'add-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function keepsEveryByte(before, after) {
  let at = 0;
  for (const byte of after) if (byte === before[at]) at++;
  return at === before.length;
}

const IN_PLACE = [
  [
    'a.yaml',
    'tests:\n  - title: a  # why\n    steps:\n      - Type hello  #greeting\n      - "Saved" is shown\n    expected: Total: 5',
  ],
  [
    'a.yaml',
    'tests:\n- title: a\n  steps:\n  - Order #12 is\n    shown twice\n\n# the end\nurl: localhost:3000\n...\n',
  ],
  ['a.yaml', 'Tests:\n    - title: a\n      steps: |\n        Go\n\n        Stop\n'],
  ['a.yaml', 'tests: [{ title: a, steps: Go }]  # flow\n'],
  ['a.yaml', 'tests: [\n  { title: a, steps: Go },\n]\n'],
  ['a.yaml', '{ tests: [{ title: a, steps: Go }] }'],
  ['a.yaml', '---\n- title: a\n  steps: Go\n'],
  ['a.yaml', 'tests:\n  title: a\n  steps: Go\n'],
  ['a.yaml', 'variables:\ntests:\n- title: a\n  steps: Go\nmodules:\n- name: Cart\n  tests:\n'],
  ['a.yaml', '```yaml\ntests:\n- title: a\n  steps: Go\n```\n'],
  ['a.json', '{\n  "tests": [\n    {"title": "a", "steps": ["Go"]}\n  ]\n}\n'],
  ['a.json', '[{"title": "a", "steps": ["Go"]}]'],
  ['a.yaml', stored('shop.yaml')],
  ['a.yaml', stored('adt.yaml')],
  ['a.feature', 'Feature: F\n  Scenario: a\n    When I go\n'],
  ['a.feature', '# language: de\nFunktionalität: K\n Szenario: S\n  Wenn ich zahle'],
  ['a.csv', stored('cases.csv')],
  ['a.csv', 'Summary;Action;Result\na;Go;Gone'],
  ['a.md', '# a\n1. Go\n\nExpected: Gone\n'],
  ['a.md', '| Title | Steps |\n|-|-|\n| a | Go |'],
];

test.each(IN_PLACE)('%s %j takes a test in place', async (name, text) => {
  const crlf = text.replaceAll('\n', '\r\n');
  for (const bytes of [Buffer.from(text), Buffer.from(`\uFEFF${crlf}`), iconv.encode(crlf, 'utf-16')]) {
    for (const module of [undefined, 'Cart']) {
      const file = fileWith(name, bytes);
      const before = testsIn((await loadSuites([file]))[0]).map(said);
      const addition = {
        url: 'http://localhost:1',
        variables: { spare: '1' },
        modules: [{ name: module, tests: [NEW] }],
      };
      const { ids, note } = await addTests(file, addition);
      const after = testsIn((await loadSuites([file]))[0]);
      expect(note).toBeUndefined();
      expect(after.filter(({ id }) => id !== ids[0]).map(said)).toEqual(before);
      expect(said(after.find(({ id }) => id === ids[0]))).toEqual(LINES);
      expect(keepsEveryByte(bytes, readFileSync(file))).toBe(true);
      if (bytes[0] === 0xef && text.includes('\n')) expect(readFileSync(file, 'utf8')).not.toMatch(/[^\r]\n/);
    }
  }
});

test('what is added reads as if it were written there', async () => {
  const file = fileWith(
    'a.yaml',
    'name: Shop\nmodules:\n  - name: Cart\n    tests:\n      - title: Paying\n        steps: Go\n',
  );
  const tests = [{ title: 'Paying', login: 'in', steps: ['Pay'] }];
  await addTests(file, { flows: { in: ['Sign in'] }, modules: [{ name: 'Cart', tests }] });
  expect(readFileSync(file, 'utf8')).toBe(`name: Shop
modules:
  - name: Cart
    tests:
      - title: Paying
        steps: Go
      - id: paying-2
        title: Paying
        login: in
        steps:
          - Pay
flows:
  in:
    - Sign in
`);
});

test.each([
  ['a.feature', stored('shop.feature'), NEW],
  ['a.json', stored('qa.json'), NEW],
  ['a.json', stored('cc.json'), NEW],
  ['a.json', stored('genai.json'), NEW],
  ['a.md', stored('tests.md'), NEW],
  ['a.csv', 'Title,Steps\na,Go', NEW],
  ['a.csv', iconv.encode('Title,Steps,Expected\nCafé,Go,', 'windows-1252'), { ...NEW, title: '日本' }],
])("%s %# can't hold the test, which goes beside it", async (name, content, added) => {
  const file = fileWith(name, content);
  await addTests(file, { modules: [{ tests: [added] }] });
  const { loaded, note } = await addTests(file, { modules: [{ tests: [added] }] });
  expect(readFileSync(file).equals(Buffer.from(content))).toBe(true);
  expect([basename(loaded.file), note]).toEqual(['a.more.yaml', expect.stringContaining('a.more.yaml')]);
  expect(testsIn(loaded).map(said)).toEqual([LINES, LINES]);
});

test('a file is made if need be, and a bad test writes nothing', async () => {
  const file = join(fileWith('x'), 'new.yaml');
  await addTests(file, { url: 'http://localhost:1', modules: [{ name: 'Cart', tests: [NEW] }] });
  const text = readFileSync(file, 'utf8');
  await expect(addTests(file, { modules: [{ tests: [{ ...NEW, login: 'gone' }] }] })).rejects.toThrow('Unknown flow');
  expect([readFileSync(file, 'utf8'), existsSync(fileBeside(file))]).toEqual([text, false]);
  expect((await loadSuites([file]))[0].suite.modules).toMatchObject([{ name: 'Cart', tests: [{ id: 'paying' }] }]);
});

test("each save replaces the last, but never someone else's edit", async () => {
  const text = 'Title,Steps,Expected\na,Go,Gone\n';
  const file = fileWith('a.csv', text);
  const suite = await GrowingSuite.open(file);
  await suite.save({ modules: [{ tests: [NEW] }] });
  await suite.save({ modules: [{ tests: [{ ...NEW, tags: ['slow'] }] }] });
  expect(readFileSync(file, 'utf8')).toBe(text);
  writeFileSync(file, `${text}b,Go,Gone\n`);
  await expect(suite.save({ modules: [{ tests: [NEW] }] })).rejects.toThrow('changed by someone else');
});
