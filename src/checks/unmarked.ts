import type { ComputedCheck } from '../program/check.ts';
import { type Found, find } from '../sight/find.ts';
import { headedBy } from '../sight/sections.ts';
import { resembles, says } from '../sight/text.ts';
import { descendants, has, innermost, isControl, lineage, type PageNode, textOf } from '../sight/tree.ts';

// What a check means by its words, where the markup has no such thing, or has it only as a caption.

/** What is read in place of what was found, if anything. */
export function meantBy(check: ComputedCheck, { nodes, missingScope }: Found, root: PageNode): Found | undefined {
  const { read, is, every, target, value, chosen } = check;
  if (!target) return undefined;
  const some = (found: PageNode[]): Found | undefined => (found.length ? { nodes: found } : undefined);
  // A choice may be made in a group of radio buttons.
  if (chosen && !nodes.length) return some(find(root, { ...target, role: 'group', seen: undefined }).nodes);
  if (read !== 'text' || is !== 'contains' || every || target.row !== undefined) return undefined;
  // A board's columns are sections, not a table's.
  if (missingScope?.column !== undefined) {
    const lanes = find(root, { within: { name: missingScope.column, within: target.within } }).nodes;
    return some(lanes.filter((lane) => !descendants(lane).some(isTable)));
  }
  // "The cart" under a heading is all that follows that, though an amount is only what comes first.
  const isPointedAt = target.seen?.role === 'table' || target.seen?.role === 'list';
  const isOpenEnded = !target.within && !isPointedAt && !nodes.some(isControl);
  if (target.label !== undefined && isOpenEnded && /\p{L}{2}/u.test(String(value)))
    return some(headedBy(root, target.label, undefined).filter((section) => descendants(section).some(isHeading)));
  const [tab] = nodes;
  const panels = tab?.role === 'tab' && has(tab, 'selected') ? find(root, { role: 'tabpanel' }).nodes : [];
  return panels.length ? { nodes: [...nodes, ...panels], either: true } : undefined;
}

const isHeading = ({ role }: PageNode): boolean => role === 'heading';

/** Nothing marks a plain app's messages. A short text counts as one if it is new and says little else. */
export function unmarkedMessages(check: ComputedCheck, root: PageNode, before: PageNode | undefined): PageNode[] {
  const { target, read, is, value, not } = check;
  if (!before || target?.role !== 'message' || target.within || typeof value !== 'string') return [];
  const matches = not ? resembles : says;
  if (read !== 'text' || !['contains', 'equals'].includes(is) || matches(textOf(before), value)) return [];
  const hasIt = (node: PageNode): boolean => matches(textOf(node), value);
  const isOwnText = (link: PageNode): boolean =>
    !isControl(link) && !['heading', 'navigation', 'row'].includes(link.role ?? '') && link.tag !== 'label';
  return innermost(descendants(root, hasIt).filter(hasIt)).filter(
    (node) => (not || textOf(node).length <= value.length * 1.5) && lineage(node).every(isOwnText),
  );
}

const isTable = ({ role }: PageNode): boolean => role === 'table' || role === 'row';
