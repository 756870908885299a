import { sameKind, shapeOf } from './marks.ts';
import { holdersOf, isComposite, isItem, unitAround } from './rows.ts';
import { contains, descendants, innermost, is, isElement, lineage, type PageNode } from './tree.ts';

export const isRecord = (node: PageNode): boolean => node.role === 'row' || isItem(node);

/** The repeated units that have these names, whatever their markup says that they are. */
export function unitsNamed(keys: string[], root: PageNode): PageNode[] {
  const units = holdersOf(root, keys[0] ?? '').flatMap((holder) => unitAround(holder) ?? []);
  return units.filter((unit) => keys.every((key) => holdersOf(unit, key).length));
}

export const recordAround = (node: PageNode, keys: string[], root: PageNode): PageNode | undefined =>
  innermost(unitsNamed(keys, root).filter((unit) => contains(unit, node)))[0];

/** What is left of a row, item or card when the neighbours that it also holds are taken out. */
export function ownPart(record: PageNode, [key = '']: string[]): PageNode {
  return record.role === 'row' ? record : (runUnder(record, key) ?? withoutReplies(record));
}

/** Records may have no wrappers at all: a heading or a term, what follows it, and then the next. */
function runUnder(record: PageNode, key: string): PageNode | undefined {
  const [holder] = holdersOf(record, key);
  const title =
    holder &&
    lineage(holder)
      .slice(0, 3)
      .find((link) => link.role === 'heading' || is(link, 'term'));
  const parent = title?.parent;
  if (!title || !parent || !lineage(parent).includes(record)) return undefined;
  const startsAnother = (child: PageNode | string): boolean =>
    isElement(child) && child !== title && sameKind(child, title);
  if (!parent.children.some(startsAnother)) return undefined;
  const rest = parent.children.slice(parent.children.indexOf(title));
  const end = rest.findIndex(startsAnother);
  return { ...parent, shownText: undefined, children: end < 0 ? rest : rest.slice(0, end) };
}

/** A comment holds its replies, which others wrote. A folder of a tree does contain its files. */
function withoutReplies(record: PageNode): PageNode {
  const isReply = (node: PageNode): boolean =>
    node !== record && node.role === record.role && shapeOf(node) === shapeOf(record) && isComposite(node);
  const isMarked = record.role === 'listitem' || record.role === 'article' || record.classes !== undefined;
  const replies =
    isMarked && record.role !== 'treeitem' ? descendants(record, (node) => !isReply(node)).filter(isReply) : [];
  const holders = new Set(replies.flatMap((reply) => lineage(reply).slice(1)));
  const prune = (node: PageNode): PageNode => ({
    ...node,
    shownText: undefined,
    children: node.children.map((child) =>
      !isElement(child) ? child : replies.includes(child) ? '\n' : holders.has(child) ? prune(child) : child,
    ),
  });
  return replies.length ? prune(record) : record;
}
