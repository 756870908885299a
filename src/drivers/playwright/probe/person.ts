import { isMenuOpen } from './choice-menu.ts';
import { documentId, elementAt, keyOf, lineage } from './elements.ts';
import { GESTURE_BINDING, type RawGesture } from './gesture.ts';
import { fieldValue, isEditor, tidy } from './semantics.ts';
import { snapshot } from './snapshot.ts';

const DRAG_PIXELS = 12;
const TOGGLES = 'input[type=checkbox], input[type=radio]';
/** Their `input` or `change` event says what was done, and a click on them does not. */
const SET_BY_EVENT = 'select, option, input:is([type=file], [type=range], [type=color])';
const PRESSED_BY_KEY = 'a[href], button, summary, input:is([type=submit], [type=button], [type=reset])';
const COMMAND_KEY = /^(Enter|Escape|F\d\d?)$/;
const MOVING_KEY = /^(Arrow\w+|Page\w+|Home|End|Delete|Backspace)$/;
const POINTER_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];

// The page's own listeners are counted, and these are not among them.
const listen = window.addEventListener.bind(window);

interface Place {
  keys: number[];
  documentId: number;
  page?: string;
}

let isWatching = false;
let down: { element: Element; place: Place; x: number; y: number } | undefined;
let clicked: { element: Element; place: Place } | undefined;
let typing: Element | undefined;

const tell = (gesture: RawGesture): void => void Reflect.get(window, GESTURE_BINDING)?.(JSON.stringify(gesture));

/** A click on a label is one on its field. */
function meant(hit: Element): Element {
  const label = lineage(hit).find((link) => link.matches('label, a[href], button, input, select, textarea'));
  return (label instanceof HTMLLabelElement && label.control) || hit;
}

export function keysAt(x: number, y: number): number[] {
  const hit = elementAt(x, y);
  return hit ? keysOf(hit) : [];
}

const keysOf = (hit: Element): number[] => [meant(hit), ...lineage(hit)].map(keyOf);

/** The page is taken here and now, since the app is about to change it. */
function placeOf(element: Element): Place {
  typing = undefined;
  const root = { ...snapshot(document.body).node, document: { url: location.href } };
  return {
    keys: keysOf(element),
    documentId,
    page: JSON.stringify({ url: location.href, title: document.title, root }),
  };
}

const isTypedInto = (element: Element): boolean =>
  isEditor(element) || (element.matches('input, textarea') && !element.matches(`${TOGGLES}, ${PRESSED_BY_KEY}`));

function onPointerDown(element: Element, event: PointerEvent): void {
  const hit = elementAt(event.clientX, event.clientY) ?? element;
  down = undefined;
  if (event.altKey) tell({ do: 'point', ...placeOf(hit) });
  else if (event.button === 2) tell({ do: 'click', how: 'right', ...placeOf(hit) });
  else if (event.button === 0 && !meant(hit).matches(SET_BY_EVENT) && !isOnScrollbar(hit, event))
    down = { element: meant(hit), place: placeOf(hit), x: event.clientX, y: event.clientY };
}

function isOnScrollbar(element: Element, { offsetX, offsetY }: MouseEvent): boolean {
  const { clientWidth, clientHeight, scrollWidth, scrollHeight } = element;
  if (element === document.documentElement) return true;
  return (
    (scrollHeight > clientHeight && offsetX > clientWidth) || (scrollWidth > clientWidth && offsetY > clientHeight)
  );
}

function onRelease(_: Element, { clientX: x, clientY: y, type }: MouseEvent): void {
  const from = down;
  down = undefined;
  if (!from) return;
  const stack = document.elementsFromPoint(x, y);
  const hasMoved = Math.hypot(x - from.x, y - from.y) > DRAG_PIXELS;
  const isSelecting = type !== 'drop' && (isTypedInto(from.element) || getSelection()?.isCollapsed === false);
  if (hasMoved && isSelecting) return;
  const isStillOn = stack.some((under) => from.element.contains(under)) && from.element.closest(PRESSED_BY_KEY);
  // What is dragged may follow the pointer, and hide where it is dropped.
  const onto = stack.filter((under) => !from.element.contains(under) && !under.contains(from.element));
  if (hasMoved && !isStillOn) {
    if (onto.length) tell({ do: 'drag', onto: onto.map(keyOf), ...from.place });
    return;
  }
  clicked = from;
  tell({ do: 'click', ...from.place });
}

function onInput(element: Element): void {
  if (element.matches(`${TOGGLES}, select, input[type=file]`)) return;
  const place = typing === element ? { keys: keysOf(element), documentId } : placeOf(element);
  typing = element;
  tell({ do: 'type', text: fieldValue(element) ?? element.textContent, ...place });
}

function onChange(element: Element): void {
  if (element instanceof HTMLSelectElement) {
    for (const { label } of element.selectedOptions) tell({ do: 'choose', option: tidy(label), ...placeOf(element) });
  } else if (element instanceof HTMLInputElement && element.files) {
    tell({ do: 'upload', files: [...element.files].map(({ name }) => name), ...placeOf(element) });
  } else if (element instanceof HTMLInputElement && element.matches(TOGGLES) && clicked?.element !== element) {
    tell({ do: 'set', isOn: element.checked, ...placeOf(element) });
  }
}

function onKey(element: Element, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, shiftKey, altKey, isComposing } = event;
  clicked = undefined;
  if (isComposing || /^(Control|Meta|Shift|Alt|AltGraph|Tab)$/.test(key)) return;
  const modifiers = [ctrlKey && 'Control', metaKey && 'Meta', altKey && 'Alt', shiftKey && 'Shift'].filter(Boolean);
  const chord = [...modifiers, key === ' ' ? 'Space' : key].join('+');
  if (element.matches(PRESSED_BY_KEY) && (chord === 'Enter' || (chord === 'Space' && !element.matches('a')))) {
    tell({ do: 'click', ...placeOf(element) });
    return;
  }
  const isTyping = isTypedInto(element);
  const isNewLine = key === 'Enter' && isTyping && !element.matches('input');
  if (
    key === 'Escape' ||
    (key === 'Enter' && !isNewLine) ||
    (key.startsWith('Arrow') && element.ariaExpanded === 'true')
  ) {
    tell({ do: 'press', key: chord, ...placeOf(element) });
    return;
  }
  // Any other key is typing, scrolling or the browser's own, unless the app takes it for itself.
  const mayCommand =
    COMMAND_KEY.test(key) || ctrlKey || metaKey || (!isTyping && (key.length === 1 || MOVING_KEY.test(key)));
  if (!mayCommand || (isEditor(element) && !/^F\d/.test(key) && !(key === 'Enter' && (ctrlKey || metaKey)))) return;
  const place = placeOf(element);
  let isTold = false;
  const tellIfTaken = (): void => {
    if (event.defaultPrevented && !isTold) tell({ do: 'press', key: chord, ...place });
    isTold = true;
  };
  // The app may leave the page before a timer fires, or keep the event from coming back up.
  listen('keydown', tellIfTaken, { once: true });
  setTimeout(tellIfTaken);
}

function watchDialogs(): void {
  const { confirm, prompt } = window;
  window.confirm = (message) => {
    const accept = confirm.call(window, message);
    tell({ do: 'answer', accept });
    return accept;
  };
  window.prompt = (message, given) => {
    const text = prompt.call(window, message, given);
    tell({ do: 'answer', accept: text !== null, text: text ?? undefined });
    return text;
  };
}

function watchNavigation(isNew: boolean): void {
  const [entry] = performance.getEntriesByType('navigation');
  const type = entry instanceof PerformanceNavigationTiming ? entry.type : 'navigate';
  if (isNew)
    tell({ do: 'arrive', address: location.href, type, isLinked: Boolean(document.referrer || window.opener) });
  // The address bar and the browser's reload button send no such event.
  window.navigation?.addEventListener('navigate', ({ navigationType, userInitiated, destination }) => {
    if (navigationType === 'traverse' && userInitiated)
      tell({ do: destination.index < (window.navigation.currentEntry?.index ?? 0) ? 'back' : 'forward' });
    if (!destination.sameDocument) tell({ do: 'depart' });
  });
}

/** Tells the engine what a person does. Alt with a click only points, and the app hears nothing of it. */
export function watchPerson(isNewDocument: boolean): void {
  if (isWatching) return;
  isWatching = true;
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    handle: (element: Element, event: WindowEventMap[Type]) => void,
  ): void => {
    const hear = (event: WindowEventMap[Type]): void => {
      const [element] = event.composedPath();
      if (event.isTrusted && element instanceof Element && !isMenuOpen()) handle(element, event);
    };
    listen(type, hear, true);
  };
  on('pointerdown', onPointerDown);
  on('pointerup', onRelease);
  on('drop', onRelease);
  on('dblclick', (_, { altKey }) => clicked && !altKey && tell({ do: 'click', how: 'double', ...clicked.place }));
  on('input', onInput);
  on('change', onChange);
  on('keydown', onKey);
  for (const type of POINTER_EVENTS) {
    const swallow = (event: Event): void => {
      if (!(event instanceof MouseEvent && event.altKey) || isMenuOpen()) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    listen(type, swallow, true);
  }
  watchDialogs();
  if (window === top) watchNavigation(isNewDocument);
}
