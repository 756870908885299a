import type { Action } from '../../program/action.ts';
import { describeTarget, type Target } from '../../program/target.ts';
import { descendants } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import { need } from '../capabilities.ts';
import type { Actor } from './actor.ts';
import { type Located, pickOne } from './locate.ts';
import { scrollUntilPresent } from './scroll.ts';

type DeviceAction = Extract<Action, { op: 'long-press' | 'swipe' | 'hide-keyboard' | 'restart' }>;

/** What only a phone has. A browser does the nearest thing, where there is one. */
export async function onDevice(actor: Actor, action: DeviceAction): Promise<{ sentence: string; located?: Located }> {
  const { device } = actor.driver;
  switch (action.op) {
    case 'long-press': {
      const { longPress } = need(device, 'long press');
      return {
        sentence: `Long pressed ${describeTarget(action.target)}`,
        located: await actor.use(action.target, longPress),
      };
    }
    case 'swipe': {
      const { swipe } = need(device, 'swipe');
      const { direction, target } = action;
      const located = await (target
        ? actor.use(target, (node) => swipe(direction, node))
        : swipe(direction).then(() => undefined));
      return { sentence: `Swiped ${direction}${target ? ` on ${describeTarget(target)}` : ''}`, located };
    }
    case 'hide-keyboard':
      await device?.hideKeyboard();
      return { sentence: device ? 'Hid the keyboard' : 'A browser shows no keyboard to hide' };
    case 'restart':
      await need(device, 'restart the app. Say "Reload the page"').restart();
      return { sentence: 'Restarted the app' };
  }
}

/** A page has all its controls at once, but a phone only those in view. So one that is missing is scrolled for. */
export async function orAfterScrolling<Result>(
  actor: Actor,
  target: Target | undefined,
  act: () => Promise<Result>,
): Promise<Result> {
  const { driver } = actor;
  if (!driver.device || !target) return act();
  try {
    return await act();
  } catch (error) {
    const isMissing =
      error instanceof ActionError && error.kind === 'missing' && !error.about.acted && !actor.log.hasActed;
    if (!isMissing || !descendants((await driver.sight()).root).some(({ scrolls }) => scrolls)) throw error;
    await scrollUntilPresent(actor, (sight) => pickOne(sight, target));
    return act();
  }
}
