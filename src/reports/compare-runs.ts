import type { RunResult, Status, TestResult } from '../program/result.ts';
import { differencesOf, type RunInputs } from '../store/run-inputs.ts';
import { needsAttention } from './failure-groups.ts';

/** Both must be passed, since short tests vary by a large factor and long ones by many milliseconds. */
const SLOWER_FACTOR = 1.5;
const SLOWER_MS = 1000;

export interface Change {
  id: string;
  title: string;
  /** Left out for a test that the earlier run did not have. */
  before?: Status;
  after: Status;
  beforeMs?: number;
  afterMs: number;
}

/** "Failing" is failed, errored or inconclusive. Only a test that passed both times can be slower. */
type Comparison = Record<'newlyFailing' | 'fixed' | 'passedOtherwise' | 'stillFailing' | 'slower', Change[]> & {
  /** A sentence on what the runs were given, if that differs. */
  caution?: string;
};

export const CHANGE_TITLES = {
  newlyFailing: 'Newly failing',
  fixed: 'Fixed',
  passedOtherwise: 'Passed with other variables',
  slower: 'Slower',
  stillFailing: 'Still failing',
} as const;
export const CHANGE_KINDS = Object.keys(CHANGE_TITLES) as (keyof typeof CHANGE_TITLES)[];

export function testKey({ suite, id }: Pick<TestResult, 'suite' | 'id'>): string {
  return JSON.stringify([suite, id]);
}

export function compareRuns(
  base: RunResult,
  run: RunResult,
  [baseInputs, inputs]: (RunInputs | undefined)[] = [],
): Comparison {
  const { variables, others } = differencesOf(baseInputs, inputs);
  const differences = [...variables.map((name) => `the variable ${name}`), ...others];
  const earlier = new Map(base.tests.map((test) => [testKey(test), test]));
  const comparison: Comparison = { newlyFailing: [], fixed: [], passedOtherwise: [], stillFailing: [], slower: [] };
  if (differences.length > 0) comparison.caution = `The runs differ in ${differences.join(' and ')}.`;
  for (const after of run.tests) {
    const before = earlier.get(testKey(after));
    const kind = kindOfChange(before, after);
    if (!kind) continue;
    comparison[kind === 'fixed' && variables.length > 0 ? 'passedOtherwise' : kind].push({
      id: after.id,
      title: after.title,
      before: before?.status,
      after: after.status,
      beforeMs: before?.durationMs,
      afterMs: after.durationMs,
    });
  }
  return comparison;
}

function kindOfChange(before: TestResult | undefined, after: TestResult) {
  const wasFailing = before !== undefined && needsAttention(before);
  if (needsAttention(after)) return wasFailing ? 'stillFailing' : 'newlyFailing';
  if (after.status !== 'passed') return undefined;
  if (wasFailing) return 'fixed';
  if (before?.status !== 'passed') return undefined;
  const limit = Math.max(before.durationMs * SLOWER_FACTOR, before.durationMs + SLOWER_MS);
  return after.durationMs >= limit ? 'slower' : undefined;
}
