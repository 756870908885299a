import type { RunResult, TestResult } from '../program/result.ts';
import { testKey } from './compare-runs.ts';
import { groupBy } from './group-by.ts';

/** Two changes are only a bug and its fix. */
const FLAKY_CHANGES = 3;

export interface FlakyTest {
  /** Oldest first. */
  history: { runId: string; test: TestResult }[];
  retriedPasses: number;
  changes: number;
}

/**
 * The tests that passed only on a retry, or kept changing between passed and failed with the same
 * variables. `runs` are oldest first.
 */
export function findFlakyTests(runs: RunResult[], variablesOf: (runId: string) => unknown = () => ''): FlakyTest[] {
  const decided = runs.flatMap(({ runId, tests }) =>
    tests.filter(({ status }) => status === 'passed' || status === 'failed').map((test) => ({ runId, test })),
  );
  return [...groupBy(decided, ({ runId, test }) => testKey(test) + variablesOf(runId)).values()]
    .map((history) => ({
      history,
      retriedPasses: history.filter(({ test }) => test.flaky).length,
      changes: history.slice(1).filter(({ test }, before) => test.status !== history[before]?.test.status).length,
    }))
    .filter(({ retriedPasses, changes }) => retriedPasses > 0 || changes >= FLAKY_CHANGES)
    .sort((a, b) => b.retriedPasses + b.changes - a.retriedPasses - a.changes);
}
