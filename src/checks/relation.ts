import type { ComputedCheck } from '../program/check.ts';
import type { PageNode, Sight } from '../sight/tree.ts';
import type { Past } from './past.ts';
import type { Result } from './result.ts';

/** Reads as "Expected <subject> to <expected>". */
export interface Sentence {
  subject: string;
  expected: string;
}

/** One kind of thing that a test can say of a page. `Fields` is all that it needs to know. */
export interface Relation<Fields> {
  /** Its fields, if the stored check is of this relation. */
  from(check: ComputedCheck): Fields | undefined;
  describe(fields: Fields): Sentence;
  evaluate(fields: Fields, sight: Sight, past: Past): Result;
  /** Content that is not shown could break it, as with an absence, a count or anything about all entries of a list. */
  rulesOut(fields: Fields): boolean;
  /** It would hold whatever stood in place of the `nodes` that it read. */
  alwaysHolds?(fields: Fields, sight: Sight, nodes: PageNode[]): boolean;
}

/** A relation with its fields filled in. */
export interface Claim extends Sentence {
  rulesOut: boolean;
  evaluate(sight: Sight, past: Past): Result;
  alwaysHolds(sight: Sight, nodes: PageNode[]): boolean;
}

export type ClaimReader = (check: ComputedCheck) => Claim | undefined;

export function relation<Fields>(definition: Relation<Fields>): ClaimReader {
  return (check) => {
    const fields = definition.from(check);
    if (fields === undefined) return undefined;
    return {
      ...definition.describe(fields),
      rulesOut: definition.rulesOut(fields),
      evaluate: (sight, past) => definition.evaluate(fields, sight, past),
      alwaysHolds: (sight, nodes) => definition.alwaysHolds?.(fields, sight, nodes) ?? false,
    };
  };
}

export const expectedValues = ({ value }: Pick<ComputedCheck, 'value'>): string[] =>
  value === undefined ? [] : [value].flat();

/** The `expected` of a sentence, such as `not contain "Lamp"`. */
export const phrase = (not: boolean, verb: string, values: string[] = []): string =>
  [not && 'not', verb, values.join(', ')].filter(Boolean).join(' ');
