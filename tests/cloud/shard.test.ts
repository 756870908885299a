import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settingsSchema } from '../../src/config/settings.ts';
import { planTests } from '../../src/runner/plan.ts';
import { parseShard, testsOfShard } from '../../src/runner/shard.ts';
import { type LoadedSuite, suiteFromData } from '../../src/suite/load.ts';

const testOf = (id: string, lines = 1, needs?: string[]) => ({
  id,
  title: id,
  steps: Array(lines).fill('Reload'),
  needs,
});
const suiteOf = (name: string, modules: unknown[]) => suiteFromData({ name, modules });
const settings = { ...settingsSchema.parse({ url: 'http://127.0.0.1:1' }), home: '', workspace: '' };
async function split(suites: LoadedSuite[], count: number) {
  const tests = await planTests(suites, settings);
  return Array.from({ length: count }, (_, at) => testsOfShard(tests, { index: at + 1, count }));
}
const idsOf = (shards: { id: string }[][]) => shards.map((tests) => tests.map(({ id }) => id).sort());

const modules = fc.array(
  fc.record({
    parallel: fc.boolean(),
    sizes: fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 8 }),
  }),
  { minLength: 1, maxLength: 5 },
);

test('every test is in one shard, ordered modules stay whole, and the order of files is of no account', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(modules, { minLength: 1, maxLength: 3 }),
      fc.integer({ min: 1, max: 7 }),
      async (shapes, count) => {
        const suites = shapes.map((shape, s) =>
          suiteOf(
            `S${s}`,
            shape.map(({ parallel, sizes }, m) => ({
              name: `M${m}`,
              parallel,
              tests: sizes.map((size, t) => testOf(`T${s}-${m}-${t}`, size)),
            })),
          ),
        );
        const shards = await split(suites, count);
        const all = suites.flatMap(({ suite }) => suite.modules);
        expect(idsOf([shards.flat()])).toEqual(idsOf([all.flatMap((module) => module.tests)]));
        for (const { tests } of all.filter((module) => !module.parallel)) {
          expect(shards.filter((shard) => tests.some((each) => shard.some(({ id }) => id === each.id)))).toHaveLength(
            1,
          );
        }
        expect(idsOf(await split(suites.toReversed(), count))).toEqual(idsOf(shards));
      },
    ),
    { seed: 7, numRuns: 60 },
  );
});

test('shards are balanced by their lines, not by their number of tests', async () => {
  const tests = [testOf('long', 13), ...['a', 'b', 'c', 'd'].map((id) => testOf(id))];
  expect(idsOf(await split([suiteOf('S', [{ name: 'M', parallel: true, tests }])], 2))).toEqual([
    ['long'],
    ['a', 'b', 'c', 'd'],
  ]);
});

test('a test stays with those that it needs, in any module', async () => {
  const suite = suiteOf('S', [
    { name: 'A', parallel: true, tests: [testOf('a1'), testOf('a2')] },
    { name: 'B', parallel: true, tests: [testOf('b1', 1, ['a1']), testOf('b2', 1, ['b1'])] },
  ]);
  expect(idsOf(await split([suite], 3))).toEqual([['a1', 'b1', 'b2'], ['a2'], []]);
});

test.each(['0/3', '4/3', '1', '1/0', 'a/b', '1.5/3', '-1/3', '1/99999'])('%s is not a shard', (text) => {
  expect(() => parseShard(text)).toThrow('such as 2/3');
});
