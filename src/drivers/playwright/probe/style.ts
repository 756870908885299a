export const TRANSPARENT = 'rgba(0, 0, 0, 0)';

/** An element's computed style. Each read is slow, so those that are asked of every element are made once. */
export interface Style {
  display: string;
  position: string;
  overflow: string;
  opacity: string;
  visibility: string;
  backgroundColor: string;
  filter: string;
  contentVisibility: string;
  computed: CSSStyleDeclaration;
}

/** The shorthand takes longer to read than its parts. */
function overflowOf(computed: CSSStyleDeclaration): string {
  const { overflowX, overflowY } = computed;
  return overflowX === overflowY ? overflowX : `${overflowX} ${overflowY}`;
}

export function styleOf(element: Element): Style {
  const computed = getComputedStyle(element);
  // Each text of a drawing stands by itself, though Firefox calls it inline.
  const display = computed.display === 'inline' && element instanceof SVGTextElement ? 'block' : computed.display;
  const { position, opacity, visibility, backgroundColor, filter } = computed;
  const overflow = display === 'inline' && element instanceof HTMLElement ? 'visible' : overflowOf(computed);
  const contentVisibility = display === 'inline' ? 'visible' : computed.contentVisibility;
  return { display, position, overflow, opacity, visibility, backgroundColor, filter, contentVisibility, computed };
}

export const isFloating = ({ position }: Style): boolean => position === 'absolute' || position === 'fixed';

/** Of a computed colour, in any syntax. */
export const alphaOf = (colour: string): number => Number(/(?:^rgba\(.*,|\/) ([\d.e-]+)\)$/.exec(colour)?.[1] ?? 1);
