import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
    'b.yaml': Buffer.from(`${SUITE} # é`, 'latin1'),
    'empty/x.txt': '',
  });
  const error = await loadSuites([join(folder, 'empty'), folder, join(folder, 'gone.yaml')]).catch((thrown) => thrown);
  expect(error.problems.map(({ file, cause }) => `${file.slice(folder.length + 1)} ${cause}`)).toEqual([
    'empty There is no suite in this folder.',
    'a.yaml Unknown key "tets".',
    'b.yaml The file is not UTF-8 text.',
    'gone.yaml There is no such file or folder.',
  ]);
});
