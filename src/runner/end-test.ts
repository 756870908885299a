import type { Outcome } from '../program/job.ts';
import type { TestResult } from '../program/result.ts';
import type { PlannedTest } from './planned.ts';
import type { Run } from './run.ts';

/** Saves a test's evidence, then its result. */
export function endTest(
  run: Run,
  { id, test, module, suite, browser }: PlannedTest,
  outcome: Outcome,
  details: Partial<TestResult> = {},
): TestResult {
  const hasEvidence = outcome.evidence.lines.length > 0 || outcome.attachments.length > 0;
  return run.add({
    id,
    title: test.title,
    module: module.name,
    ...outcome.verdict,
    suite: suite.name,
    file: suite.file,
    browser,
    tags: test.tags.length ? test.tags : undefined,
    evidence: hasEvidence ? run.saveEvidence(id, outcome) : undefined,
    ...details,
  });
}
