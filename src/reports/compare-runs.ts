import { idWithoutBrowser, keyOn } from '../program/browser-names.ts';
import type { RunResult, Status, TestResult } from '../program/result.ts';
import { differencesOf, type RunInputs } from '../store/run-inputs.ts';
import { addressOf, hasRun, hasWholeSuite, testKey } from '../store/run-tests.ts';
import { needsAttention } from './failure-groups.ts';

/** Both must be passed, since short tests vary by a large factor and long ones by many milliseconds. */
const SLOWER_FACTOR = 1.5;
const SLOWER_MS = 1000;

export interface Change {
  id: string;
  title: string;
  /** Each is left out for a test that its run did not have. */
  before?: Status;
  after?: Status;
  beforeMs?: number;
  afterMs?: number;
}

/** "Failing" is failed, errored or inconclusive. Only a test that passed both times can be slower. */
export const CHANGE_TITLES = {
  newlyFailing: 'Newly failing',
  fixed: 'Fixed',
  passedOtherwise: 'Passed with other variables',
  slower: 'Slower',
  stillFailing: 'Still failing',
  notRunNow: 'Failed before, and not run now',
  notRunBefore: 'Failing, and not run before',
  elsewhere: 'Failing at one address or both',
} as const;
export type ChangeKind = keyof typeof CHANGE_TITLES;
export const CHANGE_KINDS = Object.keys(CHANGE_TITLES) as ChangeKind[];

export type Comparison = Record<ChangeKind, Change[]> & {
  /** How many tests ran both times, at the same address. */
  compared: number;
  /** A sentence on what the runs were given, if that differs. */
  caution?: string;
};

export function compareRuns(
  base: RunResult,
  run: RunResult,
  [baseInputs, inputs]: (RunInputs | undefined)[] = [],
): Comparison {
  const [old, now] = [
    { result: base, inputs: baseInputs },
    { result: run, inputs },
  ];
  const { variables, others } = differencesOf(baseInputs, inputs);
  const differences = new Set([...variables.map((name) => `the variable ${name}`), ...others]);
  const comparison: Comparison = {
    compared: 0,
    newlyFailing: [],
    fixed: [],
    passedOtherwise: [],
    slower: [],
    stillFailing: [],
    notRunNow: [],
    notRunBefore: [],
    elsewhere: [],
  };
  // Two runs in one browser each are compared test by test, whichever those were.
  const isByBrowser = [base, run].some(({ tests }) => tests.some((test) => test.id !== idWithoutBrowser(test)));
  const suiteOf = ({ suite, browser }: TestResult): string => (isByBrowser ? keyOn(suite, browser) : suite);
  const baseSuites = new Set(base.tests.map(suiteOf));

  const kindOf = (before: TestResult | undefined, after: TestResult | undefined): ChangeKind | undefined => {
    const wasFailing = before !== undefined && needsAttention(before);
    if (!after || !hasRun(after)) return wasFailing ? 'notRunNow' : undefined;
    if (!before || !hasRun(before)) {
      const isNew =
        !before &&
        base.state !== 'interrupted' &&
        baseSuites.has(suiteOf(after)) &&
        hasWholeSuite(old, after) !== false;
      return needsAttention(after) ? (isNew ? 'newlyFailing' : 'notRunBefore') : undefined;
    }
    const [from, to] = [addressOf(old, before), addressOf(now, after)];
    if (from && to && from !== to) {
      if (!baseInputs || !inputs) differences.add(`the address (${from}, then ${to})`);
      return wasFailing || needsAttention(after) ? 'elsewhere' : undefined;
    }
    comparison.compared++;
    if (needsAttention(after)) return wasFailing ? 'stillFailing' : 'newlyFailing';
    if (wasFailing) return variables.length > 0 ? 'passedOtherwise' : 'fixed';
    const limit = Math.max(before.durationMs * SLOWER_FACTOR, before.durationMs + SLOWER_MS);
    return after.durationMs >= limit ? 'slower' : undefined;
  };

  const byKey = ({ tests }: RunResult) =>
    new Map(tests.map((test) => [testKey(isByBrowser ? test : { ...test, browser: undefined }), test]));
  const [earlier, later] = [byKey(base), byKey(run)];
  for (const [key, { id, title }] of new Map([...later, ...earlier, ...later])) {
    const [before, after] = [earlier.get(key), later.get(key)];
    const kind = kindOf(before, after);
    const times = { beforeMs: before?.durationMs, afterMs: after?.durationMs };
    if (kind) comparison[kind].push({ id, title, before: before?.status, after: after?.status, ...times });
  }
  if (differences.size > 0) comparison.caution = `The runs differ in ${[...differences].join(' and ')}.`;
  return comparison;
}
