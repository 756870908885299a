import type { Rgb } from '../../../sight/node.ts';
import { type Area, EVERYWHERE, encloses, isEmpty, overlap } from './areas.ts';
import { COLOUR, paint, WHITE } from './colour.ts';
import { lineage, parentOf, renderedChildren } from './elements.ts';
import { ofLayers, ofPicture, PICTURES } from './opacity.ts';
import { liesOver } from './paint-order.ts';
import { alphaOf, styleOf, TRANSPARENT } from './style.ts';
import { chainOf, type Surroundings } from './surroundings.ts';
import { enter, enterAncestors, FAINTEST, isFading } from './visibility.ts';

// Whether a text stands out from what lies behind it.

const INKLESS_PX = 2;
const MAX_NEIGHBOURS = 50;
/** Text with less contrast than this is lost under the lightest tint, and on many screens. */
const PALE = 0.08;
const SAMPLES = [0.1, 0.3, 0.5, 0.7, 0.9];

export type Ink = 'seen' | 'in doubt' | undefined;

const contrastOn = (behind: Rgb, ink: string): number =>
  Math.max(...paint(behind, ink).map((level, at) => Math.abs(level - (behind[at] ?? 0)))) / 255;

const standsOut = (ink: string, behind: Rgb): boolean => contrastOn(behind, ink) > FAINTEST;

const isOutlined = ({ element, style: { computed } }: Surroundings): boolean =>
  element instanceof SVGElement || computed.textShadow !== 'none' || computed.webkitTextStrokeWidth !== '0px';

/** For the element's own text, which lies at `place`. Nothing, if that can't be seen. */
export function inkOf(around: Surroundings, place: Area): Ink {
  const { visibility, computed } = around.style;
  if (visibility !== 'visible') return undefined;
  const opacity = around.opacity < 1 && chainOf(around).some(({ element }) => isFading(element)) ? 1 : around.opacity;
  if (opacity < FAINTEST) return undefined;
  const at = (contrast: number): Ink => (contrast * opacity < PALE ? 'in doubt' : 'seen');
  const ink = computed.webkitTextFillColor;
  const isClear = !ink.startsWith('rgb(') && alphaOf(ink) < FAINTEST;
  // Most text is told from the nearest background at once.
  if (!isClear && at(leastContrast(ink, around.ground)) === 'seen') return 'seen';
  if (isOutlined(around)) return at(1);
  if (isClear)
    return lineage(around.element).some((link) => getComputedStyle(link).backgroundClip === 'text') ? at(1) : undefined;
  const behind = colourBehind(around, place);
  const contrast = behind ? contrastOn(behind, ink) : 1;
  if (contrast >= PALE) return at(contrast);
  const backdrop = backdropOf(around, place, ink);
  return backdrop === 'seen' ? at(1) : contrast > FAINTEST ? 'in doubt' : backdrop;
}

/** How far a text's colour is from that behind it, from 0 to 1. In full, where more than those two sets it off. */
export function contrastOf(around: Surroundings, place: Area): number {
  const ink = around.style.computed.webkitTextFillColor;
  const behind = isOutlined(around) ? undefined : colourBehind(around, place);
  return (behind && standsOut(ink, behind) ? contrastOn(behind, ink) : 1) * Math.max(around.opacity, PALE);
}

const contrasts = new Map<string, number>();

/** On the nearest background, and on the page too, in case it lies outside that. */
function leastContrast(ink: string, ground = TRANSPARENT): number {
  const least = contrasts.get(ink + ground) ?? Math.min(contrastOn(WHITE, ink), contrastOn(paint(WHITE, ground), ink));
  contrasts.set(ink + ground, least);
  return least;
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

function fills(part: Element, ink: string, pseudo?: string): boolean {
  const { backgroundColor, backgroundImage, boxShadow } = getComputedStyle(part, pseudo);
  const colours = [backgroundColor, ...(backgroundImage.match(COLOUR) ?? [])];
  return (
    boxShadow !== 'none' ||
    (pseudo !== undefined && backgroundImage.includes('url(')) ||
    colours.some((colour) => standsOut(colour, paint(WHITE, ink)))
  );
}

const hasPicture = (part: Element): boolean =>
  PICTURES.has(part.localName) || getComputedStyle(part).backgroundImage.includes('url(');

/** A picture that is still loading, or that can't be read, is taken to paint. */
function isClearAt(part: Element, { left, right, top, bottom }: Area, text: Element): boolean {
  if (part instanceof HTMLImageElement && !part.complete) return false;
  const [style, box] = [getComputedStyle(part), part.getBoundingClientRect()];
  const at = PICTURES.has(part.localName)
    ? ofPicture(part, style, box)
    : ofLayers(style.backgroundImage, style.backgroundSize, style.backgroundRepeat, box);
  return SAMPLES.every((share) => at(left + (right - left) * share, (top + bottom) / 2, text)[1] < PALE);
}

/** Whether it is painted after the backgrounds around the text, and before the text. */
function liesBehind(around: Surroundings, text: Surroundings, pseudo?: '::before' | '::after'): boolean {
  const chain = chainOf(text);
  const apart = chainOf(around).filter(({ element }) => !chain.some((link) => link.element === element));
  const z = Number(getComputedStyle(around.element, pseudo).zIndex) || 0;
  if (liesOver({ around, pseudo: pseudo && { isAfter: pseudo === '::after', z } }, text, apart)) return false;
  const isGround = ({ style, parent }: Surroundings): boolean =>
    style.backgroundColor.startsWith('rgb(') && parent?.parent !== undefined;
  return !around.sunk || !chain.some((link) => isGround(link) && liesOver({ around: link }, around, []));
}

/** White text on a white page may still lie on a picture that is not its ancestor. What lies over it is no help. */
function backdropOf(text: Surroundings, place: Area, ink: string): Ink {
  const layersOf = (part: Element): ('::before' | '::after')[] =>
    (['::before', '::after'] as const).filter(
      (pseudo) => getComputedStyle(part, pseudo).position !== 'static' && fills(part, ink, pseudo),
    );
  const byPart = (part: Element): Ink => {
    if (!part.checkVisibility() || isEmpty(overlap(part.getBoundingClientRect(), place))) return undefined;
    if (part.shadowRoot) return 'seen';
    const [layers, isFilled] = [layersOf(part), fills(part, ink)];
    const parent = (layers.length > 0 || isFilled || hasPicture(part)) && enterAncestors(part);
    const around = parent !== false && enter(part, styleOf(part), parent);
    // Other words behind it may bring out some of its strokes.
    const byWords = [...part.childNodes].some((child) => child instanceof Text && child.data.trim())
      ? 'in doubt'
      : undefined;
    if (!around) return byWords;
    if (layers.some((pseudo) => liesBehind(around, text, pseudo))) return 'seen';
    if (!(isFilled || hasPicture(part)) || !liesBehind(around, text)) return byWords;
    return isFilled || !isClearAt(part, place, text.element) ? 'seen' : 'in doubt';
  };
  // Nothing from outside gets between a background and the text in its flow.
  const chain = chainOf(text);
  const end = chain.findIndex(({ style }) => style.position !== 'static' || style.backgroundColor.startsWith('rgb('));
  const ground = chain[end]?.style.backgroundColor.startsWith('rgb(') ? chain[end] : undefined;
  let best: Ink;
  for (const link of chain.slice(0, ground ? end + 1 : undefined)) {
    const { element } = link;
    if (layersOf(element).some((pseudo) => liesBehind(link, text, pseudo))) return 'seen';
    const parent = link === ground ? undefined : parentOf(element);
    const parts = (parent ? renderedChildren(parent) : [])
      .filter((sibling): sibling is Element => sibling instanceof Element && sibling !== element)
      .flatMap((sibling) => [sibling, ...[...sibling.querySelectorAll('*')].slice(0, MAX_NEIGHBOURS)]);
    for (const part of parts) {
      best = byPart(part) ?? best;
      if (best === 'seen') return best;
    }
  }
  return best;
}
