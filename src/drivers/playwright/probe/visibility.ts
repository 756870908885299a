import { type Area, EVERYWHERE, isEmpty, overlap } from './areas.ts';
import { lineage } from './elements.ts';
import { oncePerMoment } from './moment.ts';
import { type Style, styleOf } from './style.ts';
import { type Surroundings, surroundingsOf } from './surroundings.ts';

const LEAVING_MS = 600;
const SMALLEST_LINE_PX = 3;
export const FAINTEST = 0.02;

const isAnimated = (element: Element): boolean =>
  element.getAnimations().some(({ playState }) => playState === 'running');

/** What has faded out may still run another transition, as of its visibility. */
export const isFading = (element: Element): boolean =>
  element
    .getAnimations()
    .some(
      ({ playState, effect }) =>
        playState === 'running' &&
        effect instanceof KeyframeEffect &&
        effect.getKeyframes().some((frame) => 'opacity' in frame),
    );

/** What is fading or folding away has had its day, though it is drawn for a few more frames. */
export const leavingIn = (root: DocumentOrShadowRoot | undefined): Element[] =>
  root === document ? oncePerMoment(leavingInDocument) : findLeaving(root);

const leavingInDocument = (): Element[] => findLeaving(document);

function findLeaving(root: DocumentOrShadowRoot | undefined): Element[] {
  return (root?.getAnimations() ?? []).flatMap(({ effect, playState }) => {
    if (playState !== 'running' || !(effect instanceof KeyframeEffect) || effect.pseudoElement) return [];
    const { endTime, direction } = effect.getComputedTiming();
    if (Number(endTime) > LEAVING_MS) return [];
    const end = effect.getKeyframes().at(direction === 'reverse' ? 0 : -1);
    return (end?.opacity === '0' || end?.height === '0px') && effect.target ? effect.target : [];
  });
}

/** The surroundings of an element. Nothing, when it and everything in it is out of sight, wherever that is placed. */
export function enter(element: Element, style: Style, parent: Surroundings | undefined): Surroundings | undefined {
  if (style.display === 'none') return undefined;
  const around = surroundingsOf(element, style, parent);
  if (!isPaintedOut(around)) return around;
  // Something that is fading in is about to be seen.
  return (Number(style.opacity) < FAINTEST ? isFading : isAnimated)(element) ? around : undefined;
}

/** Something that is sliding or growing in is about to be seen too, unless it is in a frame, as a carousel's slides are. */
export function letIn(around: Surroundings): void {
  const { element, parent } = around;
  if (parent?.overflows || !isEmpty(overlap(element.getBoundingClientRect(), around.area))) return;
  if (around.inside === around.area) around.inside = EVERYWHERE;
  around.area = EVERYWHERE;
}

function isPaintedOut(around: Surroundings): boolean {
  const { display, opacity, filter, contentVisibility } = around.style;
  if (display === 'contents') return false;
  if (Number(opacity) < FAINTEST || (filter !== 'none' && /opacity\(0(\.0[01]\d*)?\)/.test(filter))) return true;
  if (contentVisibility === 'hidden' && display !== 'table') return true;
  return (around.stencil !== undefined && isEmpty(around.stencil)) || isTurnedAway(around);
}

/** The back of a card that flips. Its parents turn it too, where they share its space. Mid-turn, no side counts. */
function isTurnedAway({ style, parent }: Surroundings): boolean {
  if (style.display === 'inline' || style.computed.backfaceVisibility !== 'hidden') return false;
  let turn = new DOMMatrix(style.computed.transform);
  for (let link = parent; link?.style.computed.transformStyle === 'preserve-3d'; link = link.parent) {
    if (isAnimated(link.element)) return true;
    turn = new DOMMatrix(link.style.computed.transform).multiply(turn);
  }
  return turn.m33 < 0;
}

/** Whether its own box can be seen. One of no size, such as an empty cell, is `blank` where it could be. */
export function sightOfBox({ element, style, area, inside }: Surroundings): 'seen' | 'blank' | undefined {
  if (isEmpty(area)) return undefined;
  if (style.display === 'contents' || area === EVERYWHERE) return 'blank';
  if (isEmpty(inside)) return undefined;
  const box = element.getBoundingClientRect();
  if (!isEmpty(overlap(box, area))) return 'seen';
  const isShrunk = element instanceof HTMLElement && element.offsetWidth > 1 && element.offsetHeight > 1;
  const { left, top, right, bottom } = overlap(box, area);
  return isEmpty(box) && !isShrunk && left <= right && top <= bottom ? 'blank' : undefined;
}

const range = new Range();

/** The part of a run of text that can be seen, if any. */
export function placeOfText(text: Text, { inside }: Surroundings): Area | undefined {
  range.selectNodeContents(text);
  const box = range.getBoundingClientRect();
  const seen = overlap(box, inside);
  // The top and the bottom of a line hold no ink.
  const isSliver = seen.bottom - seen.top < Math.min(box.height / 4, 4);
  return isEmpty(seen) || isSliver || box.height < SMALLEST_LINE_PX ? undefined : seen;
}

/** The surroundings of an element's parent. `false`, when an ancestor conceals it. */
export function enterAncestors(element: Element): Surroundings | undefined | false {
  let around: Surroundings | undefined;
  for (const ancestor of lineage(element).slice(1).reverse()) {
    around = enter(ancestor, styleOf(ancestor), around);
    if (!around) return false;
    if (isAnimated(ancestor)) letIn(around);
  }
  return around;
}

export function isShown(element: Element): boolean {
  const parent = enterAncestors(element);
  const around = parent !== false && enter(element, styleOf(element), parent);
  return Boolean(around && around.style.visibility === 'visible' && sightOfBox(around));
}
