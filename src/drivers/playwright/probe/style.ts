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
  computed: CSSStyleDeclaration;
}

export function styleOf(element: Element): Style {
  const computed = getComputedStyle(element);
  const { display, position, overflow, opacity, visibility, backgroundColor, filter } = computed;
  return { display, position, overflow, opacity, visibility, backgroundColor, filter, computed };
}

export const isFloating = ({ position }: Style): boolean => position === 'absolute' || position === 'fixed';

/** Of a computed colour, in any syntax. */
export const alphaOf = (colour: string): number => Number(/(?:^rgba\(.*,|\/) ([\d.e-]+)\)$/.exec(colour)?.[1] ?? 1);
