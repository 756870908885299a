import { hasTimerWithin } from './work.ts';

// Drawing the frames of an animation costs more than the rest of an action, and no check reads them.

/** A longer one is a countdown, or the time that a message has. */
const LONGEST_MS = 600;
/** A timer that stands for an animation's end is set a frame or two before it starts. */
const SAME_TIME_MS = 50;
const CONTROLS = 'a[href], button, input, select, textarea, label, [tabindex]';

/** With the input that came before. What starts again as it ends is a slide show or a clock, and keeps its pace. */
const finishedAfter = new WeakMap<Element, number>();

/** Words that come or go by themselves may be shown for just as long as they move. */
function mayShowWords(animation: Animation, target: Element): boolean {
  if (!target.textContent.trim() || target.querySelector(CONTROLS)) return false;
  return !(animation instanceof CSSTransition && target.matches(CONTROLS));
}

/** The element of an animation that only leads from one state to the next. */
function targetToFinish(animation: Animation): Element | undefined {
  const { effect, playState, playbackRate, currentTime } = animation;
  if (playState !== 'running' || playbackRate !== 1 || !(effect instanceof KeyframeEffect)) return undefined;
  const { delay, iterations, endTime } = effect.getComputedTiming();
  if (delay || iterations !== 1 || !(Number(endTime) <= LONGEST_MS) || effect.getKeyframes().length > 2)
    return undefined;
  // The app must hear of its timers and its animations in the same order as ever.
  if (hasTimerWithin(Number(endTime) - Number(currentTime) - SAME_TIME_MS)) return undefined;
  return effect.target && !mayShowWords(animation, effect.target) ? effect.target : undefined;
}

/** Takes short animations to their end, of which the page hears with the next frame. Says whether there were any. */
export function finishAnimations(lastInputAt: number): boolean {
  const due = document.getAnimations().flatMap((animation) => {
    const target = targetToFinish(animation);
    return target && finishedAfter.get(target) !== lastInputAt ? { animation, target } : [];
  });
  for (const { animation, target } of due) {
    finishedAfter.set(target, lastInputAt);
    animation.finish();
  }
  return due.length > 0;
}
