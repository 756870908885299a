import { setTimeout as sleep } from 'node:timers/promises';
import { ActionError } from '../../drivers/action-error.ts';
import type { Attempt } from '../attempt.ts';

const POLL_MS = 100;
/** Long enough for the usual debounce, which the page's settling does not always cover. */
const AFTERMATH_MS = 1000;

type Wait = boolean | number | undefined;

export const waitMs = ({ session }: Attempt, wait: Wait): number =>
  typeof wait === 'number' ? wait * 1000 : wait ? session.loadTimeoutMs : session.options.stepTimeoutMs;

/** Tries until `find` gives something or the time is up. The test's clock stands still meanwhile. */
export function poll<Found>(
  { clock, signal }: Attempt,
  timeoutMs: number,
  find: () => Promise<Found | undefined> | Found | undefined,
): Promise<Found | undefined> {
  const deadline = Date.now() + timeoutMs;
  return clock.pausedFor(async () => {
    for (let pause = POLL_MS; ; pause = Math.min(pause * 1.5, 5 * POLL_MS)) {
      const isLast = Date.now() >= deadline;
      const found = await find();
      if (found !== undefined || isLast) return found;
      await sleep(Math.max(0, Math.min(pause, deadline - Date.now())), undefined, { signal });
    }
  });
}

/** Gives what must not happen its chance to: until the page has settled, and a while longer. */
export async function watchFor<Found>(
  attempt: Attempt,
  wait: Wait,
  find: () => Promise<Found | undefined> | Found | undefined,
): Promise<Found | undefined> {
  const { settled } = await attempt.session.look('settled');
  const found = await poll(attempt, typeof wait === 'number' ? wait * 1000 : AFTERMATH_MS, find);
  if (found === undefined && !settled)
    throw new ActionError('unsettled', 'The page was still loading, so what has not happened proves nothing yet.');
  return found;
}
