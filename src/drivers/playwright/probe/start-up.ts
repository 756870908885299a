import { GONE, type Obstacle } from '../../obstacle.ts';
import { isStarting, untilQuiet } from './activity.ts';
import { handles, hasListener, lineage } from './elements.ts';

const ACTS_BY_ITSELF =
  'a[href], label, summary, input:not([type=button]), select, textarea, form button:not([type=button]), [popovertarget], [commandfor]';

/** No script would learn of this input, and a press would do nothing by itself. */
export function isUnheard(element: Element, kind: 'press' | 'typing'): boolean {
  if (kind === 'press' && element.closest(ACTS_BY_ITSELF)) return false;
  const kinds = kind === 'press' ? (['click', 'press', 'other press'] as const) : (['keys', 'typing'] as const);
  return !kinds.some(
    (events) =>
      hasListener(window, events) ||
      hasListener(document, events) ||
      lineage(element).some((link) => handles(link, events)),
  );
}

/** A page may show its controls before its scripts have taken them over, and then drop what was done with them. */
export async function untilStarted(element: Element, kind: 'press' | 'typing'): Promise<Obstacle | undefined> {
  if (isStarting() && isUnheard(element, kind)) await untilQuiet('settled');
  return element.isConnected ? undefined : GONE;
}
