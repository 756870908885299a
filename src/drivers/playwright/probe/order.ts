import type { RawNode } from '../../../sight/node.ts';
import { elementOf } from './elements.ts';
import type { Style } from './style.ts';

const kindOf = ({ tag, role, classes }: RawNode): string => `${tag} ${role ?? classes?.trim().split(/\s+/)[0]}`;

/** Puts like entries in the order in which they are drawn. A virtual grid keeps its rows in any order, and moves them. */
export function arrange(node: RawNode, { display, computed }: Style): void {
  const parts = node.children.length > 1 ? node.children.filter((child) => typeof child !== 'string') : [];
  const [first, second] = parts;
  const isLaidOut = display.endsWith('flex') || display.endsWith('grid');
  if (!first || !second || !(isLaidOut || first.floats)) return;
  const hasWords = node.children.some((child) => typeof child === 'string' && child.trim());
  if (hasWords || !parts.every((part) => kindOf(part) === kindOf(first))) return;
  const sortBy = (place: (element: Element) => number): void => {
    const places = new Map(parts.map((part) => [part, place(elementOf(part.key) ?? document.documentElement)]));
    node.children = parts.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
  };
  if (parts.every(({ floats }) => floats)) {
    const direction = computed.direction === 'rtl' ? -1 : 1;
    sortBy((element) => {
      const { top, left } = element.getBoundingClientRect();
      return Math.round(top) * 1e5 + left * direction;
    });
  } else if (isLaidOut) {
    sortBy((element) => Number(getComputedStyle(element).order));
    if (display.endsWith('flex') && computed.flexDirection.endsWith('reverse')) node.children.reverse();
  }
}

/** Headings and counters are animated by giving each character a box of its own. */
export function joinLetters({ children }: RawNode): void {
  if (children.length < 3) return;
  const isLetter = (child: RawNode | string): boolean =>
    typeof child !== 'string' &&
    child.tag === 'span' &&
    child.gap === ' ' &&
    !child.role &&
    !child.clickable &&
    child.children.length === 1 &&
    typeof child.children[0] === 'string' &&
    child.children[0].length === 1;
  if (!children.every((child) => child === ' ' || isLetter(child))) return;
  for (const child of children) if (typeof child !== 'string') child.gap = undefined;
}
