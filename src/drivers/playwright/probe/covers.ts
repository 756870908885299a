import type { Unreadable } from '../../../sight/node.ts';
import { type Area, encloses, isEmpty, overlap } from './areas.ts';
import { alphaOf, isFloating, type Style, TRANSPARENT } from './style.ts';
import { isInTopLayer, type Surroundings } from './surroundings.ts';

const SCROLLBAR_PX = 20;
/** About what the top and the bottom of a line leave free of ink. */
const SLACK_PX = 2;

/** An opaque layer, such as a splash screen, a veil or the front card of a stack. */
export interface Cover {
  around: Surroundings;
  colour: string;
  /** Left out, if it fills the window. */
  area?: Area;
  /** Set, if it is the element's `::before` or `::after`. */
  pseudo?: { isAfter: boolean; z: number };
}

/** An element's own text, and where that is drawn. */
export interface DrawnText {
  around: Surroundings;
  place: Area;
}

function isOpaque(style: CSSStyleDeclaration): boolean {
  const { backgroundColor, backgroundImage } = style;
  const isSolidGradient =
    /^\w+-gradient/.test(backgroundImage) && !/rgba\(|\//.test(backgroundImage) && style.backgroundSize === 'auto';
  if (alphaOf(backgroundColor) < 1 && !isSolidGradient) return false;
  const { opacity, visibility, mixBlendMode, clipPath, maskImage, backgroundClip } = style;
  return (
    opacity === '1' &&
    visibility === 'visible' &&
    mixBlendMode === 'normal' &&
    clipPath === 'none' &&
    maskImage === 'none' &&
    backgroundClip !== 'text'
  );
}

const fillsWindow = (box: Area): boolean =>
  encloses(box, { left: 0, top: 0, right: innerWidth - SCROLLBAR_PX, bottom: innerHeight - SCROLLBAR_PX }, SLACK_PX);

/** A menu or a toast has words and covers only a part of its box, and anyone can move past it. */
export function asCover(around: Surroundings): Cover | undefined {
  const { element, style, parent, placer } = around;
  const isStacked =
    !isFloating(style) && parent?.style.display.endsWith('grid') && style.computed.gridRowStart !== 'auto';
  if (!(isFloating(style) || isStacked) || !isOpaque(style.computed)) return undefined;
  const box = overlap(element.getBoundingClientRect(), around.area);
  const colour = style.backgroundColor;
  if (style.position === 'fixed' && !placer) return fillsWindow(box) ? { around, colour } : undefined;
  if (box.right - box.left < 12 || box.bottom - box.top < 8) return undefined;
  const whole = placer && overlap(placer.element.getBoundingClientRect(), placer.inside);
  const fillsBox = whole ? encloses(box, whole, SLACK_PX) : fillsWindow(box);
  return isStacked || fillsBox || !element.textContent.trim() ? { around, colour, area: box } : undefined;
}

/** A layer that a style sheet draws in the element. */
export function drawnCovers(around: Surroundings): Cover[] {
  if (around.style.position === 'static') return [];
  return ['::before', '::after'].flatMap((name) => {
    const style = getComputedStyle(around.element, name);
    if (style.content === 'none' || style.position !== 'absolute' || style.display === 'none') return [];
    if ([style.transform, style.scale, style.translate].some((value) => value !== 'none') || !isOpaque(style))
      return [];
    const box = around.element.getBoundingClientRect();
    const [x = 0, y = 0, width = 0, height = 0] = [style.left, style.top, style.width, style.height].map(
      Number.parseFloat,
    );
    const area = overlap(new DOMRect(box.left + x, box.top + y, width, height), around.inside);
    const pseudo = { isAfter: name === '::after', z: Number(style.zIndex) || 0 };
    return isEmpty(area) ? [] : { around, colour: style.backgroundColor, area, pseudo };
  });
}

/** A tinted layer over the whole window. */
export function isBackdrop(element: Element, { position, backgroundColor, opacity }: Style): boolean {
  if (position !== 'fixed' || backgroundColor === TRANSPARENT) return false;
  const { width, height } = element.getBoundingClientRect();
  const isTinted = !backgroundColor.startsWith('rgb(') || opacity !== '1';
  return isTinted && width > innerWidth * 0.9 && height > innerHeight * 0.9;
}

/** What is not positioned is painted after layers below zero, and before all others. */
const IN_FLOW = -0.5;

/** Its z-index, if it is painted as a whole, with all that is in it. */
function stackLevel({ element, style, parent }: Surroundings): number | undefined {
  const { position, opacity, filter, computed } = style;
  if (isFloating(style) && isInTopLayer(element)) return Number.POSITIVE_INFINITY;
  const takesIndex = position !== 'static' || /grid|flex/.test(parent?.style.display ?? '');
  if (takesIndex && computed.zIndex !== 'auto') return Number(computed.zIndex);
  const { transform, translate, scale, rotate, perspective, clipPath, maskImage, isolation, contain } = computed;
  const isWhole =
    /fixed|sticky/.test(position) ||
    opacity !== '1' ||
    [filter, transform, translate, scale, rotate, perspective, clipPath, maskImage].some((value) => value !== 'none') ||
    isolation === 'isolate' ||
    computed.transformStyle === 'preserve-3d' ||
    computed.contentVisibility !== 'visible' ||
    /layout|paint|strict|content/.test(contain);
  return isWhole ? 0 : undefined;
}

interface Layer {
  element: Element;
  z: number;
}

/** The layers that an element is painted in, outermost first. */
function layersOf(start: Surroundings, isPlaced: boolean): Layer[] {
  const layers: Layer[] = [];
  let isInLayer = isPlaced;
  for (let link: Surroundings | undefined = start; link; link = link.parent) {
    // A positioned box with no z-index holds only what is in its flow.
    const z = stackLevel(link) ?? (link.style.position === 'static' || isInLayer ? undefined : 0);
    if (z === undefined) continue;
    layers.unshift({ element: link.element, z });
    isInLayer = true;
    if (z === Number.POSITIVE_INFINITY) break;
  }
  return layers;
}

/** By the order of painting, which unlike a hit test is known off the screen, and for what lets the pointer through. */
function liesOver({ around, pseudo }: Cover, text: Surroundings): boolean {
  const own = { element: around.element, z: pseudo?.z ?? IN_FLOW };
  const covers = [...layersOf(around, pseudo !== undefined), own];
  const texts = [...layersOf(text, false), { element: text.element, z: IN_FLOW }];
  const at = covers.findIndex((layer, index) => layer === own || layer.element !== texts[index]?.element);
  const [upper, lower] = [covers[at], texts[at]];
  if (!upper || !lower) return false;
  if (upper.z !== lower.z) return upper.z > lower.z;
  if (pseudo && upper === own && around.element.contains(lower.element)) return pseudo.isAfter;
  return Boolean(lower.element.compareDocumentPosition(upper.element) & Node.DOCUMENT_POSITION_FOLLOWING);
}

function chainOf(start: Surroundings): Surroundings[] {
  const chain: Surroundings[] = [];
  for (let link: Surroundings | undefined = start; link; link = link.parent) chain.push(link);
  return chain;
}

/** Whether the cover hides the text, by lying over it, or under it in the same colour. */
export function effectOf(cover: Cover, { around, place }: DrawnText): Unreadable['why'] | undefined {
  // Text that scrolls under a cover is hidden only if all of its pane is.
  const pane = around.pane === cover.around.pane ? undefined : around.pane;
  if (cover.area && !pane && !encloses(cover.area, place, SLACK_PX)) return undefined;
  const chain = chainOf(around);
  // A cover in a pane reaches past that only as far as it could be scrolled.
  if (cover.area && cover.around.pane && !chain.some(({ element }) => element === cover.around.pane)) return undefined;
  if (!cover.pseudo && chain.includes(cover.around)) return undefined;
  if (cover.area && pane && !encloses(cover.area, pane.getBoundingClientRect(), SLACK_PX)) return undefined;
  const apart = chainOf(cover.around).filter((link) => !chain.includes(link));
  if (apart.some(({ style }) => style.opacity !== '1' || style.filter.includes('opacity'))) return undefined;
  if (liesOver(cover, around)) return 'covered';
  if (around.style.computed.webkitTextFillColor !== cover.colour || around.style.computed.textShadow !== 'none')
    return undefined;
  const stack = document.elementsFromPoint((place.left + place.right) / 2, (place.top + place.bottom) / 2);
  const [own, its] = [stack.indexOf(around.element), stack.indexOf(cover.around.element)];
  const isClear = (layer: Element): boolean => {
    const { backgroundColor, backgroundImage } = getComputedStyle(layer);
    const isPlain = backgroundImage === 'none' && !layer.matches('img, video, canvas, svg');
    return isPlain && (layer === cover.around.element || backgroundColor === TRANSPARENT);
  };
  return own >= 0 && its > own && stack.slice(own, its + 1).every(isClear) ? 'camouflaged' : undefined;
}
