import { SUCCESS } from '../sight/text.ts';
import { descendants, is, isField, isMessage, lineage, type PageNode, textOf } from '../sight/tree.ts';
import { isUnchanged } from './changes.ts';
import type { Past } from './past.ts';
import { decided, quote, type Result, unknown } from './result.ts';

const isBesideField = (message: PageNode): boolean =>
  lineage(message).some(
    (link, depth) => is(link, 'form') || (depth < 3 && link.parent && descendants(link).some(isField)),
  );

/** A message counts for an action only if it came after it. Gives the result, if all that was read is an older one. */
export function ifLeftOver(nodes: PageNode[], root: PageNode, past: Past): Result | undefined {
  const { before, earlier, reaction, submitted } = past;
  if (!before || !reaction || reaction.opened || !submitted || !nodes.length) return undefined;
  const wasRefused = reaction.failures.some(({ method }) => method !== 'GET');
  const isLeftOver = (node: PageNode): boolean => {
    const message = lineage(node).find(isMessage);
    const text = textOf(node);
    if (!message || !text || !textOf(before).includes(text)) return false;
    if (reaction.repeated.some((again) => again.includes(text) || text.includes(again))) return false;
    if (SUCCESS.test(text)) return true;
    // What a form says of its fields lasts until they are put right, and a notice that was always there is no answer.
    const isState = isBesideField(message) && (!reaction.wrote || wasRefused);
    return !isState && earlier.some((page) => textOf(page) && !textOf(page).includes(text));
  };
  if (!nodes.every(isLeftOver)) return undefined;
  const seen = `only ${quote(nodes.map(textOf)[0] ?? '')}, which was there before the last action`;
  return isUnchanged(root, past) && !reaction.sent
    ? decided(false, `${seen}, and that did nothing`, nodes)
    : unknown(`there is ${seen}. Write "still" if that is meant`, nodes);
}
