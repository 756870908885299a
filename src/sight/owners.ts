import { find, soleNode } from './find.ts';
import { labelledValues, labelOf } from './labels.ts';
import { sameMake } from './marks.ts';
import { isRecord, unitsNamed } from './records.ts';
import { isAside, isChrome, isList, itemsIn, rowAround, rowsWith } from './rows.ts';
import { cellsOf, headerAbove, partnerOf, tableAround } from './tables.ts';
import { speaksOf } from './text.ts';
import { contains, contentOf, descendants, lineage, type PageNode, textOf } from './tree.ts';

// Which record a part of the page belongs to.

/** A table of one record has labels in its first column, and in its second both figures and words, its name among them. */
export function isTableOf(node: PageNode, keys: string[]): boolean {
  const rows = (tableAround(node)?.rows ?? [])
    .filter((row) => contains(node, row))
    .map((row) => cellsOf(row).map(contentOf));
  const values = rows.map(([, value = '']) => value);
  const areLines = rows.every(([label = '', ...rest]) => rest.length === 1 && /^\D+$/.test(label));
  const areMixed =
    values.some((value) => /^\d+$/.test(value)) && values.filter((value) => /^\D+$/.test(value)).length > 1;
  return areLines && areMixed && keys.every((key) => values.filter((value) => speaksOf(value, key)).length === 1);
}

/** Why a node is no witness for the record that the claim names. */
export function whyForeign(node: PageNode, of: string[] | undefined, root: PageNode): string | undefined {
  const units = of ? unitsNamed(of, root) : [];
  if (!of || isTableOf(node, of) || units.some((unit) => contains(unit, node))) return undefined;
  const names = (text: string): boolean => of.every((key) => speaksOf(text, key));
  const record = of.map((key) => `"${key}"`).join(' + ');
  if (!names(contentOf(root))) return `The page does not name ${record}. Answer "absent":true.`;
  const rows = rowsWith(root, of).filter((row) => !isChrome(row) && !isAside(row));
  const own = rows.filter((row) => contains(node, row) && row !== node);
  if (own.some((row) => row.parent && descendants(row.parent, () => false).filter(isRecord).length > 1))
    return `That holds other records too. Point at the one for ${record}, or into it.`;
  const foreign = `That belongs to another record. Point into the one for ${record}, or answer "absent":true.`;
  // "Name: Ann" is one line of Ann's own page.
  const isLineOf = (unit: PageNode): boolean => labelledValues(unit).some(({ value }) => names(contentOf(value)));
  const isNeighbour = (unit: PageNode): boolean =>
    unit.role !== 'row' && lineage(node).some((link) => link.parent === unit.parent && sameMake(link, unit));
  if (units.some((unit) => isNeighbour(unit) && !isLineOf(unit))) return foreign;
  const row = rowAround(node);
  const partner = row && partnerOf(row);
  if (!row || rows.some((named) => contains(named, node) || named === partner) || names(headerAbove(node) ?? ''))
    return undefined;
  // The lines of a form or of a record's own page are alike too, but each has a label that no other has.
  const label = labelOf(node, root);
  const isLine = label !== undefined && soleNode(root, { label }) && (tableAround(node)?.headers.length ?? 0) <= 2;
  const namesakes = rows.filter((named) => named.parent === row.parent);
  const isValue = (named: PageNode): boolean => labelledValues(named).every(({ value }) => names(contentOf(value)));
  if (namesakes.length) return isLine && namesakes.every(isValue) ? undefined : foreign;
  const others = itemsIn(row.parent ?? root).filter((item) => item !== row);
  const hasRivals = row.role === 'row' || others.length > 0 || units.length > 0;
  const isAmongRecords = row.role ? hasRivals : others.some((item) => names(textOf(item)));
  return isAmongRecords && !names(contentOf(row)) && !(isLine && !headerAbove(node)) ? foreign : undefined;
}

export const headingsOf = (root: PageNode): string =>
  descendants(root)
    .filter((node) => node.role === 'heading' && !isChrome(node) && !isAside(node))
    .map(textOf)
    .join('\n');

/** Whether a list is the record's own (the tags of a post), and not one that has the record among its entries. */
export function isOwnedBy(list: PageNode, keys: string[], root: PageNode): boolean {
  const holder = tableAround(list)?.node ?? (isList(list) ? list : (list.parent ?? list));
  const records = rowsWith(root, keys);
  if (rowsWith(holder, keys).some((row) => row !== holder && contains(holder, row))) return false;
  const sections = find(root, { within: { name: keys.join(' ') } }).nodes;
  const isIn = (record: PageNode): boolean => descendants(record).some(({ ref }) => ref === list.ref);
  if (records.length || sections.length) return [...records, ...sections].some(isIn);
  return keys.every((key) => speaksOf(headingsOf(root), key));
}

/** "Flour in Pancakes": one name picks the row, and the other the record whose list it is in. */
export function innerKeys(keys: string[], node: PageNode, root: PageNode): string[] {
  const around = rowAround(node);
  const text = contentOf(around && !isList(node) && node.role !== 'table' ? around : node);
  const inner = keys.filter((key) => speaksOf(text, key) || !isOwnedBy(node, [key], root));
  return inner.length ? inner : keys;
}
