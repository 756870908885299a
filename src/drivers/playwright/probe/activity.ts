import { finishAnimations } from './animations.ts';
import { beforeCall } from './before-call.ts';
import type { Readiness } from './protocol.ts';
import { noteStir, noteUnseenWork } from './rest.ts';
import { isSlicing, watchSlices } from './slices.ts';
import { awaitReply, forgetTimer, noteListening, trackTimer } from './work.ts';

/** Debounces and transitions end within this; a timer that an action set, or any before an absence, within the long one. */
const SHORT_TIMER_MS = 500;
const LONG_TIMER_MS = 3000;
const LEAVING_MS = 1000;
/** No message is taken away sooner. */
const DISMISSAL_MS = 200;
const REPLY_MS = 1500;
/** Before an absence. */
const SLOW_REPLY_MS = 5000;
const COUNTING_STEP_MS = 350;

const { setTimeout: nativeSetTimeout, clearTimeout: nativeClearTimeout, requestAnimationFrame: nativeFrame } = window;
const nativeSetInterval = window.setInterval;
const now = performance.now.bind(performance);

const pending = new Map<number, { delay: number; setAt: number }>();
const intervals = new Map<number, number>();
const unanswered = new Map<EventTarget, number>();
const lastFired = new Map<string, { at: number; rounds: number }>();
let lastInputAt = Number.POSITIVE_INFINITY;
const figureChangedAt = new WeakMap<Element, number>();
let dismissalAt = Number.NEGATIVE_INFINITY;
let countingUntil = 0;
let lastMessageAt = -1;
let leavingAt = Number.NEGATIVE_INFINITY;
let opening = false;
let firing: { handler: TimerHandler; rounds: number } | undefined;

export const pause = (ms: number): Promise<void> => new Promise((resolve) => nativeSetTimeout(resolve, ms));

/** A tab in the background gets no frames, hence the timer. */
export function nextFrame(atMostMs = 100): Promise<void> {
  return Promise.race([new Promise<void>((resolve) => nativeFrame(() => resolve())), pause(atMostMs)]);
}

export function noteMessage(): void {
  lastMessageAt = now();
}

/** A figure that counts up passes through values that are not its own. A ticker never stops, so readiness runs out. */
export function noteFigure(element: Element): void {
  const step = now() - (figureChangedAt.get(element) ?? Number.NEGATIVE_INFINITY);
  figureChangedAt.set(element, now());
  const beganAt = Number.isFinite(lastInputAt) ? lastInputAt : 0;
  // Typing changes a count of characters once for each key.
  const movesByItself = now() - step > beganAt;
  if (movesByItself && step < COUNTING_STEP_MS && now() - beganAt < LONG_TIMER_MS)
    countingUntil = now() + COUNTING_STEP_MS;
}

/** Whether text that appeared then, and has just gone, had run its time. Other text that goes was a passing state. */
export const hasTimedOut = (shownAt: number): boolean => now() - dismissalAt < 250 || now() - shownAt > LONG_TIMER_MS;

function followsInput(): boolean {
  const sinceInput = now() - lastInputAt;
  return sinceInput >= 0 && sinceInput < SHORT_TIMER_MS;
}

/** Nobody has touched the page yet, and a timer that it set is still to fire. */
export const isStarting = (): boolean => !Number.isFinite(lastInputAt) && pending.size > 0;

export const isLeaving = (): boolean => now() - leavingAt < LEAVING_MS;

export function takeOpening(): boolean {
  const was = opening;
  opening = false;
  return was;
}

export function watchActivity(): void {
  Object.assign(window, { setTimeout: trackedSetTimeout, clearTimeout: trackedClearTimeout });
  Object.assign(window, { setInterval: trackedSetInterval, clearInterval: trackedClearTimeout });
  for (const type of ['pointerdown', 'keydown', 'input']) addEventListener(type, () => (lastInputAt = now()), true);
  addEventListener('beforeunload', () => (leavingAt = now()));

  watchSlices();
  awaitReplies(WebSocket.prototype, 'send');
  awaitReplies(Worker.prototype, 'postMessage');
  beforeCall(window, 'requestAnimationFrame', () => {
    noteListening(SHORT_TIMER_MS);
    noteStir();
  });
  for (const name of ['WebSocket', 'EventSource', 'Worker'])
    beforeCall(window, name, () => {
      noteListening();
      noteUnseenWork();
    });

  const { open } = window;
  const named = new Map<string, Window | null>();
  window.open = (...args) => {
    const name = args[1] || '_blank';
    // A name that is in use sends its window elsewhere, and opens none.
    const isNew = !['_self', '_top', '_parent'].includes(name) && named.get(name)?.closed !== false;
    opening ||= isNew;
    const opened = open.apply(window, args);
    if (name !== '_blank') named.set(name, opened);
    return opened;
  };
  const noteNewTab = (event: Event, selector: string): void => {
    const source = event.composedPath().find((link) => link instanceof Element && link.matches(selector));
    opening ||= source !== undefined && !event.defaultPrevented;
  };
  addEventListener('click', (event) => noteNewTab(event, 'a[target=_blank][href]:not([download])'));
  addEventListener('submit', (event) => noteNewTab(event, 'form[target=_blank]'));
}

/** What an action sends over a socket or to a worker is a request too. A channel that once kept quiet is not waited for. */
function awaitReplies<Method extends string>(prototype: EventTarget & Record<Method, unknown>, method: Method): void {
  const send = prototype[method];
  if (typeof send !== 'function') return;
  Reflect.set(prototype, method, function (this: EventTarget, ...args: unknown[]): unknown {
    if (followsInput() && !unanswered.has(this)) {
      unanswered.set(this, now());
      this.addEventListener('message', () => unanswered.delete(this), { once: true });
      this.addEventListener('message', awaitReply(SLOW_REPLY_MS), { once: true });
    }
    return send.apply(this, args);
  });
}

function trackedSetTimeout(handler: TimerHandler, timeout?: number, ...args: unknown[]): number {
  const delay = Number(timeout) || 0;
  if (typeof handler !== 'function') {
    noteUnseenWork();
    return nativeSetTimeout(handler, timeout, ...args);
  }
  const signature = `${delay} ${String(handler).length}`;
  const start = (run: () => void): number =>
    trackTimer('timeout', { signature, delay }, (fire) => Number(nativeSetTimeout(() => fire(run), delay)));
  if (delay > LONG_TIMER_MS) return start(() => handler.apply(window, args));
  // A clock or a poll sets the same timer again as it fires. It never ends, so it is not waited for.
  const last = lastFired.get(signature);
  const repeats = last !== undefined && !(lastInputAt > last.at && lastInputAt <= now()) && now() - last.at < 250;
  const rounds = firing?.handler === handler ? firing.rounds + 1 : repeats ? last.rounds + 1 : 0;
  const id: number = start(() => {
    pending.delete(id);
    if (delay >= DISMISSAL_MS) dismissalAt = now();
    lastFired.set(signature, { at: now(), rounds });
    firing = { handler, rounds };
    try {
      handler.apply(window, args);
    } finally {
      firing = undefined;
    }
  });
  if (rounds < (delay < 100 ? 5 : 2)) pending.set(id, { delay, setAt: now() });
  return id;
}

/** An interval that an action starts may be its work, such as a progress bar. */
function trackedSetInterval(handler: TimerHandler, timeout?: number, ...args: unknown[]): number {
  if (typeof handler !== 'function') {
    noteUnseenWork();
    return nativeSetInterval(handler, timeout, ...args);
  }
  const delay = Number(timeout) || 0;
  const id = trackTimer('interval', { signature: `${delay} ${String(handler).length}`, delay }, (fire) =>
    Number(nativeSetInterval(() => fire(() => handler.apply(window, args)), delay)),
  );
  if (followsInput() && Number(timeout) < SHORT_TIMER_MS) intervals.set(id, now());
  return id;
}

function trackedClearTimeout(id?: number): void {
  pending.delete(id ?? 0);
  intervals.delete(id ?? 0);
  forgetTimer(id ?? 0);
  nativeClearTimeout(id);
}

function isBusy(readiness: Readiness): boolean {
  if (document.readyState === 'loading' || now() < countingUntil || isSlicing()) return true;
  if ([...unanswered.values()].some((sentAt) => now() - sentAt < REPLY_MS)) return true;
  // Once the app has answered with a message, a slow timer is most likely the one that hides it again.
  const awaitingAnswer = lastMessageAt < lastInputAt;
  for (const { delay, setAt } of pending.values()) {
    if (setAt + delay + 1000 < now()) continue;
    if (delay <= SHORT_TIMER_MS || readiness === 'settled' || (awaitingAnswer && setAt >= lastInputAt)) return true;
  }
  const isRepeating = [...intervals.values()].some((setAt) => now() - setAt < LONG_TIMER_MS);
  return readiness === 'settled' && (isRepeating || document.getAnimations().some(endsSoon));
}

function endsSoon(animation: Animation): boolean {
  return animation.playState === 'running' && Number(animation.effect?.getComputedTiming().endTime) <= LONG_TIMER_MS;
}

export async function untilQuiet(readiness: Readiness): Promise<void> {
  if (readiness === 'none') return;
  const deadline = now() + LONG_TIMER_MS + 1500;
  for (;;) {
    await nextFrame();
    await pause(0);
    if (isLeaving() || now() > deadline) return;
    if (finishAnimations(lastInputAt)) continue;
    if (!isBusy(readiness)) return;
    do await pause(10);
    while (isBusy(readiness) && !isLeaving() && now() <= deadline && !finishAnimations(lastInputAt));
  }
}
