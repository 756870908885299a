import type { RunResult, TestResult } from '../program/result.ts';
import { type FailureGroup, groupFailures } from './failure-groups.ts';
import { oneLine } from './printable.ts';
import { type ReportedEvidence, type ReportInput, urlOfPath } from './report-input.ts';
import { describeBrowsers, type SideBySide, sideBySide } from './side-by-side.ts';
import * as wording from './wording.ts';

/** No more is escaped than must be, since people and agents also read these files as they are. */
const MARKUP = new RegExp(
  [
    /[\\`*[\]<>|~&#@$]/,
    // An underscore inside a word is plain.
    /(?<![a-z\d])_|_(?![a-z\d])/,
    // Bare links and emoji.
    /:(?=\/\/|[\w+-]+:)|(?<=www)\./,
    // Lists and rules.
    /^[-+=]|(?<=^\d+)[.)]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gi',
);

const ICONS: Record<wording.ShownStatus | 'running', string> = {
  passed: '✅',
  failed: '❌',
  inconclusive: '❓',
  error: '💥',
  skipped: '⏭️',
  cancelled: '🛑',
  flaky: '⚠️',
  running: '⏳',
};

function text(value: string): string {
  return oneLine(value).replace(MARKUP, '\\$&');
}

/** `test-summary.md`, which is also the GitHub job summary. */
export function summaryMarkdown(result: RunResult): string {
  const groups = groupFailures(result.tests).flatMap((group) => [
    `### ${groupTitle(group)}`,
    ...explanation(group[0]),
    `In ${group.map((test) => `**${text(test.id)}** ${text(test.title)}`).join('; ')}`,
  ]);
  const browsers = sideBySide(result.tests);
  const table = (browsers ? browserTable(browsers) : testTable(result.tests)).join('\n');
  return paragraphs([...opening(result), groups.length > 0 && '## Needs attention', ...groups, '## Tests', table]);
}

const tableRow = (cells: string[]): string => `| ${cells.join(' | ')} |`;

function outcomeOf(test: TestResult): string {
  const status = wording.shownStatus(test);
  return `${ICONS[status]} ${status}${test.healed ? ', healed' : ''}${test.weak ? ', weak' : ''}`;
}

function testTable(tests: TestResult[]): string[] {
  const rows = tests.map((test) => {
    const cells = [test.id, test.title, test.module, wording.describeChecks(test)].map(text);
    return tableRow([outcomeOf(test), ...cells, wording.describeDuration(test.durationMs)]);
  });
  return ['| Result | Id | Test | Module | Checks | Time |', '|---|---|---|---|---|--:|', ...rows];
}

function browserTable({ browsers, rows }: SideBySide): string[] {
  const head = [...browsers.map(text), 'Id', 'Test', 'Module'];
  const body = rows.map(({ id, title, module, results }) => [
    ...results.map((test) => (test ? outcomeOf(test) : 'not run')),
    ...[id, title, module].map(text),
  ]);
  return [head, head.map(() => '---'), ...body].map(tableRow);
}

/** `failures.md`: all that someone needs to reproduce and fix each failure. */
export function failuresMarkdown({ result, evidence }: ReportInput): string {
  const groups = groupFailures(result.tests).flatMap((group) => [
    `## ${groupTitle(group)}`,
    ...group.flatMap((test) => failure(test, evidence.get(test.id))),
  ]);
  const weak = result.tests.filter((test) => test.weak).map((test) => `${test.id}: ${test.title}`);
  const flaky = result.tests.filter((test) => test.flaky).map((test) => `${test.id}: ${test.title}`);
  return paragraphs([
    ...opening(result),
    ...(groups.length > 0 ? groups : ['No test failed.']),
    ...titledList('## Passed only on a retry', flaky),
    ...titledList('## Passed, but could not have failed', weak),
  ]);
}

function opening(result: RunResult): string[] {
  const browsers = sideBySide(result.tests);
  const about = [
    wording.describeTallies(result),
    wording.describeDuration(result.durationMs),
    wording.describeUsage(result.usage),
    result.url,
    browsers ? undefined : result.tests[0]?.browser,
    `run ${result.runId}`,
  ];
  return [
    `# ${ICONS[wording.statusOfRun(result)]} ${text(result.name)}: ${wording.headline(result)}`,
    text(about.filter(Boolean).join(' · ')),
    ...(browsers ? [text(describeBrowsers(browsers))] : []),
    ...(result.warnings ?? []).map((warning) => `> **Warning:** ${text(warning)}`),
  ];
}

function groupTitle(group: FailureGroup): string {
  return `${ICONS[group[0].status]} ${text(wording.describeCause(group[0]))} (${wording.count(group.length, 'test')})`;
}

function failure(test: TestResult, reported: ReportedEvidence | undefined): Paragraph[] {
  const { lines = [], consoleErrors = [], failedRequests = [], screenshot } = reported?.evidence ?? {};
  const steps = lines.map((line, index) => {
    const status = line.status === 'passed' ? '' : ` **(${line.status})**`;
    const reading = line.reading ? `<br>Read as: ${text(line.reading)}` : '';
    const messages = (line.messages ?? []).map((message) => `<br>Message: ${text(message)}`).join('');
    return `${index + 1}. ${text(line.text)}${status}${reading}${messages}`;
  });
  const where = { Source: wording.describeSource(test), Page: lines.findLast((line) => line.url)?.url };
  const hasPicture = screenshot && reported?.files.includes(screenshot);
  return [
    `### ${text(test.id)}: ${text(test.title)}`,
    ...explanation(test, where),
    steps.length > 0 && `Steps:\n\n${steps.join('\n')}`,
    ...titledList('Console errors:', consoleErrors),
    ...titledList('Failed requests:', failedRequests.map(wording.describeFailedRequest)),
    hasPicture && `![The page when the test ended](${urlOfPath(`${reported?.path}/${screenshot}`)})`,
  ];
}

function explanation(test: TestResult, more: Record<string, string | undefined> = {}): string[] {
  const facts = [...wording.failureFacts(test), ...Object.entries({ ...more, Help: wording.helpFor(test) })];
  const items = facts.flatMap(([label, value]) => (value === undefined ? [] : `- **${label}:** ${text(value)}`));
  return [text(wording.reasonBeyondFacts(test) ?? ''), items.join('\n')];
}

function titledList(title: string, items: string[]): string[] {
  return items.length > 0 ? [title, items.map((item) => `- ${text(item)}`).join('\n')] : [];
}

type Paragraph = string | false | undefined;

function paragraphs(parts: Paragraph[]): string {
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
