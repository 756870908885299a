import { expect, test } from 'vitest';
import { compareRuns } from '../../src/reports/compare-runs.ts';
import { groupFailures } from '../../src/reports/failure-groups.ts';
import { statusOfRun } from '../../src/reports/wording.ts';
import { failedTest, sampleRun, sampleTest } from './sample-run.ts';

const ids = (tests) => tests.map((item) => item.id);

test('failures that share a cause are grouped, worst and largest first', () => {
  const groups = groupFailures([
    sampleTest('no-model-1', { status: 'inconclusive', cause: 'needs-model', reason: 'One line.' }),
    sampleTest('no-model-2', { status: 'inconclusive', cause: 'needs-model', reason: 'Another line.' }),
    failedTest('other-value', { observed: '14' }),
    sampleTest('ok'),
    failedTest('gone-1', { cause: 'missing-control', reason: 'No Save button after 5.1 s.' }),
    failedTest('gone-2', { cause: 'missing-control', reason: 'No Save button after 5.3 s.' }),
    failedTest('value'),
  ]);
  expect(groups.map(ids)).toEqual([['gone-1', 'gone-2'], ['other-value'], ['value'], ['no-model-1', 'no-model-2']]);
});

test('a comparison sorts tests by how they changed', () => {
  const took = (id, durationMs) => sampleTest(id, { durationMs });
  const base = [sampleTest('broke'), failedTest('fixed'), failedTest('still'), failedTest('now-skipped')];
  const run = [failedTest('broke'), sampleTest('fixed'), failedTest('still'), failedTest('new')];
  const comparison = compareRuns(
    sampleRun([...base, took('slow', 1000), took('short', 10), took('long', 60_000)]),
    sampleRun([
      ...run,
      sampleTest('now-skipped', { status: 'skipped' }),
      took('slow', 2500),
      took('short', 90),
      took('long', 62_000),
    ]),
  );
  expect(ids(comparison.newlyFailing)).toEqual(['broke', 'new']);
  expect(ids(comparison.fixed)).toEqual(['fixed']);
  expect(ids(comparison.stillFailing)).toEqual(['still']);
  expect(comparison.slower).toMatchObject([{ id: 'slow', beforeMs: 1000, afterMs: 2500 }]);
});

test.each([
  ['passed', [sampleTest('a'), sampleTest('b', { status: 'skipped' })]],
  ['flaky', [sampleTest('a', { flaky: true })]],
  ['inconclusive', [sampleTest('a', { status: 'skipped' })]],
  ['inconclusive', [sampleTest('a'), sampleTest('b', { status: 'cancelled' })]],
  ['error', [sampleTest('a'), sampleTest('b', { status: 'error' })]],
])('a run is shown as %s', (status, tests) => {
  expect(statusOfRun(sampleRun(tests))).toBe(status);
});
