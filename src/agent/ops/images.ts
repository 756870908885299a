import type { PNG } from 'pngjs';
import { ActionError } from '../../drivers/action-error.ts';

/** The library's default lets a change as plain as light grey to white go by. */
const COLOUR_THRESHOLD = 0.03;

export interface Difference {
  isSameSize: boolean;
  percentage: number;
  summary: string;
  /** A PNG in base64, with the differing pixels in red. */
  diff(): string;
}

/** Compares two PNGs in base64. */
export async function compareImages(baseline: string, actual: string, isExact: boolean): Promise<Difference> {
  const { PNG } = (await import('pngjs')).default;
  const { default: pixelmatch } = await import('pixelmatch');
  const read = (base64: string): PNG => {
    try {
      return PNG.sync.read(Buffer.from(base64, 'base64'));
    } catch {
      throw new ActionError(
        'precondition',
        'The baseline is not a PNG image. Restore it, or delete it to take a new one.',
      );
    }
  };
  const [old, now] = [read(baseline), read(actual)];
  const size = { width: Math.max(old.width, now.width), height: Math.max(old.height, now.height) };
  const padded = (image: PNG): Buffer => {
    const canvas = new PNG(size);
    PNG.bitblt(image, canvas, 0, 0, image.width, image.height, 0, 0);
    return canvas.data;
  };
  const diff = new PNG(size);
  const pixels = pixelmatch(padded(old), padded(now), diff.data, size.width, size.height, {
    threshold: COLOUR_THRESHOLD,
    // All that tells a small comma from a full stop looks like smoothing.
    includeAA: isExact,
  });
  const percentage = (100 * pixels) / (size.width * size.height);
  const isSameSize = old.width === now.width && old.height === now.height;
  const share = pixels ? `${pixels} pixels that differ, or ${Number(percentage.toPrecision(2))}%` : 'no difference';
  return {
    isSameSize,
    percentage,
    summary: isSameSize ? share : `${now.width}×${now.height} pixels in place of ${old.width}×${old.height}`,
    diff: () => PNG.sync.write(diff).toString('base64'),
  };
}
