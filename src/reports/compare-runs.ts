import { z } from 'zod';
import { type RunResult, statusSchema, type TestResult } from '../program/result.ts';
import { needsAttention } from './failure-groups.ts';

/** Both must be passed, since short tests vary by a large factor and long ones by many milliseconds. */
const SLOWER_FACTOR = 1.5;
const SLOWER_MS = 1000;

const changeSchema = z.object({
  id: z.string(),
  title: z.string(),
  before: statusSchema.optional().describe('Left out for a test that the earlier run did not have'),
  after: statusSchema,
  beforeMs: z.number().optional(),
  afterMs: z.number(),
});
export type Change = z.infer<typeof changeSchema>;

export const comparisonSchema = z.object({
  baseRunId: z.string(),
  newlyFailing: z.array(changeSchema).describe('Failed, errored or inconclusive now, and not so before'),
  fixed: z.array(changeSchema),
  stillFailing: z.array(changeSchema),
  slower: z.array(changeSchema).describe('Passed both times, and took half as long again and a second more'),
});
export type Comparison = z.infer<typeof comparisonSchema>;

export function testKey({ suite, id }: Pick<TestResult, 'suite' | 'id'>): string {
  return JSON.stringify([suite, id]);
}

export function compareRuns(base: RunResult, run: RunResult): Comparison {
  const earlier = new Map(base.tests.map((test) => [testKey(test), test]));
  const comparison: Comparison = { baseRunId: base.runId, newlyFailing: [], fixed: [], stillFailing: [], slower: [] };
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
