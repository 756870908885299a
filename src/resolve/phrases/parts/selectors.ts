import type { Op } from '../../../program/program.ts';
import type { Target } from '../../../program/target.ts';

const ID_OR_CLASS = /[#.][a-z_][\w-]*/.source;
const ATTRIBUTE = /\[[\w-]+[~|^$*]?=[^\]]+\]/.source;
const STEP = `(?:[a-z][a-z\\d]*)?(?:${ID_OR_CLASS}|${ATTRIBUTE})*`;
/** "notes.md" is a selector too, but nobody means it so. */
const SELECTOR = new RegExp(`^(?=[#.[]|[a-z]+[#[])${STEP}(?:(?: > | (?=[a-z\\d]*[#.[]))${STEP})*$`);

export const looksLikeSelector = (text: string): boolean => text.length < 200 && SELECTOR.test(text);

/** "#general" may be a channel's name and ".env" a file's, so the words win wherever the page shows them. */
export const wordsOrSelector = (text: string): Target => ({ css: text, whole: text, quoted: true });

function withSelector(target: Target): Target {
  const { name, label, quoted, role, within, ...narrowing } = target;
  const text = name ?? label;
  if (within) {
    // Words that head a section are not the section, and it is only our guess that they are a selector.
    const scope = withSelector(within);
    return { ...target, within: scope.css && scope.whole ? { css: scope.css, quoted: false } : scope };
  }
  const isBare = quoted && Object.values(narrowing).every((part) => part === undefined);
  return text && isBare && looksLikeSelector(text) ? { ...wordsOrSelector(text), role } : target;
}

/** Reads each quoted name of an op that is written as a CSS selector. */
export const withSelectors = (op: Op): Op =>
  'target' in op && op.target ? { ...op, target: withSelector(op.target) } : op;
