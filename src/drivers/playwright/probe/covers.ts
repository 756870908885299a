import type { Unreadable } from '../../../sight/node.ts';
import { type Area, encloses, isEmpty, overlap } from './areas.ts';
import { CLEAR, type Opacity, ofLayers, ofPicture, PICTURES, SOLID, stacked, times } from './opacity.ts';
import { liesOver, type Painter } from './paint-order.ts';
import { byHitTest, throughStencils } from './stencils.ts';
import { alphaOf, isFloating, type Style, TRANSPARENT } from './style.ts';
import { chainOf, isWarped, type Surroundings, UNREADABLE_BLUR_PX } from './surroundings.ts';

const SCROLLBAR_PX = 20;
/** About what the top and the bottom of a line leave free of ink. */
export const SLACK_PX = 2;
const LONGEST_STICKER = 40;
const POPUP = '[role], [popover], [aria-live], dialog, li, a, button, input, select, textarea';

/** Something that may be opaque, such as a splash screen, a picture or the front card of a stack. */
export interface Cover extends Painter {
  style: CSSStyleDeclaration;
  box: DOMRect;
  /** The part of its box that is not cut off. */
  area: Area;
  /** Worked out when a text is first found under it. */
  paint?: (x: number, y: number, text: Element) => Opacity;
}

/** What lies between a text and its reader. */
export interface Obstruction {
  why: Unreadable['why'];
  at(x: number, y: number): Opacity;
  /** The text can be scrolled, and is hidden only if all of this is. */
  over?: Area;
}

const blurs = ({ backdropFilter }: CSSStyleDeclaration): boolean =>
  Number(/blur\(([\d.]+)/.exec(backdropFilter)?.[1]) >= UNREADABLE_BLUR_PX;

const windowArea = (): Area => ({
  left: 0,
  top: 0,
  right: innerWidth - SCROLLBAR_PX,
  bottom: innerHeight - SCROLLBAR_PX,
});

/** `holdsSunk`: it has text in a layer below zero. */
export function asCover(around: Surroundings, holdsSunk: boolean): Cover | undefined {
  const { element, style, parent } = around;
  const { computed, position, backgroundColor } = style;
  const mayHaveImage =
    holdsSunk || position !== 'static' || !element.firstChild || parent?.style.display.endsWith('grid');
  const paints =
    (backgroundColor !== TRANSPARENT && alphaOf(backgroundColor) > 0.9) ||
    PICTURES.has(element.localName) ||
    (mayHaveImage && computed.backgroundImage !== 'none') ||
    (isFloating(style) && blurs(computed));
  // The page's own background is under everything, and a run of text has no one box.
  if (!paints || !parent?.parent || (style.display === 'inline' && !PICTURES.has(element.localName))) return undefined;
  const box = element.getBoundingClientRect();
  const area = overlap(box, around.area);
  return area.right - area.left < 12 || area.bottom - area.top < 8 ? undefined : { around, style: computed, box, area };
}

/** A layer that a style sheet draws in the element. */
export function drawnCovers(around: Surroundings): Cover[] {
  if (around.style.position === 'static') return [];
  return ['::before', '::after'].flatMap((name) => {
    const style = getComputedStyle(around.element, name);
    if (style.content === 'none' || style.position !== 'absolute' || style.display === 'none') return [];
    if ([style.transform, style.scale, style.translate, style.clipPath, style.maskImage].some((it) => it !== 'none'))
      return [];
    const { left, top } = around.element.getBoundingClientRect();
    const [x = 0, y = 0, width = 0, height = 0] = [style.left, style.top, style.width, style.height].map(
      Number.parseFloat,
    );
    const box = new DOMRect(left + x, top + y, width, height);
    const area = overlap(box, around.inside);
    const pseudo = { isAfter: name === '::after', z: Number(style.zIndex) || 0 };
    return isEmpty(area) || style.visibility !== 'visible' ? [] : { around, style, box, area, pseudo };
  });
}

/** A tinted layer over the whole window. */
export function isBackdrop(element: Element, { position, backgroundColor, opacity }: Style): boolean {
  if (backgroundColor === TRANSPARENT) return false;
  const holder = position === 'absolute' && element.parentElement;
  if ((holder ? getComputedStyle(holder).position : position) !== 'fixed') return false;
  const { width, height } = element.getBoundingClientRect();
  const isTinted = !backgroundColor.startsWith('rgb(') || opacity !== '1';
  return isTinted && width > innerWidth * 0.9 && height > innerHeight * 0.9;
}

function paintOf({ around: { element }, style, box, pseudo }: Cover): NonNullable<Cover['paint']> {
  const { backgroundColor, backgroundImage, backgroundSize, backgroundRepeat, backgroundClip } = style;
  if (style.mixBlendMode !== 'normal' || backgroundClip === 'text') return () => CLEAR;
  const alpha = alphaOf(backgroundColor);
  if (alpha === 1 && !(element instanceof SVGElement)) return () => SOLID;
  const layers = [
    ...(backgroundImage === 'none' ? [] : [ofLayers(backgroundImage, backgroundSize, backgroundRepeat, box)]),
    ...(!pseudo && PICTURES.has(element.localName) ? [ofPicture(element, style, box)] : []),
  ];
  return (x, y, text) => {
    const ground: Opacity = element instanceof SVGElement && element.contains(text) ? CLEAR : [alpha, alpha];
    return layers.map((at) => at(x, y, text)).reduce(stacked, ground);
  };
}

/** Whether a reader is stuck with it. Anyone can move past a menu, a toast or a header that stays in view. */
function natureOf({ area }: Cover, apart: Surroundings[], chain: Surroundings[]): Unreadable['why'] | undefined {
  if (apart.some(({ style }) => style.position === 'sticky')) return undefined;
  const lifted = apart.findLast(({ style }) => isFloating(style));
  if (!lifted) return 'painted over';
  if (encloses(area, windowArea(), SLACK_PX) && apart.some(({ placer }) => !placer?.parent?.parent)) return 'covered';
  const { element, placer } = lifted;
  const words = element.textContent.trim();
  if (apart.some(isFixedToWindow)) {
    const canScroll = chain[0]?.pane || (document.scrollingElement?.scrollHeight ?? 0) > innerHeight;
    return words || (canScroll && !chain.some(isFixedToWindow)) ? undefined : 'painted over';
  }
  if (!words) return 'painted over';
  if (!placer || !chain.includes(placer)) return undefined;
  const whole = overlap(placer.element.getBoundingClientRect(), placer.inside);
  if (encloses(area, whole, SLACK_PX)) return isEmpty(whole) ? undefined : 'painted over';
  const isPopup = words.length > LONGEST_STICKER || element.matches(POPUP) || element.querySelector(POPUP);
  return isPopup || !encloses(whole, area, SLACK_PX * 2) ? undefined : 'in doubt';
}

const isFixedToWindow = ({ style, placer }: Surroundings): boolean => style.position === 'fixed' && !placer;

function isInCorner({ box, style }: Cover, x: number, y: number): boolean {
  const radius = style.borderTopLeftRadius;
  const reach = radius.endsWith('%') ? Math.max(box.width, box.height) / 2 : Number.parseFloat(radius) - 4;
  return Math.min(x - box.left, box.right - x) < reach && Math.min(y - box.top, box.bottom - y) < reach;
}

/** The pane that scrolls it. */
export const paneOf = ({ around, pseudo }: Cover): Element | undefined =>
  around.pane === around.element && !pseudo ? around.parent?.pane : around.pane;

/** How the cover may hide the text, by lying over it, or under it in the same colour. */
export function obstructionBy(cover: Cover, text: Surroundings, place: Area): Obstruction | undefined {
  const { around, style, area, pseudo } = cover;
  const chain = chainOf(text);
  const apart = chainOf(around).filter((link) => !chain.includes(link));
  const isOwnDrawing = !apart.length && around.element instanceof SVGSVGElement;
  if (!isOwnDrawing && !liesOver(cover, text, apart))
    return apart.length && isCamouflaged(cover, text, place) ? { why: 'camouflaged', at: () => SOLID } : undefined;
  const nature = natureOf(cover, apart, chain);
  if (!nature) return undefined;
  const isVeil = nature === 'covered' && apart.some(isFixedToWindow);
  // A cover in a pane reaches past that only as far as it could be scrolled.
  const pane = isVeil ? undefined : paneOf(cover);
  if (pane && !chain.some(({ element }) => element === pane)) return undefined;
  const over = isVeil ? windowArea() : text.pane === pane ? undefined : text.pane?.getBoundingClientRect();
  // A dialog may blur the page behind it.
  const isBlur = nature !== 'covered' && blurs(style) && alphaOf(style.backgroundColor) < 1;
  const strength = [...apart.map((link) => link.style.computed), ...(pseudo ? [style] : [])]
    .map(({ opacity, filter }) => Number(opacity) * Number(/opacity\(([\d.]+)/.exec(filter)?.[1] ?? 1))
    .reduce((all, each) => all * each, 1);
  const through = throughStencils(apart, around.element);
  const isAskew = apart.some(isWarped);
  return {
    why: isBlur ? 'blurred' : nature,
    over,
    at(x, y) {
      if (x < area.left || x > area.right || y < area.top || y > area.bottom) return CLEAR;
      cover.paint ??= paintOf(cover);
      const shape = !pseudo && (isAskew || isInCorner(cover, x, y)) ? byHitTest(around.element, x, y) : SOLID;
      const paint = isBlur ? SOLID : cover.paint(x, y, text.element);
      return [paint, shape, through(x, y)].reduce(times, [strength, strength]);
    },
  };
}

function isCamouflaged({ around, style, area }: Cover, text: Surroundings, place: Area): boolean {
  const { webkitTextFillColor, textShadow } = text.style.computed;
  if (webkitTextFillColor !== style.backgroundColor || textShadow !== 'none') return false;
  if (style.opacity !== '1' || !encloses(area, place, SLACK_PX)) return false;
  const stack = document.elementsFromPoint((place.left + place.right) / 2, (place.top + place.bottom) / 2);
  const [own, its] = [stack.indexOf(text.element), stack.indexOf(around.element)];
  const isClear = (layer: Element): boolean => {
    const { backgroundColor, backgroundImage } = getComputedStyle(layer);
    const isPlain = backgroundImage === 'none' && !PICTURES.has(layer.localName);
    return isPlain && (layer === around.element || backgroundColor === TRANSPARENT);
  };
  return own >= 0 && its > own && stack.slice(own, its + 1).every(isClear);
}
