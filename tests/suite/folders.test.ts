import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadSuites } from '../../src/suite/load.ts';
import { fixture, testsIn } from './read.ts';

const SUITE = 'tests: [{ title: T, steps: Go }]';

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'suites-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

test('a folder gives each of its suites once, and nothing else', async () => {
  const folder = folderOf({
    'a.yaml': SUITE,
    'a.yaml.recording.json': '{"tests": []}',
    'plainproof.config.yaml': 'tests: x',
    'README.md': '- Not a test',
    'upload.csv': 'name,price\ntea,2',
    'results.json': '{"runId": "1", "tests": []}',
    'node_modules/x/b.yaml': SUITE,
    'more/tests.md': '- Log in',
  });
  const suites = await loadSuites([folder, join(folder, 'a.yaml')]);
  expect(suites.map(({ file }) => file)).toEqual([join(folder, 'a.yaml'), join(folder, 'more/tests.md')]);
  expect(suites[0].notes.join()).toContain('results.json, upload.csv');
});

test('QA Studio files are one suite', async () => {
  const file = readFileSync(fixture('qa.json'), 'utf8');
  const suites = await loadSuites([folderOf({ 'a/1.json': file, 'b/c/2.json': file.replace('shop.', 'admin.') })]);
  expect(suites).toMatchObject([
    { suite: { url: 'https://shop.example.test', modules: [{ name: 'a' }, { name: 'b/c' }] } },
  ]);
  expect(testsIn(suites[0]).map(({ id, start }) => [id, start])).toEqual([
    ['café-order', '/menu?x=1'],
    ['café-order-2', 'https://admin.example.test/menu?x=1'],
  ]);
});

test('the problems of every file come together', async () => {
  const folder = folderOf({
    'a.yaml': 'tets:\n- title: T\n  steps: Go',
    'b.yaml': `${SUITE}\0\0`,
    'empty/x.txt': '',
  });
  const error = await loadSuites([join(folder, 'empty'), folder, join(folder, 'gone.yaml')]).catch((thrown) => thrown);
  expect(error.problems.map(({ file, cause }) => `${file.slice(folder.length + 1)} ${cause}`)).toEqual([
    'empty There is no suite in this folder.',
    'a.yaml Unknown key "tets".',
    'b.yaml The file is not text.',
    'gone.yaml There is no such file or folder.',
  ]);
});

test.each([
  ['typo.yaml', 'url: http://localhost:3000\ntest:\n  - title: b\n    expected: Saved'],
  ['scenarios.yml', 'scenarios:\n  - name: b\n    actions:\n      - Click Save'],
  ['typo.json', '{"test": [{"title": "b", "expected": "Saved"}]}'],
  ['app.config.yaml', 'tets:\n- title: T\n  steps: Go'],
  ['german.csv', 'Titel;Schritte;Erwartetes Ergebnis\nAnmelden;Klicke Speichern;Gespeichert'],
  ['odd.csv', 'What,How,Then what\nSaving,Click Save,Saved'],
  ['broken.xlsx', 'PK broken'],
  ['table.md', '| Titel | Schritte | Erwartet |\n|-|-|-|\n| a | b | c |'],
])('%s looks like a suite and does not load, so the folder is refused', async (name, text) => {
  await expect(loadSuites([folderOf({ 'a.yaml': SUITE, [name]: text })])).rejects.toThrow(name);
});

test('suites are found under any name, and behind links', async () => {
  const folder = folderOf({
    'all/agent-tests/goals.md': '- Log in',
    'all/config.feature': 'Feature: F\n Scenario: S\n  When I pay',
    'all/ids.json': '{"variables": {"runId": "7"}, "tests": [{"title": "T", "steps": ["Go"]}]}',
    'all/login.md': '# Login\n1. Click Save\n\nExpected: Saved',
    'all/unicode.txt': Buffer.from('\uFEFFTitle\tSteps\nT\tGo', 'utf16le'),
    'all/~$open.xlsx': 'a lock',
    'all/notes.md': '# Setting up\n1. Install it\n2. Start it',
    'all/compose.yaml': 'services:\n  db:\n    healthcheck:\n      test:\n        - CMD',
    'elsewhere/a.yaml': SUITE,
  });
  symlinkSync(join(folder, 'elsewhere'), join(folder, 'all/linked'));
  symlinkSync(join(folder, 'all'), join(folder, 'elsewhere/circle'));
  const suites = await loadSuites([join(folder, 'all')]);
  expect(suites.map(({ file }) => file.slice(folder.length + 5))).toEqual([
    'agent-tests/goals.md',
    'config.feature',
    'ids.json',
    'linked/a.yaml',
    'login.md',
    'unicode.txt',
  ]);
});

test('data that reads like tests is passed over if a suite names it, or in "fixtures"', async () => {
  const tasks = 'task,due\nOpen the shop,Monday';
  const files = {
    'a.yaml': 'tests: [{ title: T, steps: Upload tasks.csv }]',
    'tasks.csv': tasks,
    'fixtures/b.csv': tasks,
  };
  expect(await loadSuites([folderOf(files)])).toHaveLength(1);
});
