import { expect, test } from 'vitest';
import { compareRuns } from '../../src/reports/compare-runs.ts';
import { historiesOf } from '../../src/reports/history.ts';
import { runFilter } from '../../src/server/view/run-filter.ts';
import { inViewWords } from '../../src/server/view/view-words.ts';
import { sampleRun, sampleTest } from './sample-run.ts';

const STATUSES = { '+': 'passed', '-': 'failed', '?': 'inconclusive', x: 'cancelled', s: 'skipped' };

/** "a+ b-" is a run in which a passed and b failed. */
function run(results, { url = 'http://one.test', hasAllTests = true, variables = {}, ...fields } = {}) {
  const tests = results
    .split(' ')
    .map((each) => sampleTest(each.slice(0, -1), { status: STATUSES[each.at(-1)], file: '/w/shop.yaml' }));
  const inputs = {
    suites: [{ file: '/w/shop.yaml', url, hasAllTests }],
    variables,
    withheld: [],
    settings: { browser: ['chromium'] },
  };
  return { result: sampleRun(tests, { url, ...fields }), inputs };
}
const history = (...runs) =>
  historiesOf(
    'Shop',
    runs.map((each, at) => ({ ...each, result: { ...each.result, runId: `run-${at + 1}` } })).reverse(),
  );
const compare = (base, later) => {
  const comparison = compareRuns(base.result, later.result, [base.inputs, later.inputs]);
  const lists = Object.entries(comparison).filter(([, value]) => Array.isArray(value) && value.length);
  return Object.fromEntries(lists.map(([kind, changes]) => [kind, changes.map(({ id }) => id).join()]));
};

test('a one-test run does not make the suite 100%, and a test that was deleted no longer counts', () => {
  const [{ standings }] = history(run('a+ b- c-'), run('a+', { hasAllTests: false }), run('a+ b+'));
  expect(standings.map(({ passing, known }) => `${passing}/${known}`)).toEqual(['1/3', '1/3', '2/2']);
  expect(history(run('a+', { hasAllTests: false }))[0].isPartial).toBe(true);
});

test('a test that did not run keeps its result, and the run in which it began to fail', () => {
  const [{ byId }] = history(
    run('a- b+'),
    run('a+ b+'),
    run('a- b+'),
    run('ax b+', { state: 'cancelled' }),
    run('a? bs'),
  );
  expect(byId.get('a')).toMatchObject({ failingSince: { runId: 'run-3' }, entries: { length: 4 } });
  expect(byId.get('b')).toMatchObject({ failingSince: undefined, latest: { runId: 'run-4' } });
});

test('always failing on one server and passing on another is not flaky', () => {
  const two = { url: 'http://two.test' };
  const histories = history(
    run('a+'),
    run('a-', two),
    run('a+'),
    run('a-', two),
    run('a+', { url: 'http://one.test/' }),
  );
  expect(histories.map(({ address, tests }) => [address, tests[0].isFlaky])).toEqual([
    ['http://one.test', false],
    ['http://two.test', false],
  ]);
  expect(history(run('a+'), run('a-'), run('a+'), run('a-'))[0].tests[0].isFlaky).toBe(true);
});

test('an id that was qualified beside another suite is the same test', () => {
  const [alone, together] = [run('a+'), run('shop:a-', { name: 'Admin, Shop' })];
  expect(history(alone, together)[0].tests).toMatchObject([{ id: 'a', entries: { length: 2 } }]);
  expect(compare(alone, together)).toEqual({ newlyFailing: 'shop:a' });
});

test('a comparison claims a change only of a test that ran both times at the same address', () => {
  expect(compare(run('a- b- c+'), run('ax c+', { state: 'cancelled' }))).toEqual({ notRunNow: 'a,b' });
  expect(compare(run('ax b+', { hasAllTests: false }), run('a- b+ c-'))).toEqual({ notRunBefore: 'a,c' });
  expect(compare(run('a- b+'), run('a+ b-', { url: 'http://two.test' }))).toEqual({ elsewhere: 'a,b' });
});

test('a stopped run is found under "cancelled", and a date as it is shown', () => {
  const stopped = run('a- bx', {
    state: 'cancelled',
    startedAt: '2026-03-03T23:30:00.000Z',
    runId: '20260303-233000-004aaaaa',
  }).result;
  const finds = (query) => runFilter({ locale: 'en-US', zone: 'Asia/Tokyo', ...query })(stopped);
  expect(['cancelled', 'failed', 'passed'].map((status) => finds({ status }))).toEqual([true, true, false]);
  expect(['Mar 4, 2026, 8:30 AM', 'shop mar 4', 'Mar 3'].map((q) => finds({ q }))).toEqual([true, true, false]);
  expect(finds({ q: '04.03.2026', locale: 'de-DE' })).toBe(true);
  expect(finds({ q: '2026-03-03 23:30 UTC', zone: 'Nowhere' })).toBe(true);
});

test("a page's own words about a flag stay as they are", () => {
  expect(inViewWords('Saw "Usage: tool --url ADDRESS".')).toBe('Saw "Usage: tool --url ADDRESS".');
});
