import { ActionError } from '../../drivers/action-error.ts';
import { poll } from '../../program/waiting.ts';
import type { Attempt } from '../attempt.ts';

/** Long enough for the usual debounce, which the page's settling does not always cover. */
const AFTERMATH_MS = 1000;

type Wait = boolean | number | undefined;

export const waitMs = ({ driver }: Attempt, wait: Wait): number =>
  typeof wait === 'number' ? wait * 1000 : wait ? driver.loadTimeoutMs : driver.options.stepTimeoutMs;

/** Tries until `find` gives something or the time is up. The test's clock stands still meanwhile. */
export function pollOffClock<Found>(
  { clock, signal }: Attempt,
  timeoutMs: number,
  find: () => Promise<Found | undefined> | Found | undefined,
): Promise<Found | undefined> {
  return clock.pausedFor(() => poll(find, { timeoutMs, signal }));
}

/** Gives what must not happen its chance to: until the page has settled, and a while longer. */
export async function watchFor<Found>(
  attempt: Attempt,
  wait: Wait,
  find: () => Promise<Found | undefined> | Found | undefined,
): Promise<Found | undefined> {
  const { settled } = await attempt.driver.look('settled');
  const found = await pollOffClock(attempt, typeof wait === 'number' ? wait * 1000 : AFTERMATH_MS, find);
  if (found === undefined && !settled)
    throw new ActionError('unsettled', 'The page was still loading, so what has not happened proves nothing yet.');
  return found;
}
