import type { Target } from '../program/target.ts';
import { normalise } from '../sight/text.ts';

/**
 * Whether a line is sure enough of the part of its target that was missing to blame the app. Unquoted words may be
 * a description of something that is there under another name.
 */
export function isQuotedIn(line: string, { name, label, column, row, quoted }: Target): boolean {
  const own = name ?? label ?? column;
  const words = own === undefined ? (Array.isArray(row) ? row : []) : [own];
  if (!words.length) return quoted ?? true;
  const text = normalise(line).replace(/['«»「」`]/g, '"');
  return (
    (own !== undefined && quoted === true) ||
    words.every((word) => text.includes(`"${normalise(word).replaceAll("'", '"')}"`))
  );
}
