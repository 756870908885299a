import { styleText } from 'node:util';
import type { RunResult, TestResult } from '../program/result.ts';
import { groupFailures } from '../reports/failure-groups.ts';
import { oneLine } from '../reports/printable.ts';
import { describeBrowsers, type SideBySide, sideBySide } from '../reports/side-by-side.ts';
import {
  count,
  describeDuration,
  describeSource,
  describeTallies,
  describeUsage,
  failureFacts,
  headline,
  helpFor,
  type ShownStatus,
  shownStatus,
  statusOfRun,
} from '../reports/wording.ts';

type Stream = NodeJS.WriteStream;

const COLOURS = {
  passed: 'green',
  failed: 'red',
  error: 'red',
  inconclusive: 'yellow',
  flaky: 'yellow',
  skipped: 'gray',
  cancelled: 'gray',
  running: 'cyan',
} as const;
const STATUS_WIDTH = 'inconclusive'.length;
const IDS_SHOWN = 10;

function paint(status: ShownStatus | 'running', text: string, stream: Stream): string {
  return stream.isTTY && stream.hasColors() ? styleText(COLOURS[status], text) : text;
}

/** One row for a test. What this file gives is safe to write to a terminal as it is. */
export function testRow(test: TestResult, stream: Stream): string {
  const status = shownStatus(test);
  const notes = [
    test.durationMs && describeDuration(test.durationMs),
    test.healed && 'healed',
    test.weak && 'weak',
  ].filter(Boolean);
  const why = status === 'skipped' || status === 'flaky' || test.weak ? `: ${test.reason}` : '';
  const words = `${oneLine(test.id)}  ${oneLine(`${test.title}${notes.length ? ` (${notes.join(', ')})` : ''}${why}`)}`;
  return `${paint(status, status.padEnd(STATUS_WIDTH), stream)} ${words}`;
}

/** Each failure in full, then the totals. Tests stopped by the same outside trouble are told once. */
export function conclusionText(result: RunResult, stream: Stream): string {
  const blocks = groupFailures(result.tests).flatMap(([first, ...others]) => {
    const isSame = (test: TestResult) => first.status === 'error' && test.reason === first.reason;
    const apart = others.filter((test) => !isSame(test));
    return [failureText(first, others.filter(isSame), stream), ...apart.map((test) => failureText(test, [], stream))];
  });
  const facts = [describeTallies(result), describeDuration(result.durationMs), describeUsage(result.usage)];
  const totals = [
    ...(result.warnings ?? []).map((warning) => `Warning: ${oneLine(warning)}`),
    `${paint(statusOfRun(result), headline(result), stream)} (${facts.filter(Boolean).join('; ')})`,
    `Run: ${result.runId}`,
    ...(result.report ? [`Report: ${oneLine(result.report)}`] : []),
  ];
  const browsers = sideBySide(result.tests);
  if (browsers) blocks.push(browsersText(browsers, stream));
  return `\n${[...blocks, totals.join('\n')].join('\n\n')}\n`;
}

/** A column for each browser, with the tests that did not simply pass in all of them. */
function browsersText(table: SideBySide, stream: Stream): string {
  const cell = (test: TestResult | undefined): string =>
    paint(test ? shownStatus(test) : 'skipped', (test ? shownStatus(test) : 'not run').padEnd(STATUS_WIDTH), stream);
  const rows = table.rows
    .filter(({ results }) => results.some((test) => test && !['passed', 'skipped'].includes(shownStatus(test))))
    .map(({ id, title, results }) => `${results.map(cell).join(' ')} ${oneLine(id)}  ${oneLine(title)}`);
  const head = table.browsers.map((browser) => oneLine(browser).padEnd(STATUS_WIDTH)).join(' ');
  return [...(rows.length ? [head.trimEnd()] : []), ...rows, oneLine(describeBrowsers(table))].join('\n');
}

function failureText(test: TestResult, alike: TestResult[], stream: Stream): string {
  const ids = alike.slice(0, IDS_SHOWN).map(({ id }) => id);
  const facts = [
    ['Reason', test.reason],
    ...failureFacts(test),
    ['At', test.sourceLine ? describeSource(test) : undefined],
    ['Evidence', test.evidence],
    [
      'Likewise',
      alike.length
        ? `${count(alike.length, 'test')}: ${ids.join(', ')}${alike.length > IDS_SHOWN ? ', …' : ''}`
        : undefined,
    ],
    ['Help', helpFor(test)],
  ];
  const label = `${test.status.toUpperCase()}${test.cause ? ` (${oneLine(test.cause)})` : ''}`;
  const rows = facts.flatMap(([name, text]) =>
    text === undefined ? [] : `  ${`${name}:`.padEnd(9)} ${oneLine(text)}`,
  );
  return [`${paint(test.status, label, stream)} ${oneLine(`${test.id}: ${test.title}`)}`, ...rows].join('\n');
}

/** 0: a test passed, and every other passed or was skipped. 1: a test failed. 2: anything else. */
export function exitCodeOf(result: RunResult): number {
  const status = statusOfRun(result);
  if (status === 'passed' || status === 'flaky') return 0;
  return status === 'failed' ? 1 : 2;
}
