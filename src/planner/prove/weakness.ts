import type { CheckTrial } from '../../program/trial.ts';

export const WEAKNESS_KINDS = [
  'always-holds',
  'circular',
  'on-every-page',
  'elsewhere',
  'held-before',
  'never-there',
  'without-action',
  'unchecked-action',
] as const;
export type WeaknessKind = (typeof WEAKNESS_KINDS)[number];

export interface Weakness {
  kind: WeaknessKind;
  /** The English line, and its place in the suite file. */
  line: string;
  sourceLine?: number;
  /** What the engine checked, such as `the page to contain "Reports"`. */
  check?: string;
  reason: string;
  suggestion: string;
}

const POINT_AT_IT = 'Say where it should be, as in: The heading is "…", or The Status column of the "…" row is "…".';
const FRESH_DATA = 'If an earlier run left it there, put {{unique}} in the data or reset the app (app.reset).';

/** `action` is the line that should have caused what is checked. */
export function explain(
  kind: WeaknessKind,
  { read, places = [] }: Partial<CheckTrial>,
  action = '',
): Pick<Weakness, 'reason' | 'suggestion'> {
  switch (kind) {
    case 'always-holds':
      return {
        reason: 'It still holds whatever is put in place of what it reads.',
        suggestion:
          read === 'url'
            ? 'Name the path of this page, as in: The URL ends with /orders.'
            : 'Give the exact value or count. To check an order, list at least two rows that differ.',
      };
    case 'circular':
      return {
        reason: 'It compares a value with a copy of itself, taken with no action in between.',
        suggestion: 'Remember the value before the action, or write out the value that you expect.',
      };
    case 'on-every-page':
      return read === 'url'
        ? {
            reason: 'It also holds for the address of every other page that the test saw.',
            suggestion: 'Name the part of the path that only this page has.',
          }
        : {
            reason: `The text is in the navigation, header or footer, where it also was before: ${action}`,
            suggestion: POINT_AT_IT,
          };
    case 'elsewhere':
      return {
        reason: `The text stands in ${places.length > 2 ? 'several' : 'two'} places, so it still holds with one taken away.`,
        suggestion: POINT_AT_IT,
      };
    case 'held-before':
      return {
        reason: `It already held before this step, and no check beside it depends on the step: ${action}`,
        suggestion: `Check something that the step changes, or write "still" if nothing should change. ${FRESH_DATA}`,
      };
    case 'never-there':
      return {
        reason: 'What it rules out was on no page that the test saw, and no check beside it depends on a step.',
        suggestion: 'First check that it is there, or also check something that should be shown.',
      };
    case 'without-action':
      return {
        reason: `The test also passes with this step left out: ${action}`,
        suggestion: `Check something that the step changes. ${FRESH_DATA}`,
      };
    case 'unchecked-action':
      return {
        reason: 'Every check comes before this step, so the test passes whatever the step does.',
        suggestion: 'Add what you expect to see after it.',
      };
  }
}
