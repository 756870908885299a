import type { ComputedCheck } from '../program/check.ts';
import { describeTarget } from '../program/target.ts';
import { expectedValues, quote } from './observation.ts';

const COMPARATOR_WORDS: Record<string, string> = {
  equals: 'be',
  contains: 'contain',
  'starts-with': 'start with',
  'ends-with': 'end with',
  matches: 'match',
  greater: 'be more than',
  'at-least': 'be at least',
  less: 'be less than',
  'at-most': 'be at most',
  empty: 'be empty',
  ascending: 'be in ascending order',
  descending: 'be in descending order',
  only: 'hold only',
  'in-order': 'hold, in this order,',
};

/** "Expected <subject> to <expected>". */
export function describeCheck(check: ComputedCheck): { subject: string; expected: string } {
  const { read, target, name, not, every } = check;
  const place = `${every ? 'each of ' : ''}${describeTarget(target)}`;
  const subjects: Partial<Record<typeof read, string>> = {
    url: 'the URL',
    title: 'the title',
    dialog: 'the dialog',
    variable: `{{${name}}}`,
    count: `the count of ${place}`,
    colour: `the colour of ${place}`,
    background: `the background of ${place}`,
    attribute: `the ${name} of ${place}`,
  };
  const values = expectedValues(check).map((value) => (read === 'state' || read === 'count' ? value : quote(value)));
  return {
    subject: subjects[read] ?? place,
    expected: [not && 'not', COMPARATOR_WORDS[check.is], values.join(', ')].filter(Boolean).join(' '),
  };
}
