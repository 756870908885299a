import { hasListener, lineage } from './elements.ts';
import { type Style, styleOf, TRANSPARENT } from './style.ts';

const UNREADABLE_BLUR_PX = 4;
const LEAVING_MS = 600;

/** What an element's ancestors mean for whether it can be seen. */
export interface Surroundings {
  /** The box of the nearest ancestor that cuts off its overflow. */
  clip?: DOMRect;
  /** That ancestor has more than it shows. */
  overflows?: boolean;
  blurred?: boolean;
  inScroller: boolean;
  /** The nearest ancestor, other than the page, that scrolls up and down. */
  pane?: Element;
  /** The plain colour behind it, when that is known. */
  background?: string;
}

export const TOP: Surroundings = { inScroller: false, background: 'rgb(255, 255, 255)' };

/** A drawn scrollbar hides the overflow and moves it by script. */
const scrolls = (element: Element, { overflow }: Style): boolean =>
  /auto|scroll/.test(overflow) || (overflow === 'hidden' && hasListener(element, 'wheel'));
const clipsContent = (element: Element, { overflow, display }: Style): boolean =>
  overflow !== 'visible' && display !== 'contents' && (display !== 'inline' || element instanceof SVGSVGElement);
const floats = (style: Style): boolean => style.position === 'absolute' || style.position === 'fixed';
const isPageRoot = (element: Element): boolean => element === document.body || element === document.documentElement;

/** Whether the element and everything in it is out of sight, however that was done. */
export function isConcealed(element: Element, style: Style, around: Surroundings): boolean {
  if (style.display === 'none') return true;
  // Something that is fading or sliding in is about to be seen.
  return (
    isOutOfSight(element, style, around) && element.getAnimations().every(({ playState }) => playState !== 'running')
  );
}

/** What is fading or folding away has had its day, though it is drawn for a few more frames. */
export function leavingIn(root: DocumentOrShadowRoot | undefined): Element[] {
  return (root?.getAnimations() ?? []).flatMap(({ effect, playState }) => {
    if (playState !== 'running' || !(effect instanceof KeyframeEffect) || effect.pseudoElement) return [];
    const { endTime, direction } = effect.getComputedTiming();
    if (Number(endTime) > LEAVING_MS) return [];
    const end = effect.getKeyframes().at(direction === 'reverse' ? 0 : -1);
    return (end?.opacity === '0' || end?.height === '0px') && effect.target ? effect.target : [];
  });
}

function isOutOfSight(element: Element, style: Style, { clip, inScroller }: Surroundings): boolean {
  if (Number(style.opacity) < 0.02 || style.computed.contentVisibility === 'hidden') return true;
  if (style.display === 'contents' || isPageRoot(element)) return false;
  if (isPaintedOut(style) || isTurnedAway(element, style)) return true;
  const clips = style.overflow !== 'visible' && style.display !== 'inline';
  const moved = style.position !== 'static' || style.computed.transform !== 'none';
  if (/^(inset\((50|100)%|circle\(0)/.test(style.computed.clipPath)) return true;
  if (!clips && !moved && !clip) return false;
  if (floats(style) && /^rect\([01]px,? [01]px,? [01]px/.test(style.computed.clip)) return true;

  const box = element.getBoundingClientRect();
  if (clips && (box.width <= 1 || box.height <= 1)) return true;
  if (!box.width || !box.height) return /^matrix\(0, 0, 0|^matrix\([\d.]+, 0, 0, 0,/.test(style.computed.transform);
  if (style.position === 'fixed') return isOutside(box, new DOMRect(0, 0, innerWidth, innerHeight));
  const frame = style.position === 'absolute' ? holderOf(element) : clip;
  // The track of a carousel leaves its frame, while the slides that overflow it come in. Each is looked at in turn.
  if (frame && isOutside(box, frame)) return clips || !clip || isOutside(withOverflow(element, style, box), frame);
  if (!moved) return false;
  if (!inScroller && box.left >= document.documentElement.clientWidth && !scrollsSideways()) return true;
  const beforeStart = style.computed.direction === 'ltr' && box.right + scrollX <= (inScroller ? -5000 : 0);
  return beforeStart || (!inScroller && box.bottom + scrollY <= 0);
}

const scrollsSideways = (): boolean =>
  [document.documentElement, document.body].every((root) => !/hidden|clip/.test(getComputedStyle(root).overflowX));

/** The back of a card that flips. Its parents turn it too, where they share its space. Mid-turn, no side counts. */
function isTurnedAway(element: Element, style: Style): boolean {
  if (style.computed.backfaceVisibility !== 'hidden') return false;
  let turn = new DOMMatrix(style.computed.transform);
  for (const parent of lineage(element).slice(1)) {
    const { transform, transformStyle } = getComputedStyle(parent);
    if (transformStyle !== 'preserve-3d') break;
    if (parent.getAnimations().some(({ playState }) => playState === 'running')) return true;
    turn = new DOMMatrix(transform).multiply(turn);
  }
  return turn.m33 < 0;
}

/** An element out of the flow is cut off only by the box that it is placed in. Nothing, if that cuts nothing off. */
function holderOf(element: Element): DOMRect | undefined {
  const holder = element instanceof HTMLElement ? element.offsetParent : null;
  if (!holder || isPageRoot(holder)) return undefined;
  const { overflow, position } = getComputedStyle(holder);
  return position !== 'static' && /^(hidden|clip)$/.test(overflow) ? holder.getBoundingClientRect() : undefined;
}

function withOverflow(element: Element, style: Style, box: DOMRect): DOMRect {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight, childElementCount } = element;
  if (!childElementCount) return box;
  const [wider, taller] = [scrollWidth - clientWidth, scrollHeight - clientHeight];
  const left = style.computed.direction === 'rtl' ? box.left - wider : box.left;
  return new DOMRect(left, box.top, box.width + wider, box.height + taller);
}

/** By a filter, or by a mask with no opaque part. */
function isPaintedOut({ filter, computed }: Style): boolean {
  if (/opacity\(0(\.0[01]\d*)?\)/.test(filter)) return true;
  return /^\w+-gradient\((rgba\([\d, ]+, 0\)[^r]*)+$/.test(computed.maskImage);
}

function isOutside(box: DOMRect, area: DOMRect): boolean {
  return box.right <= area.left || box.left >= area.right || box.bottom <= area.top || box.top >= area.bottom;
}

export function surroundingsIn(element: Element, style: Style, around: Surroundings): Surroundings {
  let { clip, overflows, blurred, inScroller, pane, background } = around;
  blurred ||= Number(/blur\(([\d.]+)/.exec(style.filter)?.[1]) >= UNREADABLE_BLUR_PX;
  if (floats(style)) {
    clip = clip && style.position === 'absolute' ? holderOf(element) : undefined;
    background = undefined;
  }
  if (clipsContent(element, style)) {
    inScroller ||= scrolls(element, style) && (!isPageRoot(element) || element.scrollTop > 0);
    if (isScroller(element, style) && !isPageRoot(element)) pane = element;
    clip = scrolls(element, style) || isPageRoot(element) ? undefined : element.getBoundingClientRect();
    overflows = clip && (element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight);
  }
  if (style.computed.backgroundImage !== 'none') background = undefined;
  else if (style.backgroundColor !== TRANSPARENT) background = style.backgroundColor;
  else if (isPageRoot(element) && style.computed.colorScheme.includes('dark')) background = undefined;
  return { clip, overflows, blurred, inScroller, pane, background };
}

/** Whether the element's own text can be read. */
export function showsText(element: Element, style: Style, inside: Surroundings): boolean {
  if (style.visibility !== 'visible' || Number.parseFloat(style.computed.fontSize) < 2) return false;
  if (Number.parseFloat(style.computed.textIndent) < -900) return false;
  if (/^rgba\(.*, 0(\.0[01]\d*)?\)$/.test(style.computed.webkitTextFillColor))
    return lineage(element).some(paintsThroughText);
  return style.computed.color !== inside.background || style.computed.textShadow !== 'none' || mayHaveBackdrop(element);
}

function paintsThroughText(element: Element): boolean {
  return getComputedStyle(element).backgroundClip === 'text';
}

/** White text on a white page may still lie over a picture that is not its ancestor. */
function mayHaveBackdrop(element: Element): boolean {
  if (element instanceof SVGElement) return true;
  const text = element.getBoundingClientRect();
  return lineage(element).some(
    (link) =>
      ['::before', '::after'].some((pseudo) => getComputedStyle(link, pseudo).position === 'absolute') ||
      [...(link.parentElement?.children ?? [])].some(
        (sibling) =>
          sibling !== link &&
          sibling.checkVisibility() &&
          !isOutside(sibling.getBoundingClientRect(), text) &&
          !/^inline$/.test(getComputedStyle(sibling).display),
      ),
  );
}

export function isScroller(element: Element, style: Style): boolean {
  return scrolls(element, style) && element.scrollHeight > element.clientHeight + 4;
}

/** The surroundings of an element, or nothing when an ancestor conceals it. */
export function surroundingsOf(element: Element): Surroundings | undefined {
  let around = TOP;
  for (const ancestor of lineage(element).slice(1).reverse()) {
    const style = styleOf(ancestor);
    if (isConcealed(ancestor, style, around)) return undefined;
    around = surroundingsIn(ancestor, style, around);
  }
  return around;
}

export function isShown(element: Element): boolean {
  const around = surroundingsOf(element);
  const style = styleOf(element);
  return around !== undefined && style.visibility === 'visible' && !isConcealed(element, style, around);
}
