import { UserError } from '../program/user-error.ts';
import { groupBy } from '../reports/group-by.ts';
import type { PlannedTest } from './planned.ts';

/** Opening a page and taking the last screenshot cost about as much as this many lines. */
const TEST_OVERHEAD = 3;

/** About how long the tests take, one after another. */
export const weightOf = (tests: PlannedTest[]): number =>
  tests.reduce((sum, { test }) => sum + (test.skip ? 0 : TEST_OVERHEAD + test.lines.length), 0);

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

export function parseShard(text: string): Shard {
  const [, index = 0, count = 0] = /^\s*(\d{1,4})\s*\/\s*(\d{1,4})\s*$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new UserError(`"${text}" is not a shard. Write I/N with I from 1 to N, such as 2/3.`);
}

/**
 * The tests of one shard, in the order given. The choice depends on the suites' contents alone, not on timings,
 * paths or the order of files, so machines that never talk to each other run every test exactly once.
 */
export function testsOfShard(tests: PlannedTest[], { index, count }: Shard): PlannedTest[] {
  const groups = groupsOf(tests).map((members) => ({
    members,
    weight: weightOf(members),
    name: members.map(({ id }) => id).sort()[0] ?? '',
  }));
  groups.sort((a, b) => b.weight - a.weight || (a.name < b.name ? -1 : 1));
  const shards = Array.from({ length: count }, () => ({ weight: 0, tests: new Set<PlannedTest>() }));
  for (const { members, weight } of groups) {
    const lightest = shards.reduce((a, b) => (b.weight < a.weight ? b : a));
    lightest.weight += weight;
    for (const test of members) lightest.tests.add(test);
  }
  return tests.filter((test) => shards[index - 1]?.tests.has(test));
}

/** Tests that must run on one machine: those of an ordered module, and those joined by `needs`. */
function groupsOf(tests: PlannedTest[]): PlannedTest[][] {
  const groupOf = new Map(tests.map((test) => [test, [test]]));
  function join(one: PlannedTest, other: PlannedTest) {
    const [a = [], b = []] = [groupOf.get(one), groupOf.get(other)];
    if (a === b) return;
    const [small, large] = a.length < b.length ? [a, b] : [b, a];
    for (const test of small) {
      large.push(test);
      groupOf.set(test, large);
    }
  }
  for (const [module, members] of groupBy(tests, (test) => test.module)) {
    for (const test of members) {
      for (const other of module.parallel ? test.needs : [...members.slice(0, 1), ...test.needs]) join(test, other);
    }
  }
  return [...new Set(groupOf.values())];
}
