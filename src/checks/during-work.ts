import type { ComputedCheck } from '../program/check.ts';
import { wholly } from '../sight/languages/index.ts';
import { isPassing, PROGRESS_TEXT } from '../sight/progress.ts';
import { descendants, has, is, type PageNode, type Sight, textOf } from '../sight/tree.ts';
import { newLines } from './changes.ts';
import { NO_PAST, type Past } from './past.ts';
import { type Claim, expectedValues } from './relation.ts';
import { decided, isHeld, type Result, unknown } from './result.ts';

const LOADING = wholly('loading');

const saysDisabled = ({ read, value }: ComputedCheck): boolean => read === 'state' && value === 'disabled';

/** Whether the check may be about a state that lasts only while the app works. */
export function mayBeAboutWork(check: ComputedCheck): boolean {
  const { not, now, wait, target } = check;
  if (not || now || wait) return false;
  const words = [...expectedValues(check), target?.name ?? ''];
  return (
    saysDisabled(check) ||
    target?.role === 'progressbar' ||
    words.some((text) => isPassing(text) || PROGRESS_TEXT.test(`${text}…`))
  );
}

const isBusy = (node: PageNode): boolean => has(node, 'busy') || is(node, 'spinner') || node.role === 'progressbar';

/** What the page showed while the last action's work went on, if that bears the check out. */
export function duringWork(check: ComputedCheck, claim: Claim, sight: Sight, past: Past): Result | undefined {
  const { during, before } = past;
  if (!during || !before || !mayBeAboutWork(check)) return undefined;
  const result = claim.evaluate(during, NO_PAST);
  if (!isHeld(result) || isHeld(claim.evaluate({ ...sight, root: before }, NO_PAST))) return undefined;
  // "Processing" may also be a state that the app showed in hope, and took back.
  const isSign = (node: PageNode): boolean => isPassing(textOf(node)) || isBusy(node);
  if (!saysDisabled(check) && !result.nodes.some(isSign)) return undefined;
  // A list's buttons are all off while it loads, which says nothing of how they should end up.
  const toldOfWork =
    newLines(during.root, past).some((line) => isPassing(line) && !LOADING.test(line)) ||
    result.nodes.some((node) => descendants(node).some(isBusy));
  if (saysDisabled(check) && !toldOfWork) return unknown('it was disabled for a moment, and is enabled again');
  return decided(true, `${result.observed} (while the app was working)`);
}
