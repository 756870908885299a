import type { ComputedCheck } from '../program/check.ts';
import { SUCCESS, says } from '../sight/text.ts';
import { descendants, is, isField, isMessage, lineage, type PageNode, textOf } from '../sight/tree.ts';
import { isUnchanged, linesOf } from './changes.ts';
import type { Past } from './past.ts';
import { expectedValues } from './relation.ts';
import { decided, quote, type Result, unknown } from './result.ts';

const MESSAGE_ROLES = ['message', 'alert', 'status'];

const isBesideField = (message: PageNode): boolean =>
  lineage(message).some(
    (link, depth) => is(link, 'form') || (depth < 3 && link.parent && descendants(link).some(isField)),
  );

/** A record's green "Completed" badge, or a line of a chat, is marked up as a message too. */
function isAnswer(message: PageNode): boolean {
  if (lineage(message).some((link) => is(link, 'toast'))) return true;
  const isAnnounced = message.live || message.role === 'alert' || message.role === 'status';
  const isOfRecord = lineage(message).some(({ role }) => role === 'row' || role === 'listitem' || role === 'article');
  return SUCCESS.test(textOf(message)) && !isOfRecord && (isAnnounced || textOf(message).includes(' '));
}

/** A message counts for an action only if it came after it. Gives the result, if all that was read is an older one. */
export function ifLeftOver(check: ComputedCheck, nodes: PageNode[], root: PageNode, past: Past): Result | undefined {
  const { target } = check;
  const { before, earlier, reaction, submitted } = past;
  if (!before || !reaction || reaction.opened || !submitted || !nodes.length) return undefined;
  const wasRefused = reaction.failures.some(({ method }) => method !== 'GET');
  // A region may stack an old message and a new one.
  const wordsOf = (node: PageNode): string =>
    linesOf(node)
      .filter((line) => expectedValues(check).some((value) => check.read === 'text' && says(line, value)))
      .join('\n') || textOf(node);
  const isLeftOver = (node: PageNode): boolean => {
    const message = lineage(node).find(isMessage);
    const text = wordsOf(node);
    if (!message || !text || !textOf(before).includes(text)) return false;
    if (reaction.repeated.some((again) => again.includes(text) || text.includes(again))) return false;
    const isSuccess = SUCCESS.test(text);
    if (isSuccess && wasRefused) return true;
    if (!MESSAGE_ROLES.includes(target?.role ?? '') && (target || !isAnswer(message))) return false;
    if (isSuccess) return true;
    // What a form says of its fields lasts until they are put right, and a notice that was always there is no answer.
    const isState = isBesideField(message) && (!reaction.wrote || wasRefused);
    return !isState && earlier.some((page) => textOf(page) && !textOf(page).includes(text));
  };
  if (!nodes.every(isLeftOver)) return undefined;
  const seen = `only ${quote(nodes.map(wordsOf)[0] ?? '')}, which was there before the last action`;
  return isUnchanged(root, past) && !reaction.sent
    ? decided(false, `${seen}, and that did nothing`, nodes)
    : unknown(`there is ${seen}. Write "still" if that is meant`, nodes);
}
