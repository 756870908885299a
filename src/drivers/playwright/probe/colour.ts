import { isOfFamily } from '../../../sight/colours.ts';
import type { RawNode, Rgb } from '../../../sight/node.ts';
import { parentOf } from './elements.ts';
import { TRANSPARENT } from './style.ts';

export const WHITE: Rgb = [255, 255, 255];
/** In a computed value. */
export const COLOUR = /(?:rgba?|(?:ok)?l(?:ab|ch)|color)\([^()]*\)/g;

let brush: OffscreenCanvasRenderingContext2D | null | undefined;
const painted = new Map<string, Rgb>();

/** Paints one colour over another, so that any CSS syntax and any transparency ends as plain red, green, blue. */
export function paint(below: Rgb, layer: string): Rgb {
  // Most pages then need no canvas, which is slow to make.
  if (layer === TRANSPARENT) return below;
  const [, ...opaque] = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(layer) ?? [];
  if (opaque.length) return [Number(opaque[0]), Number(opaque[1]), Number(opaque[2])];
  const layers = [`rgb(${below.join()})`, layer];
  const known = painted.get(layers.join());
  brush ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (known || !brush) return known ?? below;
  for (const colour of layers) {
    brush.fillStyle = colour;
    brush.fillRect(0, 0, 1, 1);
  }
  const [red = 0, green = 0, blue = 0] = brush.getImageData(0, 0, 1, 1).data;
  painted.set(layers.join(), [red, green, blue]);
  return [red, green, blue];
}

const reds = new Map<string, boolean>();

export function isRed(colour: string): boolean {
  const red = reds.get(colour) ?? isOfFamily(paint(WHITE, colour), 'red') === true;
  reds.set(colour, red);
  return red;
}

/** A gradient that fills the box counts as the mean of its ends. */
function layersOf({ backgroundColor, backgroundImage, backgroundSize }: CSSStyleDeclaration): string[] {
  const isGradient = /^(linear|radial)-gradient/.test(backgroundImage) && backgroundSize === 'auto';
  const stops = (isGradient && backgroundImage.match(COLOUR)) || [];
  return [backgroundColor, ...(stops.length ? [`color-mix(in srgb, ${stops[0]}, ${stops.at(-1)})`] : [])];
}

/** Good for one look, since it remembers what lies behind each element. */
export function colourReader(): (element: Element) => RawNode['colours'] {
  const backgrounds = new Map<Element, Rgb>();
  const backgroundOf = (element: Element | undefined): Rgb => {
    if (!element) return WHITE;
    const background =
      backgrounds.get(element) ?? layersOf(getComputedStyle(element)).reduce(paint, backgroundOf(parentOf(element)));
    backgrounds.set(element, background);
    return background;
  };
  return (element) => {
    const background = backgroundOf(element);
    return { colour: paint(background, getComputedStyle(element).webkitTextFillColor), background };
  };
}
