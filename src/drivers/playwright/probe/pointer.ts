import { DISABLED_CONTROL, GONE, type Obstacle } from '../../obstacle.ts';
import { nextFrame } from './activity.ts';
import { elementOf, keyOf, lineage } from './elements.ts';
import { expectInput } from './guard.ts';
import { tiedLabelsOf } from './names.ts';
import type { Aim, Point, Probe } from './protocol.ts';
import { inTheWay, RECORDS } from './reach.ts';
import { DISABLED, isDrawnDisabled, tidy } from './semantics.ts';
import { untilStarted } from './start-up.ts';
import { isShown } from './visibility.ts';

const NO_SIZE: Obstacle = { obstacle: 'unreachable', why: 'it has no size' };
const MAX_WORDS_TRIED = 4;
const SPOTS = [0.5, 0.15, 0.85].flatMap((y) => [0.5, 0.25, 0.75, 0.1, 0.9].map((x) => ({ x, y })));
/** As it lies, then wherever a sticky header or footer leaves it free. */
const PLACES = [undefined, 'center', 'end', 'start'] as const;

export const aim: Probe['aim'] = async (key, { at, press }) => {
  const element = elementOf(key);
  if (!element || (press && (await untilStarted(element, 'press')))) return GONE;
  const isOff = (link: Element): boolean =>
    (link.matches(DISABLED) && link.localName !== 'fieldset') || isDrawnDisabled(link, getComputedStyle(link).cursor);
  if (press && lineage(element).some(isOff)) return DISABLED_CONTROL;
  const labels = element.matches('input, select, textarea, button') ? tiedLabelsOf(element).filter(isShown) : [];
  const record = element.closest(RECORDS) ?? element;
  const words = record.textContent;
  let result: Aim = NO_SIZE;
  for (const block of PLACES) {
    for (const surface of [element, ...labels]) {
      if (block) surface.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
      if (await isMoving(surface)) return { obstacle: 'unreachable', why: 'it keeps moving' };
      result = pointOn(surface, element, at);
      if ('obstacle' in result) continue;
      // A virtual list gives its elements to other records as it scrolls.
      const arrives = (event: Event): boolean =>
        event instanceof MouseEvent &&
        !inTheWay(element, event.clientX, event.clientY, true) &&
        (!block || record.textContent === words);
      if (press) expectInput(element, 'press', arrives);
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

/** The middles of its first few runs of text, which is where a person points in an item that holds other items. */
function* wordsOf(element: Element): Generator<Point> {
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let tried = 0; tried < MAX_WORDS_TRIED && texts.nextNode(); ) {
    range.selectNode(texts.currentNode);
    const [box] = tidy(texts.currentNode.textContent) ? range.getClientRects() : [];
    if (!box) continue;
    tried++;
    yield { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  }
}

function pointOn(surface: Element, element: Element, at: Point | undefined): Aim {
  const box = [...surface.getClientRects()].find(({ width, height }) => width > 1 && height > 1);
  if (!box) return NO_SIZE;
  const inBox = ({ x, y }: Point): Point => ({
    x: box.left + Math.min(box.width * x, box.width - 1),
    y: box.top + Math.min(box.height * y, box.height - 1),
  });
  const [middle, ...around] = (at ? [at] : SPOTS).map(inBox);
  let cover: Element | undefined;
  for (const points of [middle ? [middle] : [], at ? [] : wordsOf(surface), around]) {
    for (const point of points) {
      const other = inTheWay(element, point.x, point.y, at !== undefined);
      if (!other) return point;
      if (other !== 'outside') cover ??= other;
    }
  }
  if (cover && element.contains(cover))
    return { obstacle: 'wrong-kind', why: 'a click on it would land on a control inside it' };
  return cover ? coveredBy(cover) : { obstacle: 'unreachable', why: 'it is outside the window' };
}

export function coveredBy(cover: Element): Obstacle {
  const words = tidy(cover instanceof HTMLElement ? cover.innerText : '');
  const why = `it is covered by <${cover.localName}${cover.id ? `#${cover.id}` : ''}>${words && words.length < 200 ? ` "${words}"` : ''}`;
  return { obstacle: 'covered', why };
}

export const thumb: Probe['thumb'] = (key) => {
  const slider = elementOf(key);
  if (!slider) return undefined;
  const { width, height } = slider.getBoundingClientRect();
  const isOwnTrack =
    slider instanceof HTMLInputElement &&
    slider.parentElement?.offsetWidth !== 1 &&
    Math.max(width, height) > 2 * Math.min(width, height) &&
    Math.min(width, height) > 1;
  const isUpright = slider.ariaOrientation === 'vertical' || (isOwnTrack && height > width);
  // A kit hides the browser's slider inside the thumb that it draws.
  const held =
    slider instanceof HTMLInputElement && !isOwnTrack
      ? (lineage(slider)
          .slice(1, 4)
          .find((link) => link.clientWidth > 1) ?? slider)
      : slider;
  return { key: keyOf(held), isUpright };
};
