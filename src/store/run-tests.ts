import { basename } from 'node:path';
import { idWithoutBrowser, keyOn } from '../program/browser-names.ts';
import type { RunResult, TestResult } from '../program/result.ts';
import type { RunInputs } from './run-inputs.ts';

/** A run's results, and what it was given. Runs of 0.1.0 stored no inputs. */
export interface StoredRun {
  result: RunResult;
  inputs?: RunInputs;
}

type Named = Pick<TestResult, 'id' | 'file' | 'suite' | 'browser'>;

/** Its id in its own suite. Beside a suite that has the same id, a run puts the file's name before it. */
export function ownId(test: Named): string {
  const { file, suite } = test;
  const id = idWithoutBrowser(test);
  const label = file ? basename(file).replace(/\.\w+$/, '') : suite;
  return id.startsWith(label) ? (/^(?:-\d+)?:(.+)/s.exec(id.slice(label.length))?.[1] ?? id) : id;
}

/** A test has a history for each browser, since what it does in one says nothing of another. */
export const historyId = (test: Named): string => keyOn(ownId(test), test.browser);

/** The same for a test in every run in the same browser. */
export const testKey = (test: Named): string => JSON.stringify([test.suite, historyId(test)]);

export const hasRun = ({ status }: Pick<TestResult, 'status'>): boolean =>
  status !== 'skipped' && status !== 'cancelled';

/** Where a test's app was. A run of 0.1.0 knows that only of its first suite. */
export function addressOf({ result, inputs }: StoredRun, test: TestResult): string | undefined {
  const stored = inputs?.suites.find(({ file }) => file === test.file)?.url;
  const url = stored || (test.suite === result.tests[0]?.suite ? result.url : undefined);
  return url?.replace(/\/$/, '');
}

/** Whether the run was asked for every test of that test's suite. Nothing, where that was not stored. */
export const hasWholeSuite = ({ inputs }: StoredRun, test: TestResult): boolean | undefined =>
  inputs?.suites.find(({ file }) => file === test.file)?.hasAllTests;
