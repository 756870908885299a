import { anywhere } from '../sight/languages/index.ts';
import { nameOf } from '../sight/names.ts';
import { isPassing } from '../sight/progress.ts';
import { isItem } from '../sight/rows.ts';
import { says } from '../sight/text.ts';
import { descendants, isPressable, messagesIn, type PageNode, type Sight, textOf, textWithout } from '../sight/tree.ts';
import { isUnchanged, linesOf, newLines } from './changes.ts';
import type { Past } from './past.ts';
import { type Unknown, unknown } from './result.ts';

/** More new lines than this are another view, whose polls and slow timers are its own. */
const NEW_VIEW_LINES = 8;
const NEW_VIEW_MS = 5000;
const UNDER_WAY = anywhere('underWay');

/** The new lines that tell of work. In a new view, "Pending" or "Running shoes" may be no more than a record's words. */
function linesOfWork(root: PageNode, fresh: string[], isNewView: boolean): string[] {
  const lines = fresh.filter((line) => UNDER_WAY.test(line) || isPassing(line) || /^\d\d? ?%$/.test(line));
  if (!lines.length || !isNewView) return lines;
  const prose =
    fresh.length > NEW_VIEW_LINES
      ? messagesIn(root).flatMap(linesOf)
      : textWithout(root, (node) => node.role === 'row' || isItem(node)).split('\n');
  return lines.filter((line) => prose.includes(line));
}

/** Waiting would take away a message that the test goes on to use, as with "Undo". */
function isNeeded(toast: PageNode, { laterLines }: Past): boolean {
  const controls = descendants(toast.parent?.parent ? toast.parent : toast).filter(isPressable);
  return controls.some((control) => laterLines?.some((line) => says(line, nameOf(control))) ?? true);
}

/**
 * A page with work pending has not yet shown that nothing will appear. `pending` says that waiting will tell.
 * `hasTurned`: the check did not hold before the action, which has thus had its effect.
 */
export function pendingWork({ root, url, work }: Sight, past: Past, hasTurned: () => boolean): Unknown | undefined {
  const { reaction, before, patienceMs = 0 } = past;
  if (!reaction || (!work && !reaction.awaits)) return undefined;
  const { dueMs = [], repeats = false, listens = false } = work ?? {};
  const fresh = newLines(root, past);
  const isNewView = before?.document?.url.split('?')[0] !== url.split('?')[0] || fresh.length > NEW_VIEW_LINES;
  // A page that was only opened has no work of the test's to tell of.
  const told = reaction.opened && !past.submitted ? [] : linesOfWork(root, fresh, isNewView || reaction.opened);
  const saysSo = told.length > 0;
  const isOfAction = saysSo || !(isNewView || reaction.opened) || (reaction.wrote && repeats && !reaction.opened);

  const canWait = reaction.sinceMs < patienceMs;
  const still = (what: string, isWorthWaiting: boolean): Unknown =>
    unknown(`${what} that an action began was still going`, [], isWorthWaiting ? 'pending' : 'unsettled');
  if (isOfAction && reaction.awaits) return still('a request', canWait);
  // What repeats for ever without asking the server anything is a clock or an animation.
  // Once it has had its time, a poll only keeps the view fresh, if the action has shown its effect.
  const isUnfinished = (): boolean => saysSo || ((reaction.wrote || isUnchanged(root, past)) && !hasTurned());
  if (isOfAction && repeats && (canWait || (reaction.polled ? isUnfinished() : saysSo && !reaction.opened)))
    return still('a poll', canWait);
  if (listens && canWait && linesOf(root).some((line) => told.includes(line))) return still('work', true);
  const timers = dueMs.filter((due) => due <= (isOfAction || reaction.wrote ? patienceMs : NEW_VIEW_MS));
  const toasts = messagesIn(root).filter((message) => fresh.some((line) => textOf(message).includes(line)));
  const areOfToasts = (): boolean => !saysSo && toasts.some((toast) => isNeeded(toast, past)) && hasTurned();
  if (timers.length && !areOfToasts()) return still('a timer', reaction.sinceMs < patienceMs * 2);
  const isUnanswered = saysSo || (past.submitted && isUnchanged(root, past) && !reaction.sent);
  return isOfAction && dueMs.length > timers.length && isUnanswered ? still('a long timer', false) : undefined;
}
