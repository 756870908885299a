import type { PendingWork } from '../../../sight/node.ts';

// Which of the page's timers the last input began, and which it would have set anyway.

/** A session or a cache runs out after longer than this. No user waits for it. */
const LONGEST_WORK_MS = 120_000;
/** A poll has no timer while its request is out. */
const BETWEEN_ROUNDS_MS = 1000;
/** A shorter timer that is set again is a frame of an animation, or one turn of a scheduler. */
const SHORTEST_ROUND_MS = 50;
const INPUT_EVENTS = ['pointerdown', 'keydown', 'input'];

interface Task {
  signature: string;
  dueAt: number;
  repeats: boolean;
}

const now = performance.now.bind(performance);
const tasks = new Map<number, Task>();
/** The signatures of timers that were set before any input, or by one that was. */
const own = new Set<string>();
/** Those of polls that an earlier input began. */
const earlier = new Set<string>();
/** Those that have fired since the last input. */
const fired = new Set<string>();
/** When each timer fires next, whoever set it. */
const dueTimes = new Map<number, number>();
let firings = 0;
let inputAt: number | undefined;
let repeatedAt = Number.NEGATIVE_INFINITY;
let isInOwnTimer = false;

export function watchWork(): void {
  for (const type of INPUT_EVENTS) addEventListener(type, noteInput, true);
}

function noteInput({ type, isTrusted }: Event): void {
  // An input event ends a click or a key, whose timers are set by then. A page may also send one to itself.
  if (type === 'input' && inputAt !== undefined && now() - inputAt < BETWEEN_ROUNDS_MS) return;
  if (type !== 'input' && !isTrusted) return;
  for (const { signature, repeats } of tasks.values()) if (repeats) earlier.add(signature);
  for (const signature of fired) if (now() - repeatedAt < BETWEEN_ROUNDS_MS) earlier.add(signature);
  tasks.clear();
  fired.clear();
  inputAt = now();
  repeatedAt = Number.NEGATIVE_INFINITY;
}

/** Sets a timer through `start`, and keeps track of whose it is. */
export function trackTimer(
  kind: 'timeout' | 'interval',
  { signature, delay }: { signature: string; delay: number },
  start: (fire: (handler: () => void) => void) => number,
): number {
  const isByHand = window.event instanceof UIEvent || window.event instanceof SubmitEvent;
  if (inputAt === undefined || isInOwnTimer) own.add(signature);
  else if (isByHand) earlier.delete(signature);
  const isOwn = own.has(signature) || earlier.has(signature);
  const repeats = kind === 'interval' || (fired.has(signature) && delay >= SHORTEST_ROUND_MS);
  const id = start((handler) => {
    firings++;
    if (kind === 'timeout') dueTimes.delete(id);
    else dueTimes.set(id, now() + (delay | 0));
    if (tasks.has(id)) fired.add(signature);
    if (kind === 'timeout' && tasks.delete(id) && repeats) repeatedAt = now();
    isInOwnTimer = isOwn && delay >= SHORTEST_ROUND_MS;
    try {
      handler();
    } finally {
      isInOwnTimer = false;
    }
  });
  // The browser keeps a delay in 32 bits, so an endless one is none.
  dueTimes.set(id, now() + (delay | 0));
  if (!isOwn && delay <= LONGEST_WORK_MS) tasks.set(id, { signature, dueAt: now() + delay, repeats });
  return id;
}

export function forgetTimer(id: number): void {
  tasks.delete(id);
  dueTimes.delete(id);
}

export const timersFired = (): number => firings;
export const hasTimerWithin = (ms: number): boolean => [...dueTimes.values()].some((dueAt) => dueAt < now() + ms);

export function pendingWork(): PendingWork | undefined {
  const since = inputAt;
  const all = [...tasks.values()];
  const repeats = all.some((task) => task.repeats) || now() - repeatedAt < BETWEEN_ROUNDS_MS;
  const timers = all.filter((task) => !task.repeats && task.dueAt - now() > -BETWEEN_ROUNDS_MS);
  if (since === undefined || (!repeats && !timers.length)) return undefined;
  return { dueMs: timers.slice(0, 50).map(({ dueAt }) => Math.round(dueAt - since)), repeats };
}
