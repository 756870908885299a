import { expect, test } from 'vitest';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, runCli } from '../support/cli.ts';
import { startSite } from '../support/site.ts';

test('four processes share one data folder and one suite, and lose nothing', async () => {
  const site = await startSite({ '/': `<button onclick="this.after(' Saved')">Save</button>` });
  onCleanup(site.close);
  const ids = ['A', 'B', 'C', 'D'].map((letter) => [`${letter}1`, `${letter}2`]);
  const tests = ids.flat().map((id) => ({ id, title: id, steps: ['Click "Save"', '"Saved" is shown'] }));
  const project = createProject({ 'suite.yaml': { name: 'Shared', url: site.url, modules: [{ name: 'M', tests }] } });

  const runs = await Promise.all(
    ids.map((own) => runCli(project, ['run', 'suite.yaml', '--json', '--only', own.join()])),
  );
  expect(Object.keys(JSON.parse(project.read('suite.yaml.recording.json')).tests)).toEqual(ids.flat());
  const stored = await Promise.all(runs.map(({ json }) => runCli(project, ['results', json.runId, '--json'])));
  expect(stored.map(({ json }) => json.tests.map(({ id, status }) => `${id} ${status}`))).toEqual(
    ids.map((own) => own.map((id) => `${id} passed`)),
  );
});
