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

export function coloursOf(element: Element): { colour: number[]; background: number[] } {
  const backgrounds = lineage(element)
    .map((link) => getComputedStyle(link).backgroundColor)
    .reverse();
  return { colour: paint([...backgrounds, getComputedStyle(element).color]), background: paint(backgrounds) };
}
