import { compareText, expectedValues, type Observation } from '../page/check.ts';
import { withFingerprint } from '../page/describe.ts';
import { describeCheck } from '../page/describe-check.ts';
import { readPinned } from '../page/pinned.ts';
import { newRemark } from '../page/remarks.ts';
import type { Session } from '../page/session.ts';
import { clip, normalise, says } from '../page/text.ts';
import { textOf } from '../page/tree.ts';
import { verify } from '../page/verify.ts';
import type { ComputedCheck, PinnedCheck } from '../program/check.ts';
import type { OpOf } from '../program/program.ts';
import type { CheckEvidence } from '../program/result.ts';
import { describeTarget } from '../program/target.ts';
import type { Attempt } from './attempt.ts';
import { failedCheck } from './ending.ts';
import { isQuotedIn } from './quoting.ts';
import { type Step, Undecided } from './step.ts';

const MAX_OBSERVED = 500;

/** Puts a check in the evidence, and ends the test if it did not hold. */
export function conclude({ secrets }: Attempt, { evidence }: Step, check: CheckEvidence): void {
  const shown = { ...check, observed: clip(secrets.redact(check.observed), MAX_OBSERVED) };
  evidence.checks.push(shown);
  if (!shown.held) throw failedCheck(shown);
}

export async function runComputed(attempt: Attempt, step: Step, written: ComputedCheck): Promise<ComputedCheck> {
  const { session, variables, clock } = attempt;
  const check = variables.expand(written);
  const observation = await observe();
  const described = describeCheck(check);
  attempt.spotlight = observation.nodes.slice(0, 5);
  if (observation.ambiguous)
    throw new Undecided(
      'ambiguous',
      `The line could mean several things: ${described.subject} has ${observation.observed}.`,
    );
  if (step.by === 'phrases' && !bearsOut(check, observation, variables.expand(step.line.text), session)) {
    const why = observation.missing
      ? observation.observed
      : `The page does not bear out the words as literal text (${clip(attempt.secrets.redact(observation.observed), 200)}).`;
    throw new Undecided('needs-model', why);
  }
  // The recorded way to a value can go stale. Nothing has been read, so a model may find it again.
  // One that was recorded on a broken page says nothing of where the value is on a mended one.
  const isInDoubt = step.by !== 'model' && (step.canAsk || step.neverPassed);
  if (observation.missing?.seen && check.value !== 'visible' && isInDoubt)
    throw new Undecided('stale-recording', observation.observed);
  if (observation.held) await requireSameRemarks(attempt, check);
  conclude(attempt, step, { kind: 'computed', ...described, observed: observation.observed, held: observation.held });

  const [node, ...others] = observation.nodes;
  const root = session.latest?.root;
  const isFresh =
    written.target && !written.target.seen && node && root && (!others.length || written.target.column !== undefined);
  return {
    ...written,
    tentative: undefined,
    target: isFresh && written.target ? withFingerprint(written.target, node, root) : written.target,
  };

  function observe(): Promise<Observation> | Observation {
    if (check.read !== 'variable')
      return check.wait ? clock.pausedFor(() => verify(session, check)) : verify(session, check);
    variables.require(`{{${check.name}}}`);
    return compareText(variables.expand(`{{${check.name}}}`), check);
  }
}

async function requireSameRemarks({ session, secrets }: Attempt, { amid }: ComputedCheck | PinnedCheck): Promise<void> {
  const remark = amid && newRemark(amid, (await session.look('settled')).root, session);
  if (!remark) return;
  throw new Undecided(
    'needs-model',
    `The page says "${secrets.redact(remark)}", which it did not when a model read the line's denial. That may be what is denied.`,
  );
}

/** Whether the page confirms a literal reading of words that nobody quoted. */
function bearsOut(check: ComputedCheck, { held, missing }: Observation, line: string, session: Session): boolean {
  if (missing) return isQuotedIn(line, missing);
  if (!check.not || !held) return held || !check.tentative || Boolean(check.not);
  const words = check.read === 'state' ? [check.target?.name ?? ''] : expectedValues(check);
  const page = session.latest ? textOf(session.latest.root) : '';
  // "Verfiy Bob is not shown" holds as a literal text, with Bob in plain sight.
  const hasStrayWords = (text: string): boolean => {
    const [, ...rest] = text.split(' ');
    return !check.target && !isQuotedIn(line, { name: text }) && rest.length > 0 && says(page, rest.join(' '));
  };
  const wasSeen = (text: string): boolean => session.earlierTexts.some((earlier) => says(earlier, text));
  return words.every((text) => wasSeen(text) || !(check.tentative || hasStrayWords(text)));
}

const TIME_OF_DAY = /\b\d\d?:\d\d(:\d\d)?( ?[ap]m)?\b/g;
const SPEAKS_OF_TIME =
  /\d:\d\d|\d ?[ap]\.?m\b|\b(o'clock|noon|midday|midnight|morning|afternoon|evening|night|tonight|hours?|minutes?|slot|(half|quarter) (past|to))\b/i;

export async function runPinned(attempt: Attempt, step: Step, written: PinnedCheck): Promise<void> {
  const { session, variables, secrets } = attempt;
  const pin = variables.expand(written);
  // A time stamp differs on every run. It was no part of the ruling, unless the test gives a time.
  const isTimed = SPEAKS_OF_TIME.test(step.line.text);
  const gistOf = (text: string): string => (isTimed ? normalise(text) : normalise(text).replace(TIME_OF_DAY, 'hh:mm'));
  const approved = gistOf(pin.text ?? '');
  const cameAndWent = (): boolean => pin.holds && session.appeared().some(({ text }) => gistOf(text) === approved);
  // A fresh ruling is about the text that the model was shown, which may have faded while it thought.
  const reading =
    step.by === 'model'
      ? { text: pin.text ?? '' }
      : await session.until(
          (sight, isLast) => {
            const seen = readPinned(session, sight, pin.target);
            if (seen && gistOf(seen.text) === approved) return seen;
            return cameAndWent() ? { text: pin.text ?? '' } : isLast ? (seen ?? null) : undefined;
          },
          { settled: !pin.holds || !approved },
        );

  const subject = pin.target ? describeTarget(pin.target) : "the page's messages";
  const observed = reading?.text ? `"${reading.text}"` : 'no such text';
  attempt.spotlight = reading && 'node' in reading && reading.node ? [reading.node] : [];
  const changed = gistOf(reading?.text ?? '') !== approved;
  if (changed && (reading?.text || step.canAsk || !pin.holds)) {
    throw new Undecided(
      'needs-model',
      `The text that a model ruled on has changed from "${pin.text}" to ${clip(secrets.redact(observed), 300)}.`,
    );
  }
  if (pin.holds && !changed) await requireSameRemarks(attempt, pin);
  const expected = `bear out "${pin.covers}"${pin.holds ? `, as "${pin.text}" does` : ''}`;
  conclude(attempt, step, { kind: 'pinned', subject, expected, observed, held: pin.holds && !changed });
}

export function runJudged(attempt: Attempt, step: Step, { holds, covers }: OpOf<'judge'>): void {
  if (step.by !== 'model')
    throw new Undecided('needs-model', `Only eyes can settle "${covers}", so it is judged afresh on every run.`);
  const observed = `a model's opinion that it does${holds ? '' : ' not'}`;
  conclude(attempt, step, {
    kind: 'judged',
    subject: 'the screenshot',
    expected: `bear out "${covers}"`,
    observed,
    held: holds,
  });
}
