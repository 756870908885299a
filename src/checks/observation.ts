import type { ComputedCheck } from '../program/check.ts';
import type { Target } from '../program/target.ts';
import type { PageNode } from '../sight/tree.ts';
import { urlHolds } from './addresses.ts';
import { holds } from './compare.ts';

export interface Observation {
  held: boolean;
  /** In full. It is shortened only once secrets are out of it. */
  observed: string;
  /** What was read. */
  nodes: PageNode[];
  /** Nothing was read, because this was not on the page. */
  missing?: Target;
  /** The matches disagree, so the test does not say enough. */
  ambiguous?: boolean;
}

export const quote = (text: string): string => (text ? `"${text.replace(/\s+/g, ' ')}"` : '(empty)');
export const expectedValues = ({ value }: ComputedCheck): string[] => (value === undefined ? [] : [value].flat());

export const isAboutVersions = ({ target }: ComputedCheck): boolean =>
  /\b(version|release|firmware|build|revision)\b/i.test(target?.label ?? target?.column ?? target?.name ?? '');

/** Compares a reading that is no element's, such as a title or a variable. */
export function compareText(observed: string | undefined, check: ComputedCheck): Observation {
  if (observed === undefined) return { held: false, observed: 'nothing to read', nodes: [] };
  const compare = check.read === 'url' ? urlHolds : holds;
  const asText = isAboutVersions(check);
  const held = expectations(check).every((value) => compare(observed, value, { ...check, asText }));
  // "Dashboard | Acme" is neither plainly "Acme" nor plainly something else.
  const isPart = (value: string): boolean =>
    holds(observed, value, { is: 'contains' }) && !holds(observed, value, { is: 'equals', asText });
  const isDenial = check.not && check.is === 'equals' && check.read !== 'url';
  const ambiguous = !held && isDenial && / [-–—·|] |: /.test(observed) && expectations(check).every(isPart);
  return { held, observed: quote(observed), nodes: [], ...(ambiguous && { ambiguous }) };
}

export const expectations = (check: ComputedCheck): string[] =>
  expectedValues(check).length ? expectedValues(check) : [''];
