import type { TestResult } from '../program/result.ts';
import { variablesKey } from '../store/run-inputs.ts';
import { addressOf, hasRun, hasWholeSuite, historyId, ownId, type StoredRun } from '../store/run-tests.ts';
import { needsAttention } from './failure-groups.ts';
import { groupBy } from './group-by.ts';

/** Two changes are only a bug and its fix. */
const FLAKY_CHANGES = 3;
export const RESULTS_FOR_FLAKINESS = 20;

/** One time that a test ran. */
export interface Entry {
  runId: string;
  at: string;
  test: TestResult;
  /** The same for runs that had the same variables and browser. */
  conditions: string;
}

export interface TestHistory {
  id: string;
  /** Oldest first. */
  entries: Entry[];
  latest: Entry;
  /** The first of the results, unbroken up to now, that did not pass. */
  failingSince?: Entry;
  isFlaky: boolean;
}

/** A suite after one run. A test that the run left out keeps its last result. */
export interface Standing {
  runId: string;
  at: string;
  passing: number;
  known: number;
  /** Those that ran in this run. */
  ran: TestResult[];
}

/** A suite at one address. What happened at another says nothing about it. */
export interface SuiteHistory {
  address?: string;
  /** Each run here was of some tests only, so the suite may have others. */
  isPartial: boolean;
  /** Oldest first. */
  standings: Standing[];
  /** Without those that the suite no longer has. */
  tests: TestHistory[];
  /** With them. */
  byId: Map<string, TestHistory>;
}

/** `runs` are newest first, and so are the addresses that it gives. Only tests that ran count. */
export function historiesOf(suite: string, runs: StoredRun[]): SuiteHistory[] {
  const parts = runs.flatMap((run) => {
    const tests = run.result.tests.filter((test) => test.suite === suite);
    const [first] = tests;
    return first && tests.some(hasRun)
      ? [{ run, tests, address: addressOf(run, first), isWhole: hasWholeSuite(run, first) }]
      : [];
  });
  return [...groupBy(parts, ({ address }) => address)].map(([address, own]) => {
    const entries: Entry[] = [];
    const current = new Map<string, TestResult>();
    const standings = own.toReversed().map(({ run: { result, inputs }, tests, isWhole }): Standing => {
      const { runId, startedAt: at, state } = result;
      const present = new Set(tests.map(ownId));
      if (isWhole && state !== 'interrupted')
        for (const [id, test] of current) if (!present.has(ownId(test))) current.delete(id);
      const ran = tests.filter(hasRun);
      for (const test of ran) {
        current.set(historyId(test), test);
        const conditions = variablesKey(inputs) + (test.browser ?? inputs?.settings.browser[0] ?? 'chromium');
        entries.push({ runId, at, test, conditions });
      }
      const passing = [...current.values()].filter(({ status }) => status === 'passed').length;
      return { runId, at, passing, known: current.size, ran };
    });
    const all = [...groupBy(entries, ({ test }) => historyId(test))].flatMap(([id, each]) => historyOf(id, each) ?? []);
    return {
      address,
      isPartial: own.every(({ isWhole }) => isWhole === false),
      standings,
      tests: all.filter(({ id }) => current.has(id)),
      byId: new Map(all.map((each) => [each.id, each])),
    };
  });
}

function historyOf(id: string, entries: Entry[]): TestHistory | undefined {
  const latest = entries.at(-1);
  const failingSince = entries[entries.findLastIndex(({ test }) => !needsAttention(test)) + 1];
  return latest && { id, entries, latest, failingSince, isFlaky: isFlaky(entries.slice(-RESULTS_FOR_FLAKINESS)) };
}

/** It passed only on a retry, or kept changing between passed and failed under the same conditions. */
function isFlaky(entries: Entry[]): boolean {
  const decided = entries.filter(({ test }) => test.status === 'passed' || test.status === 'failed');
  const changes = (alike: Entry[]): number =>
    alike.slice(1).filter(({ test }, before) => test.status !== alike[before]?.test.status).length;
  return (
    decided.some(({ test }) => test.flaky) ||
    [...groupBy(decided, ({ conditions }) => conditions).values()].some((alike) => changes(alike) >= FLAKY_CHANGES)
  );
}
