import type { Usage } from '../program/question.ts';
import { type RequestEvidence, type RunResult, type Status, statusSchema, type TestResult } from '../program/result.ts';

export type ShownStatus = Status | 'flaky';
export type RunOverview = Pick<RunResult, 'state' | 'summary'>;

/** Each has a heading in docs/troubleshooting.md. */
export const CAUSES: Record<string, string> = {
  check: 'A check did not hold',
  'missing-control': 'A control is missing',
  'blocked-control': 'A control could not be used',
  'needs-model': 'A line needs a model',
  ambiguous: 'A line could mean several things',
  'no-check': 'Nothing was checked',
  'app-fault': 'The app may have failed to show what it has',
  'partial-list': 'Only a part of a list could be read',
  precondition: 'A precondition was not met',
  'stale-recording': 'The recording is out of date',
  budget: 'The budget ran out',
  origin: 'An address is outside the allowed origins',
  unsupported: 'A step is not supported',
  'no-baseline': 'A screenshot has no accepted baseline',
  mailbox: 'The mailbox could not be read',
  audit: 'An audit could not be run',
  browser: 'Trouble with the browser',
  model: 'Trouble with the model',
  'target-down': 'The app did not answer',
  setup: 'Setup failed',
  worker: 'Trouble with a worker',
};

export function describeCause({ cause, status }: Pick<TestResult, 'cause' | 'status'>): string {
  return cause && Object.hasOwn(CAUSES, cause) ? `${CAUSES[cause]}` : (cause ?? status);
}

/** Where the manual says what to do about a test that did not pass. */
export function helpFor({ cause }: Pick<TestResult, 'cause'>): string | undefined {
  return cause && Object.hasOwn(CAUSES, cause) ? `docs/troubleshooting.md#${cause} in plainproof's folder` : undefined;
}

export function shownStatus(test: Pick<TestResult, 'status' | 'flaky'>): ShownStatus {
  return test.status === 'passed' && test.flaky ? 'flaky' : test.status;
}

export function isUnderWay({ state }: Pick<RunResult, 'state'>): boolean {
  return state === 'running' || state === 'waiting';
}

/** A run counts as passed on the same terms as exit code 0. */
export function statusOfRun({ state, summary }: RunOverview): ShownStatus | 'running' {
  if (isUnderWay({ state })) return 'running';
  if (summary.failed > 0) return 'failed';
  if (state === 'cancelled') return 'cancelled';
  if (state === 'interrupted' || summary.error > 0) return 'error';
  if (summary.passed === 0 || summary.passed + summary.skipped < summary.total) return 'inconclusive';
  return summary.flaky ? 'flaky' : 'passed';
}

export function headline(run: RunOverview): string {
  const { total, passed, failed, skipped, flaky } = run.summary;
  const tests = count(total, 'test');
  if (isUnderWay(run)) return `${endedTests(run)} of ${tests} done${failed ? `, ${failed} failed` : ''}`;
  const unfinished = run.state === 'finished' ? '' : ` before the run was ${run.state}`;
  if (failed > 0) return `${failed} of ${tests} failed${unfinished}`;
  if (unfinished || passed === 0 || passed + skipped < total) return `${passed} of ${tests} passed${unfinished}`;
  return `${count(passed, 'test')} passed${flaky ? `, ${flaky} only on a retry` : ''}`;
}

export function endedTests({ summary }: RunOverview): number {
  return statusSchema.options.reduce((sum, status) => sum + summary[status], 0);
}

/** Each status that occurs, worst first. Flaky tests are counted apart from clean passes. */
export function tallies({ summary }: RunOverview): [ShownStatus, number][] {
  const { failed, error, inconclusive, cancelled, passed, skipped, flaky = 0 } = summary;
  const all: [ShownStatus, number][] = [
    ['failed', failed],
    ['error', error],
    ['inconclusive', inconclusive],
    ['cancelled', cancelled],
    ['flaky', flaky],
    ['passed', passed - flaky],
    ['skipped', skipped],
  ];
  return all.filter(([, tests]) => tests > 0);
}

export function describeTallies(run: RunOverview): string {
  const statuses = tallies(run).map(([status, tests]) => `${tests} ${status}`);
  return [...statuses, ...(run.summary.weak ? [`${run.summary.weak} of the passes weak`] : [])].join(', ');
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

export function describeDuration(milliseconds: number): string {
  if (milliseconds < 1000) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 60_000) return `${(milliseconds / 1000).toFixed(1)} s`;
  const seconds = Math.round(milliseconds / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function describeUsage({ modelCalls, inputTokens, outputTokens }: Usage): string {
  if (modelCalls === 0) return 'no model calls';
  const tokens = inputTokens + outputTokens;
  return count(modelCalls, 'model call') + (tokens ? `, ${count(tokens, 'token')}` : '');
}

export function describeChecks({ checks }: TestResult): string {
  const kinds = Object.entries(checks ?? {}).filter(([, amount]) => amount > 0);
  return kinds.map(([kind, amount]) => `${amount} ${kind}`).join(', ');
}

export function describeSource({ file, sourceLine }: TestResult): string | undefined {
  return file && (sourceLine ? `${file}:${sourceLine}` : file);
}

export function describeRequest({ method, url, status, error }: RequestEvidence): string {
  return `${method} ${url} → ${status ?? error ?? 'no answer'}`;
}

export function describeFailedRequest(request: RequestEvidence): string {
  const { body, sent } = request;
  return describeRequest(request) + (body ? `. Answer: ${body}` : '') + (sent ? `. Sent: ${sent}` : '');
}

/** The failing line, then expected and observed, as labelled facts. */
export function failureFacts({ line, expected, observed }: Partial<TestResult>): [label: string, text: string][] {
  const facts = Object.entries({ Line: line, Expected: expected, Observed: observed });
  return facts.flatMap(([label, text]) => (text === undefined ? [] : [[label, text]]));
}

/** The reason, unless it only puts expected and observed into a sentence. */
export function reasonBeyondFacts({
  reason,
  expected,
  observed,
}: Pick<TestResult, 'reason' | 'expected' | 'observed'>): string | undefined {
  return reason === `Expected ${expected}; saw ${observed}.` ? undefined : reason;
}

export function describeFailure(test: TestResult): string {
  return [test.reason, ...failureFacts(test).map(([label, text]) => `${label}: ${text}`)].join('\n');
}
