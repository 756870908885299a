import type { Status, TestResult } from '../program/result.ts';

/** Tests that one fix is likely to mend. The first stands for the rest. */
export type FailureGroup = [TestResult, ...TestResult[]];

const WORST_FIRST: Status[] = ['failed', 'error', 'inconclusive'];

/** These have one remedy, whichever line met them. */
const RUN_WIDE_CAUSES = new Set(['needs-model', 'no-check', 'stale-recording', 'budget', 'target-down', 'model']);

/** Waiting times and generated ids, which differ between tests that met the same fault. */
const INCIDENTAL = /\b(?:after|within) [\d.]+ ?m?s\b|\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi;

export function needsAttention({ status }: Pick<TestResult, 'status'>): boolean {
  return WORST_FIRST.includes(status);
}

/** Failures first, then errors, then inconclusive tests; the largest group of each leads. */
export function groupFailures(tests: TestResult[]): FailureGroup[] {
  const groups = new Map<string, FailureGroup>();
  for (const test of tests.filter(needsAttention)) {
    const key = signatureOf(test);
    const group = groups.get(key);
    if (group) group.push(test);
    else groups.set(key, [test]);
  }
  const rank = ([first]: FailureGroup) => WORST_FIRST.indexOf(first.status);
  return [...groups.values()].sort((a, b) => rank(a) - rank(b) || b.length - a.length);
}

function signatureOf({ status, cause = '', reason, expected, observed }: TestResult): string {
  const particulars = RUN_WIDE_CAUSES.has(cause) ? [] : [reason, expected, observed];
  return JSON.stringify([status, cause, ...particulars]).replace(INCIDENTAL, '');
}
