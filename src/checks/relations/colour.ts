import { hexOf, isOfFamily, parseColour } from '../../sight/colours.ts';
import { readColour } from '../../sight/read.ts';
import type { PageNode } from '../../sight/tree.ts';
import { expectedValues, phrase, relation } from '../relation.ts';
import { decided, quote, type Result, unknown } from '../result.ts';
import { describeSubject, readEach, type Subject, subjectOf, witnessesOf } from '../subject.ts';

/** The Balance is red. */
interface Colour extends Subject {
  of: 'colour' | 'background';
  /** A family, such as "red", or one exact CSS colour. */
  wanted: string;
}

function compareColour(node: PageNode, { of, wanted, not }: Colour): Result {
  const rgb = readColour(node, of);
  if (!rgb) return unknown('its colour could not be read');
  const same =
    isOfFamily(rgb, wanted.toLowerCase()) ??
    parseColour(wanted)?.every((part, index) => Math.abs(part - (rgb[index] ?? -9)) <= 2);
  return same === undefined ? unknown(`${quote(wanted)} is no known colour`) : decided(same !== not, hexOf(rgb));
}

export const colour = relation<Colour>({
  from: (check) =>
    check.read === 'colour' || check.read === 'background'
      ? { ...subjectOf(check), of: check.read, wanted: expectedValues(check)[0] ?? '' }
      : undefined,
  describe: (claim) => ({
    subject: `the ${claim.of} of ${describeSubject(claim)}`,
    expected: phrase(claim.not, 'be', [quote(claim.wanted)]),
  }),
  evaluate: (claim, sight, past) =>
    readEach(claim, witnessesOf(claim, sight, past), { node: (node) => compareColour(node, claim) }),
  rulesOut: ({ not, every }) => not || every,
});
