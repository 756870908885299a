import { beforeCall } from './before-call.ts';
import { documentId } from './elements.ts';
import { hasTimerWithin, REFRESH, timersFired } from './work.ts';

// Whether anything is left that could change the page. What is not known to be idle counts as busy.

const { setTimeout: nativeSetTimeout, requestAnimationFrame: nativeFrame, requestIdleCallback: nativeIdle } = window;
const { postMessage: nativePost } = MessagePort.prototype;
const PATIENCE_MS = 200;
const MAX_PROMISES = 2000;
const SELF_MOVING = `${REFRESH}, video, audio, embed, object, marquee, animate, animateMotion, animateTransform, set`;
/** They send no event unless a script, a request or the user starts something. */
const PASSIVE = new Set([
  'AbortSignal',
  'BroadcastChannel',
  'Clipboard',
  'EventTarget',
  'IDBDatabase',
  'MediaQueryList',
  'MessagePort',
  'Navigation',
  'NavigationHistoryEntry',
  'NetworkInformation',
  'OffscreenCanvas',
  'Performance',
  'Screen',
  'ScreenOrientation',
  'VisualViewport',
  'Window',
  'WindowProperties',
  'XMLHttpRequest',
  'XMLHttpRequestUpload',
]);

/** How often the page has asked for a turn that comes at once. */
let stirs = 0;
let hasUnseenWork = false;

export const noteStir = (): void => void stirs++;

/** The page has begun something whose end can't be seen. */
export function noteUnseenWork(): void {
  hasUnseenWork = true;
}

/** Work that calls back leaves neither a promise nor an event target to be found later. */
export function watchRest(): void {
  beforeCall(window, 'requestIdleCallback', noteStir);
  beforeCall(MessagePort.prototype, 'postMessage', noteStir);
  beforeCall(BroadcastChannel.prototype, 'postMessage', noteStir);
  for (const type of ['message', 'scroll', 'pointermove', 'pointerdown', 'keydown', 'focusin', 'load', 'popstate'])
    for (const target of [window, document]) target.addEventListener(type, noteStir, { capture: true, passive: true });
  beforeCall(AbortSignal, 'timeout', noteUnseenWork);
  beforeCall(HTMLCanvasElement.prototype, 'toBlob', noteUnseenWork);
  beforeCall(navigator.geolocation, 'getCurrentPosition', noteUnseenWork);
  beforeCall(navigator.geolocation, 'watchPosition', noteUnseenWork);
  // It drops the listeners above.
  beforeCall(Document.prototype, 'open', noteUnseenWork);
  // A refresh stays planned when its element is taken away.
  addEventListener('DOMContentLoaded', () => document.querySelector(REFRESH) && noteUnseenWork());
}

/** Whether all that was queued has had its turn: each queue is served in order. */
function drain(): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      nativeFrame(() => nativeIdle(() => resolve(true)));
    };
    nativePost.call(port2, '');
    nativeSetTimeout(() => resolve(false), PATIENCE_MS);
  });
}

export async function restMark(withinMs: number): Promise<string | undefined> {
  const isBusy = (): boolean =>
    hasUnseenWork || hasTimerWithin(withinMs) || document.readyState !== 'complete' || !isIdle(document);
  const before = stirs;
  if (isBusy() || !(await drain()) || isBusy() || stirs !== before) return undefined;
  return `${documentId} ${stirs} ${timersFired()}`;
}

const hasStopped = ({ playState, pending }: Animation): boolean => playState !== 'running' && !pending;

/** Of all the page's objects, the promises. Nothing, unless the others are known to send no event by themselves. */
export function promisesIfIdle(objects: object[]): object[] | undefined {
  // The page may have put its own class in the place of Promise.
  const prototype: object = Object.getPrototypeOf((async () => {})());
  const promises = objects.filter((object) => Object.prototype.isPrototypeOf.call(prototype, object));
  const areIdle = objects.every((object) => !(object instanceof EventTarget) || isIdle(object));
  return areIdle && promises.length <= MAX_PROMISES ? promises : undefined;
}

function isIdle(target: EventTarget): boolean {
  // The prototypes of classes are found along with their objects.
  if (Object.hasOwn(target, 'constructor')) return true;
  if (target instanceof Document || target instanceof ShadowRoot)
    return (
      target.getAnimations().every(hasStopped) &&
      !target.querySelector(SELF_MOVING) &&
      [...target.querySelectorAll('img')].every(isIdle)
    );
  if (target instanceof HTMLImageElement) return target.complete || target.loading === 'lazy';
  if (target instanceof Node) return !(target instanceof HTMLMediaElement);
  if (target instanceof Animation) return hasStopped(target);
  const kind = String(Reflect.get(target, Symbol.toStringTag));
  return kind === 'FontFaceSet' ? document.fonts.status === 'loaded' : PASSIVE.has(kind);
}
