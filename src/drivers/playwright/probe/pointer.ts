import { nextFrame } from './activity.ts';
import { elementAt, elementOf, handles, lineage, reaches } from './elements.ts';
import { expectInput } from './guard.ts';
import type { Aim, Point, Probe } from './protocol.ts';
import { DISABLED, DROPDOWN_INPUT, isNativeField, tidy } from './semantics.ts';
import { isShown } from './visibility.ts';

const INNER_CONTROLS = 'a[href], button, input, select, textarea, [role=button], [role=link], [role=checkbox]';
const RECORDS = 'tr, li, [role=row], [role=listitem]';
const SPOTS = [0.5, 0.15, 0.85].flatMap((y) => [0.5, 0.25, 0.75, 0.1, 0.9].map((x) => ({ x, y })));
/** As it lies, then wherever a sticky header or footer leaves it free. */
const PLACES = [undefined, 'center', 'end', 'start'] as const;

export const aim: Probe['aim'] = async (key, { at, press }) => {
  const element = elementOf(key);
  if (!element) return { obstacle: 'it left the page' };
  if (press && lineage(element).some((link) => link.matches(DISABLED) && link.localName !== 'fieldset')) {
    return { obstacle: 'it is disabled' };
  }
  const labels = isNativeField(element) ? [...(element.labels ?? [])].filter(isShown) : [];
  const record = element.closest(RECORDS) ?? element;
  const words = record.textContent;
  let result: Aim = { obstacle: 'it has no size' };
  for (const block of PLACES) {
    for (const surface of [element, ...labels]) {
      if (block) surface.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
      if (await isMoving(surface)) return { obstacle: 'it keeps moving' };
      result = pointOn(surface, element, at);
      if ('obstacle' in result) continue;
      // A virtual list gives its elements to other records as it scrolls.
      if (press) expectInput(element, 'press', () => !block || record.textContent === words);
      return { ...result, scrolled: block !== undefined };
    }
  }
  return result;
};

/** What pulses or floats for ever is pressed as it is. */
async function isMoving(element: Element): Promise<boolean> {
  const willStop = ({ playState, effect }: Animation): boolean =>
    playState === 'running' && Number.isFinite(effect?.getComputedTiming().endTime);
  if (!lineage(element).some((link) => link.getAnimations().some(willStop))) return false;
  const place = (): string => JSON.stringify(element.getBoundingClientRect());
  const before = place();
  await nextFrame();
  await nextFrame();
  return place() !== before;
}

/** The middle of a row or a card may be its Delete button. */
function isOtherControl(hit: Element, element: Element): boolean {
  const chain = lineage(hit);
  if (hit.matches(DROPDOWN_INPUT) && element.querySelectorAll('input').length === 1 && !element.matches(RECORDS))
    return false;
  if (element.matches(INNER_CONTROLS) && !hit.closest(INNER_CONTROLS)?.parentElement?.closest(INNER_CONTROLS))
    return false;
  return chain
    .slice(0, Math.max(0, chain.indexOf(element)))
    .some(
      (link) =>
        (link.matches(INNER_CONTROLS) || (handles(link, 'click') && link.localName !== 'td')) &&
        tidy(link.textContent) !== tidy(element.textContent),
    );
}

function pointOn(surface: Element, element: Element, at: Point | undefined): Aim {
  const box = [...surface.getClientRects()].find(({ width, height }) => width > 1 && height > 1);
  if (!box) return { obstacle: 'it has no size' };
  let obstacle: string | undefined;
  for (const { x, y } of at ? [at] : SPOTS) {
    const point = {
      x: box.left + Math.min(box.width * x, box.width - 1),
      y: box.top + Math.min(box.height * y, box.height - 1),
    };
    const hit = elementAt(point.x, point.y);
    if (!hit) continue;
    if (reaches(hit, element) && (at || !isOtherControl(hit, element))) return point;
    obstacle ??= coveredBy(hit);
  }
  return { obstacle: obstacle ?? 'it is outside the window' };
}

export function coveredBy(cover: Element): string {
  const words = tidy(cover instanceof HTMLElement ? cover.innerText : '');
  return `it is covered by <${cover.localName}${cover.id ? `#${cover.id}` : ''}>${words && words.length < 200 ? ` "${words}"` : ''}`;
}
