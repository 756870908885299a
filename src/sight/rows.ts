import { wholly } from './languages/index.ts';
import { partsOf, shapeOf, tagAndClassOf } from './marks.ts';
import { closest, nameKey } from './names.ts';
import { type Table, tableAround, tablesIn } from './tables.ts';
import { hasWords, normalise, resembles } from './text.ts';
import {
  contains,
  contentOf,
  descendants,
  elementsOf,
  is,
  isControl,
  isElement,
  isMessage,
  isPressable,
  lineage,
  lineageInDocument,
  type PageNode,
  textOf,
  textWithout,
} from './tree.ts';

const ITEM_ROLES = new Set(['listitem', 'article', 'treeitem']);
/** What sets a name apart from the rest of its line: "Lamp – $12", "Lamp (2)". */
export const PIECE_SEPARATOR = / [-–—|·•] |: |, | ?\(|\n/;

/** The separate pieces of text in a node: each element's own words, and each field's value. */
export function piecesOf(node: PageNode): string[] {
  const pieces = descendants(node).flatMap((part) => {
    const runs = part.children.flatMap((child) => (isElement(child) ? [] : child));
    return [...runs, part.value ?? '', part.role === 'img' ? (part.label ?? '') : ''];
  });
  return pieces.map((piece) => piece.trim()).filter((piece) => /[\p{L}\p{N}]/u.test(piece));
}

export const isComposite = (node: PageNode): boolean =>
  piecesOf(node).length + descendants(node).filter((part) => part !== node && isControl(part) && !textOf(part)).length >
  1;

/** It opens with a heading or a link, as a record does and a line of a card does not. */
export function leadsWithName(node: PageNode): boolean {
  const first = firstText(node);
  const chain = first ? lineage(first) : [];
  return chain.slice(0, chain.indexOf(node)).some((link) => link.role === 'link' || link.role === 'heading');
}

const shapeCounts = new WeakMap<PageNode, Map<string, number>>();

function hasTwin(node: PageNode): boolean {
  const { parent } = node;
  if (!parent) return false;
  let counts = shapeCounts.get(parent);
  if (!counts) {
    counts = new Map();
    for (const shape of elementsOf(parent).map(shapeOf)) counts.set(shape, (counts.get(shape) ?? 0) + 1);
    shapeCounts.set(parent, counts);
  }
  return (counts.get(shapeOf(node)) ?? 0) > 1;
}

/** A list item, or one of several like cards. */
export function isItem(node: PageNode): boolean {
  if (ITEM_ROLES.has(node.role ?? '')) return true;
  if (node.parent?.virtual && !node.role && node.gap === '\n' && textOf(node)) return true;
  const plain =
    !node.role || node.role === 'link' || node.role === 'form' || node.role === 'option' || node.role === 'region';
  return plain && node.gap !== undefined && hasTwin(node) && isComposite(node);
}

/** Whether a neighbour of the unit has text where the unit has this part, so that one template made both. */
function repeats(unit: PageNode, part: PageNode): boolean {
  const chain = lineage(part);
  const path = chain.slice(0, chain.indexOf(unit) + 1).reverse();
  // Text with no class of its own is marked up by whoever wrote it.
  const steps = path.slice(0, Math.max(1, path.findLastIndex(({ classes }) => classes) + 1)).map(tagAndClassOf);
  const follows = (node: PageNode, at: number): boolean =>
    tagAndClassOf(node) === steps[at] &&
    (at + 1 < steps.length ? elementsOf(node).some((child) => follows(child, at + 1)) : textOf(node) !== '');
  return elementsOf(unit.parent ?? unit).some((other) => other !== unit && follows(other, 0));
}

/** The smallest repeated thing that says more than this part of it does. */
export const unitAround = (part: PageNode): PageNode | undefined =>
  lineageInDocument(part).find(
    (link) => link.role === 'row' || (link.role !== 'cell' && repeats(link, part) && isComposite(link)),
  );

export const firstText = (node: PageNode): PageNode | undefined =>
  descendants(node).find((part) => part.children.some((child) => !isElement(child) && child.trim()));

/** The table row, list item or card that a node is part of. */
export function rowAround(node: PageNode): PageNode | undefined {
  const chain = lineageInDocument(node);
  const lone = (link: PageNode): boolean => is(link, 'item') && isComposite(link) && !itemsIn(link).length;
  const row = chain.find(({ role }) => role === 'row');
  if (row && is(row, 'wrapper')) return recordAmong(chain.slice(0, chain.indexOf(row)).filter(isItem)) ?? row;
  return row ?? recordAmong(chain.filter(isItem)) ?? chain.slice(0, 4).find(lone);
}

/** The lines of a card pass for items too, but are each made differently. */
function recordAmong(items: PageNode[]): PageNode | undefined {
  const [inner, outer] = items;
  const lead = inner?.parent && outer && firstText(inner);
  const isLine = lead && (inner.role === 'article' ? !isComposite(inner) : itemsIn(inner.parent ?? inner).length > 1);
  const unit = isLine && !repeats(inner, lead) && items.find((item) => repeats(item, lead));
  if (unit) return unit;
  if (!inner?.parent || !outer || inner.role || is(inner, 'item')) return inner;
  if (elementsOf(inner.parent).filter((part) => isItem(part) && leadsWithName(part)).length > 1) return inner;
  const isCard = ITEM_ROLES.has(outer.role ?? '') || is(outer, 'item');
  const makes = isCard ? elementsOf(inner.parent).map(partsOf) : [];
  return isCard && lineage(inner).indexOf(outer) <= 2 && new Set(makes).size === makes.length ? outer : inner;
}

/** A key names a row by a whole piece of it. Only an id may be part of a piece: "Oak Desk" is not "Oak Desk XL". */
export function holdersOf(scope: PageNode, key: string): PageNode[] {
  const wanted = nameKey(key);
  const words = normalise(key);
  const isId = /[\d@]/.test(key);
  // These rule out most of a long table's cells before the slow comparison.
  const needles = words.match(/^[a-z]+|\d+/g) ?? [];
  const rank = (text: string): number | undefined => {
    if (!text || text.length > 400) return undefined;
    const plain = text.normalize('NFKC').toLowerCase();
    if (!needles.every((needle) => plain.includes(needle))) return undefined;
    if (nameKey(text) === wanted) return 0;
    if (text.split(PIECE_SEPARATOR).some((segment) => nameKey(segment) === wanted)) return 1;
    const isAmount = /^\d+$/.test(words) && /^\p{Sc}[\d.,]+$/u.test(text.trim());
    return isId && !isAmount && hasWords(normalise(text), words) ? 2 : undefined;
  };
  return closest(descendants(scope), (node) => {
    // A search highlights part of a name with inline marks, so only blocks and controls count as pieces.
    const isPiece = node.gap !== undefined || node.role !== undefined || !is(node, 'highlight');
    const runs = node.children.filter((child) => typeof child === 'string');
    // What was typed into a search form is no record, though a field in a table's row is part of one.
    const isTyped =
      node.value !== undefined && !lineage(node).some(({ role }) => role === 'row' || role === 'listitem');
    const texts =
      isPiece && !isTyped
        ? [...runs, node.value ?? node.label ?? '', elementsOf(node).every(({ gap }) => !gap) ? textOf(node) : '']
        : [];
    return closest(texts.map(rank), (value) => value)[0];
  });
}

function unique<Item>(items: (Item | undefined)[]): Item[] {
  return [...new Set(items)].filter((item) => item !== undefined);
}

/** A cell that spans rows belongs to each of them. */
function rowsSpannedBy(holder: PageNode): PageNode[] {
  const cell = lineage(holder).find(({ rowSpan }) => rowSpan);
  const rows = cell ? [...(tableAround(cell)?.cells ?? [])] : [];
  return rows.flatMap(([row, cells]) => (cell && cells.includes(cell) ? row : []));
}

/** The record that a name stands for. A block that only holds a series of such names is none. */
function recordNamedAt(holder: PageNode): PageNode | undefined {
  const row = rowAround(holder) ?? blockAround(holder);
  if (!row || row.role === 'row' || repeats(row, holder)) return row;
  const chain = lineage(holder);
  const isEntry = (node: PageNode): boolean =>
    isPressable(node) || isComposite(node) || PIECE_SEPARATOR.test(textOf(node));
  const isInSeries = (link: PageNode): boolean => {
    const series = elementsOf(link.parent ?? link).filter((other) => shapeOf(other) === shapeOf(link));
    const leads = firstText(link) === firstText(holder) && repeats(link, holder);
    return leads && series.length > (link.classes ? 1 : 2) && series.every(isEntry);
  };
  return chain.slice(0, chain.indexOf(row)).findLast(isInSeries) ?? row;
}

/** Table rows come before list items, and those before a side bar's. Only rows that `fits` are considered. */
export function rowsWith(scope: PageNode, keys: string[], fits = (_row: PageNode) => true): PageNode[] {
  const perKey = keys.map(
    (key) =>
      new Set(
        unique(
          holdersOf(scope, key).flatMap((holder) => [
            recordNamedAt(holder),
            ...(keys.length > 1 ? rowsSpannedBy(holder) : []),
          ]),
        ),
      ),
  );
  const rows = [...(perKey[0] ?? [])].filter((row) => perKey.every((found) => found.has(row)) && fits(row));
  const isHeader = (row: PageNode): boolean => tableAround(row)?.headers.some((cell) => cell?.parent === row) ?? false;
  // The name of whoever is signed in, a breadcrumb or an error is no record of a table.
  const hasTable = (): boolean => tablesIn(scope).some(({ headers }) => headers.length);
  const isStray = (row: PageNode): boolean =>
    row.role !== 'row' && ((isChrome(row) && !isChrome(scope)) || (!row.role && isMessage(row))) && hasTable();
  // A panel that is headed by the name may repeat it in a table of its details.
  const named = new Set(rows);
  const isDetail = (row: PageNode): boolean =>
    lineage(row).some((outer) => outer !== row && named.has(outer) && isHeadedBy(outer, keys));
  return closest(rows, (row) =>
    isHeader(row) || isStray(row) || isDetail(row) ? undefined : Number(row.role !== 'row') + 2 * Number(isAside(row)),
  );
}

const isHeadedBy = (record: PageNode, [key = '']: string[]): boolean =>
  holdersOf(record, key).some(
    (holder) => repeats(record, holder) && lineage(holder).some(({ role }) => role === 'heading'),
  );

/** Whether a row of the same table has the key further left, so that the other only mentions it. */
export function namesBetter(row: PageNode, other: PageNode, [key = '']: string[]): boolean {
  const table = tableAround(row);
  const column = (of: PageNode): number => table?.cells.get(of)?.findIndex((cell) => holdersOf(cell, key).length) ?? -1;
  return table !== undefined && table === tableAround(other) && column(row) < column(other);
}

/** The last card of a list has no twin. Its nearest block will do, unless that holds other cards too. */
function blockAround(holder: PageNode): PageNode | undefined {
  const block = lineage(holder)
    .slice(0, 3)
    .find((link) => link.gap && isComposite(link));
  if (!block?.parent || block.role === 'main' || isAside(block)) return undefined;
  const parts = descendants(block);
  const isShared = parts.some(
    (part) =>
      part.role === 'table' ||
      isItem(part) ||
      (part !== holder && part.role === 'heading' && holder.role === 'heading'),
  );
  return isShared ? undefined : block;
}

/** A list of notifications is a list of records, unless it is announced as it changes. */
const isToast = (row: PageNode): boolean =>
  isMessage(row) && (row.role !== 'listitem' || lineage(row).some((link) => link.live || is(link, 'toast')));

/** For absence: any row whose text has something like the keys. */
export function rowsResembling(scope: PageNode, keys: string[]): PageNode[] {
  const rows = descendants(scope).filter((node) => node.role === 'row' || isItem(node));
  // An article around a whole table may hold the message that an entry was deleted.
  const textIn = (row: PageNode): string =>
    row.role !== 'row' && tablesIn(row).length ? textWithout(row, isMessage) : contentOf(row);
  return unique([
    ...rowsWith(scope, keys),
    ...rows.filter((row) => (!isAside(row) || isAside(scope)) && keys.every((key) => resembles(textIn(row), key))),
  ]).filter((row) => row.role === 'row' || !isToast(row));
}

export const EMPTY_NOTICE = wholly('emptyNotices');
const TOTAL = wholly('totals');

/** "No tasks yet", where an empty list or table would have its first entry. */
export function isEmptyNotice(node: PageNode): boolean {
  return (node.role === 'row' || node.role === 'listitem') && EMPTY_NOTICE.test(textOf(node));
}

/** A table's rows, or a column's cells, without the sum at its foot. */
export function withoutTotal(cells: PageNode[]): PageNode[] {
  const last = cells.at(-1);
  const row = last && rowAround(last);
  const isSum = row && TOTAL.test(piecesOf(row)[0] ?? '');
  return isSum ? cells.slice(0, -1) : cells;
}

export function isAside(node: PageNode): boolean {
  return lineage(node).some(({ role }) => role === 'navigation' || role === 'complementary');
}

/** It is part of what every page of a site has. */
export function isChrome(node: PageNode): boolean {
  return lineage(node).some(({ role }) => role === 'navigation' || role === 'banner' || role === 'contentinfo');
}

export function itemsIn(list: PageNode): PageNode[] {
  return elementsOf(list).filter(isItem);
}

/** The rows of each table or list in a scope that "the rows" could mean. More than one group is ambiguous. */
export function rowGroups(scope: PageNode, isChosen: boolean): PageNode[][] {
  const tables = closest(tablesIn(scope), ({ node, headers }) =>
    isAside(node) && !isChosen ? undefined : Number(!headers.length),
  );
  // A table with headers may hold another, as its pager or in a cell.
  const isInner = ({ node }: Table): boolean =>
    tables.some((outer) => outer.node !== node && outer.headers.length > 1 && contains(outer.node, node));
  if (tables.length) return tables.filter((table) => !isInner(table)).map(({ rows }) => rows);
  const lists = descendants(scope, (node) => !isItem(node)).filter(
    (node) => isChosen || !(isAside(node) || isChrome(node)),
  );
  const groups = lists
    .filter((node) => node === scope || !isItem(node))
    .map(itemsIn)
    .filter((items) => items.length);
  if (isChosen && isList(scope))
    return [
      itemsIn(scope).length ? itemsIn(scope) : elementsOf(scope).filter((child) => child.gap && isComposite(child)),
    ];
  return closest(groups, (items) => Number(!items.some(isComposite)));
}

export function isList(node: PageNode): boolean {
  return node.role === 'list' || itemsIn(node).length > 1 || is(node, 'list');
}

/** A notice that there is nothing is no entry, nor is a total. */
export function countOf(nodes: PageNode[], { role }: { role?: string } = {}): number {
  if (nodes.length === 1 && nodes.every(isEmptyNotice)) return 0;
  return (role === 'row' ? withoutTotal(nodes) : nodes).length;
}

/** Its pieces, and the whole text of each of its cells and blocks. */
export const textsIn = (row: PageNode): string[] => [
  ...piecesOf(row),
  ...descendants(row).flatMap((part) => (part.gap || part.role ? textOf(part) : [])),
];
