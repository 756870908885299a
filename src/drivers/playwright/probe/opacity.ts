import { lengthOf, lengthsIn } from './areas.ts';
import { COLOUR } from './colour.ts';
import { isUnreadCanvas } from './elements.ts';
import { alphaOf } from './style.ts';

/** The least and the most that something may be opaque, from 0 to 1. They differ where it can't be read. */
export type Opacity = readonly [least: number, most: number];
/** At a point of the window's plane. */
export type OpacityAt = (x: number, y: number) => Opacity;

export const CLEAR: Opacity = [0, 0];
export const SOLID: Opacity = [1, 1];
export const UNKNOWN: Opacity = [0, 1];

export const times = (a: Opacity, b: Opacity): Opacity => [a[0] * b[0], a[1] * b[1]];
export const stacked = (a: Opacity, b: Opacity): Opacity => [a[0] + b[0] - a[0] * b[0], a[1] + b[1] - a[1] * b[1]];

const LARGEST_COPY_PX = 640;
const TILE_PX = 16;
const STOP = new RegExp(`(${COLOUR.source})([^,]*)`, 'g');
const LINEAR = /^linear-gradient\((?:to (top|right|bottom|left)(?! [tblr])|(-?[\d.]+)deg|(?!to ))(?!.*gradient)/;
const SIDES = ['top', 'right', 'bottom', 'left'];

/** Of a gradient that fills a box. Only a linear one is followed from point to point. */
function ofGradient(css: string, box: DOMRect): OpacityAt {
  const stops = [...css.matchAll(STOP)].map(([, colour = '', rest = '']) => ({ alpha: alphaOf(colour), rest }));
  const alphas = stops.map(({ alpha }) => alpha);
  const [linear, side = 'bottom', degrees = SIDES.indexOf(side) * 90] = LINEAR.exec(css) ?? [];
  if (!linear) return () => [Math.min(...alphas), Math.max(...alphas)];
  const angle = (Number(degrees) * Math.PI) / 180;
  const [across, down] = [Math.sin(angle), -Math.cos(angle)];
  const length = Math.abs(box.width * across) + Math.abs(box.height * down);
  const marks = stops.flatMap(({ alpha, rest }, index) =>
    (rest.match(/\d/) ? lengthsIn(rest) : [`${(index * 100) / (stops.length - 1)}%`]).map((given) => ({
      alpha,
      at: lengthOf(given, length),
    })),
  );
  return (x, y) => {
    const at = (x - box.x - box.width / 2) * across + (y - box.y - box.height / 2) * down + length / 2;
    const next = marks.findIndex((mark) => mark.at > at);
    const [from, to] = [marks[(next < 0 ? marks.length : next) - 1], marks[next]];
    const alpha =
      from && to ? from.alpha + ((to.alpha - from.alpha) * (at - from.at)) / (to.at - from.at) : (from ?? to)?.alpha;
    return alpha === undefined ? UNKNOWN : [alpha, alpha];
  };
}

/** Nothing, for a picture of another origin. */
function pixelsOf(source: CanvasImageSource, width: number, height: number): ImageData | undefined {
  try {
    const brush = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    brush?.drawImage(source, 0, 0, width, height);
    return brush?.getImageData(0, 0, width, height);
  } catch {
    // The browser keeps its pixels from the page.
    return undefined;
  }
}

const byFormat = (address: string): Opacity => (/\.jpe?g($|\?)/i.test(address) ? SOLID : UNKNOWN);

interface Tile {
  image: HTMLImageElement;
  opacity?: Opacity;
}

const tiles = new Map<string, Tile>();

/** The page has loaded it already, so it comes from the cache. */
function tileAt(address: string): Tile {
  const tile = tiles.get(address) ?? { image: Object.assign(new Image(), { src: address }) };
  tiles.set(address, tile);
  return tile;
}

function ofTile(address: string): Opacity {
  const tile = tileAt(address);
  if (tile.opacity || !tile.image.complete) return tile.opacity ?? byFormat(address);
  if (!tile.image.naturalWidth) return CLEAR;
  const alphas = pixelsOf(tile.image, TILE_PX, TILE_PX)?.data.filter((_, at) => at % 4 === 3);
  tile.opacity = alphas ? [Math.min(...alphas) / 255, Math.max(...alphas) / 255] : byFormat(address);
  return tile.opacity;
}

/** Of a computed `background-image` or `mask-image`, with its size and its repeat. */
export function ofLayers(css: string, size: string, repeat: string, box: DOMRect): OpacityAt {
  const addresses = [...css.matchAll(/url\("((?:[^"\\]|\\.)*)"\)/g)].map(([, url = '']) => url.replaceAll('\\"', '"'));
  const gradient = css.replace(/url\("(?:[^"\\]|\\.)*"\)/g, '');
  const isStretched = /^(cover|100% 100%)/.test(size);
  if (!addresses.length && (isStretched || /^auto(,|$)/.test(size))) return ofGradient(gradient, box);
  const { image } = addresses[0] && !gradient && size === '100% 100%' ? tileAt(addresses[0]) : {};
  if (image?.complete) return ofBitmap(image, 'fill', box);
  const alphas = [...gradient.matchAll(STOP)].map(([, colour = '']) => alphaOf(colour));
  const [least, most] = addresses
    .map(ofTile)
    .reduce(stacked, alphas.length ? [Math.min(...alphas), Math.max(...alphas)] : CLEAR);
  return () => [isStretched || /^repeat(,|$)/.test(repeat) ? least : 0, most];
}

type Bitmap = HTMLImageElement | HTMLCanvasElement | HTMLVideoElement;

function sizeOf(picture: Bitmap): [width: number, height: number] {
  if (picture instanceof HTMLImageElement) return [picture.naturalWidth, picture.naturalHeight];
  if (picture instanceof HTMLVideoElement) return [picture.videoWidth, picture.videoHeight];
  return [picture.width, picture.height];
}

function ofBitmap(picture: Bitmap, objectFit: string, box: DOMRect): OpacityAt {
  const isVideo = picture instanceof HTMLVideoElement;
  const poster = isVideo && picture.poster && !picture.played.length ? tileAt(picture.poster).image : undefined;
  if (poster) return poster.complete ? ofBitmap(poster, objectFit, box) : () => UNKNOWN;
  if (picture instanceof HTMLCanvasElement && isUnreadCanvas(picture)) return () => UNKNOWN;
  const [width, height] = sizeOf(picture);
  if (!width || !height) return () => (isVideo && picture.currentSrc ? UNKNOWN : CLEAR);
  const scales = [box.width / width, box.height / height];
  const scale = objectFit === 'none' ? 1 : objectFit === 'cover' ? Math.max(...scales) : Math.min(...scales);
  const [wide, high] = objectFit === 'fill' ? [box.width, box.height] : [width * scale, height * scale];
  const inCopy = (length: number): number => Math.min(Math.ceil(length), LARGEST_COPY_PX);
  const pixels = pixelsOf(picture, inCopy(wide), inCopy(high));
  const unread = isVideo ? SOLID : byFormat(picture instanceof HTMLImageElement ? picture.currentSrc : '');
  return (x, y) => {
    const [u, v] = [(x - box.x - (box.width - wide) / 2) / wide, (y - box.y - (box.height - high) / 2) / high];
    if (u < 0 || u >= 1 || v < 0 || v >= 1) return CLEAR;
    if (!pixels) return unread;
    const alpha = pixels.data[(Math.floor(v * pixels.height) * pixels.width + Math.floor(u * pixels.width)) * 4 + 3];
    return [(alpha ?? 0) / 255, (alpha ?? 0) / 255];
  };
}

function ofFigure(figure: SVGGraphicsElement, drawing: Element, x: number, y: number): Opacity {
  if (!(figure instanceof SVGGeometryElement)) return UNKNOWN;
  if (!figure.isPointInFill(new DOMPoint(x, y).matrixTransform(figure.getScreenCTM()?.inverse()))) return CLEAR;
  const { fill, fillOpacity, visibility } = getComputedStyle(figure);
  if (fill === 'none' || visibility !== 'visible') return CLEAR;
  let [alpha, isPlain] = [alphaOf(fill) * Number(fillOpacity), !fill.startsWith('url')];
  for (let link: Element | null = figure; link && link !== drawing; link = link.parentElement) {
    const { opacity, clipPath, maskImage } = getComputedStyle(link);
    alpha *= Number(opacity);
    isPlain &&= clipPath === 'none' && maskImage === 'none';
  }
  return [isPlain ? alpha : 0, alpha];
}

/** Over a text of its own, only the figures that follow that count. */
function ofDrawing(drawing: Element): (x: number, y: number, text: Element) => Opacity {
  const figures = [...drawing.querySelectorAll<SVGGraphicsElement>('rect, circle, ellipse, polygon, path, image, use')]
    .filter((figure) => !figure.closest('defs, clipPath, mask, pattern, symbol, marker'))
    .map((figure) => ({ figure, box: figure.getBoundingClientRect() }));
  const isOver = (figure: Element, text: Element): boolean =>
    !drawing.contains(text) || Boolean(text.compareDocumentPosition(figure) & Node.DOCUMENT_POSITION_FOLLOWING);
  return (x, y, text) =>
    figures
      .filter(
        ({ box, figure }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom && isOver(figure, text),
      )
      .map(({ figure }) => ofFigure(figure, drawing, x, y))
      .reduce(stacked, CLEAR);
}

export const PICTURES = new Set(['img', 'canvas', 'video', 'svg', 'iframe', 'object', 'embed']);

/** Of what an image, a canvas, a video, a drawing or a frame shows in its box. */
export function ofPicture(
  picture: Element,
  style: CSSStyleDeclaration,
  box: DOMRect,
): (x: number, y: number, text: Element) => Opacity {
  if (picture instanceof SVGSVGElement) return ofDrawing(picture);
  const isBitmap =
    picture instanceof HTMLImageElement || picture instanceof HTMLCanvasElement || picture instanceof HTMLVideoElement;
  return isBitmap ? ofBitmap(picture, style.objectFit, box) : () => UNKNOWN;
}
