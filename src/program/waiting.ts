import { setTimeout as sleep } from 'node:timers/promises';

/** Rejects as soon as the signal aborts, whatever the work is waiting for. */
export function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export interface PollOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  /** The first pause. Each is half as long again as the one before, up to `longestPauseMs`. */
  pauseMs?: number;
  longestPauseMs?: number;
}

/** Tries until `find` gives something. The last try starts once the time is up, and is told so. */
export async function poll<Found>(
  find: (isLast: boolean) => Promise<Found | undefined> | Found | undefined,
  { timeoutMs, signal, pauseMs = 100, longestPauseMs = 5 * pauseMs }: PollOptions,
): Promise<Found | undefined> {
  const deadline = Date.now() + timeoutMs;
  for (let pause = pauseMs; ; pause = Math.min(pause * 1.5, longestPauseMs)) {
    const isLast = Date.now() >= deadline;
    const found = await find(isLast);
    if (found !== undefined || isLast) return found;
    await sleep(Math.max(0, Math.min(pause, deadline - Date.now())), undefined, { signal });
  }
}
