import { nextFrame } from './activity.ts';
import { elementOf, lineage, shadowOf } from './elements.ts';
import type { Aim, Point } from './protocol.ts';
import { DISABLED, isNativeField, tidy } from './semantics.ts';
import { isShown } from './visibility.ts';

const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick', 'contextmenu'];

let guard: { element: Element; verdict?: 'hit' | 'missed' } | undefined;

/** Between aiming and pressing, the page can move. A press that would land elsewhere is swallowed whole. */
export function watchPresses(): void {
  const intercept = (event: Event): void => {
    if (!guard || !event.isTrusted || !(event instanceof MouseEvent)) return;
    guard.verdict ??= reaches(elementAt(event.clientX, event.clientY), guard.element) ? 'hit' : 'missed';
    if (guard.verdict === 'hit') return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of PRESS_EVENTS) addEventListener(type, intercept, true);
}

export function missed(): boolean {
  const verdict = guard?.verdict;
  guard = undefined;
  return verdict === 'missed';
}

function elementAt(x: number, y: number): Element | undefined {
  let hit = document.elementFromPoint(x, y);
  for (;;) {
    const inner = hit && shadowOf(hit)?.elementFromPoint(x, y);
    if (!inner || inner === hit) return hit ?? undefined;
    hit = inner;
  }
}

function reaches(hit: Element | undefined, element: Element): boolean {
  if (!hit) return false;
  // Slotted text is reported as its shadow host.
  const root = element.getRootNode();
  if (root instanceof ShadowRoot && root.host === hit && element.querySelector('slot')) return true;
  return lineage(hit).some(
    (link) => link === element || (link instanceof HTMLLabelElement && link.control === element),
  );
}

export async function aim(key: number, { at, press }: { at?: Point; press: boolean }): Promise<Aim> {
  const element = elementOf(key);
  if (!element) return { obstacle: 'it left the page' };
  if (press && lineage(element).some((link) => link.matches(DISABLED) && link.localName !== 'fieldset')) {
    return { obstacle: 'it is disabled' };
  }
  const labels = isNativeField(element) ? [...(element.labels ?? [])].filter(isShown) : [];
  let result: Aim = { obstacle: 'it has no size' };
  for (const surface of [element, ...labels]) {
    for (const scroll of [false, true]) {
      if (scroll) surface.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
      if (await isMoving(surface)) return { obstacle: 'it keeps moving' };
      result = pointOn(surface, element, at);
      if ('obstacle' in result) continue;
      guard = press ? { element } : undefined;
      return result;
    }
  }
  return result;
}

async function isMoving(element: Element): Promise<boolean> {
  if (!lineage(element).some((link) => link.getAnimations().some(({ playState }) => playState === 'running')))
    return false;
  const place = (): string => JSON.stringify(element.getBoundingClientRect());
  const before = place();
  await nextFrame();
  await nextFrame();
  return place() !== before;
}

const INNER_CONTROLS = 'a[href], button, input, select, textarea, [role=button], [role=link], [role=checkbox]';

function pointOn(surface: Element, element: Element, at: Point | undefined): Aim {
  const box = [...surface.getClientRects()].find(({ width, height }) => width > 1 && height > 1);
  if (!box) return { obstacle: 'it has no size' };
  let obstacle = 'it is outside the window';
  for (const { x, y } of at ? [at] : [0.5, 0.25, 0.75, 0.1, 0.9].map((across) => ({ x: across, y: 0.5 }))) {
    const point = {
      x: box.left + Math.min(box.width * x, box.width - 1),
      y: box.top + Math.min(box.height * y, box.height - 1),
    };
    const hit = elementAt(point.x, point.y);
    if (!hit) continue;
    // The middle of a row or a card may be its Delete button.
    const inner = hit.closest(INNER_CONTROLS);
    const isOther =
      !at &&
      inner &&
      inner !== element &&
      element.contains(inner) &&
      tidy(inner.textContent) !== tidy(element.textContent);
    if (reaches(hit, element) && !isOther) return point;
    const words = tidy(hit instanceof HTMLElement ? hit.innerText : '');
    obstacle = `it is covered by <${hit.localName}${hit.id ? `#${hit.id}` : ''}>${words && words.length < 200 ? ` "${words}"` : ''}`;
  }
  return { obstacle };
}
