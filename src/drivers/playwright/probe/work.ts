import type { PendingWork } from '../../../sight/node.ts';

// Which of the page's timers the last input began, and which it would have set anyway.

export const REFRESH = 'meta[http-equiv=refresh i]';
/** A session or a cache runs out after longer than this. No user waits for it. */
const LONGEST_WORK_MS = 120_000;
/** A poll has no timer while its request is out. */
const BETWEEN_ROUNDS_MS = 1000;
/** A shorter timer that is set again is a frame of an animation, or one turn of a scheduler. */
const SHORTEST_ROUND_MS = 50;
/** A later input does not end the wait for a timer up to this long. */
const LONGEST_CARRIED_MS = 15_000;
const INPUT_EVENTS = ['pointerdown', 'keydown', 'input'];

interface Task {
  signature: string;
  dueAt: number;
  repeats: boolean;
  /** It is still waited for after the next input. */
  isCarried: boolean;
}

const now = performance.now.bind(performance);
const tasks = new Map<number, Task>();
/** By their signatures, the timers that were set before any input, or by one that was. */
const own = new Map<string, { rounds: number; endedAt: number; wasCleared?: boolean }>();
const ownSignatures = new Map<number, string>();
/** Those of polls that an earlier input began. */
const earlier = new Set<string>();
/** Those that have fired since the last input. */
const fired = new Set<string>();
/** When each timer fires next, whoever set it. */
const dueTimes = new Map<number, number>();
let firings = 0;
let lastReply = 0;
let inputAt: number | undefined;
let repeatedAt = Number.NEGATIVE_INFINITY;
let isInOwnTimer = false;
let listensUntil = 0;

export function watchWork(): void {
  for (const type of INPUT_EVENTS) addEventListener(type, noteInput, true);
}

function noteInput({ type, isTrusted }: Event): void {
  // An input event ends a click or a key, whose timers are set by then. A page may also send one to itself.
  if (type === 'input' && inputAt !== undefined && now() - inputAt < BETWEEN_ROUNDS_MS) return;
  if (type !== 'input' && !isTrusted) return;
  if (inputAt !== undefined) {
    for (const { signature, repeats } of tasks.values()) if (repeats) earlier.add(signature);
    for (const signature of fired) if (now() - repeatedAt < BETWEEN_ROUNDS_MS) earlier.add(signature);
  }
  for (const [id, { isCarried }] of tasks) if (!isCarried) tasks.delete(id);
  fired.clear();
  inputAt = now();
  repeatedAt = Number.NEGATIVE_INFINITY;
}

/** The page has a way to learn of things by itself: a socket, a worker, a clock. */
export function noteListening(forMs = Number.POSITIVE_INFINITY): void {
  listensUntil = Math.max(listensUntil, now() + forMs);
}

/** One helper may serve both the page and an action, so a like timer is the page's only if it goes on from one. */
function continuesOwn(signature: string, isByHand: boolean): boolean {
  const last = own.get(signature);
  if (!last) return false;
  const isRecent = last.endedAt > (inputAt ?? 0) - BETWEEN_ROUNDS_MS;
  return isByHand ? isRecent && last.wasCleared === true : isRecent || last.rounds > 1;
}

function noteOwnEnd(id: number, wasCleared: boolean): void {
  const signature = ownSignatures.get(id);
  if (signature === undefined) return;
  own.set(signature, { rounds: (own.get(signature)?.rounds ?? 0) + Number(!wasCleared), endedAt: now(), wasCleared });
}

/** Sets a timer through `start`, and keeps track of whose it is. */
export function trackTimer(
  kind: 'timeout' | 'interval',
  { signature, delay }: { signature: string; delay: number },
  start: (fire: (handler: () => void) => void) => number,
): number {
  const isByHand = window.event instanceof UIEvent || window.event instanceof SubmitEvent;
  if (isByHand) earlier.delete(signature);
  const isOwn = inputAt === undefined || isInOwnTimer || earlier.has(signature) || continuesOwn(signature, isByHand);
  const repeats = kind === 'interval' || (fired.has(signature) && delay >= SHORTEST_ROUND_MS);
  const id = start((handler) => {
    firings++;
    noteOwnEnd(id, false);
    if (kind === 'timeout') for (const known of [dueTimes, ownSignatures]) known.delete(id);
    else dueTimes.set(id, now() + (delay | 0));
    if (kind === 'interval' && isOwn) noteListening(delay * 2);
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
  if (isOwn) ownSignatures.set(id, signature);
  if (isOwn && delay >= SHORTEST_ROUND_MS && (kind === 'interval' || own.has(signature)))
    noteListening(delay * 2 + BETWEEN_ROUNDS_MS);
  const isCarried = !isOwn && !repeats && delay <= LONGEST_CARRIED_MS;
  // Until the first input, the last action is the one that opened the page.
  if ((!isOwn || inputAt === undefined) && delay <= LONGEST_WORK_MS)
    tasks.set(id, { signature, dueAt: now() + delay, repeats, isCarried });
  return id;
}

export function forgetTimer(id: number): void {
  noteOwnEnd(id, true);
  for (const known of [tasks, dueTimes, ownSignatures]) known.delete(id);
}

/** A reply over a socket or from a worker is awaited as a timer is. Gives what ends the wait. */
export function awaitReply(withinMs: number): () => void {
  const id = --lastReply;
  tasks.set(id, { signature: '', dueAt: now() + withinMs, repeats: false, isCarried: true });
  return () => tasks.delete(id);
}

export const timersFired = (): number => firings;
export const hasTimerWithin = (ms: number): boolean => [...dueTimes.values()].some((dueAt) => dueAt < now() + ms);

/** A script may go on from the end of an animation. */
function endsOfAnimations(since: number): number[] {
  return document.getAnimations().flatMap(({ playState, startTime, effect }) => {
    const startedAt = Number(startTime ?? now());
    const endsAt = startedAt + Number(effect?.getComputedTiming().endTime);
    // It is dated by its frame, which may have begun before the input.
    return playState === 'running' && startedAt > since - BETWEEN_ROUNDS_MS && endsAt - since <= LONGEST_CARRIED_MS
      ? endsAt
      : [];
  });
}

export function pendingWork(): PendingWork | undefined {
  const since = inputAt ?? 0;
  const all = [...tasks.values()];
  const repeats = all.some((task) => task.repeats) || now() - repeatedAt < BETWEEN_ROUNDS_MS;
  const timers = all.filter((task) => !task.repeats && task.dueAt - now() > -BETWEEN_ROUNDS_MS);
  const ends = [...timers.map(({ dueAt }) => dueAt), ...(inputAt === undefined ? [] : endsOfAnimations(since))];
  const listens = now() < listensUntil || document.querySelector(REFRESH) !== null;
  if (!repeats && !listens && !ends.length) return undefined;
  const dueMs = ends.map((dueAt) => Math.round(dueAt - since)).sort((a, b) => a - b);
  return { dueMs: dueMs.slice(0, 50), repeats, listens };
}
