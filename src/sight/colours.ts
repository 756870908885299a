import type { Rgb } from './node.ts';

/** People name a colour by its family: Bootstrap's #dc3545 is "red". Hues are in degrees. */
const HUES: Record<string, [number, number]> = {
  red: [340, 378],
  orange: [18, 44],
  yellow: [42, 68],
  green: [75, 168],
  cyan: [165, 198],
  blue: [195, 255],
  purple: [255, 305],
  pink: [300, 352],
};

export function hexOf(rgb: number[]): string {
  return `#${rgb.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/** Whether the colour is of the named family. Nothing, when the name is not that of a family. */
export function isOfFamily([red = 0, green = 0, blue = 0]: number[], name: string): boolean | undefined {
  const high = Math.max(red, green, blue);
  const low = Math.min(red, green, blue);
  const saturation = (high - low) / (255 - Math.abs(high + low - 255));
  // Style kits tint their greys and blacks.
  const neutral = high - low < 24 || (saturation < 0.22 && high - low < 40) || high < 48;
  if (name === 'black') return neutral && high < 56;
  if (name === 'white') return neutral && high > 224;
  if (name === 'gray' || name === 'grey') return neutral && high >= 56 && high <= 224;
  const range = HUES[name];
  if (!range) return undefined;
  // A dark orange is brown.
  if (name === 'orange' && high < 128) return false;
  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  return !neutral && [hue, hue + 360].some((angle) => angle >= range[0] && angle <= range[1]);
}

const NAMED: Record<string, string> = { magenta: '#ff00ff', brown: '#a52a2a', teal: '#008080', navy: '#000080' };

/** A colour in hex, as `rgb(…)`, or by a name that is not a family's. */
export function parseColour(css: string): Rgb | undefined {
  const text = (NAMED[css.toLowerCase()] ?? css).replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
  const hex = /^#([\da-f]{2})([\da-f]{2})([\da-f]{2})$/i.exec(text);
  const [, red, green, blue] = hex ?? /^rgb\((\d+),? *(\d+),? *(\d+)\)$/i.exec(text) ?? [];
  const level = (part: string): number => Number.parseInt(part, hex ? 16 : 10);
  return red && green && blue ? [level(red), level(green), level(blue)] : undefined;
}
