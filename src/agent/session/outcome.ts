import { clip } from '../../program/clip.ts';
import type { Job, Outcome } from '../../program/job.ts';
import type { CheckEvidence, LineEvidence } from '../../program/result.ts';
import { untilAborted } from '../../program/waiting.ts';
import { saveLogin } from '../login.ts';
import type { ServiceAttempt } from '../ops/services.ts';
import type { RecordingUpdater } from '../recording-updater.ts';
import { type LinesEnding, picture } from './play-line.ts';

const LAST_PICTURE_MS = 10_000;

export interface Course {
  lines: LineEvidence[];
  /** What ended the test before its last line was through. */
  stopped?: LinesEnding;
  updater: RecordingUpdater;
  startedAt: number;
}

/** The verdict and the evidence of a test that has ended. */
export async function outcomeOf(
  attempt: ServiceAttempt,
  { lines, stopped, updater, startedAt }: Course,
): Promise<Outcome> {
  const { job, driver, secrets, variables, attachments } = attempt;
  const { baselines, mocks, capture } = attempt.services;
  const ending: LinesEnding = stopped ?? baselines.ending() ?? mocks.ending() ?? conclusion(job, lines);
  const passed = ending.status === 'passed';
  const login = passed && job.saveLogin ? await saveLogin(driver) : undefined;

  const isWorthSeeing = ending.status !== 'cancelled' && ending.cause !== 'target-down' && ending.cause !== 'browser';
  // A picture that takes too long changes no verdict.
  const jpeg = isWorthSeeing
    ? await untilAborted(picture(attempt, !passed), AbortSignal.timeout(LAST_PICTURE_MS)).catch(() => undefined)
    : undefined;
  if (jpeg) attachments.push({ name: 'final.jpg', contentType: 'image/jpeg', base64: jpeg });
  const notes = await capture.finish(ending, attachments);

  const count = (kind: CheckEvidence['kind']): number =>
    lines.flatMap(({ checks }) => checks).filter((check) => check.kind === kind).length;
  const short = (text: string): string => clip(secrets.redact(text), 1000);
  const told = secrets.redactAll({
    trial: attempt.prover?.trial,
    verdict: {
      ...ending,
      reason: short(ending.reason),
      healed: lines.some(({ healed }) => healed),
      checks: { computed: count('computed'), pinned: count('pinned'), judged: count('judged') },
      durationMs: Math.round(performance.now() - startedAt),
      usage: attempt.usage,
    },
    evidence: {
      lines,
      consoleErrors: (driver.console?.errors ?? []).map(({ text }) => short(text)),
      failedRequests: (driver.network?.failures ?? []).map((failure) => ({ ...failure, url: short(failure.url) })),
      notes,
      screenshot: jpeg && 'final.jpg',
    },
  });
  return {
    ...told,
    attachments,
    recording: job.frozen ? undefined : updater.updated(passed),
    baselines: stopped ? undefined : baselines.toKeep(),
    captures: variables.captures,
    login,
  };
}

/** Every line has run. That is a pass only if something was checked. */
function conclusion({ purpose }: Job, lines: LineEvidence[]): LinesEnding {
  const checks = lines.flatMap(({ role, checks: made }) => (role === 'precondition' ? [] : made)).length;
  if (!checks && purpose === 'test') {
    return {
      status: 'inconclusive',
      cause: 'no-check',
      reason: 'Every step ran, but the test checks nothing. Add what you expect to see.',
    };
  }
  const waived = lines.flatMap(({ waivers = [] }) => waivers).length;
  const held = checks === 1 ? 'The check held' : checks ? `All ${checks} checks held` : 'Every step ran';
  return { status: 'passed', reason: `${held}${waived ? `; ${waived} waived` : ''}.` };
}
