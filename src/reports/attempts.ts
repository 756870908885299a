import { NO_USAGE } from '../program/question.ts';
import type { Evidence, TestResult } from '../program/result.ts';

/** A test as it stood after an attempt that was retried. Runs of 0.1.0 kept only the lines of such an attempt. */
export function asAttempt(
  { id, title, module, suite, file, tags, attempts }: TestResult,
  evidence?: Evidence,
): TestResult {
  const { lines = [], ending } = evidence ?? {};
  const last = lines.findLast(({ status }) => status !== 'not-run');
  const status = last?.status === 'failed' || last?.status === 'inconclusive' ? last.status : 'error';
  return {
    ...{ id, title, module, suite, file, tags, attempts },
    healed: lines.some(({ healed }) => healed),
    ...(ending ?? {
      status,
      reason: 'This attempt did not pass, and was retried.',
      line: last?.text,
      usage: NO_USAGE,
      durationMs: lines.reduce((sum, line) => sum + line.durationMs, 0),
    }),
  };
}
