import { expect, test } from 'vitest';
import { conclusionText } from '../../src/cli/result-text.ts';
import { browserNamesSchema } from '../../src/program/browser-names.ts';
import { compareRuns } from '../../src/reports/compare-runs.ts';
import { historiesOf } from '../../src/reports/history.ts';
import { summaryMarkdown } from '../../src/reports/markdown.ts';
import { requestForFailures } from '../../src/runner/rerun.ts';
import { moduleOf, outcome, scriptedService, suiteOf, testOf, verdicts } from './scripted.ts';

const both = { browser: ['chromium', 'firefox'] };
const suite = suiteOf([moduleOf('M', ['a', testOf('b', { needs: ['a'] }), 'c'])]);
const failing = (id) => (job) => (job.id === id ? outcome(job, 'failed', 'check') : undefined);

test.each([
  ['Firefox', ['firefox']],
  ['chromium, firefox', both.browser],
  [['chromium,firefox', 'firefox'], both.browser],
  ['safari', undefined],
  [[], undefined],
  [7, undefined],
])('the browser setting reads %j', (given, read) => {
  expect(browserNamesSchema.safeParse(given).data).toEqual(read);
});

test('each browser has its own setup and teardown, after a reset of the app', async () => {
  const app = { reset: 'echo reset >> resets.txt' };
  const { run, ids, seen, project } = scriptedService(undefined, { ...both, app });
  await run(suiteOf([moduleOf('M', ['a'])], { setup: ['Prepare'], teardown: ['Tidy'] }));
  const turn = (browser) => ['(setup)', 'a', '(teardown)'].map((id) => `${id}@${browser}`);
  expect(ids()).toEqual(both.browser.flatMap(turn));
  expect([seen.opened, project.read('resets.txt')]).toEqual([2, 'reset\nreset\n']);
});

test('a failure in one browser stops only what needs it there, is shown beside the other, and is rerun there', async () => {
  const { run, service } = scriptedService(failing('a@firefox'), both);
  const result = await run(suite);
  expect(verdicts(result)).toEqual({
    'a@chromium': 'passed',
    'b@chromium': 'passed',
    'c@chromium': 'passed',
    'a@firefox': 'failed/check',
    'b@firefox': 'inconclusive/precondition',
    'c@firefox': 'passed',
  });
  expect(conclusionText(result, {})).toContain(
    [
      'chromium     firefox',
      'passed       failed       a  Test a',
      'passed       inconclusive b  Test b',
      '3 of 3 passed in chromium, 1 of 3 passed in firefox. The browsers differ on 2 tests.',
    ].join('\n'),
  );
  expect(summaryMarkdown(result)).toContain('| ✅ passed | ❌ failed | a | Test a | M |');
  const again = await service.startRun(await requestForFailures(service, result, new Map()));
  await again.done;
  expect(again.tests.map(({ id }) => id)).toEqual(['a@firefox', 'b@firefox']);
});

test('a difference between browsers is neither flaky nor a change', async () => {
  let browser;
  const { run, service } = scriptedService((job) =>
    job.id === 'c@firefox' || (job.id === 'c' && browser === 'firefox') ? outcome(job, 'failed', 'check') : undefined,
  );
  const runs = [];
  for (browser of ['chromium', 'firefox', 'chromium,firefox', 'chromium', 'chromium,firefox']) {
    const result = await run(suite, { settings: { browser: browser.split(',') } });
    runs.unshift({ result, inputs: await service.store.readInputs(result.runId) });
  }
  const [{ byId, standings }] = historiesOf('Shop', runs);
  expect(byId.get('c')).toMatchObject({ isFlaky: false, failingSince: undefined, entries: { length: 4 } });
  expect(byId.get('c@firefox')).toMatchObject({ isFlaky: false, entries: { length: 3 } });
  expect(standings.at(-1)).toMatchObject({ passing: 5, known: 6 });
  const compare = (base, later) => compareRuns(base.result, later.result, [base.inputs, later.inputs]);
  expect(compare(runs[1], runs[0])).toMatchObject({
    compared: 3,
    newlyFailing: [],
    notRunBefore: [{ id: 'c@firefox' }],
  });
  expect(compare(runs[2], runs[0])).toMatchObject({ compared: 6, stillFailing: [{ id: 'c@firefox' }] });
});

test('the second browser replays what the first recorded, and does not heal it', async () => {
  const entry = (says) => [{ line: 'Reload', says, by: 'model', program: [] }];
  const { run, seen, project } = scriptedService((job) => {
    const ended = outcome(job, 'passed', undefined, { recording: entry(job.id === 'a@chromium' ? 'first' : 'second') });
    return { ...ended, verdict: { ...ended.verdict, healed: true } };
  }, both);
  await run(suiteOf([moduleOf('M', ['a'])]));
  expect(seen.jobs.map(({ recording }) => recording)).toMatchObject([undefined, entry('first')]);
  expect(JSON.parse(project.read('shop.yaml.recording.json')).tests).toMatchObject({ a: entry('first') });
});

test("the run's time is for all of its browsers", async () => {
  const untilLate = (job, { signal }) => new Promise((resolve) => (signal.onabort = () => resolve(outcome(job))));
  const { run, ids } = scriptedService(untilLate, { ...both, runTimeout: 0.5 });
  const result = await run(suiteOf([moduleOf('M', ['a'])]));
  expect(verdicts(result)['a@firefox']).toBe('inconclusive/budget');
  expect(ids()).not.toContain('a@firefox');
});

test('several browsers are refused where the browser is not ours to choose', async () => {
  const { run } = scriptedService(undefined, { ...both, runtime: 'cdp' });
  await expect(run(suite)).rejects.toThrow('Several browsers need the local runtime');
});
