import { existsSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { createProject, runCli, startServe } from '../support/cli.ts';

const FEATURE = 'Feature: Shop\n  Scenario: Saving\n    When I click "Save"\n    Then "Saved" is shown\n';

test('converts a suite to stdout or to a file, and replaces nothing unasked', async () => {
  const project = createProject({ 'shop.feature': FEATURE, 'mine.yaml': 'mine', 'specs/package.json': 'mine' });
  const exporting = (...args) => runCli(project, ['export', 'shop.feature', '--to', ...args]);
  const [adt, taken, takenFolder, unknown] = await Promise.all([
    exporting('adt'),
    exporting('yaml', '--out', 'mine.yaml'),
    exporting('playwright', '--out', 'specs'),
    exporting('cypress'),
  ]);
  expect(parse(adt.stdout).modules[0].testCases).toMatchObject([{ expectedResult: ['"Saved" is shown'] }]);
  for (const refused of [taken, takenFolder])
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('--force') });
  expect(unknown).toMatchObject({ code: 2, stderr: expect.stringContaining('playwright, yaml, adt') });
  expect([project.read('mine.yaml'), project.read('specs/package.json')]).toEqual(['mine', 'mine']);
  expect(existsSync(project.path('specs/playwright.config.ts'))).toBe(false);

  await exporting('yaml', '--out', 'mine.yaml', '--force');
  expect(parse(project.read('mine.yaml')).modules[0].tests).toMatchObject([{ title: 'Saving' }]);
});

test('the web view offers the Playwright project as a zip', async () => {
  const { url } = await startServe(createProject({ 'shop.feature': FEATURE }));
  const response = await fetch(`${url}/suites/export?format=playwright&path=shop.feature`);
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  expect(strFromU8(files['01-shop.spec.ts'])).toContain(`await app.expect('"Saved" is shown');`);
  expect(strFromU8(files['NOTES.txt'])).toContain('PLAINPROOF_URL');
});
