import { boundsOfShape, lengthOf, lengthsIn } from './areas.ts';
import { treeOf } from './elements.ts';
import { CLEAR, type Opacity, type OpacityAt, ofLayers, SOLID, times, UNKNOWN } from './opacity.ts';
import { chainOf, isWarped, type Surroundings } from './surroundings.ts';

// How much a clip path or a mask lets through at a point. Its bounds are already part of the surroundings.

let brush: OffscreenCanvasRenderingContext2D | null | undefined;

/** A hit test knows every shape, but only in the window, and only of what takes the pointer. */
export function byHitTest(element: Element, x: number, y: number): Opacity {
  const hits = treeOf(element).elementsFromPoint(x, y);
  if (hits.includes(element)) return SOLID;
  const takesPointer = getComputedStyle(element).pointerEvents !== 'none' && !element.closest('[inert]');
  return hits.length && takesPointer && !document.querySelector(':modal') ? CLEAR : UNKNOWN;
}

/** From the corner of its box. Nothing, for a shape that only the browser can work out. */
function outlineOf(css: string, { width, height }: DOMRect): Path2D | undefined {
  const [, shape, given = ''] = /^(\w+)\((.*)\)/.exec(css) ?? [];
  if (shape === 'path') return new Path2D(/"(.*)"/.exec(given)?.[1]);
  if (shape === 'polygon')
    return new Path2D(`M${lengthsIn(given).map((length, at) => lengthOf(length, at % 2 ? height : width))}Z`);
  const { left, top, right, bottom } = boundsOfShape(css, new DOMRect(0, 0, width, height));
  if (!Number.isFinite(left) || right < left || bottom < top) return undefined;
  const outline = new Path2D();
  const [wide, high] = [right - left, bottom - top];
  const [radius] = shape === 'inset' ? lengthsIn(given.split('round')[1] ?? '') : ['50%'];
  outline.roundRect(left, top, wide, high, { x: lengthOf(radius, wide), y: lengthOf(radius, high) });
  return outline;
}

function ofClipPath(around: Surroundings, box: DOMRect, inner: Element): OpacityAt {
  const css = around.style.computed.clipPath;
  const outline = chainOf(around).some(isWarped) ? undefined : outlineOf(css, box);
  brush ??= new OffscreenCanvas(1, 1).getContext('2d');
  const rule = css.includes('evenodd') ? 'evenodd' : 'nonzero';
  if (!outline) return (x, y) => byHitTest(inner, x, y);
  return (x, y) => (brush?.isPointInPath(outline, x - box.x, y - box.y, rule) ? SOLID : CLEAR);
}

/** For `inner`, which lies in all these elements. */
export function throughStencils(links: Surroundings[], inner: Element): OpacityAt {
  const stencils = links.flatMap((around) => {
    const { element, style, stencil } = around;
    if (!stencil) return [];
    const { clipPath, maskImage, maskSize, maskRepeat } = style.computed;
    const box = element.getBoundingClientRect();
    return [
      ...(clipPath.includes('(') ? [ofClipPath(around, box, inner)] : []),
      ...(maskImage === 'none' ? [] : [ofLayers(maskImage, maskSize, maskRepeat, box)]),
    ];
  });
  return (x, y) => stencils.map((at) => at(x, y)).reduce(times, SOLID);
}
