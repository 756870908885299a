import type { Unreadable } from '../../../sight/node.ts';
import { lineage } from './elements.ts';
import { type Style, TRANSPARENT } from './style.ts';

/** An opaque layer that fills the window, as a splash screen does, or the box that it is placed in. */
export interface Cover {
  element: Element;
  colour: string;
  /** Left out for the window. */
  box?: Element;
}

/** A menu or a toast covers only a part of its box, and anyone can move past it. */
export function asCover(element: Element, style: Style): Cover | undefined {
  const { position, backgroundColor: colour } = style;
  if (position !== 'fixed' && position !== 'absolute') return undefined;
  if (style.opacity !== '1' || style.visibility !== 'visible' || !colour.startsWith('rgb(')) return undefined;
  if (style.computed.mixBlendMode !== 'normal') return undefined;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const fills = (area: DOMRect, slack: number): boolean =>
    left <= area.left + 2 && top <= area.top + 2 && right >= area.right - slack && bottom >= area.bottom - slack;
  const scrollbar = 20;
  if (position === 'fixed') {
    const isInFront = !(Number(style.computed.zIndex) < 0);
    return isInFront && fills(new DOMRect(0, 0, innerWidth, innerHeight), scrollbar) ? { element, colour } : undefined;
  }
  const box = element instanceof HTMLElement ? element.offsetParent : null;
  return box && fills(box.getBoundingClientRect(), 2) ? { element, colour, box } : undefined;
}

/** A tinted layer over the whole window. */
export function isBackdrop(element: Element, { position, backgroundColor, opacity }: Style): boolean {
  if (position !== 'fixed' || backgroundColor === TRANSPARENT) return false;
  const { width, height } = element.getBoundingClientRect();
  const isTinted = !backgroundColor.startsWith('rgb(') || opacity !== '1';
  return isTinted && width > innerWidth * 0.9 && height > innerHeight * 0.9;
}

/** Whether the cover hides the element's own text, by lying over it, or under it in the same colour. */
export function effectOf(cover: Cover, element: Element): Unreadable['why'] | undefined {
  if (cover.box && !cover.box.contains(element)) return undefined;
  const chain = lineage(element);
  if (chain.includes(cover.element)) return undefined;
  const { x, y, width, height } = element.getBoundingClientRect();
  const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
  const [own, its] = [stack.indexOf(element), stack.indexOf(cover.element)];
  if (own < 0) {
    // Off the screen nothing can be hit, but what is not positioned is painted first.
    const around = lineage(cover.element);
    const isBelow = (link: Element): boolean => around.includes(link) || getComputedStyle(link).position === 'static';
    return !cover.box && chain.every(isBelow) ? 'covered' : undefined;
  }
  if (its < 0) return undefined;
  if (its < own) return 'covered';
  const between = stack.slice(own, its + 1);
  const isClear = (layer: Element): boolean => {
    const { backgroundColor, backgroundImage } = getComputedStyle(layer);
    const isPlain = backgroundImage === 'none' && !layer.matches('img, video, canvas, svg');
    return isPlain && (layer === cover.element || backgroundColor === TRANSPARENT);
  };
  return getComputedStyle(element).color === cover.colour && between.every(isClear) ? 'camouflaged' : undefined;
}
