import { brokenPage } from '../checks/broken-page.ts';
import { claimOf } from '../checks/evaluate.ts';
import { expectedValues } from '../checks/relation.ts';
import { newRemark } from '../checks/remarks.ts';
import { type Fails, type Holds, isHeld, type Unknown } from '../checks/result.ts';
import type { Driver } from '../drivers/driver.ts';
import type { ComputedCheck, PageRemarks } from '../program/check.ts';
import { clip } from '../program/clip.ts';
import { expressionsIn } from '../program/expression.ts';
import type { CheckEvidence } from '../program/result.ts';
import type { Target } from '../program/target.ts';
import { withFingerprint } from '../sight/describe.ts';
import { labelledValues } from '../sight/labels.ts';
import { headerAbove } from '../sight/tables.ts';
import { says } from '../sight/text.ts';
import { isField, lineage, type PageNode, textOf } from '../sight/tree.ts';
import type { Attempt } from './attempt.ts';
import { failedCheck, Stop } from './ending.ts';
import { isQuotedIn } from './quoting.ts';
import { type Step, Undecided } from './step.ts';
import { finishedPage, verify } from './verify.ts';

const MAX_OBSERVED = 500;
const VERDICT_CAUSES = {
  fault: 'app-fault',
  partial: 'partial-list',
  pending: 'budget',
  unsettled: 'budget',
  unsupported: 'unsupported',
};

/** Puts a check in the evidence, and ends the test if it did not hold. */
export function conclude({ secrets }: Attempt, { evidence }: Step, check: CheckEvidence): void {
  const shown = { ...check, observed: clip(secrets.redactMessage(check.observed), MAX_OBSERVED) };
  evidence.checks.push(shown);
  if (!shown.held) throw failedCheck(shown);
}

export async function runComputed(attempt: Attempt, step: Step, written: ComputedCheck): Promise<ComputedCheck> {
  const { driver, variables, clock } = attempt;
  const isCaptured = expressionsIn(String(written.value)).some(
    (name) => written.value === `{{${name}}}` && URL.canParse(variables.captures[name] ?? ''),
  );
  const check = { ...variables.expand(written), whole: isCaptured };
  const observation = await (check.wait
    ? clock.pausedFor(() => verify(attempt, check, step.line.text))
    : verify(attempt, check, step.line.text));
  const page = driver.latest?.root;
  const { subject, expected } = claimOf(check);
  attempt.spotlight = observation.nodes.slice(0, 5);
  if (observation.status === 'unknown') throw undecided(`${subject} to ${expected}`, observation);
  const held = isHeld(observation);
  const missing = held ? undefined : observation.missing;
  const line = variables.expand(step.line.text);
  const mayBeMisread = (): boolean =>
    isByNearbyWords(check, observation.nodes, line) || isTakenLiterally(check, missing, line, page);
  const isGuess = step.by === 'phrases' && step.canAsk && !held && (step.wasRead || mayBeMisread());
  if (isGuess || (step.by === 'phrases' && !isConfirmedByPage(check, observation, line, driver))) {
    const why = missing
      ? observation.observed
      : `The page does not bear out the words as literal text (${clip(attempt.secrets.redactMessage(observation.observed), 200)}).`;
    throw new Undecided('needs-model', why);
  }
  // The recorded way to a value can go stale. Nothing has been read, so a model may find it again.
  // One that was recorded on a broken page says nothing of where the value is on a mended one.
  const isInDoubt = step.by !== 'model' && (step.canAsk || step.neverPassed);
  if (missing?.seen && check.value !== 'visible' && isInDoubt)
    throw new Undecided('stale-recording', observation.observed);
  if (held) await requireSameRemarks(attempt, check.amid);
  const kind = check.target?.copies ? 'pinned' : 'computed';
  conclude(attempt, step, { kind, subject, expected, observed: observation.observed, held });
  attempt.weakness?.noteCheck(step.line, driver.latest && { check, sight: driver.latest, nodes: observation.nodes });

  const [node, ...others] = observation.nodes;
  // What was read from a list that has scrolled on, or from a state that has passed, is not on the page to be described.
  const root = node && lineage(node).at(-1) === page ? page : undefined;
  const isFresh =
    written.target &&
    !written.target.seen &&
    !written.target.copies &&
    node &&
    root &&
    (!others.length || written.target.column !== undefined);
  return {
    ...written,
    tentative: undefined,
    target: isFresh && written.target ? withFingerprint(written.target, node, root) : written.target,
  };
}

/** A model can say what a line means. It can't make up for what the page does not show. */
function undecided(expectation: string, { cause, reason }: Unknown): Error {
  const message = `Expected ${expectation}, and can't tell: ${reason}.`;
  if (cause === 'ambiguous') return new Undecided(cause, message);
  return new Stop({ status: 'inconclusive', cause: VERDICT_CAUSES[cause], reason: message });
}

/** A denial in a model's words holds only on a page that remarks on nothing new. */
export async function requireSameRemarks(attempt: Attempt, amid: PageRemarks | undefined): Promise<void> {
  if (!amid) return;
  const { driver, secrets } = attempt;
  const { sight, doubt } = await finishedPage(attempt);
  const remark = newRemark(amid, sight.root, driver);
  const change = brokenPage(sight) ?? (remark && `"${secrets.redact(remark)}"`);
  if (change)
    throw new Undecided(
      'needs-model',
      `The page now shows ${change}, which may be what the line denies. A model has not seen it.`,
    );
  if (doubt) throw undecided('the page to lack what the line denies', doubt);
}

/** Unquoted words that only stand before a text may be a record's name, and no label. */
function isByNearbyWords({ target }: ComputedCheck, [node]: PageNode[], line: string): boolean {
  if (!node || target?.label === undefined || isField(node) || headerAbove(node) || isQuotedIn(line, target))
    return false;
  return !labelledValues(lineage(node).slice(0, 4).at(-1) ?? node).some(
    ({ value, explicit }) => explicit && value.ref === node.ref,
  );
}

/** "Orders 5 and 7" need not stand so on a page, and words that are there but label nothing may name a record. */
function isTakenLiterally(check: ComputedCheck, missing: Target | undefined, line: string, page?: PageNode): boolean {
  if (missing?.label !== undefined) return page !== undefined && says(textOf(page), missing.label);
  const isUnquotedWords = (name: string): boolean => /\p{L}\S* \S/u.test(name) && !isQuotedIn(line, { name });
  return check.read === 'text' && !check.target && !check.not && expectedValues(check).some(isUnquotedWords);
}

/** Whether the page confirms a literal reading of words that nobody quoted. */
function isConfirmedByPage(check: ComputedCheck, result: Holds | Fails, line: string, driver: Driver): boolean {
  const held = isHeld(result);
  const { role, whole, ...names } = check.target ?? {};
  // "The editor" is not just any field.
  if (check.value === 'visible' && role === 'field' && !Object.values(names).some(Boolean)) return false;
  if (!held && result.missing) return isQuotedIn(line, result.missing);
  if (!check.not || !held) return held || !check.tentative || Boolean(check.not);
  const words = check.read === 'state' ? [check.target?.name ?? ''] : expectedValues(check);
  const page = driver.latest ? textOf(driver.latest.root) : '';
  // "Verfiy Bob is not shown" holds as a literal text, with Bob in plain sight.
  const hasStrayWords = (text: string): boolean => {
    const [, ...rest] = text.split(' ');
    return !check.target && !isQuotedIn(line, { name: text }) && rest.length > 0 && says(page, rest.join(' '));
  };
  const wasSeen = (text: string): boolean => driver.earlierTexts.some((earlier) => says(earlier, text));
  return words.every((text) => wasSeen(text) || !(check.tentative || hasStrayWords(text)));
}
