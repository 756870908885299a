import { lineage, type PageNode } from '../../sight/tree.ts';
import { urlHolds } from '../addresses.ts';
import { describeProperty, type Property, propertyOf, readProperty } from '../property.ts';
import { expectedValues, phrase, relation } from '../relation.ts';
import { decided, quote, type Result } from '../result.ts';
import { readEach, witnessesOf } from '../subject.ts';
import { testText } from '../text-test.ts';

/** The "Terms" link leads to /terms, on this site. */
interface Link extends Property {
  path: string;
}

function readLink(node: PageNode, claim: Link): Result {
  const { href } = node;
  const { path, not } = claim;
  if (!href) return testText(readProperty(node, claim), { is: 'equals', values: [path], not });
  const address = lineage(node)
    .map(({ document }) => document?.url)
    .find((url) => url?.startsWith('http'));
  const isHere = href.startsWith(`${new URL(address ?? href).origin}/`);
  return decided((isHere && urlHolds(href, path, { is: 'equals' })) !== not, quote(href));
}

export const link = relation<Link>({
  from(check) {
    const [path = ''] = expectedValues(check);
    const isPath = check.name === 'href' && check.is === 'equals' && path.startsWith('/');
    return isPath ? { ...propertyOf(check), path } : undefined;
  },
  describe: (claim) => ({ subject: describeProperty(claim), expected: phrase(claim.not, 'be', [quote(claim.path)]) }),
  evaluate: (claim, sight, past) =>
    readEach(claim, witnessesOf(claim, sight, past), { node: (node) => readLink(node, claim) }),
  rulesOut: ({ not, every }) => not || every,
});
