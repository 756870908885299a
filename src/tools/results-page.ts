import type { RunResult, TestResult } from '../program/result.ts';
import { oneLine } from '../reports/printable.ts';
import { describeTallies, describeUsage, failureFacts, headline, shownStatus } from '../reports/wording.ts';
import { clipStrings, takeWithin } from './bounds.ts';

const WORST_FIRST = ['failed', 'error', 'inconclusive', 'flaky', 'cancelled', 'passed', 'skipped'];
const MAX_TEXT = 600;

/** A run's result with as many tests as fit, failures first. */
export function resultsPage(result: RunResult, offset: number, characters: number) {
  const rank = (test: TestResult) => WORST_FIRST.indexOf(shownStatus(test));
  const ordered = result.tests.toSorted((a, b) => rank(a) - rank(b)).slice(offset);
  const tests = takeWithin(ordered.slice(0, 500).map(briefly), characters);
  const nextOffset = tests.length < ordered.length ? offset + tests.length : undefined;
  const { tests: _, warnings: allWarnings, ...overview } = result;
  const warnings = allWarnings && takeWithin(clipStrings(allWarnings, MAX_TEXT), characters / 5);
  const moreWarnings = (allWarnings?.length ?? 0) - (warnings?.length ?? 0);
  if (moreWarnings) warnings?.push(`…and ${moreWarnings} more, in the report.`);

  const tallies = [describeTallies(result), describeUsage(result.usage)].filter(Boolean).join('; ');
  const text = [
    `Run ${result.runId} is ${result.state}: ${headline(result)} (${tallies}).`,
    ...tests.map(describeTest),
    ...(warnings ?? []).map((warning) => `Warning: ${oneLine(warning)}`),
    ...(result.report ? [`Report: ${result.report}`] : []),
  ].join('\n');
  return { text, data: { ...clipStrings(overview, MAX_TEXT), tests, warnings, nextOffset } };
}

function briefly(test: TestResult) {
  const { id, title, module, status, cause, reason, healed, flaky, line, expected, observed, evidence } = test;
  const facts = clipStrings(
    { title, module, status, cause, reason, healed, flaky, line, expected, observed },
    MAX_TEXT,
  );
  return { id, ...facts, evidence: status === 'passed' ? undefined : evidence };
}

function describeTest(test: ReturnType<typeof briefly>): string {
  const notes = [test.cause, test.healed && 'healed'].filter(Boolean).join(', ');
  const head = oneLine(`${shownStatus(test).toUpperCase()}${notes && ` (${notes})`} ${test.id}: ${test.title}`);
  if (shownStatus(test) === 'passed') return head;
  const facts = [['Reason', test.reason], ...failureFacts(test)];
  return [head, ...facts.map(([label, text = '']) => `  ${label}: ${oneLine(text)}`)].join('\n');
}
