import { withoutTotal } from '../../sight/rows.ts';
import type { PageNode } from '../../sight/tree.ts';
import { describeProperty, ifUnreadable, offeredBy, type Property, propertyOf, readEntry } from '../property.ts';
import { phrase, relation } from '../relation.ts';
import { decided, listed, quote, unknown } from '../result.ts';
import { isSorted, type Sorting } from '../sorting.ts';
import { witnessesOf } from '../subject.ts';
import { isAboutVersions } from '../text-test.ts';

/** The Price column is sorted from low to high. */
type Sorted = Property & Sorting;

const textsOf = (nodes: PageNode[], claim: Sorted): string[] =>
  offeredBy(nodes, claim) ?? withoutTotal(nodes).map((node) => readEntry(node, claim));

export const sorted = relation<Sorted>({
  from(check) {
    const { is, order, target } = check;
    if (is !== 'ascending' && is !== 'descending') return undefined;
    return { ...propertyOf(check), is, order, asText: isAboutVersions(target) };
  },
  describe: (claim) => ({ subject: describeProperty(claim), expected: phrase(claim.not, `be in ${claim.is} order`) }),
  evaluate(claim, sight, past) {
    const found = witnessesOf(claim, sight, past);
    if ('status' in found) return found;
    const unread = found.nodes.map((node) => ifUnreadable(node, claim)).find(Boolean);
    if (unread) return unread;
    const texts = textsOf(found.nodes, claim);
    const [held, observed] = [isSorted(texts, claim), listed(texts.map(quote))];
    if (held === undefined) return unknown(`its entries have no one order: ${observed}`, found.nodes);
    return decided(held !== claim.not, observed, found.nodes);
  },
  rulesOut: () => true,
  alwaysHolds: (claim, _sight, nodes) => !claim.not && isSorted(textsOf(nodes, claim).toReversed(), claim) === true,
});
