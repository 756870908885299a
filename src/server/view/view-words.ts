import type { Evidence, RunResult, TestResult } from '../../program/result.ts';

/** Advice is stored as a shell's user needs it. These are its phrases, and what does the same in the view. */
const CONTROLS: [advice: RegExp | string, control: string][] = [
  ['or give url (--url)', `or fill in "The app's address"`],
  ['give --url: an address', "set the app's address in Settings: an address"],
  ['Give --url an address', `Fill in "The app's address" with one`],
  [', or use --runtime local', ', or choose the local runtime in Settings'],
  [/--url replaces/g, `"The app's address" replaces`],
  ['so give --url', `so fill in "The app's address"`],
  [/Give it under "variables", or with --var \S+=…/g, `Add it under "variables" in the suite's editor`],
  [/Supply it with --var \S+=… or as/g, `Add it under "variables" in the suite's editor, or give it as`],
  [
    /Supply the variable user, and set PLAINPROOF_SECRET_PASSWORD .*/g,
    'Fill in "Sign in as", and set the secret PASSWORD in Settings.',
  ],
  [/([Ss])et PLAINPROOF_SECRET_(\w+)/g, '$1et the secret $2 in Settings'],
  [
    'allowWrites lets a generation do so',
    `ticking "Also run tests that change the app's data" lets a generation do so`,
  ],
  ['--update-baselines accepts', '"Accept the new screenshot" accepts'],
  ['and --frozen writes none. Run once without it', 'and a frozen run writes none. Run it once from its suite'],
  [/ANTHROPIC_API_KEY/g, '"Anthropic API key" in Settings'],
  [/OPENAI_API_KEY/g, '"OpenAI API key" in Settings'],
  [/OPENAI_BASE_URL/g, '"OpenAI-compatible address" in Settings'],
  [/needs cdpEndpoint in plainproof.yaml, or \w+/g, 'needs "Remote browser address" in Settings'],
  [/needs workerUrls in plainproof.yaml, or \w+/g, 'needs "Worker addresses" in Settings'],
  [/needs agentcoreRuntimeArn in plainproof.yaml, or \w+/g, 'needs "AgentCore Runtime ARN" in Settings'],
  [/Its remoteOrigins setting allows/g, '"Allowed origins" in Settings has'],
  [/The value is in \S+, as PLAINPROOF_SECRET_.*version control\./g, 'Its value is now among the secrets in Settings.'],
  ['Add "steps", or "skip: true" until', 'Add a step, or fill in "Skip it, because" until'],
  ['Lower --parallel', 'Run fewer tests at once'],
  [/--column ("(?:[^"\\]|\\.)*")/g, '$1 under "columns" in plainproof.yaml'],
];

export const inViewWords = (text: string): string =>
  CONTROLS.reduce((said, [advice, control]) => said.replaceAll(advice, control), text);

export const testInViewWords = (test: TestResult): TestResult =>
  test.status === 'passed' && !test.flaky
    ? test
    : { ...test, reason: inViewWords(test.reason), observed: test.observed && inViewWords(test.observed) };

export const runInViewWords = (run: RunResult): RunResult => ({
  ...run,
  tests: run.tests.map(testInViewWords),
  warnings: run.warnings?.map(inViewWords),
});

export const evidenceInViewWords = (evidence: Evidence): Evidence => ({
  ...evidence,
  ending: evidence.ending && { ...evidence.ending, reason: inViewWords(evidence.ending.reason) },
  lines: evidence.lines.map((line) => ({
    ...line,
    checks: line.checks.map((check) => (check.held ? check : { ...check, observed: inViewWords(check.observed) })),
  })),
});
