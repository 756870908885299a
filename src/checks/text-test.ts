import type { ComputedCheck } from '../program/check.ts';
import type { Target } from '../program/target.ts';
import { type Comparison, holds, whyIncomparable } from './compare.ts';
import { expectedValues, phrase } from './relation.ts';
import { decided, isHeld, quote, type Result, unknown } from './result.ts';

/** What a text must be like. Every one of the values must fit. */
export interface TextTest extends Comparison {
  values: string[];
  not: boolean;
}

export const VERBS = {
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
} satisfies Record<Comparison['is'], string>;

/** What a broken page shows in place of a value. */
const WRONG_TEXTS = ['undefined', 'Error 500', '0', '-987654321', '987654321', '1901-01-01', '2999-01-01'];

const comparesText = (is: string): is is Comparison['is'] => Object.hasOwn(VERBS, is);

export const isAboutVersions = (target: Target | undefined): boolean =>
  /\b(version|release|firmware|build|revision)\b/i.test(target?.label ?? target?.column ?? target?.name ?? '');

/** Nothing, when the check compares something other than one text. */
export function textTestOf(check: ComputedCheck): TextTest | undefined {
  const { is, not = false, matchCase, target } = check;
  if (!comparesText(is)) return undefined;
  return { is, not, matchCase, values: expectedValues(check), asText: isAboutVersions(target) };
}

export const describeTest = ({ is, not, values }: TextTest, show = quote): string =>
  phrase(not, VERBS[is], values.map(show));

export const deniesText = ({ is, not }: TextTest): boolean => not || is === 'empty';

/** An empty text stands in for no value, so that a test without one is still tried. */
export const valuesToTry = ({ values }: Pick<TextTest, 'values'>): string[] => (values.length ? values : ['']);

export function testText(observed: string | undefined, test: TextTest): Result {
  if (observed === undefined) return decided(false, 'nothing to read');
  const values = valuesToTry(test);
  const doubt = values.map((value) => whyIncomparable(observed, value, test)).find(Boolean);
  if (doubt) return unknown(`it reads ${quote(observed)}, which ${doubt}`);
  const held = values.every((value) => holds(observed, value, test));
  const isPart = (value: string): boolean =>
    holds(observed, value, { is: 'contains' }) && !holds(observed, value, { is: 'equals', asText: test.asText });
  // "Dashboard | Acme" is neither plainly "Acme" nor plainly something else.
  if (!held && test.not && test.is === 'equals' && / [-–—·|] |: /.test(observed) && values.every(isPart))
    return unknown(`it reads ${quote(observed)}, of which that is only a part`);
  return decided(held, quote(observed));
}

/** Whatever is ruled out could be put there, so a denial can always fail. */
export const passesAnyText = (test: TextTest): boolean =>
  !test.not && WRONG_TEXTS.every((text) => isHeld(testText(text, test)));
