import type { RawNode } from '../../../sight/node.ts';
import { elementOf, keyOf } from './elements.ts';

const wrappers = { row: new WeakMap<Element, Element>(), cell: new WeakMap<Element, Element>() };

/** Its elements, unless it also has words of its own. */
function partsOf({ children }: RawNode): RawNode[] {
  if (children.some((child) => typeof child === 'string' && child.trim())) return [];
  return children.filter((child) => typeof child !== 'string');
}

const wordsIn = (node: RawNode | string): string =>
  typeof node === 'string' ? node : node.children.map(wordsIn).join('');
const boxOf = (node: RawNode | undefined): DOMRect =>
  (node && elementOf(node.key)?.getBoundingClientRect()) ?? new DOMRect();

function isEmphasised(node: RawNode): boolean {
  const [inner, ...others] = partsOf(node);
  if (inner && !others.length && isEmphasised(inner)) return true;
  const element = elementOf(node.key);
  const style = element && getComputedStyle(element);
  return Number(style?.fontWeight) >= 500 || style?.textTransform === 'uppercase' || /head/i.test(node.classes ?? '');
}

/** Short names, set off from the cells below them. */
function areHeaders(cells: RawNode[], below: RawNode[], row?: RawNode): boolean {
  const named = cells.filter((cell) => wordsIn(cell).trim());
  const isName = (cell: RawNode): boolean => !cell.role && /^[^\p{L}\d]*\p{L}.{0,40}$/u.test(wordsIn(cell).trim());
  if (named.length < 2 || !named.every(isName)) return false;
  return /head/i.test(row?.classes ?? '') || (named.every(isEmphasised) && !below.every(isEmphasised));
}

/** Side by side, with each cell of the second row under one of the first. */
function lineUp(upper: RawNode[], lower: RawNode[]): boolean {
  return upper.every((cell, index) => {
    const [box, below] = [boxOf(cell), boxOf(lower[index])];
    const isBeside = index === 0 || Math.abs(box.left - boxOf(upper[index - 1]).left) > 4;
    return isBeside && below.top >= box.bottom - 1 && below.left <= box.right && below.right >= box.left;
  });
}

/** A row or cell that the markup lacks. A detached element gives it a key that lasts. */
function wrap(role: 'row' | 'cell', children: RawNode[]): RawNode {
  const first = elementOf(children[0]?.key ?? 0) ?? document.documentElement;
  const standIn = wrappers[role].get(first) ?? document.createElement('div');
  wrappers[role].set(first, standIn);
  return { key: keyOf(standIn), tag: 'div', role, gap: role === 'row' ? '\n' : ' ', children };
}

function cellsFrom(parts: RawNode[], role: 'cell' | 'columnheader'): RawNode[] {
  return parts.map((part) => Object.assign(part.role ? wrap('cell', [part]) : part, { role }));
}

/** A CSS grid whose cells are all its own children. */
function markFlatGrid(node: RawNode, parts: RawNode[], columns: number): boolean {
  if (columns < 2 || parts.length < columns * 2 || parts.length % columns) return false;
  const rows = Array.from({ length: parts.length / columns }, (_, row) =>
    parts.slice(row * columns, (row + 1) * columns),
  );
  const [first = [], second = []] = rows;
  const isHeaded = areHeaders(first, second);
  const isPlain = (part: RawNode): boolean =>
    !part.role && part.tag === first[0]?.tag && part.children.every((child) => typeof child === 'string');
  if (!(isHeaded || parts.every(isPlain)) || !lineUp(first, second)) return false;
  node.children = rows.map((row) => wrap('row', cellsFrom(row, isHeaded && row === first ? 'columnheader' : 'cell')));
  return true;
}

/** A line of headers, then like lines, which may have a wrapper of their own. */
function markLines([head, ...rest]: RawNode[]): boolean {
  const headers = head && !head.role ? partsOf(head) : [];
  if (!head || headers.length < 2 || !rest[0]) return false;
  const fit = (lines: RawNode[]): boolean =>
    lines.length > 0 &&
    lines.every((line) => !line.role && partsOf(line).length === headers.length) &&
    areHeaders(headers, partsOf(lines[0] ?? head), head) &&
    lineUp(headers, partsOf(lines[0] ?? head));
  const lines = [rest, rest.length === 1 ? partsOf(rest[0]) : []].find(fit);
  for (const line of lines ? [head, ...lines] : []) {
    line.children = cellsFrom(partsOf(line), line === head ? 'columnheader' : 'cell');
    line.role = 'row';
  }
  return lines !== undefined;
}

/** A grid with pinned columns draws each row in parts, which share a number. */
export function joinSplitRows(grid: RawNode): void {
  if (grid.role !== 'table' || grid.tag === 'table') return;
  const rows = new Map<string, RawNode>();
  const stays = (part: RawNode | string): boolean => {
    if (typeof part === 'string' || part.role === 'table') return true;
    if (part.role !== 'row') part.children = part.children.filter(stays);
    const number = part.role === 'row' && elementOf(part.key)?.getAttribute('aria-rowindex');
    const first = number && rows.get(number);
    if (first) first.children.push(...part.children);
    else if (number) rows.set(number, part);
    return !first;
  };
  grid.children = grid.children.filter(stays);
}

/** Gives a table's roles to plain elements that are laid out as one, since that is what people see. */
export function markGrid(node: RawNode, style: CSSStyleDeclaration): void {
  if (node.role || node.children.length < 2 || !['div', 'section'].includes(node.tag)) return;
  const parts = partsOf(node);
  const columns = style.display.endsWith('grid') ? (style.gridTemplateColumns.match(/px/g)?.length ?? 0) : 0;
  if (markFlatGrid(node, parts, columns) || markLines(parts)) node.role = 'table';
}
