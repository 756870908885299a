import { getMimeType } from 'hono/utils/mime';
import { mapStrings } from '../program/expression.ts';
import type { LineEvidence, TestResult } from '../program/result.ts';
import { printable } from './printable.ts';
import type { ReportedEvidence, ReportInput } from './report-input.ts';
import { describeFailure, endedTests } from './wording.ts';

/** CTRF has no word for undecided, so those tests are `other` and keep their own in `rawStatus`. */
const CTRF_STATUS = {
  passed: 'passed',
  failed: 'failed',
  inconclusive: 'other',
  error: 'other',
  cancelled: 'other',
  skipped: 'skipped',
  'not-run': 'skipped',
} as const satisfies Record<LineEvidence['status'], string>;

export function ctrfReport({ result, evidence }: ReportInput): string {
  const { summary, runId, state, url, model, usage, warnings } = result;
  const start = Date.parse(result.startedAt);
  const duration = Math.round(result.durationMs);
  const report = {
    reportFormat: 'CTRF',
    specVersion: '0.0.0',
    timestamp: new Date(start + duration).toISOString(),
    generatedBy: 'plainproof',
    results: {
      tool: { name: 'plainproof' },
      summary: {
        tests: summary.total,
        passed: summary.passed,
        failed: summary.failed,
        skipped: summary.skipped,
        pending: summary.total - endedTests(result),
        other: summary.inconclusive + summary.error + summary.cancelled,
        flaky: summary.flaky ?? 0,
        start,
        stop: start + duration,
        duration,
      },
      tests: result.tests.map((test) => ctrfTest(test, evidence.get(test.id))),
      environment: { reportName: result.name },
      extra: { runId, state, url, model, usage, warnings },
    },
  };
  return `${JSON.stringify(mapStrings(report, printable), null, 2)}\n`;
}

function ctrfTest(test: TestResult, reported: ReportedEvidence | undefined) {
  const { id, cause, expected, observed, healed, weak, checks, usage } = test;
  const start = test.startedAt ? Date.parse(test.startedAt) : undefined;
  const duration = Math.round(test.durationMs);
  return {
    name: test.title || id,
    testId: id,
    status: CTRF_STATUS[test.status],
    rawStatus: test.status,
    duration,
    start,
    stop: start && start + duration,
    suite: [test.suite, test.module].filter(Boolean),
    message: test.reason,
    trace: CTRF_STATUS[test.status] === 'passed' ? undefined : describeFailure(test),
    filePath: test.file,
    line: test.sourceLine,
    tags: test.tags,
    browser: test.browser,
    retries: Math.max(0, (test.attempts ?? 1) - 1),
    flaky: test.flaky ?? false,
    steps: reported?.evidence.lines.map((line) => ({ name: line.text, status: CTRF_STATUS[line.status] })),
    attachments: reported?.files.map((name) => ({
      name,
      contentType: getMimeType(name) ?? 'application/octet-stream',
      path: `${reported.path}/${name}`,
    })),
    extra: { id, cause, expected, observed, healed, weak, checks, usage },
  };
}
