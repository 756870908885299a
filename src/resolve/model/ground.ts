import { expectedValues } from '../../checks/relation.ts';
import type { ComputedCheck } from '../../program/check.ts';
import type { Program } from '../../program/program.ts';
import { find } from '../../sight/find.ts';
import { parseNumber } from '../../sight/quantities.ts';
import { mentions } from '../../sight/text.ts';
import type { PageNode } from '../../sight/tree.ts';
import { namesIn } from './coverage.ts';
import { clausesOf, exactTerms, properNames, speaksOf } from './wording.ts';

export interface Ground {
  line: string;
  /** This line and those before it. */
  testWords: string;
  /** The page that the check will read. */
  root: PageNode;
  /** The page before the last action. */
  before?: PageNode;
  /** Every op of the line. */
  program: Program;
  knowsVariable: (name: string) => boolean;
  /** Whether any page of the test has had this text. */
  wasShown: (text: string) => boolean;
}

export const isBareNumber = (text: string): boolean =>
  parseNumber(text) !== undefined && text.replace(/\D/g, '').length < 5 && !/\p{Sc}|\.\d/u.test(text);
export const literalsIn = (text: string): string[] => [...exactTerms(text), ...properNames(text)];
export const hasLiteral = (text: string): boolean => literalsIn(text).length > 0;

/** A test has its own words for a dialog that it opened. Whatever they are, none is open now, or not that one. */
export function isOfClosedDialog({ not, value, target }: ComputedCheck, { before }: Ground): boolean {
  return Boolean(
    not && value === 'visible' && target?.role === 'dialog' && before && find(before, target).nodes.length,
  );
}

/** The clauses of the line that hold what the check compares or looks for. */
export function clausesFor(check: ComputedCheck, { line }: Ground): string[] {
  const terms = check.read === 'state' ? namesIn(check.target) : expectedValues(check);
  const covered = clausesOf(line).filter(
    (clause) =>
      mentions(check.covers ?? '', clause) ||
      mentions(clause, check.covers ?? '') ||
      terms.some((term) => speaksOf(check.covers ?? '', term) && speaksOf(clause, term)),
  );
  const holding = covered.filter((clause) => terms.some((term) => speaksOf(clause, term)));
  const quoted = holding.filter(
    (clause) => mentions(check.covers ?? '', clause) || mentions(clause, check.covers ?? ''),
  );
  return [quoted, holding].find(({ length }) => length) ?? [check.covers ?? ''];
}
