import type { RunResult, TestResult } from '../program/result.ts';
import { oneLine } from '../reports/printable.ts';
import { describeBrowsers, sideBySide } from '../reports/side-by-side.ts';
import { describeTallies, describeUsage, failureFacts, headline, isUnderWay, shownStatus } from '../reports/wording.ts';
import type { Work } from '../runner/work.ts';
import { clipStrings, takeWithin } from './bounds.ts';
import type { ToolReply } from './reply.ts';

const WORST_FIRST = ['failed', 'error', 'inconclusive', 'flaky', 'weak', 'cancelled', 'passed', 'skipped'];
const MAX_TEXT = 600;
const MAX_TESTS = 500;
const WARNING_CHARACTERS = { underWay: 300, ended: 4000 };

/** How a run or other work stands, with any number of its tests up to `total`. */
export interface Pages {
  isUnderWay: boolean;
  total: number;
  build(count: number): ToolReply;
}

/** A run's result, failures first. */
export function runPages(result: RunResult, offset: number): Pages {
  const { tests: all, warnings: allWarnings, ...overview } = result;
  const rank = (test: TestResult) => WORST_FIRST.indexOf(test.weak && !test.flaky ? 'weak' : shownStatus(test));
  const listed = all
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(offset, offset + MAX_TESTS)
    .map(briefly);
  const underWay = isUnderWay(result);
  const warningRoom = WARNING_CHARACTERS[underWay || offset ? 'underWay' : 'ended'];
  const warnings = allWarnings && takeWithin(clipStrings(allWarnings, MAX_TEXT), warningRoom);
  const moreWarnings = (allWarnings?.length ?? 0) - (warnings?.length ?? 0);
  if (moreWarnings) warnings?.push(`…and ${moreWarnings} more, in the report.`);
  const tallies = [describeTallies(result), describeUsage(result.usage)].filter(Boolean).join('; ');
  const table = sideBySide(all);
  const browsers = table && describeBrowsers(table);

  const build = (count: number): ToolReply => {
    const tests = listed.slice(0, count);
    const nextOffset = offset + count < all.length ? offset + count : undefined;
    const text = [
      `Run ${result.runId} is ${result.state}: ${headline(result)} (${tallies}).`,
      ...(browsers ? [browsers] : []),
      ...tests.map(describeTest),
      ...(warnings ?? []).map((warning) => `Warning: ${oneLine(warning)}`),
      ...(result.report ? [`Report: ${result.report}`] : []),
    ].join('\n');
    const next = underWay ? keepWaiting(result.runId) : afterRun(result, tests, nextOffset);
    return { next, text, data: { ...clipStrings(overview, MAX_TEXT), browsers, tests, warnings, nextOffset } };
  };
  return { isUnderWay: underWay, total: listed.length, build };
}

/** The report of a generation or a proof. Only its data lists tests by the page: its text is one whole. */
export function workPages({ id, kind, state, progress, report, failure }: Work, offset: number): Pages {
  const underWay = isUnderWay({ state });
  const detail = underWay ? progress : failure;
  const head = `The ${kind} ${id} is ${state}${detail ? `: ${detail}` : '.'}`;
  const { next: given, tests: all, ...facts } = report?.data ?? {};
  const listed = Array.isArray(all) ? all.slice(offset) : undefined;
  const ending = typeof given === 'string' ? given : 'Tell the user the outcome.';
  const overview = { runId: id, kind, state, progress: underWay ? progress : undefined, failure, ...facts };

  const build = (count: number): ToolReply => {
    const nextOffset = listed && count < listed.length ? offset + count : undefined;
    return {
      next: underWay ? keepWaiting(id) : [moreTests(id, nextOffset), ending].filter(Boolean).join(' '),
      text: report ? `${head}\n${report.text}` : head,
      data: { ...overview, tests: listed?.slice(0, count), nextOffset },
    };
  };
  return { isUnderWay: underWay, total: listed?.length ?? 0, build };
}

function keepWaiting(runId: string): string {
  return `Call get_results with ${JSON.stringify({ runId })} to wait for more, or cancel_run to stop.`;
}

function moreTests(runId: string, offset: number | undefined): string | undefined {
  return offset ? `For more tests, call get_results with ${JSON.stringify({ runId, offset })}.` : undefined;
}

function afterRun(
  { runId, model, state }: RunResult,
  tests: ReturnType<typeof briefly>[],
  nextOffset?: number,
): string {
  const worst = tests.find((test) => test.evidence);
  const steps = [
    moreTests(runId, nextOffset),
    worst &&
      `For a test's steps and screenshot, call get_evidence with ${JSON.stringify({ runId, testId: worst.id })}.`,
    model === 'none' &&
      tests.some((test) => test.cause === 'needs-model') &&
      'To resolve free wording yourself, call run_suite again with model "host" and without frozen.',
    tests.some((test) => test.weak) && 'A weak test passed, but could not have failed: check what its steps change.',
    state === 'interrupted' && 'The process that ran it has died; call run_suite to run it again.',
    'Report the verdicts as they are: only "passed" is a pass.',
  ];
  return steps.filter(Boolean).join(' ');
}

function briefly(test: TestResult) {
  const { id, title, module, status, cause, reason, healed, flaky, weak, line, expected, observed, evidence } = test;
  const facts = clipStrings(
    { title, module, status, cause, reason, healed, flaky, weak, line, expected, observed },
    MAX_TEXT,
  );
  return { id, browser: test.browser, ...facts, evidence: status === 'passed' ? undefined : evidence };
}

function describeTest(test: ReturnType<typeof briefly>): string {
  const notes = [test.cause, test.healed && 'healed', test.weak && 'weak'].filter(Boolean).join(', ');
  const head = oneLine(`${shownStatus(test).toUpperCase()}${notes && ` (${notes})`} ${test.id}: ${test.title}`);
  if (shownStatus(test) === 'passed' && !test.weak) return head;
  const facts = [['Reason', test.reason], ...failureFacts(test)];
  return [head, ...facts.map(([label, text = '']) => `  ${label}: ${oneLine(text)}`)].join('\n');
}
