import { expect, test } from 'vitest';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, runCli } from '../support/cli.ts';
import { connectStdio } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';
import { pantry } from './pantry.ts';

const site = await startSite(pantry().pages);
onCleanup(site.close);
const tests = [
  { id: 'SOUND', title: 'Buying', steps: ['Click "Buy"'], expected: 'The "Basket" is 1' },
  { id: 'WEAK', title: 'Buying again', steps: ['Click "Buy"'], expected: 'The heading is "Pantry"' },
  { id: 'VAGUE', title: 'Looking', steps: ['Make sure that it all looks right'] },
];
const project = createProject({
  'pantry.yaml': { name: 'Pantry', url: `${site.url}/app/`, modules: [{ name: 'Basket', tests }] },
});

test('prove exits 1 on a weak test, 0 when all are sound, and 2 when one could not be proved', async () => {
  const prove = (...args) => runCli(project, ['prove', 'pantry.yaml', ...args]);
  const [all, sound, vague] = await Promise.all([prove('--json'), prove('--only', 'SOUND'), prove('--only', 'VAGUE')]);
  expect([all.code, sound.code, vague.code]).toEqual([1, 0, 2]);
  expect(all.json.summary).toEqual({ total: 3, sound: 1, weak: 1, unproved: 1, skipped: 0 });
  expect(all.json.tests[0]).toMatchObject({ id: 'WEAK', weaknesses: [{ kind: 'held-before' }] });
  const { sourceLine } = all.json.tests[0].weaknesses[0];
  expect(project.read('pantry.yaml').split('\n')[sourceLine - 1]).toContain('The heading is "Pantry"');
  expect(sound.stdout).toContain("repeats the test's changes");
});

test('run_suite proves when asked to', async () => {
  const { call, finish } = await connectStdio(project);
  const { data, text } = await finish(
    call('run_suite', { suite: 'pantry.yaml', only: ['SOUND', 'WEAK'], prove: true }),
  );
  expect(data).toMatchObject({ state: 'finished', summary: { sound: 1, weak: 1 }, tests: [{ id: 'WEAK' }] });
  expect(text).toContain('Fix: Check something that the step changes');
});
