import { elementAt, handles } from './elements.ts';
import type { Delivery } from './protocol.ts';
import { DISABLED } from './semantics.ts';

const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick', 'contextmenu'];
const KEY_EVENTS = ['keydown', 'beforeinput'];
const BUTTONS = 'button, a[href], input[type=submit], input[type=button]';

interface Guard {
  element: Element;
  events: string[];
  /** Whether the input is about to reach what was found. */
  arrives(event: Event): boolean;
  delivery: Delivery;
}

// The page's own listeners are counted, and these are not among them.
const listen = window.addEventListener.bind(window);

let guard: Guard | undefined;

export const hasFocus = (element: Element): boolean => element.matches(':focus') || document.activeElement === element;

/**
 * A button acts on the click, which never comes if it moves or is drawn anew while held down, as when the field
 * that loses the focus shows a message. What opens or acts on the way down has had its press.
 */
function slippedAway(element: Element, { clientX: x, clientY: y }: MouseEvent): boolean {
  if (!element.matches(BUTTONS) || element.matches('[aria-haspopup], [aria-expanded], [role]')) return false;
  if (handles(element, 'press') && !handles(element, 'click') && !element.matches('[type=submit]')) return false;
  if (!element.isConnected) return elementAt(x, y)?.closest(element.localName)?.textContent === element.textContent;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const hasMoved = x < left || x > right || y < top || y > bottom;
  return hasMoved && element.checkVisibility() && !element.matches(DISABLED);
}

function intercept(event: Event): void {
  if (!guard || !event.isTrusted || !guard.events.includes(event.type)) return;
  const { element, arrives } = guard;
  if (guard.delivery === 'unseen') {
    // A press that is meant for a frame's content never shows in the document around it.
    const isFrame = element.matches('iframe, frame');
    guard.delivery = arrives(event) && !isFrame && !element.matches(':disabled') ? 'arrived' : 'stopped';
  } else if (event.type === 'pointerup' && event instanceof MouseEvent && event.button === 0) {
    if (slippedAway(element, event)) guard.delivery = 'stopped';
  } else if (event.type === 'click' && guard.delivery === 'arrived') {
    guard.events = [];
  }
  if (guard.delivery === 'arrived') return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function watchInput(): void {
  for (const type of [...PRESS_EVENTS, ...KEY_EVENTS]) listen(type, intercept, true);
}

/** The page can change before input arrives. Input that would land elsewhere is swallowed whole. */
export function expectInput(element: Element, kind: 'press' | 'keys', arrives: Guard['arrives']): void {
  // Writing a frame's document anew, as editors do, drops its listeners.
  watchInput();
  guard = { element, events: kind === 'press' ? PRESS_EVENTS : KEY_EVENTS, arrives, delivery: 'unseen' };
}

export function delivery(): Delivery | undefined {
  const outcome = guard?.delivery;
  guard = undefined;
  return outcome;
}
