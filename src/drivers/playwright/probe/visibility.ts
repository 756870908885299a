import type { Rgb } from '../../../sight/node.ts';
import { type Area, EVERYWHERE, encloses, isEmpty, overlap } from './areas.ts';
import { COLOUR, paint, WHITE } from './colour.ts';
import { lineage, parentOf, renderedChildren } from './elements.ts';
import { oncePerMoment } from './moment.ts';
import { alphaOf, type Style, styleOf, TRANSPARENT } from './style.ts';
import { chainOf, type Surroundings, surroundingsOf } from './surroundings.ts';

const LEAVING_MS = 600;
const SMALLEST_LINE_PX = 3;
const INKLESS_PX = 2;
const FAINTEST = 0.02;
const MAX_NEIGHBOURS = 50;

const isAnimated = (element: Element): boolean =>
  element.getAnimations().some(({ playState }) => playState === 'running');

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
  return isAnimated(element) ? around : undefined;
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

/** Whether the element's own text, which lies at `place`, is drawn so that it stands out. */
export function showsText(around: Surroundings, place: Area): boolean {
  const { visibility, computed } = around.style;
  if (visibility !== 'visible') return false;
  if (around.opacity < FAINTEST && !chainOf(around).some(({ element }) => isAnimated(element))) return false;
  const ink = computed.webkitTextFillColor;
  const isClear = !ink.startsWith('rgb(') && alphaOf(ink) < FAINTEST;
  // Most text is told from the nearest background at once.
  if (!isClear && isPlainToSee(ink, around.ground)) return true;
  if (around.element instanceof SVGElement || computed.textShadow !== 'none') return true;
  if (computed.webkitTextStrokeWidth !== '0px') return true;
  if (isClear) return lineage(around.element).some((link) => getComputedStyle(link).backgroundClip === 'text');
  const behind = colourBehind(around, place);
  return !behind || standsOut(ink, behind) || mayHaveBackdrop(around, place, ink);
}

const contrastOn = (behind: Rgb, ink: string): number =>
  Math.max(...paint(behind, ink).map((level, at) => Math.abs(level - (behind[at] ?? 0)))) / 255;

const standsOut = (ink: string, behind: Rgb): boolean => contrastOn(behind, ink) > FAINTEST;

/** How far a text's colour is from that behind it, from 0 to 1. In full, where more than those two sets it off. */
export function contrastOf(around: Surroundings, place: Area): number {
  const { webkitTextFillColor: ink, textShadow, webkitTextStrokeWidth } = around.style.computed;
  if (around.element instanceof SVGElement || textShadow !== 'none' || webkitTextStrokeWidth !== '0px') return 1;
  const behind = colourBehind(around, place);
  return behind && standsOut(ink, behind) ? contrastOn(behind, ink) : 1;
}

const plainToSee = new Map<string, boolean>();

/** On the nearest background, and on the page too, in case it lies outside that. */
function isPlainToSee(ink: string, ground = TRANSPARENT): boolean {
  const isPlain = plainToSee.get(ink + ground) ?? [WHITE, paint(WHITE, ground)].every((on) => standsOut(ink, on));
  plainToSee.set(ink + ground, isPlain);
  return isPlain;
}

/** Nothing, when that is no plain colour. */
function colourBehind(around: Surroundings, drawn: Area): Rgb | undefined {
  let place = drawn;
  const layers: string[] = [];
  for (const { element, style, parent, inside, area } of chainOf(around)) {
    // What is scrolled out of a box is seen only in that box.
    const frame = inside !== area && /auto|scroll/.test(style.overflow) && element.getBoundingClientRect();
    if (frame && !encloses(frame, place, INKLESS_PX)) place = frame;
    const isPlain = style.computed.backgroundImage === 'none';
    if ((isPlain && style.backgroundColor === TRANSPARENT) || style.visibility !== 'visible') continue;
    // A scroller's background stays behind whatever is scrolled into it, and the page's fills the window.
    const box = !parent?.parent || inside !== area ? EVERYWHERE : element.getBoundingClientRect();
    if (isEmpty(overlap(box, place))) continue;
    if (!isPlain || !encloses(box, place, INKLESS_PX)) return undefined;
    layers.unshift(style.backgroundColor);
    if (alphaOf(style.backgroundColor) === 1) return layers.reduce(paint, WHITE);
  }
  const isDark = [getComputedStyle(document.documentElement), around.style.computed].some(({ colorScheme }) =>
    colorScheme.includes('dark'),
  );
  return isDark ? undefined : layers.reduce(paint, WHITE);
}

/** White text on a white page may still lie over a picture that is not its ancestor. */
function mayHaveBackdrop(around: Surroundings, place: Area, ink: string): boolean {
  const paints = (part: Element, pseudo?: string): boolean => {
    const { backgroundColor, backgroundImage, boxShadow } = getComputedStyle(part, pseudo);
    const isMedia = !pseudo && part.matches('img, picture, video, canvas, svg, iframe');
    const fills = [backgroundColor, ...(backgroundImage.match(COLOUR) ?? [])];
    const differs = fills.some((fill) => standsOut(fill, paint(WHITE, ink)));
    return isMedia || backgroundImage.includes('url(') || boxShadow !== 'none' || differs;
  };
  const liesThere = (part: Element): boolean =>
    part.checkVisibility() && !isEmpty(overlap(part.getBoundingClientRect(), place));
  const hasLayer = (part: Element): boolean =>
    ['::before', '::after'].some(
      (pseudo) => getComputedStyle(part, pseudo).position !== 'static' && paints(part, pseudo),
    );
  // A picture that comes later is painted over the text, unless one of them is moved to another layer.
  const liesOver = (part: Element): boolean => {
    const isLater = around.element.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING;
    if (!isLater || !part.matches('img, video, canvas, svg')) return false;
    const isPlain = (link: Element, mayBePlaced: boolean): boolean => {
      const { zIndex, position, transform } = getComputedStyle(link);
      return zIndex === 'auto' && (mayBePlaced || (position === 'static' && transform === 'none'));
    };
    return (
      lineage(part).every((link) => link.contains(around.element) || isPlain(link, true)) &&
      lineage(around.element).every((link) => link.contains(part) || isPlain(link, false))
    );
  };
  // Nothing from outside gets between a background and the text in its flow.
  const chain = chainOf(around);
  const end = chain.findIndex(({ style }) => style.position !== 'static' || style.backgroundColor.startsWith('rgb('));
  const ground = chain[end]?.style.backgroundColor.startsWith('rgb(') ? chain[end] : undefined;
  return chain.slice(0, ground ? end + 1 : undefined).some(
    ({ element: link }) =>
      hasLayer(link) ||
      (link === ground?.element ? [] : renderedChildren(parentOf(link) ?? link))
        .filter((sibling): sibling is Element => sibling instanceof Element && sibling !== link)
        .flatMap((sibling) => [sibling, ...[...sibling.querySelectorAll('*')].slice(0, MAX_NEIGHBOURS)])
        .some(
          (part) => liesThere(part) && !liesOver(part) && (paints(part) || hasLayer(part) || part.shadowRoot !== null),
        ),
  );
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
