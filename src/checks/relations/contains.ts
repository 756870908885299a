import { type Found, find } from '../../sight/find.ts';
import { nameKey } from '../../sight/names.ts';
import { headedBy } from '../../sight/sections.ts';
import { says } from '../../sight/text.ts';
import { descendants, has, isControl, type PageNode, textOf, textWithout } from '../../sight/tree.ts';
import { ifLegible } from '../legibility.ts';
import { describeProperty, ifUnreadable, offeredBy, type Property, propertyOf, readProperty } from '../property.ts';
import { ifDenied, sentencesWith } from '../quotation.ts';
import { relation } from '../relation.ts';
import { decided, isHeld, quote, type Result } from '../result.ts';
import { readEach, witnessesOf } from '../subject.ts';
import { describeTest, type TextTest, testText, textTestOf } from '../text-test.ts';
import { mayBeMessage, unmarkedMessages } from '../unmarked.ts';

/** The "Lamp" row contains "Paid". */
type Contains = Property & TextTest;

const COMMAND = /^(make|mark|set|move|revert) /i;
const isHeading = ({ role }: PageNode): boolean => role === 'heading';
const isTable = ({ role }: PageNode): boolean => role === 'table' || role === 'row';

/** The part of the page that the words mean, where the markup has no such thing, or has it only as a caption. */
function meantBy({ read, every, target, values }: Contains, found: Found, root: PageNode): Found | undefined {
  if (!target || read !== 'text' || every || target.row !== undefined) return undefined;
  const { nodes, missingScope } = found;
  const some = (meant: PageNode[]): Found | undefined => (meant.length ? { nodes: meant } : undefined);
  if (target.role === 'list' && !target.name && !target.seen && !nodes.length)
    return some(find(root, { ...target, role: 'table' }).nodes);
  // A board's columns are sections, not a table's.
  if (missingScope?.column !== undefined) {
    const lanes = find(root, { within: { name: missingScope.column, within: target.within } }).nodes;
    return some(lanes.filter((lane) => !descendants(lane).some(isTable)));
  }
  // "The cart" under a heading is all that follows that, though an amount is only what comes first.
  const isPointedAt = target.seen?.role === 'table' || target.seen?.role === 'list';
  const isOpenEnded = !target.within && !isPointedAt && !nodes.some(isControl);
  if (target.label !== undefined && isOpenEnded && /\p{L}{2}/u.test(values.join()))
    return some(headedBy(root, target.label, undefined).filter((section) => descendants(section).some(isHeading)));
  const [tab] = nodes;
  const panels = tab?.role === 'tab' && has(tab, 'selected') ? find(root, { role: 'tabpanel' }).nodes : [];
  return panels.length ? { nodes: [...nodes, ...panels], either: true } : undefined;
}

/** A row with a "Set to active" button is not active. */
function isOnlyOffered(node: PageNode, { target, values }: Contains): boolean {
  if ((target?.row === undefined && node.role !== 'row') || node.role === 'button') return false;
  return values.some((value) => {
    const offers = (part: PageNode): boolean =>
      (part.role === 'button' || (part.role === 'link' && COMMAND.test(textOf(part)))) &&
      says(textOf(part), value) &&
      !nameKey(textOf(part)).startsWith(nameKey(value));
    const isCommand = (part: PageNode): boolean => offers(part) && !/[\d\n]/.test(textOf(part));
    return descendants(node).some(isCommand) && !says(textWithout(node, isCommand), value);
  });
}

function readText(node: PageNode, claim: Contains): Result {
  if (claim.read === 'text' && !claim.not && isOnlyOffered(node, claim))
    return decided(false, `${quote(textOf(node))}, where only a button says so`);
  const result = ifLegible(testText(readProperty(node, claim), claim), node, claim);
  return claim.read === 'text' ? unlessDenied(result, claim, (value) => sentencesWith(node, value)) : result;
}

function unlessDenied(result: Result, { not, values }: Contains, sentencesOf: (value: string) => string[]): Result {
  if (not || !isHeld(result)) return result;
  return values.map((value) => ifDenied(sentencesOf(value), value)).find(Boolean) ?? result;
}

export const contains = relation<Contains>({
  from(check) {
    const test = check.is === 'contains' ? textTestOf(check) : undefined;
    return test && { ...propertyOf(check), ...test };
  },
  describe: (claim) => ({ subject: describeProperty(claim), expected: describeTest(claim) }),
  evaluate(claim, sight, past) {
    const found = witnessesOf(claim, sight, past, {
      anyList: true,
      instead: (direct) => meantBy(claim, direct, sight.root),
      also: unmarkedMessages(claim, sight.root, past),
    });
    const offered = claim.not && !('status' in found) && offeredBy(found.nodes, claim);
    if (offered) return { ...testText(offered.join('\n'), claim), nodes: found.nodes };
    const result = readEach(claim, found, {
      node: (node) => ifUnreadable(node, claim) ?? readText(node, claim),
      gone: (text) => unlessDenied(testText(text, claim), claim, () => text.split('\n')),
      anyOfKind: true,
    });
    return (result.status === 'fails' && mayBeMessage(claim, sight.root, past)) || result;
  },
  rulesOut: ({ not, every }) => not || every,
});
