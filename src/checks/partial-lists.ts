import type { ComputedCheck } from '../program/check.ts';
import type { Target } from '../program/target.ts';
import { find } from '../sight/find.ts';
import { type PartialList, partialListOf, partialListsIn } from '../sight/partial.ts';
import { isItem, itemsIn, rowAround } from '../sight/rows.ts';
import { readTable } from '../sight/tables.ts';
import { says } from '../sight/text.ts';
import {
  contains,
  contentOf,
  descendants,
  elementsOf,
  has,
  is,
  isControl,
  isElement,
  lineage,
  type PageNode,
  type Sight,
  textOf,
} from '../sight/tree.ts';
import type { Past } from './past.ts';
import { expectedValues } from './relation.ts';
import type { Fails, Holds } from './result.ts';

// Ten drawn rows of 200 are not all rows.

const ENTRY_ROLES = ['row', 'listitem', 'option', 'article', 'treeitem', 'cell'];
const LIST_ROLES = ['table', 'list', 'listbox'];
/** No list has these among its entries. */
const ELSEWHERE_ROLES = [
  'message',
  'alert',
  'status',
  'dialog',
  'heading',
  'main heading',
  'tab',
  'menu',
  'progressbar',
];

const namesEntries = ({ role = '', row, column }: Target): boolean =>
  row !== undefined || column !== undefined || [...ENTRY_ROLES, ...LIST_ROLES].includes(role);

const isOutsideLists = ({ read, target }: ComputedCheck): boolean =>
  ['url', 'title', 'dialog'].includes(read) || ELSEWHERE_ROLES.includes(target?.role ?? '');

/** What a check read or, if it found nothing, where it looked. */
function scopesOf(root: PageNode, { within }: Target, nodes: PageNode[]): PageNode[] {
  if (nodes.length) return nodes;
  return within ? find(root, { within }).nodes : [root];
}

/** Whether more entries could not change the result: a row that breaks "every row" breaks it for good. */
function isSettledBy(check: ComputedCheck, result: Holds | Fails, rulesOut: boolean): boolean {
  const { read, is, not, target } = check;
  const held = result.status === 'holds';
  if (target?.row === -1 || target?.nth === -1) return false;
  if (!held && result.missing) return false;
  // What is said within one row that was found needs no other.
  const { row, name, label, column, role = 'row' } = target ?? {};
  const isOfPart = role !== 'row' || (name ?? label ?? column) !== undefined;
  if (row !== undefined && read !== 'count' && (isOfPart || result.nodes.length)) return true;
  if (read === 'count')
    return !not && (['greater', 'at-least'].includes(is) ? held : !held && result.nodes.length > Number(check.value));
  if (is === 'only') return false;
  if (is === 'in-order')
    return expectedValues(check).every((value) => result.nodes.some((node) => says(contentOf(node), value)));
  if (is === 'ascending' || is === 'descending' || is === 'empty') return held === Boolean(not);
  return held !== rulesOut;
}

/** The list of which a check has read only a part, when the rest could change its result. */
export function unreadList(
  check: ComputedCheck,
  result: Holds | Fails,
  rulesOut: boolean,
  { root }: Sight,
  { readWhole = [], isAboutOnePage }: Past,
): PartialList | undefined {
  const { read, target = {}, every } = check;
  if (isOutsideLists(check)) return undefined;
  if (isSettledBy(check, result, rulesOut)) return undefined;
  const { nodes } = result;
  const isOfMany = every || read === 'count' || namesEntries(target);
  const scopes = scopesOf(root, target, nodes);
  const around = isOfMany || !nodes.length ? scopes.slice(0, 1).flatMap((node) => partialListOf(node) ?? []) : [];
  const inside = isOfMany && nodes.some(rowAround) ? [] : scopes.flatMap(partialListsIn);
  // What is on another page is not shown, but the list has it.
  const countsOtherPages =
    rulesOut && !isAboutOnePage && !check.onePage && (namesEntries(target) || (isOfMany && nodes.length > 0));
  return [...around, ...inside].find(
    ({ list, why }) => !readWhole.includes(list.ref) && (why === 'virtual' || countsOtherPages),
  );
}

/** The panes around or in a part of the page whose scripts may show more once they are scrolled. */
export function watchedPanes(root: PageNode, scopes: PageNode[]): PageNode[] {
  const all = descendants(root);
  if (!all.some(({ watched }) => watched)) return [];
  // Scrolling would close a menu, and what is behind a dialog is not in use.
  const openers = all.filter((node) => has(node, 'expanded') && (is(node, 'opener') || node.role === 'combobox'));
  const modal = all.findLast((node) => has(node, 'modal') && textOf(node));
  const isFree = (pane: PageNode): boolean =>
    !openers.some((opener) => contains(pane, opener)) && (!modal || contains(modal, pane));
  const near = new Set(scopes.flatMap((scope) => [...lineage(scope), ...descendants(scope)]).map(({ ref }) => ref));
  return all.filter(
    (node) => node.watched && near.has(node.ref) && isFree(node) && !lineage(node).some(({ entry }) => entry),
  );
}

/** The panes that could change a result by showing more. */
export function panesToScroll(
  check: ComputedCheck,
  result: Holds | Fails,
  rulesOut: boolean,
  { root }: Sight,
): PageNode[] {
  const { read, target = {} } = check;
  if (isOutsideLists(check)) return [];
  const { nodes } = result;
  const isOfOneValue =
    nodes.length > 0 &&
    !check.every &&
    read !== 'count' &&
    nodes.every((node) => isControl(node) || !textOf(node).includes('\n'));
  if (isOfOneValue || isSettledBy(check, result, rulesOut)) return [];
  return watchedPanes(root, scopesOf(root, target, nodes));
}

export function whyPartial({ why, total }: PartialList): string {
  const share = `only a part of ${total ? `the list's ${total} entries` : 'the list'}`;
  if (why === 'virtual') return `${share} is drawn, and it could not be read by scrolling through it`;
  return `${share} is on this page. If the test is about this page of it, say so in the line or the title`;
}

/** The entries that are drawn. */
export function entriesOf(list: PageNode): PageNode[] {
  if (list.role === 'table') return readTable(list).rows;
  const holder =
    descendants(list, (node) => !isItem(node)).find((node) => itemsIn(node).length > 1) ??
    descendants(list).find((node) => elementsOf(node).filter(textOf).length > 1);
  return holder ? elementsOf(holder).filter(textOf) : [];
}

const identityOf = (entry: PageNode): string => String(entry.position ?? textOf(entry));

/** Joins the entries drawn further down to those read so far. Nothing, unless they overlap in exactly one way. */
export function joinEntries(read: PageNode[], drawn: PageNode[]): PageNode[] | undefined {
  const [known, next] = [read.map(identityOf), drawn.map(identityOf)];
  const starts = known.flatMap((identity, start) =>
    identity === next[0] && next.every((other, at) => start + at >= known.length || known[start + at] === other)
      ? start
      : [],
  );
  const [start, ...others] = starts;
  if (start !== undefined) return others.length ? undefined : [...read, ...drawn.slice(known.length - start)];
  const follows = drawn[0]?.position !== undefined && drawn[0].position - 1 === read.at(-1)?.position;
  return follows ? [...read, ...drawn] : undefined;
}

/** The page as it would be with all these entries in place of those that its list has drawn. */
export function withEntries(sight: Sight, list: PageNode, entries: PageNode[]): Sight {
  const drawn = entriesOf(list);
  const copy = (node: PageNode, parent?: PageNode): PageNode => {
    const made: PageNode = { ...node, parent, shownText: undefined };
    made.children = node.children.flatMap((child): (PageNode | string)[] => {
      if (!isElement(child)) return [child];
      if (!drawn.includes(child)) return [copy(child, made)];
      return child === drawn[0] ? entries.map((entry) => copy(entry, made)) : [];
    });
    return made;
  };
  return { ...sight, root: copy(sight.root) };
}
