import { withoutPictures } from '../../evidence/pictures.ts';
import { clip } from '../../program/clip.ts';
import type { Job, Outcome } from '../../program/job.ts';
import type { CheckEvidence, Evidence, LineEvidence } from '../../program/result.ts';
import { untilAborted } from '../../program/waiting.ts';
import { saveLogin } from '../login.ts';
import type { ServiceAttempt } from '../ops/services.ts';
import type { RecordingUpdater } from '../recording-updater.ts';
import { sealRecording } from '../stored-recording.ts';
import type { LinesEnding } from './play-line.ts';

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
  const { job, driver, secrets, variables, attachments, pictures } = attempt;
  const { baselines, mocks, capture } = attempt.services;
  const ending: LinesEnding =
    stopped ?? baselines.ending() ?? mocks.ending() ?? conclusion(job, lines, attempt.weakness?.reason);
  const passed = ending.status === 'passed';
  const login = passed && job.saveLogin ? await saveLogin(driver) : undefined;

  const isWorthSeeing = ending.status !== 'cancelled' && ending.cause !== 'target-down' && ending.cause !== 'browser';
  // A picture that takes too long changes no verdict.
  // A page that can't be pictured does not change the verdict.
  const jpeg = isWorthSeeing
    ? await untilAborted(
        pictures.take({ outlined: stopped ? attempt.spotlight : [] }),
        AbortSignal.timeout(LAST_PICTURE_MS),
      ).catch(() => undefined)
    : undefined;
  if (jpeg) attachments.push({ name: 'final.jpg', contentType: 'image/jpeg', base64: jpeg });
  const notes = await capture.finish(ending, attachments);

  const count = (kind: CheckEvidence['kind']): number =>
    lines.flatMap(({ checks }) => checks).filter((check) => check.kind === kind).length;
  const short = (text: string): string => clip(secrets.redact(text), 1000);
  const durationMs = Math.round(performance.now() - startedAt);
  const evidence: Evidence = {
    lines,
    consoleErrors: (driver.console?.errors ?? []).map(({ text }) => short(text)),
    failedRequests: (driver.network?.failures ?? []).map((failure) => ({ ...failure, url: short(failure.url) })),
    notes,
    screenshot: jpeg && 'final.jpg',
  };
  await attempt.timeline.addTo(evidence, ending, attachments);
  const told = secrets.redactResult({
    trial: attempt.prover?.trial,
    verdict: {
      ...ending,
      reason: clip(secrets.redactMessage(ending.reason), 1000),
      healed: lines.some(({ healed }) => healed),
      checks: { computed: count('computed'), pinned: count('pinned'), judged: count('judged') },
      durationMs,
      usage: attempt.usage,
    },
    evidence,
  });
  const spoilt = attachments.filter(({ base64 }) => pictures.isSpoilt(base64)).map(({ name }) => name);
  const recording = job.frozen ? undefined : updater.updated(passed);
  return {
    ...told,
    evidence: withoutPictures(told.evidence, spoilt),
    attachments: attachments.filter(({ name }) => !spoilt.includes(name)),
    pictured: pictures.text,
    hidden: secrets.hidden.filter(({ value }) => !job.hidden?.some((known) => known.value === value)),
    recording: recording && sealRecording(recording, attempt),
    baselines: stopped ? undefined : baselines.toKeep(),
    captures: variables.captures,
    login,
  };
}

/** Every line has run. That is a pass only if something was checked. */
function conclusion({ purpose }: Job, lines: LineEvidence[], weakness?: string): LinesEnding & { weak?: boolean } {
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
  const reason = `${held}${waived ? `; ${waived} waived` : ''}.`;
  if (!weakness) return { status: 'passed', reason };
  return { status: 'passed', weak: true, reason: `${reason} The test is weak: ${weakness}.` };
}
