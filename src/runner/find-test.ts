import type { RunResult, TestResult } from '../program/result.ts';
import { UserError } from '../program/user-error.ts';
import { isUnderWay } from '../reports/wording.ts';
import { quoted, suggest } from '../suite/suite-error.ts';

/** Throws a UserError that names the nearest id. */
export function findTest(result: RunResult, testId: string): TestResult {
  const test = result.tests.find(({ id }) => id === testId);
  if (test) return test;
  const ids = result.tests.map(({ id }) => id);
  const hint = ids.length ? ` ${suggest(testId, ids)}` : '';
  throw new UserError(
    `Run ${result.runId} has no result for ${quoted(testId)}${isUnderWay(result) ? ' yet' : ''}.${hint}`,
  );
}
