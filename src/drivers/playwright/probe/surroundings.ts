import {
  type Area,
  boundsOfRect,
  boundsOfShape,
  EVERYWHERE,
  isEmpty,
  lengthOf,
  NOWHERE,
  overlap,
  union,
} from './areas.ts';
import { hasListener } from './elements.ts';
import { isFloating, type Style, TRANSPARENT } from './style.ts';

export const UNREADABLE_BLUR_PX = 4;
const BOXLESS = new Set([
  'inline',
  'contents',
  'table-row',
  'table-row-group',
  'table-header-group',
  'table-footer-group',
]);

/** Where an element and its content can be seen, once whatever has a scrollbar has been scrolled. */
export interface Surroundings {
  element: Element;
  style: Style;
  parent?: Surroundings;
  /** The ancestor that places it, if it is out of the flow. Left out for the page or the window. */
  placer?: Surroundings;
  /** Where its own box can be seen. */
  area: Area;
  /** Where its content can. */
  inside: Area;
  /** Its clip path or mask, which nothing in it escapes. */
  stencil?: Area;
  /** The nearest ancestor that cuts off its overflow has more than it shows. */
  overflows?: boolean;
  /** What lies left of this is indented out of a pane. Only some browsers scroll to it. */
  indentedPast?: number;
  blurred?: boolean;
  /** It or an ancestor has a stencil. */
  stencilled?: boolean;
  /** It or an ancestor is in a layer below zero, so an ancestor's background may lie over it. */
  sunk?: boolean;
  /** Its opacity, with that of its ancestors. */
  opacity: number;
  /** The nearest ancestor, other than the page, that scrolls up and down. */
  pane?: Element;
  /** The nearest ancestor, other than the page, that scrolls either way. */
  scroller?: Surroundings;
  /** The nearest background colour. */
  ground?: string;
}

export function chainOf(start: Surroundings): Surroundings[] {
  const chain: Surroundings[] = [];
  for (let link: Surroundings | undefined = start; link; link = link.parent) chain.push(link);
  return chain;
}

/** It is turned, mirrored or scaled, so its lengths are not those of the window. */
function isWarpedBy({ transform, rotate, scale }: CSSStyleDeclaration): boolean {
  const { a, b, d } = new DOMMatrix(transform);
  return rotate !== 'none' || !/^(none|1)$/.test(scale) || [a - 1, b, d - 1].some((off) => Math.abs(off) > 0.01);
}

export const isWarped = ({ style }: Surroundings): boolean => isWarpedBy(style.computed);

const isPageRoot = (element: Element): boolean => element === document.body || element === document.documentElement;
const windowArea = (): Area => ({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });

/** A drawn scrollbar hides the overflow and moves it by script. */
const scrollsByScript = (element: Element, { overflow }: Style): boolean =>
  overflow === 'hidden' && hasListener(element, 'wheel');

export function isScroller(element: Element, style: Style): boolean {
  const scrolls = /auto|scroll/.test(style.overflow) || scrollsByScript(element, style);
  return scrolls && element.scrollHeight > element.clientHeight + 4;
}

/** A page that a dialog has locked will scroll again, so only its sides are ever cut off. */
function pageArea(): Area {
  const roots = [document.documentElement, document.body ?? document.documentElement];
  const isLocked = roots.some((root) => /hidden|clip/.test(getComputedStyle(root).overflowX));
  const { clientWidth } = document.documentElement;
  const [x, y] = [
    roots.reduce((sum, root) => sum + root.scrollLeft, 0),
    roots.reduce((sum, root) => sum + root.scrollTop, 0),
  ];
  const isReversed = roots.some((root) => getComputedStyle(root).direction === 'rtl');
  return {
    left: isReversed && !isLocked ? EVERYWHERE.left : -x,
    top: -y,
    right: isReversed || isLocked ? clientWidth - x : EVERYWHERE.right,
    bottom: EVERYWHERE.bottom,
  };
}

function placesFixed({ computed, filter, display }: Style): boolean {
  if (display === 'contents') return false;
  const { transform, translate, scale, rotate, perspective, backdropFilter, contain, willChange } = computed;
  if (filter !== 'none' || backdropFilter !== 'none') return true;
  return (
    display !== 'inline' &&
    ([transform, translate, scale, rotate, perspective].some((value) => value !== 'none') ||
      /layout|paint|strict|content/.test(contain) ||
      computed.contentVisibility !== 'visible' ||
      computed.transformStyle === 'preserve-3d' ||
      /transform|perspective|filter/.test(willChange))
  );
}

export const isInTopLayer = (element: Element): boolean => element.matches(':modal, :popover-open');

/** An element out of the flow is cut off only by the box that places it, and by stencils. */
function placeOf(
  element: Element,
  style: Style,
  parent: Surroundings | undefined,
): Pick<Surroundings, 'area' | 'placer'> {
  if (!isFloating(style)) return { area: parent?.inside ?? pageArea() };
  let stencils = EVERYWHERE;
  for (let link = isInTopLayer(element) ? undefined : parent; link; link = link.parent) {
    const isPositioned = link.style.position !== 'static' && link.style.display !== 'contents';
    if ((style.position === 'absolute' && isPositioned) || placesFixed(link.style))
      return { area: overlap(link.inside, stencils), placer: link };
    if (link.stencil) stencils = overlap(stencils, link.stencil);
  }
  return { area: overlap(style.position === 'fixed' ? windowArea() : pageArea(), stencils) };
}

function stencilOf(element: Element, style: Style, parent: Surroundings | undefined): Area | undefined {
  const { clipPath, maskImage } = style.computed;
  const clip = isFloating(style) ? style.computed.clip : 'auto';
  if (clipPath === 'none' && maskImage === 'none' && clip === 'auto') return undefined;
  // A mask with no opaque part.
  if (/^\w+-gradient\((rgba\([\d, ]+, 0\)[^r]*)+$/.test(maskImage)) return NOWHERE;
  const box = element.getBoundingClientRect();
  const bounds = [
    boundsOfShape(clipPath, box),
    clip === 'auto' ? EVERYWHERE : boundsOfRect(clip, box),
    maskImage === 'none' ? EVERYWHERE : box,
  ].reduce(overlap);
  const isMoved = !isEmpty(bounds) && (isWarpedBy(style.computed) || (parent && chainOf(parent).some(isWarped)));
  return isMoved ? union(bounds, box) : bounds;
}

/** `content-visibility: auto` gives a box no size until it is near the window. */
function containsPaint(element: Element, { contentVisibility }: Style, contain: string): boolean {
  if (contentVisibility === 'auto')
    return element.firstElementChild?.checkVisibility({ contentVisibilityAuto: true }) ?? false;
  return /paint|strict|content/.test(contain);
}

/** What overflows a box that contains its layout makes the page no larger. */
function scrollableArea(): Area {
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
  return { ...EVERYWHERE, right: scrollWidth - scrollX, bottom: scrollHeight - scrollY };
}

/** Nothing, if it cuts nothing off. What a scrollbar can bring into its box counts as inside. */
function areaWithin(element: Element, style: Style, area: Area, isInPane: boolean): Area | undefined {
  const { display, overflow, computed } = style;
  if (BOXLESS.has(display) && (overflow === 'visible' || !(element instanceof SVGSVGElement))) return undefined;
  const { contain } = computed;
  const isContained = containsPaint(element, style, contain);
  if (overflow === 'visible' && !isContained && contain.includes('layout') && !isInPane)
    return overlap(area, scrollableArea());
  if ((overflow === 'visible' && !isContained) || isPageRoot(element)) return undefined;
  const box = element.getBoundingClientRect();
  const [x = '', y = x] = overflow.split(' ');
  const cuts = (axis: string): boolean => axis !== 'visible' || isContained;
  const seen = overlap(area, {
    ...EVERYWHERE,
    ...(cuts(x) && { left: box.left, right: box.right }),
    ...(cuts(y) && { top: box.top, bottom: box.bottom }),
  });
  // A box that is turned has bounds, even if it has no size.
  const isFlat =
    element instanceof HTMLElement && ((cuts(x) && !element.offsetWidth) || (cuts(y) && !element.offsetHeight));
  if (isEmpty(seen) || isFlat) return NOWHERE;
  if (scrollsByScript(element, style)) return EVERYWHERE;
  const reverse = (axis: string): boolean => display.endsWith('flex') && computed.flexDirection === `${axis}-reverse`;
  if (/auto|scroll/.test(x)) {
    seen.left = computed.direction === 'rtl' || reverse('row') ? EVERYWHERE.left : seen.left - element.scrollLeft;
    seen.right = EVERYWHERE.right;
  }
  if (/auto|scroll/.test(y)) {
    seen.top = reverse('column') ? EVERYWHERE.top : seen.top - element.scrollTop;
    seen.bottom = EVERYWHERE.bottom;
  }
  return seen;
}

/** How far a negative indent may have widened a pane to the left. */
function indentOutOf(element: Element, { overflow, computed }: Style): number {
  if (!/^(auto|scroll)/.test(overflow)) return 0;
  const indent = -lengthOf(computed.textIndent, element.clientWidth);
  return indent > 0 ? Math.min(indent, element.scrollWidth - element.clientWidth) : 0;
}

export function surroundingsOf(element: Element, style: Style, parent: Surroundings | undefined): Surroundings {
  const { area: placed, placer } = placeOf(element, style, parent);
  const stencil = style.display === 'contents' ? undefined : stencilOf(element, style, parent);
  const area = stencil ? overlap(placed, stencil) : placed;
  const within = areaWithin(element, style, area, parent?.scroller !== undefined);
  const self: Surroundings = {
    element,
    style,
    parent,
    placer,
    area,
    inside: within ?? area,
    stencil,
    overflows: (isFloating(style) ? placer : parent)?.overflows,
    indentedPast: (isFloating(style) ? placer : parent)?.indentedPast,
    blurred:
      parent?.blurred ||
      (style.filter !== 'none' && Number(/blur\(([\d.]+)/.exec(style.filter)?.[1]) >= UNREADABLE_BLUR_PX),
    stencilled: parent?.stencilled || stencil !== undefined,
    sunk: parent?.sunk || (style.position !== 'static' && style.computed.zIndex.startsWith('-')),
    opacity: (parent?.opacity ?? 1) * (style.display === 'contents' ? 1 : Number(style.opacity)),
    pane: parent?.pane,
    scroller: (isFloating(style) ? placer : parent)?.scroller,
    ground: style.backgroundColor === TRANSPARENT ? parent?.ground : style.backgroundColor,
  };
  if (within) {
    if (isScroller(element, style)) self.pane = element;
    const scrollsAcross = /^(auto|scroll)/.test(style.overflow) && element.scrollWidth > element.clientWidth + 4;
    if (self.pane === element || scrollsAcross) self.scroller = self;
    const indent = indentOutOf(element, style);
    if (indent) {
      self.indentedPast = within.left + Math.min(element.scrollLeft, 0);
      self.inside = { ...within, left: within.left - indent };
    }
    const [x = '', y = x] = style.overflow.split(' ');
    self.overflows =
      (/hidden|clip/.test(x) && element.scrollWidth > element.clientWidth) ||
      (/hidden|clip/.test(y) && element.scrollHeight > element.clientHeight);
  }
  return self;
}
