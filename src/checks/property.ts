import type { ComputedCheck } from '../program/check.ts';
import { readNode, unknownIn } from '../sight/read.ts';
import { descendants, type PageNode, textWithout } from '../sight/tree.ts';
import { type Unknown, unknown } from './result.ts';
import { describeSubject, type Subject, subjectOf } from './subject.ts';

/** A subject, and what is read off each of its elements. */
export interface Property extends Subject {
  read: ComputedCheck['read'];
  attribute?: string;
}

export const propertyOf = (check: ComputedCheck): Property => ({
  ...subjectOf(check),
  read: check.read,
  attribute: check.name,
});

export const describeProperty = (property: Property): string =>
  `${property.read === 'attribute' ? `the ${property.attribute} of ` : ''}${describeSubject(property)}`;

export const readProperty = (node: PageNode, { read, attribute }: Property): string | undefined =>
  readNode(node, read, attribute);

/** The result for an element that holds something which can't be read as text. */
export function ifUnreadable(node: PageNode, property: Property): Unknown | undefined {
  const unread = property.read !== 'attribute' && readProperty(node, property) === undefined && unknownIn(node);
  return unread ? unknown(`it holds ${unread}`, [node]) : undefined;
}

/** A list of values, or one that must be absent, is about what a dropdown offers and not what is chosen in it. */
export const offeredBy = (nodes: PageNode[], { read }: Property): string[] | undefined =>
  read === 'text' && nodes.length === 1 ? nodes[0]?.options : undefined;

/** One entry of a list. By default, without an old price that is struck out. */
export function readEntry(
  node: PageNode,
  property: Property,
  isAside = (part: PageNode): boolean => Boolean(part.struck),
): string {
  const rest = property.read === 'text' && descendants(node).some(isAside) && textWithout(node, isAside);
  return rest || (readProperty(node, property) ?? '');
}
