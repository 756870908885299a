import type { ComputedCheck } from '../../program/check.ts';
import type { Op } from '../../program/program.ts';
import { impliesNumber, speaksOf } from './wording.ts';

/** The only patterns that a model may write: fixed text, and runs whose kind and length the line gives. */

const CUE = /\b(digit|letter|character)s?\b/i;
const RUNS: Record<string, RegExp> = {
  '\\d': /\b(digit|number|figure)s?\b/i,
  '[A-Z]': /\bletters?\b/i,
  '[A-Z0-9]': /\bcharacters?\b|\bletters (and|or) (digits|numbers)\b|alphanumeric/i,
};
const RUN = /(\\d|\[A-Z\]|\[A-Z0-9\])\{(\d\d?)\}/g;
const FIXED_TEXT = /^([\p{L}\p{N} #/:_-]|\\\.)*$/u;

export const formatGuidesFor = (line: string): string[] =>
  CUE.test(line)
    ? [
        'To check a format that the line spells out: "is":"matches" on a target, with fixed text and only \\d{n}, [A-Z]{n} or [A-Z0-9]{n}, as in "value":"AB-\\\\d{4}".',
      ]
    : [];

const bodyOf = ({ value }: ComputedCheck): string => String(value).replace(/^\^|\$$/g, '');

export function faultInFormat(check: ComputedCheck): string | undefined {
  const { covers = '', target, not, read } = check;
  if (!CUE.test(covers) || not) return '"matches" is only for a format that the line spells out.';
  if (!target && read !== 'url') return 'A format needs a target.';
  const runs = [...bodyOf(check).matchAll(RUN)];
  const fixed = bodyOf(check).replace(RUN, ' ');
  if (!runs.length || !FIXED_TEXT.test(fixed)) return formatGuidesFor(covers)[0];
  const unstated =
    runs.find(
      ([, kind = '', length = '']) =>
        !RUNS[kind]?.test(covers) || !(speaksOf(covers, length) || (length === '1' && impliesNumber(covers, length))),
    )?.[0] ?? fixed.match(/[\p{L}\p{N}]+/gu)?.find((word) => !speaksOf(covers, word));
  return unstated && `The line does not state "${unstated}".`;
}

/** Six digits are not seven, nor the end of a longer code. */
export function withEdges(op: Op): Op {
  if (op.op !== 'check' || op.is !== 'matches') return op;
  const letters = /\b(capital|upper[- ]?case)/i.test(op.covers ?? '') ? '[A-Z' : '[A-Za-z';
  return { ...op, value: `(?<!\\w[-./]?)${bodyOf(op).replaceAll('[A-Z', letters)}(?![-./]?\\w)` };
}
