import type { RunResult, TestResult } from '../../program/result.ts';
import { oneLine } from '../../reports/printable.ts';
import { count } from '../../reports/wording.ts';
import type { Run } from '../../runner/run.ts';
import type { RunRequest, Service } from '../../runner/service.ts';
import { type Proof, proveJob } from './prove-job.ts';
import type { Weakness } from './weakness.ts';

export const SIDE_EFFECTS = "Proving runs each test, so it repeats the test's changes to the app's data.";

export interface TestProof extends Pick<TestResult, 'id' | 'title' | 'module' | 'file' | 'reason'> {
  status: Proof['status'] | 'skipped';
  weaknesses: Weakness[];
}

export interface ProofResult extends Pick<RunResult, 'runId' | 'state' | 'durationMs' | 'warnings' | 'report'> {
  summary: Record<'total' | TestProof['status'], number>;
  /** Weak ones first. */
  tests: TestProof[];
  note: string;
}

const WORST_FIRST: TestProof['status'][] = ['weak', 'unproved', 'sound', 'skipped'];

/** A proof is a run, with its setups, logins and order, in which each test is proved. `onStart` gets that run. */
export async function proveSuites(service: Service, request: RunRequest, onStart: (run: Run) => void) {
  const proofs = new Map<string, Omit<Proof, 'outcome'>>();
  const run = await service.startRun({
    ...request,
    async around(job, perform) {
      const { outcome, ...proof } = await proveJob(job, (each) => request.around?.(each, perform) ?? perform(each));
      proofs.set(job.id, proof);
      return outcome;
    },
  });
  onStart(run);
  await run.done;

  const { runId, state, durationMs, warnings, report, tests: results } = run.result();
  const tests = results
    .map((result) => testProof(result, proofs.get(result.id)))
    .sort((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status));
  const tally = (status: TestProof['status']): number => tests.filter((test) => test.status === status).length;
  const summary = {
    total: tests.length,
    sound: tally('sound'),
    weak: tally('weak'),
    unproved: tally('unproved'),
    skipped: tally('skipped'),
  };
  return { runId, state, durationMs, summary, tests, warnings, report, note: SIDE_EFFECTS } satisfies ProofResult;
}

function testProof(result: TestResult, proof: Omit<Proof, 'outcome'> | undefined): TestProof {
  const { id, title, module, file } = result;
  const { weaknesses = [], status = result.status === 'skipped' ? 'skipped' : 'unproved' } = proof ?? {};
  const reasons = {
    sound: 'No check was found weak.',
    weak: `It passes, with ${count(weaknesses.length, 'weak line')}.`,
    unproved: `Only a test that passes can be proved, and its status is ${result.status}: ${result.reason}`,
    skipped: result.reason,
  };
  return { id, title, module, file, status, reason: reasons[status], weaknesses };
}

export function describeProof({ id, title, status, reason, weaknesses }: TestProof): string {
  const details = weaknesses.flatMap(({ line, sourceLine, kind, ...words }) => [
    `  ${sourceLine ? `Line ${sourceLine}` : 'Line'}: ${oneLine(line)}`,
    `    Why (${kind}): ${oneLine(words.reason)}`,
    `    Fix: ${oneLine(words.suggestion)}`,
  ]);
  const head = oneLine(`${status.toUpperCase()} ${id}: ${title}`);
  return [head, ...(details.length ? details : [`  ${oneLine(reason)}`])].join('\n');
}

export function describeSummary({ total, ...tallies }: ProofResult['summary']): string {
  const parts = Object.entries(tallies).flatMap(([status, number]) => (number ? `${number} ${status}` : []));
  return `Of ${count(total, 'test')}: ${parts.join(', ') || 'none ran'}.`;
}
