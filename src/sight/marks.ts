import { elementsOf, type PageNode } from './tree.ts';

// Marks tell whether two elements came from one template. What they say is never read.

export const sameKind = (a: PageNode, b: PageNode): boolean => a.tag === b.tag;

export const sameMake = (a: PageNode, b: PageNode): boolean => sameKind(a, b) && a.classes === b.classes;

export const countKinds = (nodes: PageNode[]): number => new Set(nodes.map(({ tag }) => tag)).size;

export const tagAndClassOf = ({ tag, classes }: PageNode): string => `${tag}.${classes?.trim().split(/\s+/)[0] ?? ''}`;

/** Equal for the entries of one list, whatever state each is in. */
export const shapeOf = (node: PageNode): string => `${tagAndClassOf(node)}>${elementsOf(node)[0]?.tag}`;

/** Equal for elements that have the same kinds of parts. */
export const partsOf = (node: PageNode): string =>
  elementsOf(node)
    .map(({ tag }) => tag)
    .join();
