import type { ComputedCheck } from '../program/check.ts';
import { describeTarget } from '../program/target.ts';
import { isPassing } from '../sight/progress.ts';
import { resembles, wordsOf } from '../sight/text.ts';
import { descendants, type Sight, textOf } from '../sight/tree.ts';
import { brokenPage, signOfFault } from './broken-page.ts';
import { doubtAboutPass } from './doubts.ts';
import { duringWork } from './during-work.ts';
import { ifLeftOver } from './left-over.ts';
import { unreadList, whyPartial } from './partial-lists.ts';
import { type Appeared, NO_PAST, type Past } from './past.ts';
import { pendingWork } from './pending-work.ts';
import { type Claim, expectedValues } from './relation.ts';
import { RELATIONS } from './relations/index.ts';
import { decided, type Holds, isHeld, type Result, type Unknown, unknown } from './result.ts';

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

/** The texts that came and went and that bear on this check. */
function appearedFor(check: ComputedCheck, { appeared, reaction, before }: Past): Appeared[] {
  if (check.not) return appeared.filter(({ text }) => !isPassing(text));
  // "Loading…" comes and goes on every healthy page, and "Uploading a.pdf…" does not show a.pdf.
  const isAbout = (text: string): boolean =>
    expectedValues(check).some((value) => resembles(value, wordsOf(text)[0] ?? ''));
  const wasRefused = reaction?.failures.some(({ method }) => method !== 'GET');
  const repeated = (reaction?.repeated ?? []).map((text) => ({ text, message: true, premature: wasRefused }));
  const told = [...appeared, ...repeated].filter(({ text, premature }) =>
    isPassing(text) ? isAbout(text) : !premature,
  );
  // A dialog that is restyled as it closes has not been put up again.
  const squashed = (text: string): string => text.replace(/\s/g, '');
  const dialogs = before && told.length ? descendants(before).filter(({ role }) => role === 'dialog') : [];
  return told.filter(({ text }) => !dialogs.some((dialog) => squashed(textOf(dialog)) === squashed(text)));
}

/** Why a claim that rules something out, and that holds, is not to be believed yet or at all. */
function doubtAboutAbsence(
  check: ComputedCheck,
  claim: Claim,
  held: Holds,
  sight: Sight,
  past: Past,
): Result | undefined {
  const readsPage = !['url', 'title', 'dialog'].includes(check.read);
  const broken = readsPage || (sight.status ?? 200) >= 500 ? brokenPage(sight) : undefined;
  if (broken && !(past.expects === 'fault' && textOf(sight.root))) return decided(false, broken);
  const { before } = past;
  return doubtAboutPage(sight, past, {
    hasWitness: !check.not && check.is !== 'empty' && held.nodes.length > 0,
    hasTurned: () => Boolean(before && !isHeld(claim.evaluate({ ...sight, root: before }, NO_PAST))),
  });
}

/** Why what a page lacks proves nothing. */
export function doubtAboutPage(
  sight: Sight,
  past: Past,
  { hasWitness = false, hasTurned = (): boolean => false } = {},
): Unknown | undefined {
  if (!sight.settled) return unknown('the page was still loading', [], 'unsettled');
  const fault = signOfFault(sight, past, hasWitness);
  return fault ? unknown(fault, [], 'fault') : pendingWork(sight, past, hasTurned);
}

/** What a claim that holds comes to instead, if it is not to be believed. */
function doubtAbout(check: ComputedCheck, claim: Claim, held: Holds, sight: Sight, past: Past): Result | undefined {
  const doubt = doubtAboutPass(check, held.nodes, sight.root, past);
  if (doubt) return unknown(doubt, held.nodes);
  if (claim.rulesOut) return doubtAboutAbsence(check, claim, held, sight, past);
  const readsMessage = !check.now && (check.read === 'text' || check.value === 'visible');
  return readsMessage ? ifLeftOver(check, held.nodes, sight.root, past) : undefined;
}

/** Evaluates a check, whose expressions have been filled in, on one sight of the page. */
export function evaluate(check: ComputedCheck, sight: Sight, past: Past = NO_PAST): Result {
  const claim = claimOf(check);
  const relevant = check.now ? { appeared: [], alert: undefined } : { appeared: appearedFor(check, past) };
  const result = claim.evaluate(sight, { ...past, ...relevant });
  if (check.read === 'variable' || result.status === 'unknown') return result;
  const outcome = isHeld(result)
    ? doubtAbout(check, claim, result, sight, past)
    : duringWork(check, claim, sight, past);
  if (outcome) return outcome;
  const partial = unreadList(check, result, claim.rulesOut, sight, past);
  return partial ? { ...unknown(whyPartial(partial), [partial.list], 'partial'), partial } : result;
}
