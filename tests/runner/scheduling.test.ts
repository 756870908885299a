import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { outcomeWithoutPage } from '../../src/program/job.ts';
import { eventually } from '../support/cli.ts';
import { moduleOf, outcome, scriptedService, suiteOf, testOf, untilCancelled, verdicts } from './scripted.ts';

const routines = { setup: ['Prepare'], teardown: ['Tidy'] };
const failing =
  (id, status = 'failed', cause = 'check') =>
  (job) =>
    job.id === id ? outcome(job, status, cause) : undefined;

describe('order', () => {
  test('four modules run side by side, and the tests of each in order', async () => {
    const modules = [...'abcdef'].map((name) => moduleOf(name, [`${name}1`, `${name}2`]));
    const { run, seen } = scriptedService(async () => void (await eventually(() => seen.most >= 4)), { parallel: 4 });
    const result = await run(suiteOf(modules));
    expect(seen.most).toBe(4);
    for (const name of 'abcdef') expect(seen.log.indexOf(`-${name}1`)).toBeLessThan(seen.log.indexOf(`+${name}2`));
    expect(result.tests.map(({ id }) => id).join()).toBe('a1,a2,b1,b2,c1,c2,d1,d2,e1,e2,f1,f2');
  });

  test.each([
    [2, 'c1,b1'],
    [1, 'a1,b1'],
  ])('with %i at once, the run starts with %s: the longest modules, or else the first', async (parallel, first) => {
    const modules = [moduleOf('a', ['a1']), moduleOf('b', ['b1', 'b2']), moduleOf('c', ['c1', 'c2', 'c3'])];
    const { run, ids } = scriptedService(async () => void (await sleep(20)), { parallel });
    const result = await run(suiteOf(modules));
    expect(ids().slice(0, 2).sort()).toEqual(first.split(',').sort());
    expect(result.tests.map(({ id }) => id).join()).toBe('a1,b1,b2,c1,c2,c3');
  });

  test("an ordered module's next test goes before the shorter tests of a parallel one", async () => {
    const modules = [moduleOf('P', [...'pqrs'], { parallel: true }), moduleOf('O', ['o1', 'o2', 'o3'])];
    const { run, ids } = scriptedService(
      async ({ id }) => void (id === 'p' && (await eventually(() => ids().includes('s')))),
      { parallel: 2 },
    );
    await run(suiteOf(modules));
    expect(ids().join()).toBe('o1,p,o2,q,r,s,o3');
  });

  test('a test whose recording counts after an action starts early, and first if it may wait for a message to go', async () => {
    const click = { op: 'click', target: { name: 'Go' } };
    const count = { op: 'check', read: 'count', is: 'equals', value: '2', target: { role: 'row' } };
    const message = { op: 'check', read: 'text', is: 'contains', value: 'Saved' };
    const { run, ids, seen } = scriptedService(
      (job) => {
        const program = { a: [message, count, click], b: [click, message, click, count], c: [click, message, count] }[
          job.id
        ];
        return outcome(job, 'passed', undefined, { recording: [{ line: 'Reload', by: 'model', program }] });
      },
      { parallel: 2 },
    );
    const suite = suiteOf([moduleOf('M', [...'abc'], { parallel: true })]);
    await run(suite);
    expect(ids().join()).toBe('a,b,c');
    seen.jobs.length = 0;
    await run(suite);
    expect(ids().join()).toBe('c,b,a');
  });

  test("a parallel module's tests share the limit", async () => {
    const { run, seen } = scriptedService(async () => void (await eventually(() => seen.most >= 3)), { parallel: 3 });
    await run(suiteOf([moduleOf('M', [...'abcdefg'], { parallel: true })]));
    expect(seen.most).toBe(3);
  });

  test('one at a time, a module is torn down before the next is set up', async () => {
    const { run, ids } = scriptedService(undefined, { parallel: 1 });
    await run(suiteOf([moduleOf('A', ['a'], routines), moduleOf('B', ['b'], routines)], routines));
    expect(ids().join()).toBe('(setup),(setup) A,a,(teardown) A,(setup) B,b,(teardown) B,(teardown)');
  });

  test('any graph of needs ends, with each test after those that it needs', async () => {
    const shape = fc.record({ module: fc.nat(2), needs: fc.array(fc.nat(), { maxLength: 2 }) });
    const property = fc.asyncProperty(fc.array(shape, { minLength: 2, maxLength: 7 }), fc.nat(2), async (all, wide) => {
      const tests = all.map((each, n) => ({
        ...each,
        id: `t${n}`,
        needs: n ? each.needs.map((m) => `t${m % n}`) : [],
      }));
      const modules = [0, 1, 2].map((index) => {
        const members = tests.filter(({ module }) => module === index);
        const written = members.map(({ id, needs }) => testOf(id, { needs }));
        return moduleOf(`M${index}`, written, { parallel: index === wide });
      });
      const { run, seen } = scriptedService(() => sleep(1), { parallel: 1 });
      const result = await run(suiteOf(modules.filter((module) => module.tests.length)));
      expect([result.summary.passed, seen.most]).toEqual([tests.length, 1]);
      for (const { id, needs } of tests) {
        for (const needed of needs) expect(seen.log.indexOf(`-${needed}`)).toBeLessThan(seen.log.indexOf(`+${id}`));
      }
      for (const module of modules.filter(({ parallel }) => !parallel)) {
        const starts = module.tests.map(({ id }) => seen.log.indexOf(`+${id}`));
        expect(starts).toEqual(starts.toSorted((a, b) => a - b));
      }
    });
    await fc.assert(property, { seed: 7, numRuns: 25 });
  });
});

describe('setup, teardown and needs', () => {
  test("a failed setup stops its module's tests alone, and is still torn down", async () => {
    const { run, ids } = scriptedService(failing('(setup) A'));
    const result = await run(
      suiteOf([moduleOf('A', ['a', testOf('s', { skip: true })], routines), moduleOf('B', ['b'])]),
    );
    expect(verdicts(result)).toEqual({ a: 'error/setup', s: 'skipped', b: 'passed' });
    expect(result.tests[0].reason).toBe('The setup of A did not complete: (setup) A failed');
    expect(ids().sort()).toEqual(['(setup) A', '(teardown) A', 'b']);
  });

  test('a failed teardown is a warning, and a skipped module is not set up', async () => {
    const { run, ids } = scriptedService(failing('(teardown)'));
    const skipped = moduleOf('S', [testOf('s', { skip: 'Not built yet' })], routines);
    const result = await run(suiteOf([moduleOf('A', ['a']), skipped], routines));
    expect(verdicts(result)).toEqual({ a: 'passed', s: 'skipped' });
    expect(result.warnings).toEqual([expect.stringContaining('The teardown of Shop did not complete')]);
    expect(ids()).toEqual(['(setup)', 'a', '(teardown)']);
  });

  test('an unmet need is inconclusive, all the way down', async () => {
    const { run, ids } = scriptedService(failing('a'));
    const later = moduleOf('B', [testOf('b', { needs: ['a'] }), testOf('c', { needs: ['b'] }), 'd']);
    expect(verdicts(await run(suiteOf([later, moduleOf('A', ['a'])])))).toEqual({
      a: 'failed/check',
      b: 'inconclusive/precondition',
      c: 'inconclusive/precondition',
      d: 'passed',
    });
    expect(ids()).toEqual(['a', 'd']);
  });
});

describe('selection', () => {
  const rows = testOf('rows', { data: [{ n: '1' }, { n: '2' }] });
  const suite = suiteOf([
    moduleOf('M', ['first', 'other', testOf('last', { needs: ['first'], tags: ['Smoke'] }), rows]),
  ]);

  test.each([
    [{ only: ['last'] }, 'first,last'],
    [{ tags: ['@smoke'] }, 'first,last'],
    [{ only: ['rows'] }, 'rows[1],rows[2]'],
    [{ only: ['rows[2]', 'other'] }, 'other,rows[2]'],
  ])('%j runs %s', async (selection, expected) => {
    const { run, ids } = scriptedService();
    await run(suite, selection);
    expect(ids().join()).toBe(expected);
  });

  test.each([
    [{ only: ['first', 'lst'] }, 'There is no test "lst". Did you mean "last"?'],
    [{ tags: ['smok'] }, 'No test has the tag "smok"'],
    [{ only: ['other'], tags: ['smoke'] }, 'No test has both'],
  ])('%j is refused before anything is stored', async (selection, message) => {
    const { run, project } = scriptedService();
    await expect(run(suite, selection)).rejects.toThrow(message);
    expect(existsSync(project.home)).toBe(false);
  });

  test('only ids that clash are qualified, and needs stay within their suite', async () => {
    const one = suiteOf([moduleOf('M', ['x', testOf('y', { needs: ['x'] })])]);
    const files = { 'a/shop.yaml': one, 'b/shop.yaml': suiteOf([moduleOf('M', ['x', 'z'])]) };
    const { run } = scriptedService(failing('shop-2:x'));
    expect(verdicts(await run(files))).toEqual({
      'shop:x': 'passed',
      y: 'passed',
      'shop-2:x': 'failed/check',
      z: 'passed',
    });
    expect(Object.keys(verdicts(await run(files, { only: ['shop-2:x'] })))).toEqual(['shop-2:x']);
  });
});

describe('retries', () => {
  test('a pass on a retry is flaky, and keeps the evidence of the failure', async () => {
    const tries = { flaky: ['failed', 'passed'], broken: ['failed', 'error', 'error'], vague: ['inconclusive'] };
    const { run } = scriptedService((job) => outcome(job, tries[job.id]?.shift()), { retries: 2 });
    const { tests, summary } = await run(suiteOf([moduleOf('M', ['flaky', 'broken', 'vague', 'clean'])]));
    expect(tests.map(({ status, attempts, flaky }) => [status, attempts, flaky])).toEqual([
      ['passed', 2, true],
      ['failed', 3, undefined],
      ['inconclusive', 1, undefined],
      ['passed', 1, undefined],
    ]);
    expect(summary).toMatchObject({ passed: 2, flaky: 1 });
    expect(tests[0].reason).toContain('flaky failed');
    expect(existsSync(join(tests[0].evidence, 'attempt-1', 'evidence.json'))).toBe(true);
  });
});

describe('stopping', () => {
  const suite = suiteOf([moduleOf('A', ['a1', 'a2', 'a3'], routines), moduleOf('B', ['b'], routines)], routines);
  const hangAtA2 = (job, hooks) => (job.id === 'a2' ? untilCancelled(job, hooks) : undefined);

  test('a cancel keeps finished verdicts, and tears down only what was set up', async () => {
    const { start, service, ids } = scriptedService(hangAtA2, { parallel: 1 });
    const run = await start(suite);
    await eventually(() => ids().includes('a2'));
    expect(await service.cancel(run.id)).toBe(true);
    await run.done;
    const stored = await service.store.read(run.id);
    expect([stored.state, stored.warnings]).toEqual(['cancelled', undefined]);
    expect(verdicts(stored)).toEqual({ a1: 'passed', a2: 'cancelled', a3: 'cancelled', b: 'cancelled' });
    expect(ids().slice(-3)).toEqual(['a2', '(teardown) A', '(teardown)']);
    expect(await service.cancel(run.id)).toBe(false);
  });

  test('a run can be cancelled through the data folder', async () => {
    const owner = scriptedService(hangAtA2);
    const run = await owner.start(suite);
    const { service: other } = scriptedService(undefined, {}, owner.project);
    await eventually(() => owner.ids().includes('a2'));
    await other.cancel(run.id);
    await other.waitForProgress(run.id, new AbortController().signal);
    expect((await other.result(run.id)).state).toBe('cancelled');
  });

  test('tests past the time budget are inconclusive', async () => {
    const { run } = scriptedService(untilCancelled, { runTimeout: 0.2 });
    const result = await run(suiteOf([moduleOf('A', ['a', 'b'])]));
    expect([result.state, verdicts(result)]).toEqual([
      'finished',
      { a: 'inconclusive/budget', b: 'inconclusive/budget' },
    ]);
  });

  test('closing the service ends even a teardown that hangs', async () => {
    const { start, service, ids, seen } = scriptedService(untilCancelled);
    const run = await start(suiteOf([moduleOf('A', ['a'], { teardown: ['Tidy'] })]));
    await eventually(() => ids().length);
    await service.close(100);
    expect([run.state, seen.closed]).toEqual(['cancelled', 1]);
  });
});

describe('a target that is down', () => {
  const down = () => outcomeWithoutPage('error', 'Nothing answers at http://shop.test.', 'target-down');
  const many = Array.from({ length: 50 }, (_, n) => testOf(`t${n}`, n === 9 ? { needs: ['t1'] } : {}));

  test.each([{}, { setup: ['Prepare'] }])('is tried once, and every test says so (%j)', async (more) => {
    const { run, seen } = scriptedService(down);
    const { tests } = await run(suiteOf([moduleOf('M', many, more)]));
    expect(new Set(tests.map(({ status, cause, reason }) => `${status} ${cause} ${reason}`))).toEqual(
      new Set(['error target-down Nothing answers at http://shop.test.']),
    );
    expect([tests.length, seen.jobs.length]).toEqual([50, 1]);
  });

  test('a short outage costs only the tests that met it', async () => {
    const { run } = scriptedService((job) => (['t3', 't4'].includes(job.id) ? down() : undefined));
    expect((await run(suiteOf([moduleOf('M', many)]))).summary).toMatchObject({ passed: 48, error: 2 });
  });
});

test('runs share a warm runtime, which closes when idle', async () => {
  const suite = suiteOf([moduleOf('M', ['a'])]);
  const { run, seen } = scriptedService();
  await run(suite);
  await run(suite, { settings: { idleTimeout: 0.05 } });
  expect(seen.opened).toBe(1);
  await eventually(() => seen.closed === 1);
  await run(suite);
  expect(seen.opened).toBe(2);
});
