import type { Target } from '../../program/target.ts';
import { doubtAboutEmptiness, soleField, unknownIn } from '../../sight/read.ts';
import { EMPTY_NOTICE } from '../../sight/rows.ts';
import { isTitle } from '../../sight/sections.ts';
import { isField, isMessage, type PageNode, textWithout } from '../../sight/tree.ts';
import { describeProperty, type Property, propertyOf, readProperty } from '../property.ts';
import { phrase, relation } from '../relation.ts';
import { decided, quote, type Result, unknown } from '../result.ts';
import { readEach, witnessesOf } from '../subject.ts';
import { testText } from '../text-test.ts';

const isSection = ({ within, role, name, label, row, column }: Target = {}): boolean =>
  within !== undefined && [role, name, label, row, column].every((part) => part === undefined);

const testEmpty = (text: string | undefined, not: boolean): Result => testText(text, { is: 'empty', values: [], not });

function readEmptiness(node: PageNode, claim: Property): Result {
  const { target, not } = claim;
  const unread = claim.read === 'attribute' ? undefined : unknownIn(node);
  // An icon, or text that a number field rejects, is something. What a dropdown has chosen may be nothing.
  const field = soleField(node);
  if (unread)
    return field?.unknown && !field.inputType?.match(/^(number|date|time|month|week)/)
      ? unknown(`it holds ${unread}`)
      : decided(not, unread);
  const doubt = claim.read === 'attribute' ? undefined : doubtAboutEmptiness(node);
  if (doubt) return unknown(doubt);
  if (node.chosen?.length === 0) return decided(!not, 'no choice');
  const text =
    claim.read === 'text' && isSection(target)
      ? textWithout(node, (part) => isTitle(part) || part.role === 'button')
      : readProperty(node, claim);
  if (!text?.trim()) return testEmpty(text, not);
  // Elsewhere a dash stands for no value.
  if (isField(node)) return decided(not, quote(text));
  if (!EMPTY_NOTICE.test(text) || isMessage(node)) return testEmpty(text, not);
  return target?.label === undefined && target?.column === undefined
    ? decided(!not, quote(text))
    : unknown(`it reads ${quote(text)}, which may be a value or stand for none`);
}

/** The Phone field is empty. */
export const empty = relation<Property>({
  from: (check) => (check.is === 'empty' ? propertyOf(check) : undefined),
  describe: (claim) => ({ subject: describeProperty(claim), expected: phrase(claim.not, 'be empty') }),
  evaluate: (claim, sight, past) =>
    readEach(claim, witnessesOf(claim, sight, past), {
      node: (node) => readEmptiness(node, claim),
      gone: (text) => testEmpty(text, claim.not),
    }),
  rulesOut: () => true,
});
