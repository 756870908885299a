import { closest, nameKey, nameMatcher, nameOf } from './names.ts';
import type { Trait } from './node.ts';
import { contentOf, descendants, elementsOf, is, isControl, lineage, type PageNode, textOf } from './tree.ts';

export interface Table {
  node: PageNode;
  /** By column. A header that spans columns stands in each. */
  headers: (PageNode | undefined)[];
  /** By column, the header of its group, such as the year above "Sales". */
  groups: PageNode[];
  /** Without header, footer and "nothing found" rows. */
  rows: PageNode[];
  /** Each row's cells by column, with spans worked out. */
  cells: Map<PageNode, PageNode[]>;
}

const tables = new WeakMap<PageNode, Table>();
const isCell = (node: PageNode): boolean => node.role === 'cell' || node.role === 'columnheader';
const isHeaderCell = (node: PageNode): boolean => is(node, 'header cell') || node.role === 'columnheader';

const isIn = ({ parent }: PageNode, part: Trait): boolean => parent !== undefined && is(parent, part);

export function cellsOf(row: PageNode): PageNode[] {
  return descendants(row, (node) => !isCell(node)).filter(isCell);
}

export function readTable(node: PageNode): Table {
  const known = tables.get(node);
  if (known) return known;
  const all = descendants(node, ({ role }) => role !== 'row' && role !== 'table').filter(({ role }) => role === 'row');
  const cells = new Map<PageNode, PageNode[]>(all.map((row) => [row, []]));
  all.forEach((row, rowIndex) => {
    let column = 0;
    for (const cell of cellsOf(row)) {
      while (cells.get(row)?.[column]) column++;
      const width = Math.min(cell.colSpan ?? 1, 100);
      for (const spanned of all.slice(rowIndex, rowIndex + (cell.rowSpan ?? 1))) {
        const slots = cells.get(spanned) ?? [];
        for (let offset = 0; offset < width; offset++) slots[column + offset] = cell;
      }
      column += width;
    }
  });

  const isHeaderRow = (row: PageNode): boolean => {
    const own = cellsOf(row);
    return (
      isIn(row, 'table head') ||
      (own.some(isHeaderCell) &&
        own.every(
          (cell) => isHeaderCell(cell) || (row === all[0] && own.filter(isHeaderCell).length > 1 && !contentOf(cell)),
        ))
    );
  };
  const marked = all.filter(isHeaderRow);
  const headerRows = marked.length ? marked : unmarkedHeader(all, cells);
  const named = (row: PageNode): number =>
    new Set(cells.get(row)?.filter((cell) => !descendants(cell).some(({ value }) => value !== undefined))).size;
  const [headerRow] = closest(headerRows.toReversed(), (row) => -named(row));
  const own = headerRow && cells.get(headerRow);
  // Under a header that stays put, a blank one may keep the columns' widths.
  const detached = own?.some((cell) => textOf(cell)) ? [] : detachedHeaders(node, all[0]);
  const headers = detached.length ? detached : (own ?? []);
  const isData = (row: PageNode): boolean => {
    const own = cellsOf(row);
    const isNotice = own.length === 1 && ((own[0]?.colSpan ?? 1) > 1 || headers.length > 2);
    return !isIn(row, 'table foot') && !isNotice && (contentOf(row) !== '' || descendants(row).some(isControl));
  };
  const above = headerRow && headerRows[headerRows.indexOf(headerRow) - 1];
  const groups = (above && cells.get(above)) ?? [];
  const table = { node, headers, groups, cells, rows: all.filter((row) => !headerRows.includes(row) && isData(row)) };
  tables.set(node, table);
  return table;
}

/** A first row of plain words over columns of figures or controls is a header, whatever its markup. */
function unmarkedHeader([first, ...others]: PageNode[], cells: Table['cells']): PageNode[] {
  const isWords = (cell: PageNode): boolean => !/\d/.test(textOf(cell)) && !descendants(cell).some(isControl);
  const titles = first ? cellsOf(first) : [];
  if (!first || titles.filter(textOf).length < 3 || !titles.every(isWords)) return [];
  const rows = others.map((row) => cells.get(row) ?? []).filter((row) => new Set(row).size === titles.length);
  const unlike = titles.filter((title, at) => textOf(title) && rows.every((row) => row[at] && !isWords(row[at])));
  return rows.length * unlike.length > 1 ? [first] : [];
}

/** A header that stays put while the rows scroll is often a table of its own, just before theirs. */
function detachedHeaders(node: PageNode, firstRow: PageNode | undefined): Table['headers'] {
  const box = lineage(node)
    .slice(0, 5)
    .find((link) => link.parent && elementsOf(link.parent)[0] !== link);
  const siblings = box?.parent ? elementsOf(box.parent) : [];
  const before = box && siblings[siblings.indexOf(box) - 1];
  const head = before && descendants(before).find(({ role }) => role === 'table');
  if (!head || !firstRow || textOf(head) !== textOf(before)) return [];
  const { headers, rows } = readTable(head);
  return !rows.length && headers.length === cellsOf(firstRow).length ? headers : [];
}

export function tablesIn(scope: PageNode): Table[] {
  const all = descendants(scope)
    .filter(({ role }) => role === 'table')
    .map(readTable);
  return all.filter((table, index) => !table.headers.length || all[index + 1]?.headers !== table.headers);
}

export function tableAround(node: PageNode): Table | undefined {
  const holder = lineage(node).find(({ role }) => role === 'table');
  return holder && readTable(holder);
}

/** A row and the full-width row of details under it are one record. Where such a row comes first, it titles a group. */
export function partnerOf(row: PageNode): PageNode | undefined {
  const all = row.role === 'row' ? [...(tableAround(row)?.cells.keys() ?? [])] : [];
  const isDetail = (one: PageNode | undefined): boolean => {
    const [cell, ...others] = one ? cellsOf(one) : [];
    return cell !== undefined && !others.length && (cell.colSpan ?? 1) > 1 && !isHeaderCell(cell);
  };
  const first = all.findIndex(isDetail);
  const above = all[first - 1];
  const isUnderHeaders = above && cellsOf(above).every((cell) => isHeaderCell(cell) && !/\d/.test(textOf(cell)));
  if (!above || isUnderHeaders) return undefined;
  const other = all[all.indexOf(row) + (isDetail(row) ? -1 : 1)];
  return other && isDetail(other) !== isDetail(row) ? other : undefined;
}

/** The index of the one column with this header. */
export function columnIndex({ headers, groups, cells }: Table, name: string): number | undefined {
  const named = headers.length ? headers : ([...cells.values()][0] ?? []);
  const match = nameMatcher(name);
  const rank = (header: PageNode | undefined): number | undefined => {
    const ranks = header
      ? descendants(header)
          .filter((part) => part === header || part.role === 'link' || part.role === 'button')
          .map(match)
      : [];
    return closest(ranks, (value) => value)[0];
  };
  const [header, ...others] = new Set(closest(named, rank));
  if (header) return others.length ? undefined : named.indexOf(header);
  const grouped = groups.flatMap((group, index) => {
    const [outer, inner] = [nameOf(group), nameOf(headers[index] ?? group)];
    return [`${outer} ${inner}`, `${inner} ${outer}`].some((both) => nameKey(both) === nameKey(name)) ? index : [];
  });
  return grouped.length === 1 ? grouped[0] : undefined;
}

/** The header above the cell that holds the node. */
export function headerAbove(node: PageNode): string | undefined {
  const chain = lineage(node);
  const cell = chain.find(isCell);
  const row = chain.find(({ role }) => role === 'row');
  const table = row && tableAround(row);
  if (!cell || !table || table.headers.includes(cell)) return undefined;
  const header = table.headers[table.cells.get(row)?.indexOf(cell) ?? -1];
  return (header && headerName(header)) || undefined;
}

export function headerName(header: PageNode): string {
  // Its label may go on to say how to sort by it.
  const name = /\p{L}/u.test(textOf(header)) ? textOf(header) : nameOf(header);
  return name.split('\n').find((line) => /\p{L}/u.test(line)) ?? name;
}
