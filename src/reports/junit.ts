import { relative, resolve, sep } from 'node:path';
import XMLBuilder from 'fast-xml-builder';
import { mapStrings } from '../program/expression.ts';
import { NO_USAGE } from '../program/question.ts';
import type { RunResult, TestResult } from '../program/result.ts';
import { groupBy } from './group-by.ts';
import { oneLine, printable } from './printable.ts';
import type { ReportedEvidence, ReportInput } from './report-input.ts';
import { describeChecks, describeFailure, headline } from './wording.ts';

/** Whatever was not decided is an error, so that a CI system never shows it as green. */
const ELEMENTS = {
  passed: undefined,
  failed: 'failure',
  inconclusive: 'error',
  error: 'error',
  cancelled: 'error',
  skipped: 'skipped',
} as const;

const builder = new XMLBuilder({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  format: true,
  suppressEmptyNode: true,
  suppressBooleanAttributes: false,
});

export function junitReport({ result, evidence }: ReportInput, outDir: string): string {
  const tests = [...result.tests, ...unfinishedRun(result)];
  const modules = groupBy(tests, (test) => `${test.suite} / ${test.module}`);
  const testsuites = {
    '@name': oneLine(result.name),
    ...totals(tests),
    '@time': seconds(result.durationMs),
    testsuite: [...modules].map(([name, members]) => ({
      '@name': oneLine(name),
      ...totals(members),
      '@time': seconds(members.reduce((sum, test) => sum + test.durationMs, 0)),
      '@timestamp': (members[0]?.startedAt ?? result.startedAt).slice(0, 19),
      testcase: members.map((test) => testCase(test, evidence.get(test.id), outDir)),
    })),
  };
  return `<?xml version="1.0" encoding="UTF-8"?>\n${builder.build(mapStrings({ testsuites }, printable))}`;
}

function testCase(test: TestResult, reported: ReportedEvidence | undefined, outDir: string) {
  const element = ELEMENTS[test.status];
  const message = oneLine(test.reason);
  const { status, cause, healed, flaky, weak, attempts } = test;
  const facts = Object.entries({ status, cause, checks: describeChecks(test), healed, flaky, weak, attempts });
  const output = [
    // CI systems publish any file that is named in double brackets here, so a line's own are split.
    ...(reported?.evidence.lines.map((line) => `[${line.status}] ${oneLine(line.text).replace(/\[(?=\[)/g, '[ ')}`) ??
      []),
    ...(reported ? attachmentPaths(reported, outDir) : []).map((path) => `[[ATTACHMENT|${path}]]`),
  ];
  return {
    '@name': oneLine(`${test.id}: ${test.title}`),
    '@classname': oneLine(`${test.suite}.${test.module}`),
    '@time': seconds(test.durationMs),
    '@file': test.file,
    '@line': test.sourceLine,
    properties: {
      property: facts.filter(([, value]) => value).map(([name, value]) => ({ '@name': name, '@value': `${value}` })),
    },
    ...(element === 'skipped' && { skipped: { '@message': message } }),
    ...((element === 'failure' || element === 'error') && {
      [element]: { '@message': message, '@type': cause ?? status, '#text': describeFailure(test) },
    }),
    ...(flaky && { flakyFailure: { '@message': 'It passed only on a retry.', '@type': 'flaky' } }),
    'system-out': output.join('\n') || undefined,
  };
}

/** Jenkins wants absolute paths. GitLab wants them from the project's root, and shows only the first. */
function attachmentPaths({ evidence, files, path }: ReportedEvidence, outDir: string): string[] {
  const root = process.env.CI_PROJECT_DIR;
  return files
    .toSorted((a, b) => Number(b === evidence.screenshot) - Number(a === evidence.screenshot))
    .map((name) => resolve(outDir, path, name))
    .map((file) => (root ? relative(root, file).replaceAll(sep, '/') : file));
}

/** A run that was cut short may list nothing but passes. */
function unfinishedRun(result: RunResult): TestResult[] {
  if (result.state === 'finished') return [];
  const names = { id: 'run', title: 'The run finished', suite: result.name, module: 'Run', cause: result.state };
  return [{ ...names, status: 'error', reason: headline(result), healed: false, durationMs: 0, usage: NO_USAGE }];
}

function totals(tests: TestResult[]) {
  const countOf = (element: string) => tests.filter((test) => ELEMENTS[test.status] === element).length;
  return {
    '@tests': tests.length,
    '@failures': countOf('failure'),
    '@errors': countOf('error'),
    '@skipped': countOf('skipped'),
  };
}

function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}
