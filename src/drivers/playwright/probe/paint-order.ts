import { PICTURES } from './opacity.ts';
import { isFloating } from './style.ts';
import { isInTopLayer, type Surroundings } from './surroundings.ts';

/** What is not positioned is painted after layers below zero, and before all others. */
const IN_FLOW = -0.5;
/** The backgrounds of plain blocks are painted before any of their neighbours' text. */
const UNDER_FLOW = -0.75;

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
    style.contentVisibility !== 'visible' ||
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

export interface Painter {
  around: Surroundings;
  /** Set, if it is the element's `::before` or `::after`. */
  pseudo?: { isAfter: boolean; z: number };
}

const isPaintedInLine = ({ element, style, parent }: Surroundings): boolean =>
  style.display.startsWith('inline') ||
  PICTURES.has(element.localName) ||
  /grid|flex/.test(parent?.style.display ?? '');

/**
 * By the order of painting, which unlike a hit test is known off the screen, and for what lets the pointer through.
 * `apart` are the painter's element and those of its ancestors that don't hold the text.
 */
export function liesOver({ around, pseudo }: Painter, text: Surroundings, apart: Surroundings[]): boolean {
  // A layer's own background is under all that is in it.
  if (!pseudo && !apart.length && stackLevel(around) !== undefined) return false;
  const own = { element: around.element, z: pseudo?.z ?? (apart.some(isPaintedInLine) ? IN_FLOW : UNDER_FLOW) };
  const covers = [...layersOf(around, pseudo !== undefined), own];
  const texts = [...layersOf(text, false), { element: text.element, z: IN_FLOW }];
  const at = covers.findIndex((layer, index) => layer === own || layer.element !== texts[index]?.element);
  const [upper, lower] = [covers[at], texts[at]];
  if (!upper || !lower) return false;
  if (upper.z !== lower.z) return upper.z > lower.z;
  if (pseudo && upper === own && around.element.contains(lower.element)) return pseudo.isAfter;
  return Boolean(lower.element.compareDocumentPosition(upper.element) & Node.DOCUMENT_POSITION_FOLLOWING);
}
