import { resembles, says } from '../sight/text.ts';
import { descendants, innermost, isControl, lineage, type PageNode, textOf } from '../sight/tree.ts';
import type { Property } from './property.ts';
import type { TextTest } from './text-test.ts';

/** Nothing marks a plain app's messages. A short text counts as one if it is new and says little else. */
export function unmarkedMessages(claim: Property & TextTest, root: PageNode, before: PageNode | undefined): PageNode[] {
  const { target, read, values, not } = claim;
  const [value, ...others] = values;
  if (!before || target?.role !== 'message' || target.within || value === undefined || others.length) return [];
  const matches = not ? resembles : says;
  if (read !== 'text' || matches(textOf(before), value)) return [];
  const hasIt = (node: PageNode): boolean => matches(textOf(node), value);
  const isOwnText = (link: PageNode): boolean =>
    !isControl(link) && !['heading', 'navigation', 'row'].includes(link.role ?? '') && link.tag !== 'label';
  return innermost(descendants(root, hasIt).filter(hasIt)).filter(
    (node) => (not || textOf(node).length <= value.length * 1.5) && lineage(node).every(isOwnText),
  );
}
