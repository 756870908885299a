import type { Target } from '../program/target.ts';
import { normalise } from '../sight/text.ts';

/** A page may well have a sidebar that no markup calls one. */
const OFTEN_UNMARKED = new Set(['complementary', 'banner', 'contentinfo', 'navigation', 'toolbar', 'list', 'canvas']);

/**
 * Whether a line is sure enough of the part of its target that was missing to blame the app. Unquoted words may be
 * a description of something that is there under another name.
 */
export function isQuotedIn(line: string, { name, label, column, row, quoted, role = '' }: Target): boolean {
  const own = name ?? label ?? column;
  const words = own === undefined ? (Array.isArray(row) ? row : []) : [own];
  if (!words.length) return quoted ?? !OFTEN_UNMARKED.has(role);
  const text = normalise(line).replace(/['«»「」`]/g, '"');
  return (
    (own !== undefined && quoted === true) ||
    words.every((word) => text.includes(`"${normalise(word).replaceAll("'", '"')}"`))
  );
}
