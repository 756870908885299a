import { lineage } from './elements.ts';

let brush: OffscreenCanvasRenderingContext2D | null | undefined;

/** Paints the colours over each other, so that any CSS syntax and any transparency ends as plain red, green, blue. */
function paint(layers: string[]): number[] {
  brush ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!brush) return [];
  for (const layer of ['white', ...layers]) {
    brush.fillStyle = layer;
    brush.fillRect(0, 0, 1, 1);
  }
  return [...brush.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

export function parseColour(css: string): number[] | undefined {
  return CSS.supports('color', css) ? paint([css]) : undefined;
}

/** A gradient that fills the box counts as the mean of its ends. */
function layersOf({ backgroundColor, backgroundImage, backgroundSize }: CSSStyleDeclaration): string[] {
  const isGradient = /^(linear|radial)-gradient/.test(backgroundImage) && backgroundSize === 'auto';
  const stops = (isGradient && backgroundImage.match(/(rgba?|oklch|oklab|color)\([^()]*\)/g)) || [];
  return [backgroundColor, ...(stops.length ? [`color-mix(in srgb, ${stops[0]}, ${stops.at(-1)})`] : [])];
}

export function coloursOf(element: Element): { colour: number[]; background: number[] } {
  const backgrounds = lineage(element)
    .reverse()
    .flatMap((link) => layersOf(getComputedStyle(link)));
  const { webkitTextFillColor } = getComputedStyle(element);
  return { colour: paint([...backgrounds, webkitTextFillColor]), background: paint(backgrounds) };
}
