import { descendants, elementsOf, type PageNode } from '../../sight/tree.ts';

/** All that can be read in an entry, fields and icons too. */
const piecesOf = (entry: PageNode): string[] =>
  descendants(entry).flatMap((part) => [
    ...part.children.filter((child) => typeof child === 'string'),
    ...[part.label, part.value, part.hints?.[0], part.role && part !== entry ? `<${part.role}>` : ''].flatMap(
      (piece) => piece || [],
    ),
  ]);

export const entriesIn = (pane: PageNode): PageNode[] =>
  elementsOf(pane).filter((entry) => piecesOf(entry).length > 0 || (entry.role && entry.role !== 'listitem'));

const isPartOf = (part: PageNode, whole: PageNode): boolean => {
  const pieces = piecesOf(whole);
  return piecesOf(part).every((piece) => pieces.includes(piece));
};
const isSame = (a: PageNode, b: PageNode): boolean => piecesOf(a).join('\n') === piecesOf(b).join('\n');

/**
 * Joins what a pane shows after a scroll to what was read before it. An entry that the pane's edge cuts has only some
 * of its parts. Nothing, unless the two overlap in exactly one way, on at least one whole entry.
 */
export function joinScreens(read: PageNode[], drawn: PageNode[]): PageNode[] | undefined {
  const joins = read.flatMap((_, start) => {
    const shared = read.slice(start);
    const fuller = shared.flatMap((old, at) => {
      const fresh = drawn[at];
      if (!fresh) return [];
      if (isSame(old, fresh) || (at === 0 && isPartOf(fresh, old))) return [old];
      return at === shared.length - 1 && isPartOf(old, fresh) ? [fresh] : [];
    });
    const isAnchored = shared.some((old, at) => drawn[at] && isSame(old, drawn[at]));
    const fits = isAnchored && fuller.length === shared.length;
    return fits ? [[...read.slice(0, start), ...fuller, ...drawn.slice(shared.length)]] : [];
  });
  return joins.length === 1 ? joins[0] : undefined;
}

/** A copy of the tree in which one node, given by its ref, has other children. */
export function withChildren(node: PageNode, pane: string, entries: PageNode[], parent?: PageNode): PageNode {
  const made: PageNode = { ...node, parent, shownText: undefined };
  made.children = (node.ref === pane ? entries : node.children).map((child) =>
    typeof child === 'string' ? child : withChildren(child, pane, entries, made),
  );
  return made;
}
