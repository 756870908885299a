import { evaluate } from '../../checks/evaluate.ts';
import { isNearMiss } from '../../checks/near-miss.ts';
import { NO_PAST } from '../../checks/past.ts';
import type { Op, Program } from '../../program/program.ts';
import { type ActionClause, type Claim, isOfEntries, isOpinion } from '../../program/reading.ts';
import type { Target } from '../../program/target.ts';
import { find, soleNode } from '../../sight/find.ts';
import { speaksOf } from '../../sight/text.ts';
import { contentOf, descendants, holdsValue, isControl, textOf } from '../../sight/tree.ts';
import { Refusal } from '../dialogue.ts';
import { faultInAction, faultInPlan } from './action-policy.ts';
import { crossChecked } from './copies.ts';
import { chosenOpinion, opinionOnMark, opinionOnNames, opinionOnNothing } from './opinions.ts';
import { ownClaim } from './own-claims.ts';
import { absentClaim, pointedClaim } from './pointed-claims.ts';
import type { Item } from './question.ts';
import { nodeAt, type Scene } from './scene.ts';
import { ownStep, pointedStep, type Step } from './steps.ts';
import { narrowed } from './witness.ts';

// What an answer about a clause amounts to. These are pure, and throw a Refusal for an answer that won't do.

const WORD_KEYS = /^(value|name|label|column|covers|\d+)$/;

/** Binds a claim as it stands today, and gives its checks back with the claim's own {{expressions}}. */
function asWritten<Result>(claim: Claim, { data }: Scene, bind: (filled: Claim) => Result): Result {
  const written = [claim.words, claim.about, claim.in, claim.of, claim.value].flat().flatMap((text) => text ?? []);
  const sources = new Map(written.map((text) => [data.expand(text), text]));
  const result = bind(data.expand(claim));
  const restore = (key: string, value: unknown): unknown =>
    typeof value === 'string' && WORD_KEYS.test(key) ? (sources.get(value) ?? value) : value;
  return result && data.generalise(JSON.parse(JSON.stringify(result), restore));
}

/** The opinion that must stand in for checks which would misjudge an icon, a remark beside a name, or a few words. */
function ifOpinion(claim: Claim, checks: Program, { sight }: Scene): Claim | undefined {
  const last = checks.at(-1);
  if (last?.op !== 'check' || !last.target) return undefined;
  const node = soleNode(sight.root, last.target);
  if (isNearMiss(last, sight)) return opinionOnNames(claim, last.target);
  // Only the value under a header or beside a label changes with the state. A control's own name does not.
  const isMark =
    node &&
    (last.target.column ?? last.target.label) &&
    claim.is === 'checked' &&
    !claim.every &&
    !descendants(node).some(isControl);
  if (isMark) return opinionOnMark(claim, last.target);
  const isWords = node && /\p{L}/u.test(textOf(node)) && (claim.read === 'count' || !/\d/.test(textOf(node)));
  const isRecord = node && descendants(node).some((part) => holdsValue(part) || part.role === 'row');
  return isWords && !isRecord ? opinionOnNothing(claim) : undefined;
}

/** Nothing has been decided on a text that can't be read as one value, so a narrower witness may be sought. */
const isUnreadable = (checks: Program, { sight, appeared }: Scene): boolean =>
  checks.some((op) => {
    const result = op.op === 'check' && op.read === 'text' && evaluate(op, sight, { ...NO_PAST, appeared: appeared() });
    return result && result.status === 'unknown' && result.cause === 'ambiguous' && op.is !== 'contains';
  });

export const ownChecks = (claim: Claim, scene: Scene): Program | undefined =>
  asWritten(claim, scene, (filled) => {
    const checks = ownClaim(filled, scene);
    return checks && (ifOpinion(filled, checks, scene) || isUnreadable(checks, scene)) ? undefined : checks;
  });

/** The claim's checks, or the opinion that has to stand in for it. */
export function answeredChecks(
  claim: Claim,
  { ref, part, choice, absent, shows: given, insist, ...words }: Item,
  scene: Scene,
): Program | Claim {
  return asWritten(claim, scene, (filled) => {
    if (isOpinion(filled))
      return [chosenOpinion(filled, absent && !choice ? { choice: 'none' } : { ...words, ref, part, choice }, scene)];
    if (absent) return absentClaim(filled, ref, scene);
    if (ref === undefined) throw new Refusal('Give "ref", or "absent":true.');
    const { root } = scene.sight;
    const shows = given ?? words.text ?? (filled.is === 'contains' && !part ? contentOf(nodeAt(ref, root)) : []);
    const figure = filled.read === 'count' && /^\d[\d., ]*$/.exec(words.text ?? (Array.isArray(shows) ? '' : shows));
    const asked = figure ? { ...filled, read: undefined, kind: undefined } : filled;
    const copied = isOfEntries(asked) && !Array.isArray(shows) ? [] : [shows].flat();
    const pointing = narrowed({ ...words, text: figure ? figure[0] : words.text, ref, part }, root);
    return crossChecked(asked, { ref, insist, isImplied: !given, words: copied }, scene, () => {
      const checks = pointedClaim(asked, pointing, scene);
      const opinion = ifOpinion(filled, checks, scene);
      if (opinion || !isUnreadable(checks, scene)) return opinion ?? checks;
      throw new Refusal('That says too much to be compared. Point at less, or add "part" or "text".');
    });
  });
}

/** The control that a clause needs and the app lacks, in the line's words where the reading has them. */
function missingFor(clause: ActionClause, stuck: Op | Step | undefined, { sight, data }: Scene): Target {
  if (stuck && 'target' in stuck && stuck.target) return stuck.target;
  const steps = [...(stuck && 'do' in stuck ? [stuck] : []), ...clause.steps];
  const targets = steps.flatMap(({ do: verb, on = [], of, value }): Target[] => [
    ...(verb === 'select' ? [{ role: 'option', name: value }] : []),
    ...[...on.filter((name) => speaksOf(clause.words, name)), ...(verb === 'fill' ? on : [])].map((name) => ({
      role: verb === 'fill' ? 'field' : 'button',
      name,
      row: of,
    })),
    ...(of ? [{ row: of }] : []),
  ]);
  const isMissing = (target: Target): boolean =>
    !find(sight.root, data.expand(target), { withOptions: true }).nodes.length;
  return targets.find(isMissing) ?? { role: 'button', name: clause.words };
}

/** What is to be done for the clause: ops for what was pointed at, and steps for the pages to come. */
export function answeredSteps(
  clause: ActionClause,
  { steps, ref, more, absent }: Item,
  scene: Scene,
  { done, stuck }: { done: Program; stuck?: Op | Step },
): (Op | Step)[] {
  if (absent) return [{ op: 'missing', target: missingFor(clause, stuck, scene), covers: clause.words }];
  const given =
    steps ??
    (ref !== undefined && clause.steps.length === 1 ? clause.steps.map((step) => ({ ...step, ref })) : undefined);
  if (!given) throw new Refusal('Give "steps", or "absent":true.');
  // A name that is given with its page in view is no guess.
  const named = ownStep(given.slice(0, 1), { ...clause, words: `${clause.words} ${given[0]?.on}` }, scene);
  const plan = given.map((step, at) =>
    step.ref === undefined ? (!at && named) || step : pointedStep(step, clause, scene),
  );
  const faults = plan.map((one) => ('op' in one ? faultInAction(one, clause, scene) : undefined));
  const fault = faults.find(Boolean) ?? (more ? undefined : faultInPlan(clause, done, plan));
  if (fault) throw new Refusal(fault);
  return plan;
}
