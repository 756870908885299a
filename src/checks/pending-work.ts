import { anywhere } from '../sight/languages/index.ts';
import { isPassing } from '../sight/progress.ts';
import { messagesIn, type Sight, textOf } from '../sight/tree.ts';
import { isUnchanged, newLines } from './changes.ts';
import type { Past } from './past.ts';
import { type Unknown, unknown } from './result.ts';

/** More new lines than this are another view, whose timers and polls are its own. */
const NEW_VIEW_LINES = 8;
const UNDER_WAY = anywhere('underWay');

/**
 * A page with work pending has not yet shown that nothing will appear. `pending` says that waiting will tell.
 * `hasTurned`: the check did not hold before the action, which has thus had its effect.
 */
export function pendingWork({ root, url, work }: Sight, past: Past, hasTurned: () => boolean): Unknown | undefined {
  const { reaction, before, patienceMs = 0 } = past;
  if (!reaction || (!work && !reaction.awaits)) return undefined;
  const { dueMs = [], repeats = false } = work ?? {};
  const fresh = newLines(root, past);
  const isNewView = before?.document?.url.split('?')[0] !== url.split('?')[0] || fresh.length > NEW_VIEW_LINES;
  const saysSo = fresh.length <= NEW_VIEW_LINES && fresh.some((line) => UNDER_WAY.test(line) || isPassing(line));
  if (isNewView && !saysSo && !(reaction.wrote && repeats)) return undefined;

  const canWait = reaction.sinceMs < patienceMs;
  const still = (what: string, isWorthWaiting: boolean): Unknown =>
    unknown(`${what} that the last action began was still going`, [], isWorthWaiting ? 'pending' : 'unsettled');
  if (reaction.awaits) return still('a request', canWait);
  // What repeats for ever without asking the server anything is a clock or an animation.
  if (repeats && (canWait || reaction.polled || saysSo)) return still('a poll', canWait);
  // Once the app has done what was asked and said so, each message may have a timer that takes it away.
  const toasts = messagesIn(root).filter((message) => fresh.some((line) => textOf(message).includes(line)));
  const timers = dueMs.filter((due) => due <= patienceMs);
  if (timers.length && !(timers.length <= toasts.length && !saysSo && hasTurned()))
    return still('a timer', reaction.sinceMs < patienceMs * 2);
  const isUnanswered = saysSo || (past.submitted && isUnchanged(root, past) && !reaction.sent);
  return dueMs.length > timers.length && isUnanswered ? still('a long timer', false) : undefined;
}
