import type { RunResult, Status, TestResult } from '../program/result.ts';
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
type Comparison = Record<'newlyFailing' | 'fixed' | 'stillFailing' | 'slower', Change[]>;

export function testKey({ suite, id }: Pick<TestResult, 'suite' | 'id'>): string {
  return JSON.stringify([suite, id]);
}

export function compareRuns(base: RunResult, run: RunResult): Comparison {
  const earlier = new Map(base.tests.map((test) => [testKey(test), test]));
  const comparison: Comparison = { newlyFailing: [], fixed: [], stillFailing: [], slower: [] };
  for (const after of run.tests) {
    const before = earlier.get(testKey(after));
    const kind = kindOfChange(before, after);
    if (!kind) continue;
    comparison[kind].push({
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
