import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { onCleanup } from '../support/cleanups.ts';
import { createProject, runCli } from '../support/cli.ts';
import { startFakeModel } from '../support/fake-model.ts';
import { choose, isReading, means, respondWith } from '../support/scripted-model.ts';
import { startSite } from '../support/site.ts';

// Version 2 changed only recordings. Never regenerate the stored one: every later release must open it as it is.
const FIXTURES = join(import.meta.dirname, 'fixtures');
const RECORDING = 'suite.yaml.recording.json';

async function storedProject(...versions) {
  const project = createProject();
  for (const version of versions) cpSync(join(FIXTURES, version), project.dir, { recursive: true });
  const site = await startSite({ '/': project.read('page.html') });
  onCleanup(site.close);
  const run = async (flags, env = {}) => {
    const { json } = await runCli(project, ['run', 'suite.yaml', '--url', site.url, '--json', ...flags], { env });
    return Object.fromEntries(json.tests.map(({ id, status }) => [id, status]));
  };
  return { project, run };
}
const VERDICTS = { PAY: 'passed', STOCK: 'failed' };

test('a stored recording with readings replays to the same verdicts', async () => {
  const { run } = await storedProject('v1', 'v2');
  expect(await run(['--frozen'])).toEqual(VERDICTS);
});

test("a version 1 recording's lines are read once, in one question for all tests, and it becomes version 2", async () => {
  const { project, run } = await storedProject('v1');
  const readings = {
    'Pay off the account': { steps: [{ do: 'click', on: 'Pay' }], goal: true },
    'A note thanks the customer': means('The customer is thanked'),
    'Floor Lamp has 12 in stock': { about: 'stock', of: 'Floor Lamp', is: 'equals', value: '12' },
  };
  const respond = respondWith(readings, choose('is thanked'));
  const model = await startFakeModel('openai', (text) => respond({ text }));
  onCleanup(model.close);
  expect(await run(['--model', model.model], model.env)).toEqual(VERDICTS);
  expect(JSON.parse(project.read(RECORDING)).version).toBe(2);
  expect(await run(['--model', model.model], model.env)).toEqual(VERDICTS);
  expect(model.requests.map(isReading)).toEqual([true, false]);
});
