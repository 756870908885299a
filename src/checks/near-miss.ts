import type { ComputedCheck } from '../program/check.ts';
import { escapeRegExp } from '../program/pattern.ts';
import { partialListOf } from '../sight/partial.ts';
import { textsIn } from '../sight/rows.ts';
import { normalise, resembles } from '../sight/text.ts';
import { contentOf, descendants, type PageNode, type Sight } from '../sight/tree.ts';
import { evaluate } from './evaluate.ts';
import { ifDenied } from './quotation.ts';
import { expectedValues } from './relation.ts';

const SIGN = '[^\\p{L}\\p{N} ]';

/** Only a sign sets it off from the rest: "Ann (admin)", but not "Ann Lee". */
function standsApart(node: PageNode, name: string): boolean {
  const pattern = new RegExp(`(^|${SIGN} ?)${escapeRegExp(normalise(name))}( ?${SIGN}|$)`, 'u');
  return [contentOf(node), ...textsIn(node)].some((text) => pattern.test(normalise(text)));
}

/** "8s" is 8 of a unit, but "8k" is not 8, nor flat "8a". */
const hasLetters = (node: PageNode, figure: string): boolean =>
  /^\d+$/.test(figure) && new RegExp(`^${figure}\\p{L}{1,3}$`, 'u').test(contentOf(node));

/** Whether a check misses only because each name has more beside it, which may be a remark or part of another name. */
export function isNearMiss(check: ComputedCheck, sight: Sight): boolean {
  const { is, not, every, read } = check;
  if (not || every || read !== 'text' || (is !== 'equals' && is !== 'only')) return false;
  const result = evaluate(check, sight);
  if (result.status === 'holds' || (result.status === 'unknown' && result.cause !== 'ambiguous')) return false;
  const { nodes } = result;
  const names = expectedValues(check);
  const has = (node: PageNode, name: string): boolean =>
    /\p{L}{2}/u.test(name)
      ? (result.status === 'unknown' ? resembles(contentOf(node), name) : standsApart(node, name)) &&
        !ifDenied([contentOf(node)], name)
      : hasLetters(node, name);
  // What was typed is compared as it is.
  const isTyped = nodes.some((node) => descendants(node).some(({ role }) => role === 'textbox'));
  return (
    !isTyped &&
    !(is === 'only' && nodes.some(partialListOf)) &&
    nodes.length === names.length &&
    names.every((name) => nodes.some((node) => has(node, name))) &&
    nodes.every((node) => names.some((name) => has(node, name)))
  );
}
