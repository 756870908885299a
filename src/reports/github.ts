import { appendFile } from 'node:fs/promises';
import { relative, resolve, sep } from 'node:path';
import type { RunResult, TestResult } from '../program/result.ts';
import { needsAttention } from './failure-groups.ts';
import { summaryMarkdown } from './markdown.ts';
import { oneLine, printable } from './printable.ts';
import { describeFailure } from './wording.ts';

/** GitHub drops a step's whole summary once it passes 1 MiB. */
const SUMMARY_LIMIT_BYTES = 900_000;

/** Under GitHub Actions, writes the job summary, and prints a workflow command for each test that needs a look. */
export async function reportToGitHub(result: RunResult, env: NodeJS.ProcessEnv, print: (line: string) => void) {
  if (env.GITHUB_ACTIONS !== 'true') return;
  for (const test of result.tests) {
    if (needsAttention(test) || test.flaky || test.weak) print(annotation(test, env.GITHUB_WORKSPACE ?? '.'));
  }
  if (env.GITHUB_STEP_SUMMARY) await appendFile(env.GITHUB_STEP_SUMMARY, withinLimit(summaryMarkdown(result)));
}

function annotation(test: TestResult, checkout: string): string {
  const properties = Object.entries({
    file: test.file && relative(checkout, resolve(test.file)).replaceAll(sep, '/'),
    line: test.file && test.sourceLine,
    title: `${test.id}: ${test.title} (${test.flaky ? 'flaky' : test.weak ? 'weak' : test.status})`,
  }).flatMap(([name, value]) => (value ? `${name}=${oneLine(`${value}`).replace(/[%:,]/g, encodeURIComponent)}` : []));
  const message = test.flaky ? 'It passed only on a retry.' : printable(describeFailure(test));
  const level = test.status === 'passed' ? 'warning' : 'error';
  return `::${level} ${properties.join(',')}::${message.replace(/[%\n]/g, encodeURIComponent)}`;
}

function withinLimit(markdown: string): string {
  const bytes = Buffer.from(markdown);
  if (bytes.length <= SUMMARY_LIMIT_BYTES) return markdown;
  const wholeLines = bytes.subarray(0, bytes.lastIndexOf('\n', SUMMARY_LIMIT_BYTES));
  return `${wholeLines}\n\nThe rest is too long for a job summary. See test-summary.md in the reports.\n`;
}
