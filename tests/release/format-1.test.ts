import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, runCli } from '../support/cli.ts';
import { connectStdio } from '../support/mcp.ts';
import { startSite } from '../support/site.ts';

// Files as format version 1 wrote them. Never regenerate them: every later release must open them as they are.
const STORED = join(import.meta.dirname, 'fixtures/v1');
const [runId] = readdirSync(join(STORED, 'home/runs'));

function storedProject() {
  const project = createProject();
  cpSync(STORED, project.dir, { recursive: true });
  cpSync(join(STORED, 'home'), project.home, { recursive: true });
  return project;
}

const verdicts = ({ tests }) => Object.fromEntries(tests.map(({ id, status, checks }) => [id, [status, checks]]));
const VERDICTS = {
  PAY: ['passed', { computed: 1, pinned: 1, judged: 0 }],
  STOCK: ['failed', { computed: 1, pinned: 0, judged: 0 }],
};

test('a stored suite, config and recording replay to the same verdicts', async () => {
  const project = storedProject();
  const site = await startSite({ '/': project.read('page.html') });
  onCleanup(site.close);
  const { json } = await runCli(project, ['run', 'suite.yaml', '--url', site.url, '--frozen', '--json']);
  expect(verdicts(json)).toEqual(VERDICTS);
});

test('a stored run opens with its evidence', async () => {
  const project = storedProject();
  expect(verdicts((await runCli(project, ['results', runId, '--json'])).json)).toEqual(VERDICTS);
  const { text, images } = await (await connectStdio(project)).call('get_evidence', { runId, testId: 'STOCK' });
  expect(text).toContain('Floor Lamp has 12 in stock');
  expect(images).toHaveLength(1);
});
