import type { ComputedCheck } from '../program/check.ts';
import { describeTarget } from '../program/target.ts';
import { PROGRESS_TEXT } from '../sight/progress.ts';
import { resembles, wordsOf } from '../sight/text.ts';
import type { Sight } from '../sight/tree.ts';
import { brokenPage } from './broken-page.ts';
import { doubtAboutPass } from './doubts.ts';
import { type Appeared, NO_PAST, type Past } from './past.ts';
import { type Claim, expectedValues } from './relation.ts';
import { RELATIONS } from './relations/index.ts';
import { decided, isHeld, type Result, unknown } from './result.ts';

/** What a stored check says. One of no known relation, as from a later release, can be neither true nor false. */
export function claimOf(check: ComputedCheck): Claim {
  for (const read of RELATIONS) {
    const claim = read(check);
    if (claim) return claim;
  }
  return {
    subject: describeTarget(check.target),
    expected: `be ${check.is}`,
    rulesOut: false,
    evaluate: () => unknown(`there is no relation "${check.is}" for a reading of ${check.read}`, [], 'unsupported'),
    alwaysHolds: () => false,
  };
}

/** A check as one plain sentence. */
export function sentenceOf(check: ComputedCheck): string {
  const { subject, expected } = claimOf(check);
  return `Expect ${subject} to ${expected}`;
}

/** The texts that came and went and that bear on this check. */
function appearedFor(check: ComputedCheck, { appeared }: Past): Appeared[] {
  // "Loading…" comes and goes on every healthy page, and "Uploading a.pdf…" does not show a.pdf.
  const isAbout = (text: string): boolean =>
    expectedValues(check).some((value) => resembles(value, wordsOf(text)[0] ?? ''));
  return appeared.filter(({ text, premature }) =>
    check.not ? !PROGRESS_TEXT.test(text) : !premature && (!PROGRESS_TEXT.test(text) || isAbout(text)),
  );
}

/** Evaluates a check, whose expressions have been filled in, on one sight of the page. */
export function evaluate(check: ComputedCheck, sight: Sight, past: Past = NO_PAST): Result {
  const claim = claimOf(check);
  const relevant = check.now ? { appeared: [], alert: undefined } : { appeared: appearedFor(check, past) };
  const result = claim.evaluate(sight, { ...past, ...relevant });
  if (!isHeld(result) || check.read === 'variable') return result;
  const doubt = doubtAboutPass(check, result.nodes, sight.root, past);
  if (doubt) return unknown(doubt, result.nodes);
  if (!claim.rulesOut) return result;
  const broken = ['url', 'title', 'dialog'].includes(check.read) ? undefined : brokenPage(sight);
  if (broken) return decided(false, broken, result.nodes);
  return sight.settled ? result : unknown('the page was still loading', result.nodes, 'unsettled');
}
