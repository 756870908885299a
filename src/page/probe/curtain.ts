import { lineage } from './elements.ts';
import type { Style } from './style.ts';

/** An opaque layer over the whole window, such as a splash screen. Nobody can scroll past it. */
export function isCurtain(element: Element, style: Style): boolean {
  if (style.position !== 'fixed' || style.opacity !== '1' || Number(style.computed.zIndex) < 0) return false;
  if (style.visibility !== 'visible' || !style.backgroundColor.startsWith('rgb(')) return false;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const scrollbar = 20;
  return left <= 0 && top <= 0 && right >= innerWidth - scrollbar && bottom >= innerHeight - scrollbar;
}

export function isBehind(element: Element, curtain: Element): boolean {
  const chain = lineage(element);
  if (chain.includes(curtain)) return false;
  const { x, y, width, height } = element.getBoundingClientRect();
  const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
  if (stack.includes(element)) return stack.slice(0, stack.indexOf(element)).includes(curtain);
  // Off the screen nothing can be hit, but what is not positioned is painted first.
  const around = lineage(curtain);
  return chain.every((link) => around.includes(link) || getComputedStyle(link).position === 'static');
}
