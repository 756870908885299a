import { ActionError } from '../../drivers/action-error.ts';
import { pageText } from '../../evidence/mask-page.ts';
import type { Line } from '../../program/job.ts';
import type { LineEvidence, Verdict } from '../../program/result.ts';
import { untilAborted } from '../../program/waiting.ts';
import type { Attempt } from '../attempt.ts';
import { type Ending, endingOf, Stop } from '../ending.ts';
import type { ServiceAttempt } from '../ops/services.ts';
import { foreseeOnPage } from '../passwords.ts';
import type { RecordingUpdater } from '../recording-updater.ts';
import { LineRun } from '../run-line.ts';

const PAGE_TEXT_LENGTH = 4000;

export type LinesEnding = Ending & Pick<Verdict, 'line' | 'sourceLine'>;

export const blankEvidence = ({ text, role, sourceLine }: Line): LineEvidence => ({
  text,
  role,
  sourceLine,
  status: 'not-run',
  actions: [],
  checks: [],
  durationMs: 0,
});

/** A line, and where it stands in its test. */
export interface Place {
  line: Line;
  index: number;
  updater: RecordingUpdater;
}

export interface PlayedLine {
  line: Line;
  evidence: LineEvidence;
  /** Left out when the test can go on. */
  ending?: LinesEnding;
  /** What to record for it. */
  resolved: LineRun['resolved'];
  /** Resolves once the line does nothing more, which is later than its ending if it was cut off. */
  stopped: Promise<unknown>;
}

/** Runs one line, and notes it in the recording. Whatever goes wrong is its ending. */
export async function playLine(
  attempt: ServiceAttempt,
  { line, index, updater }: Place,
  cancel = attempt.hooks.signal,
): Promise<PlayedLine> {
  const { hooks, variables, secrets, driver, signal } = attempt;
  const evidence = blankEvidence(line);
  const startedAt = performance.now();
  if (driver.latest) foreseeOnPage(driver.latest.root, updater.lines.slice(index), secrets);
  hooks.onEvent?.({ type: 'line', index, text: secrets.redactAs('author', line.text) });
  variables.local = line.variables ?? {};
  attempt.spotlight = [];
  attempt.timeline.beginLine(evidence);
  const run = new LineRun(attempt, updater, index, line, evidence);
  const work = attempt.services.capture.beginLine(line.text).then(() => runWhole(attempt, line, run));
  let ending: LinesEnding | undefined;
  try {
    await untilAborted(work, signal);
  } catch (error) {
    // What was checked and held is not what went wrong.
    if (evidence.checks.at(-1)?.held) attempt.spotlight = [];
    if (error instanceof ActionError && error.about.node) attempt.spotlight = [error.about.node];
    ending = { ...asLineEnding(line, endingOf(error, cancel)), line: line.text, sourceLine: line.sourceLine };
    evidence.status = ending.status === 'skipped' ? 'not-run' : ending.status;
  }
  const resolved = evidence.status !== 'skipped' || run.resolved?.program.length ? run.resolved : undefined;
  updater.note(index, resolved);
  evidence.durationMs = Math.round(performance.now() - startedAt);

  attempt.timeline.endLine(attempt.spotlight);
  const sight = driver.latest;
  evidence.url = sight?.url;
  evidence.page = sight && pageText(sight.root, secrets, { maxLength: PAGE_TEXT_LENGTH, refs: false });
  if (!ending) await showStep(attempt, evidence, index);
  return { line, evidence, ending, resolved, stopped: Promise.allSettled([work]) };
}

async function runWhole({ driver }: Attempt, line: Line, run: LineRun): Promise<void> {
  const { evidence } = run;
  if (line.unsupported) throw new Stop({ status: 'inconclusive', cause: 'unsupported', reason: line.unsupported });
  if (line.waive) {
    evidence.waivers = [{ words: line.text, why: `author: ${line.waive}` }];
    evidence.status = 'skipped';
    return;
  }
  await run.run();
  // The page's reaction belongs to this line, and the next line starts from the same look.
  if (!driver.latest) await driver.look('ready');
  const didNothing =
    !evidence.actions.length &&
    !evidence.checks.length &&
    run.resolved?.program.some((op) => line.optional || ('optional' in op && op.optional));
  if (evidence.status === 'not-run') evidence.status = didNothing ? 'skipped' : 'passed';
}

/** When a precondition does not hold, the test has said nothing about the app. */
function asLineEnding({ role }: Line, ending: Ending): Ending {
  if (role !== 'precondition' || ending.status !== 'failed') return ending;
  return {
    ...ending,
    status: 'inconclusive',
    cause: 'precondition',
    reason: `A precondition does not hold. ${ending.reason}`,
  };
}

async function showStep(attempt: Attempt, evidence: LineEvidence, index: number): Promise<void> {
  const { hooks, attachments, pictures, spotlight, timeline } = attempt;
  const isWatched = hooks.isWatched?.() ?? false;
  const options = { outlined: spotlight, tone: 'held' as const };
  const jpeg = timeline.needsScreenshots ? await pictures.take(options) : isWatched && (await pictures.glance(options));
  if (jpeg && isWatched) hooks.onEvent?.({ type: 'frame', jpeg });
  if (!jpeg || !timeline.needsScreenshots) return;
  evidence.screenshot = `line-${index + 1}.jpg`;
  attachments.push({ name: evidence.screenshot, contentType: 'image/jpeg', base64: jpeg });
}
