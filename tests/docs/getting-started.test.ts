import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startCardDemo } from '../../sample-app/server.ts';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, runCli } from '../support/cli.ts';
import { SUITES } from './manual.ts';

test('Getting started leads from init to a replay that catches a bug', async () => {
  const [app, broken] = [await startCardDemo(), await startCardDemo({ bugs: ['any-password'] })];
  onCleanup(() => Promise.all([app.close(), broken.close()]));
  const { code: suite } = SUITES.find(({ page }) => page === 'docs/getting-started.md');
  const project = createProject({ 'tests/accounts.yaml': suite, '.env': 'PLAINPROOF_SECRET_PASSWORD=PASSWORD\n' });

  await runCli(project, ['init', '--url', app.url]);
  for (const file of ['plainproof.yaml', 'tests/first.yaml']) {
    const [, address] = /^# yaml-language-server: \$schema=(.*)/.exec(project.read(file));
    expect(JSON.parse(readFileSync(new URL(address), 'utf8')).properties).toHaveProperty('url');
  }

  const first = await runCli(project, ['run', 'tests', '--json']);
  expect(first.json.summary, first.stderr).toMatchObject({ total: 3, passed: 3 });
  expect(project.read('tests/accounts.yaml.recording.json')).toContain('"says"');

  const replay = ['run', 'tests', '--frozen', '--only', 'WRONG-PASSWORD', '--url', broken.url, '--step-timeout', '1'];
  const { code, stdout } = await runCli(project, replay);
  expect([code, stdout]).toEqual([1, expect.stringContaining('docs/troubleshooting.md#check')]);
});
