import type { Unreadable } from '../../../sight/node.ts';
import type { Area } from './areas.ts';
import type { Style } from './style.ts';
import type { Surroundings } from './surroundings.ts';

export const MAX_WORDS = 300;
/** About half a digit. */
const SLACK = 4;

export const isFigure = (word: string): boolean => /^\P{L}*\d\P{L}*$/u.test(word);

/** Why nobody could read any of an element's own text, though it is painted. */
export function distortionOf({ computed }: Style, inside: Surroundings): Unreadable['why'] | undefined {
  if (inside.blurred) return 'blurred';
  if (/disc|circle|square/.test(computed.getPropertyValue('-webkit-text-security'))) return 'masked';
  return computed.unicodeBidi.endsWith('override') && computed.direction === 'rtl' ? 'reversed' : undefined;
}

/** The words at the end of a text that an ellipsis or a fixed height leaves out. A figure needs all its digits. */
export function cutTail(text: Text, clip: Area): string {
  const range = new Range();
  const isCut = ({ 0: word, index }: RegExpExecArray): boolean => {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const rects = [...range.getClientRects()];
    const isLost = ({ left, right, top, bottom }: DOMRect): boolean =>
      (top + bottom) / 2 > clip.bottom || left >= clip.right || right <= clip.left;
    return (
      rects.length > 0 && (rects.every(isLost) || (isFigure(word) && rects.some((r) => r.right > clip.right + SLACK)))
    );
  };
  const words = [...text.data.matchAll(/\S+/g)];
  const last = words.at(-1);
  const first = last && isCut(last) ? words.slice(0, MAX_WORDS).find(isCut) : undefined;
  return first ? text.data.slice(first.index) : '';
}
