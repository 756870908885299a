import { readPinned } from '../checks/pinned.ts';
import type { PinnedCheck } from '../program/check.ts';
import { clip } from '../program/clip.ts';
import type { OpOf } from '../program/program.ts';
import { describeTarget } from '../program/target.ts';
import { pageKind, steadyText } from '../sight/changing.ts';
import { SUCCESS } from '../sight/text.ts';
import { type PageNode, type Sight, textOf } from '../sight/tree.ts';
import type { Attempt } from './attempt.ts';
import { conclude, requireSameRemarks } from './run-check.ts';
import { type Step, Undecided } from './step.ts';

// The two checks that rest on a model's opinion.

const SPEAKS_OF_TIME =
  /\d:\d\d|\d{4}-\d\d|\d ?(uhr|時)|\d ?[ap]\.?m\b|\b(o'clock|noon|midday|midnight|morning|afternoon|evening|night|tonight|hours?|minutes?|(milli)?seconds?|\d* ?ms|fast(er)?|slow(er)?|quick(ly)?|slot|(half|quarter) (past|to))\b/i;

interface Reading {
  text: string;
  icons?: string;
  node?: PageNode;
}

/** The pinned text as this run shows it. */
async function readAgain(
  { driver }: Attempt,
  pin: PinnedCheck,
  gistOf: (text: string) => string,
): Promise<Reading | undefined> {
  const approved = gistOf(pin.text ?? '');
  // A message that another has replaced was not the app's last word.
  const cameAndWent = ({ root }: Sight): boolean =>
    gistOf(driver.appeared().findLast(({ message, text }) => message || gistOf(text) === approved)?.text ?? '') ===
      approved && !gistOf(textOf(root)).includes(approved);
  const reading = await driver.until(
    (sight, isLast) => {
      const seen = readPinned(driver, sight, pin.target);
      if (seen && gistOf(seen.text) === approved) return seen;
      if (pin.holds && !seen?.text && cameAndWent(sight)) return { text: pin.text ?? '' };
      return isLast ? (seen ?? null) : undefined;
    },
    { settled: !pin.holds || !approved },
  );
  return reading ?? undefined;
}

/** The same words show nothing if they are left over from before the action. */
function refuseLeftOver({ driver }: Attempt, { text = '', isNew }: PinnedCheck): void {
  const isOld = text !== '' && driver.before !== undefined && textOf(driver.before.root).includes(text);
  if (isOld && (isNew || (SUCCESS.test(text) && driver.network?.hasRefusedWrite())))
    throw new Undecided('needs-model', 'The text that a model ruled on was there before the last action.');
}

export async function runPinned(attempt: Attempt, step: Step, written: PinnedCheck): Promise<void> {
  const { variables, secrets } = attempt;
  const pin = variables.expand(written);
  // A time stamp or an id differs on every run. It was no part of the opinion, unless the test gives it.
  const testWords = variables.expand(attempt.job.lines.map(({ text }) => text).join('\n'));
  const isTimed = SPEAKS_OF_TIME.test(step.line.text);
  const gistOf = (text: string): string => steadyText(text, testWords, isTimed);
  // A fresh opinion is about the text that the model was shown, which may have faded while it thought.
  const reading: Reading | undefined =
    step.by === 'model' ? { text: pin.text ?? '' } : await readAgain(attempt, pin, gistOf);

  const subject = pin.target ? describeTarget(pin.target) : "the page's messages";
  const observed = reading?.text ? `"${reading.text}"` : 'no such text';
  attempt.spotlight = reading?.node ? [reading.node] : [];
  const changed = gistOf(reading?.text ?? '') !== gistOf(pin.text ?? '');
  if (changed && (reading?.text || step.canAsk || !pin.holds)) {
    throw new Undecided(
      'needs-model',
      `The text that a model ruled on has changed from "${pin.text}" to ${clip(secrets.redact(observed), 300)}.`,
    );
  }
  const hasOtherIcons = pin.icons !== undefined && reading?.icons !== undefined && reading.icons !== pin.icons;
  if (hasOtherIcons)
    throw new Undecided(
      'needs-model',
      `The icons beside ${clip(secrets.redact(observed), 300)} have changed since a model ruled on them.`,
    );
  const held = pin.holds && !changed;
  const here = pageKind(attempt.driver.latest?.url ?? '');
  if (pin.page !== undefined && pin.page !== here && step.by !== 'model')
    throw new Undecided('needs-model', `A model ruled on "${pin.covers}" at ${pin.page}, and this is ${here}.`);
  if (held) refuseLeftOver(attempt, pin);
  if (held) await requireSameRemarks(attempt, pin.amid);
  const expected = `bear out "${pin.covers}"${pin.holds ? `, as "${pin.text}" does` : ''}`;
  conclude(attempt, step, { kind: 'pinned', subject, expected, observed, held });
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
