import type { ComputedCheck } from '../program/check.ts';
import { type Found, find } from './find.ts';
import { says } from './text.ts';
import { descendants, innermost, isControl, lineage, type PageNode, textOf } from './tree.ts';

// What a check means by "column" or "message", on a page whose markup has no such thing.

/** A board's columns are sections, not a table's. */
export function laneFor(
  { read, is, every, target }: ComputedCheck,
  { missingScope }: Found,
  root: PageNode,
): Found | undefined {
  const name = missingScope?.column;
  if (name === undefined || read !== 'text' || is !== 'contains' || every || target?.row !== undefined)
    return undefined;
  const lane = find(root, { within: { name, within: target?.within } });
  return lane.nodes.length && !lane.nodes.some((node) => descendants(node).some(isTable)) ? lane : undefined;
}

/** Nothing marks a plain app's messages. A short text counts as one if it is new and says little else. */
export function unmarkedMessages(check: ComputedCheck, root: PageNode, before: PageNode | undefined): PageNode[] {
  const { target, read, is, value } = check;
  if (!before || target?.role !== 'message' || target.within || typeof value !== 'string') return [];
  if (read !== 'text' || !['contains', 'equals'].includes(is) || says(textOf(before), value)) return [];
  const hasIt = (node: PageNode): boolean => says(textOf(node), value);
  const isOwnText = (link: PageNode): boolean =>
    !isControl(link) && !['heading', 'navigation', 'row'].includes(link.role ?? '') && link.tag !== 'label';
  return innermost(descendants(root, hasIt).filter(hasIt)).filter(
    (node) => textOf(node).length <= value.length * 1.5 && lineage(node).every(isOwnText),
  );
}

const isTable = ({ role }: PageNode): boolean => role === 'table' || role === 'row';
