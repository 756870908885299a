import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import type { PageNode } from '../../sight/tree.ts';
import type { PictureOptions } from '../driver.ts';
import { OUTLINES } from '../outlines.ts';
import { type Keys, readScreen, type Screen } from './screen.ts';
import type { AppiumSession } from './session.ts';
import { type Box, overlapOf } from './widget.ts';

const QUALITY = 60;
const SHORTER_SIDE = 540;
const MASK = '#555555';

function paint(image: PNG, box: Box, colour: string): void {
  const part = overlapOf(box, { x: 0, y: 0, width: image.width, height: image.height });
  const pixel = Buffer.from(`${colour.slice(1)}ff`, 'hex');
  for (let y = part?.y ?? 0; part && y < part.y + part.height; y++)
    image.data.fill(pixel, (y * image.width + part.x) * 4, (y * image.width + part.x + part.width) * 4);
}

/** The four strips around a box. */
const around = ({ x, y, width, height }: Box, thickness: number): Box[] => [
  { x: x - thickness, y: y - thickness, width: width + 2 * thickness, height: thickness },
  { x: x - thickness, y: y + height, width: width + 2 * thickness, height: thickness },
  { x: x - thickness, y, width: thickness, height },
  { x: x + width, y, width: thickness, height },
];

/** A phone's own pixels would make each picture five times the size. */
function shrunk({ width, height, data }: PNG): jpeg.RawImageData<Buffer> {
  const step = Math.max(1, Math.floor(Math.min(width, height) / SHORTER_SIDE));
  const small = { width: Math.floor(width / step), height: Math.floor(height / step) };
  const out = Buffer.alloc(small.width * small.height * 4);
  for (let at = 0; at < out.length; at++) {
    const pixel = at >> 2;
    const corner = (Math.floor(pixel / small.width) * width + (pixel % small.width)) * step * 4 + (at & 3);
    let sum = 0;
    for (let y = 0; y < step; y++) for (let x = 0; x < step; x++) sum += data[corner + (y * width + x) * 4] ?? 0;
    out[at] = sum / step ** 2;
  }
  return { ...small, data: out };
}

/** A screenshot with secrets painted over. Nothing, when it is not known where they are. */
export async function takePicture(
  session: AppiumSession,
  keys: Keys,
  { kind, of, masks, outlined = [], tone = 'failed', hidden = [] }: PictureOptions,
): Promise<string | undefined> {
  const read = async (): Promise<Screen> =>
    readScreen(await session.send((client) => client.getPageSource()), keys, true);
  const boxesOn = (screen: Screen, nodes: PageNode[]): (Box | undefined)[] =>
    nodes.map(({ ref }) => screen.places.get(ref)?.box);
  const secretsOn = (screen: Screen): (Box | undefined)[] => boxesOn(screen, masks?.(screen.root) ?? []);

  const screen = await read();
  const secrets = secretsOn(screen);
  const image = PNG.sync.read(Buffer.from(await session.send((client) => client.takeScreenshot()), 'base64'));
  const hasMoved = masks && JSON.stringify(secretsOn(await read())) !== JSON.stringify(secrets);
  const { window, keyboard, platform } = screen;
  const scale = platform === 'ios' && window ? image.width / window.width : 1;
  const isAligned =
    window && (window.y + window.height) * scale <= image.height + scale && window.width * scale <= image.width + 1;
  if (hasMoved || secrets.some((box) => !box?.width) || (secrets.length && !isAligned)) return undefined;

  const inPixels = (boxes: (Box | undefined)[]): Box[] =>
    boxes.flatMap((box) => {
      if (!box) return [];
      const [x, y] = [Math.floor(box.x * scale), Math.floor(box.y * scale)];
      return { x, y, width: Math.ceil(box.width * scale) + 1, height: Math.ceil(box.height * scale) + 1 };
    });
  // Android describes only its top window, and a keyboard offers what was typed as a suggestion.
  const unread = masks ? inPixels([window]).flatMap((box) => around(box, image.width + image.height)) : [];
  const suggestions =
    secrets.length && keyboard ? { ...keyboard, y: keyboard.y - 60, height: keyboard.height + 60 } : undefined;
  for (const box of inPixels(boxesOn(screen, outlined)))
    for (const strip of around(box, Math.ceil(image.width / 200))) paint(image, strip, OUTLINES[tone]);
  for (const box of [...unread, ...inPixels([...secrets, suggestions, ...boxesOn(screen, hidden)])])
    paint(image, box, MASK);
  if (kind !== 'still') return jpeg.encode(shrunk(image), QUALITY).data.toString('base64');

  const whole = { x: 0, y: 0, width: image.width, height: image.height };
  const [wanted] = of ? inPixels(boxesOn(screen, [of])) : [whole];
  const part = wanted && overlapOf(wanted, whole);
  if (!part) return undefined;
  const still = new PNG({ width: part.width, height: part.height });
  PNG.bitblt(image, still, part.x, part.y, part.width, part.height, 0, 0);
  return PNG.sync.write(still).toString('base64');
}
