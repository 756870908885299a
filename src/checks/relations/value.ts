import { textsIn } from '../../sight/rows.ts';
import { descendants, isField, isToggle, type PageNode, textOf, textWithout } from '../../sight/tree.ts';
import { ifLegible } from '../legibility.ts';
import { describeProperty, ifUnreadable, type Property, propertyOf, readProperty } from '../property.ts';
import { relation } from '../relation.ts';
import { decided, isHeld, quote, type Result, unknown } from '../result.ts';
import { readEach, witnessesOf } from '../subject.ts';
import { describeTest, passesAnyText, type TextTest, testText, textTestOf } from '../text-test.ts';
import { unmarkedMessages } from '../unmarked.ts';
import { readChoice } from './choice.ts';

/** The Total is $12. It may also start with, end with, match, or be more or less than a value. */
type Value = Property & TextTest;

/** The texts that "is" may speak of, besides the whole. */
function partsOf(node: PageNode, { target, values: [expected = ''] }: Value): string[] {
  // The "Edit" button or the struck-out price beside a value is no part of it.
  const isBeside = (part: PageNode): boolean => part.role === 'button' || Boolean(part.struck);
  const aside = descendants(node).filter(isBeside).map(textOf);
  const { row, column, label, name } = target ?? {};
  // A row that the line has named already is not what its "Draft" link offers to make it.
  const offered = Array.isArray(row)
    ? descendants(node).flatMap((part) => (part.role === 'link' ? textOf(part) : []))
    : [];
  // A row "is" what one of its cells says, though a bare number could be in any of them.
  const isRow =
    row !== undefined && [column, label, name].every((part) => part === undefined) && /\p{L}/u.test(expected);
  return [
    ...(aside.length ? [textWithout(node, isBeside)] : []),
    ...(isRow ? textsIn(node).filter((text) => ![...aside, ...offered].includes(text)) : []),
  ].filter(Boolean);
}

function readValue(node: PageNode, claim: Value): Result {
  const { read, is, not, values } = claim;
  // A label may tick a box and also stand before the field that the line means.
  if (isToggle(node) && !textOf(node) && values.some((one) => /\d/.test(one)))
    return unknown('that is a checkbox, which holds no such value');
  if (not && is === 'equals' && (node.chosen || (node.role === 'combobox' && !node.options && !node.value)))
    return readChoice(node, values[0] ?? '', not);
  // A blank may stand for zero in a text, but not in a field.
  if (not && is === 'equals' && node.inputType && readProperty(node, claim) === '' && values.every(Boolean))
    return decided(true, quote(''));
  const isTyped = isField(node) && node.options === undefined && node.value !== undefined && is === 'equals' && !not;
  const test = { ...claim, matchCase: claim.matchCase ?? isTyped };
  const whole = testText(readProperty(node, claim), test);
  const parts =
    read === 'text' && is === 'equals' && !isField(node) && isHeld(whole) === not ? partsOf(node, claim) : [];
  const seen = parts.map((part) => testText(part, test)).find((result) => isHeld(result) !== not) ?? whole;
  return ifLegible(seen, node, claim);
}

export const value = relation<Value>({
  from(check) {
    const test = textTestOf(check);
    return test && { ...propertyOf(check), ...test };
  },
  describe: (claim) => ({ subject: describeProperty(claim), expected: describeTest(claim) }),
  evaluate(claim, sight, past) {
    const also = claim.is === 'equals' ? unmarkedMessages(claim, sight.root, past) : [];
    return readEach(claim, witnessesOf(claim, sight, past, { also }), {
      node: (node) => ifUnreadable(node, claim) ?? readValue(node, claim),
      gone: (text) => testText(text, claim),
    });
  },
  rulesOut: ({ not, every }) => not || every,
  alwaysHolds: passesAnyText,
});
