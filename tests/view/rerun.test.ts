import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GivenInputs } from '../../src/runner/given-inputs.ts';
import { planTests } from '../../src/runner/plan.ts';
import { RunSecrets } from '../../src/runner/run-secrets.ts';
import { suiteFromData } from '../../src/suite/load.ts';
import { serveScripted, suiteText } from './serve-scripted.ts';

const [A, B] = ['http://127.0.0.1:9', 'http://localhost:9'];
const typing = (title) =>
  `name: S\nurl: ${A}\ntests:\n- id: t\n  title: ${title}\n  steps:\n  - Type {{plan}} into Plan\n`;

/** One process runs, and the view of another repeats. */
async function twoProcesses(files, viewSettings = {}) {
  const shell = await serveScripted();
  for (const [name, text] of Object.entries(files)) await shell.write(name, text);
  const { home, workspace } = shell.service.settings;
  const jobs = [];
  const view = await serveScripted({ home, workspace, ...viewSettings }, (job) => jobs.push(job));
  const run = async (settings = {}, names = Object.keys(files)) => {
    const started = await shell.service.startRun({ suites: await shell.service.workspace.load(names), settings });
    await started.done;
    return started.id;
  };
  const rerun = async (id, body = '') => {
    const headers = { origin: view.url, 'content-type': 'application/x-www-form-urlencoded' };
    const reply = await view.send(`/runs/${id}/rerun`, { method: 'POST', headers, body });
    await view.service.find(reply.headers.location?.split('/').at(-1))?.done;
    return reply;
  };
  return { shell, view, jobs, run, rerun, inputsOf: (id) => join(home, 'runs', id, 'inputs.json') };
}

test("each suite goes to its own address again, whatever the server's is, in a run of 0.1.0 too", async () => {
  const files = { 'a.yaml': suiteText('A', ['a fails', 'same'], A), 'b.yaml': suiteText('B', ['b fails', 'same'], B) };
  const { jobs, run, rerun, inputsOf } = await twoProcesses(files, { url: 'http://127.0.0.1:7' });
  const sent = () => Object.fromEntries(jobs.splice(0).map(({ title, url }) => [title, url]));
  const id = await run();
  await rerun(id);
  expect(sent()).toEqual({ 'a fails': A, 'b fails': B });
  await rerun(await run({ url: A }));
  expect(sent()).toEqual({ 'a fails': A, 'b fails': A });
  await rm(inputsOf(id));
  await rerun(id);
  expect(sent()).toEqual({ 'a fails': A, 'b fails': B });
});

test("the run's variables replace the server's, and a pass with others is not called fixed", async () => {
  const { shell, view, jobs, run, rerun } = await twoProcesses(
    { 'a.yaml': typing('It fails') },
    { variables: { plan: 'x', more: 'y' } },
  );
  const failed = await run({ variables: { plan: 'gold' } });
  await rerun(failed);
  expect(jobs[0].variables).toEqual({ plan: 'gold' });

  await shell.write('a.yaml', typing('It works'));
  const compared = async (id) => (await view.send(`/compare?run=${id}&base=${failed}`)).body;
  const other = await compared(await run());
  expect(other).toMatch(/differ in the variable plan.*Passed with other variables \(1\)/s);
  expect(other).not.toContain('Fixed');
  expect(await compared(await run({ variables: { plan: 'gold' } }))).toContain('Fixed (1)');
});

test('secrets are not stored, and are asked for again', async () => {
  const text = `${typing('It fails')}  - Type {{word}} into the Password field\n`;
  const { jobs, run, rerun, inputsOf } = await twoProcesses({ 'a.yaml': text });
  const url = 'http://ann:CANARY@localhost:9';
  const id = await run({ url, variables: { plan: 'gold', word: 'CANARY' } });
  expect(await readFile(inputsOf(id), 'utf8')).not.toContain('CANARY');
  expect((await rerun(id)).body).toMatch(/name="word".*name="http:\/\/localhost:9"/s);
  expect(jobs).toEqual([]);
  await rerun(id, new URLSearchParams({ word: 'CANARY', [B]: url }).toString());
  expect(jobs).toMatchObject([{ url, variables: { plan: 'gold', word: 'CANARY' } }]);
});

test('a value that the evidence masks is not stored, however harmless its line sounds', async () => {
  const { service } = await serveScripted({ variables: { a: 'CANARY', b: 'ann' } });
  const steps = ['Type {{a}} into Losung', 'Type {{b}} into Name'];
  const suites = [suiteFromData({ url: A, tests: [{ title: 'T', steps }] })];
  const tests = await planTests(suites, service.settings);
  const given = new GivenInputs(suites, tests, service.settings, new RunSecrets(tests));
  expect(given.stored(false).variables).toEqual({});
  const actions = ['Typed "•••" into Losung', 'Typed "ann" into Name'];
  given.observe({ lines: steps.map((text, at) => ({ text, actions: [actions[at]] })) });
  expect(given.stored(true)).toMatchObject({ variables: { b: 'ann' }, withheld: ['a'] });
});
