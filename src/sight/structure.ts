import { partsOf, sameKind, shapeOf } from './marks.ts';
import { labelBefore, nameOf } from './names.ts';
import { isComposite, leadsWithName } from './rows.ts';
import { cellsOf } from './tables.ts';
import { descendants, elementsOf, has, is, isField, isToggle, lineage, type PageNode, textOf } from './tree.ts';

const MAX_WRAPPERS = 5;

/** Mends roles that say one thing while the page shows another. A driver calls it once, on a finished tree. */
export function settleStructure(root: PageNode): void {
  const all = descendants(root);
  for (const node of all) if (node.role === 'table') unwrapRows(node);
  for (const node of all) if (node.role === 'listbox' && !node.options) readListbox(node);
  for (const node of all) if (isToggle(node) && !node.inputType) readDrawnToggle(node);
  for (const node of all)
    if (node.role === 'dialog' && isHollow(node)) Object.assign(node, { role: undefined, states: undefined });
  markRadioGroups(all.filter(({ role }) => role === 'radio'));
}

/** A closed dialog may leave its holder on the page. */
const isHollow = (dialog: PageNode): boolean =>
  !textOf(dialog) && descendants(dialog).every((part) => part === dialog || (!part.role && !is(part, 'picture')));

/** One with no mark of its own may hold the browser's, or be styled as on. */
function readDrawnToggle(toggle: PageNode): void {
  if (toggle.states?.checked !== undefined) return;
  const own = descendants(toggle).find((part) => part.inputType && isToggle(part));
  if (own || is(toggle, 'styled checked')) toggle.states = { ...toggle.states, checked: !own || has(own, 'checked') };
}

const isBlank = (node: PageNode): boolean =>
  !textOf(node) && descendants(node).every(({ role }) => !role || role === 'cell');
const isHeaderRow = (row: PageNode): boolean =>
  cellsOf(row).some((cell) => cell.role === 'columnheader' || is(cell, 'header cell'));
const rowsIn = (holder: PageNode): PageNode[] =>
  descendants(holder, ({ role }) => role !== 'row' && role !== 'table').filter(
    (node) => node !== holder && node.role === 'row',
  );

/** The like records that stand where a row's cells should. */
function recordsIn(row: PageNode, isAlone: boolean, isHeaded: boolean): PageNode[] {
  const cells = cellsOf(row).filter((cell) => !isBlank(cell));
  if (cells.length > 1) {
    // Cards that are laid out in a grid.
    const isCard = (cell: PageNode): boolean => isComposite(cell) && leadsWithName(cell);
    return !isHeaded && cells.every(isCard) && new Set(cells.map(partsOf)).size === 1 ? cells : [];
  }
  let holder = cells[0] ?? row;
  let parts = elementsOf(holder).filter((part) => !isBlank(part));
  while (parts[0] && parts.length === 1 && textOf(parts[0]) === textOf(holder)) {
    holder = parts[0];
    parts = elementsOf(holder).filter((part) => !isBlank(part));
  }
  const [first] = parts;
  if (
    !first ||
    parts.length < 2 ||
    holder.role === 'table' ||
    !parts.every((part) => part.gap === '\n' && sameKind(part, first))
  )
    return [];
  const areAlike = new Set(parts.map(shapeOf)).size < parts.length;
  if (isAlone) return parts.every(isComposite) || (areAlike && parts.length > 2 && !isHeaded) ? parts : [];
  return areAlike && parts.every((part) => isComposite(part) && leadsWithName(part)) ? parts : [];
}

/** A virtual list's wrapper is often marked as its one row. */
function unwrapRows(table: PageNode): void {
  const cellCount = (row: PageNode): number => elementsOf(row).filter(({ role }) => role === 'cell').length;
  for (const row of rowsIn(table)) if (!cellCount(row) && rowsIn(row).length) row.role = undefined;
  const rows = rowsIn(table);
  // Nearly every table is of this kind, and may be long.
  if (
    rows.length > 2 &&
    rows.every((row) => cellCount(row) !== 1 && (cellCount(row) || isHeaderRow(row))) &&
    rows.slice(0, 1).some(isHeaderRow)
  )
    return;
  const body = rows.filter((row) => !isHeaderRow(row));
  const isHeaded = body.length < rows.length;
  const wrappers = body
    .map((row) => ({ row, records: recordsIn(row, body.length === 1, isHeaded) }))
    .filter(({ records }) => records.length);
  const isList = wrappers.length > 0 && wrappers.length >= body.length - Number(!isHeaded && body.length > 1);
  for (const { row, records } of wrappers) {
    row.traits = [...(row.traits ?? []), 'wrapper'];
    if (!isList) continue;
    for (const part of [row, ...cellsOf(row)]) part.role = undefined;
    for (const record of records) {
      record.role = isHeaded ? 'row' : (record.role ?? 'listitem');
      if (isHeaded) for (const part of elementsOf(record)) part.role ??= 'cell';
    }
  }
  if (!isList || isHeaded) return;
  table.role = 'list';
  // The last line of a grid of cards may hold just one.
  for (const row of rowsIn(table))
    for (const part of [row, ...cellsOf(row)]) part.role = part === row ? 'listitem' : undefined;
}

function readListbox(listbox: PageNode): void {
  const options = descendants(listbox).filter(({ role }) => role === 'option');
  const isOn = (option: PageNode): boolean => has(option, 'selected') || has(option, 'checked');
  if (options.some(({ states }) => states?.selected !== undefined || states?.checked !== undefined))
    listbox.chosen ??= options.filter(isOn).map(nameOf);
}

/** An app that keeps the state itself may give its radio buttons no name. Those that stand together are a group. */
function groupName(radio: PageNode, form: PageNode | undefined): string | undefined {
  if (radio.formName) return `${form?.ref} ${radio.formName}`;
  const holdsAnother = (link: PageNode): boolean => descendants(link).some((part) => part !== radio && isField(part));
  return lineage(radio).slice(1, MAX_WRAPPERS).find(holdsAnother)?.ref;
}

/** Radio buttons that share a name, or a marked group, are one field. */
function markRadioGroups(radios: PageNode[]): void {
  const groups = new Map<PageNode | string, PageNode[]>();
  for (const radio of radios) {
    const chain = lineage(radio);
    const form = chain.find((link) => is(link, 'form') || link.document);
    const key = chain.find(({ role }) => role === 'radiogroup') ?? groupName(radio, form);
    if (key) groups.set(key, [...(groups.get(key) ?? []), radio]);
  }
  for (const [key, members] of groups) {
    const group = typeof key === 'string' ? holderOf(members) : key;
    if (!group) continue;
    const caption = elementsOf(group).find((part) => is(part, 'caption'));
    group.role = 'radiogroup';
    group.label ??= caption ? textOf(caption) : labelBefore(group, members);
    group.chosen = members.filter((radio) => has(radio, 'checked')).map(nameOf);
  }
}

function holderOf(radios: PageNode[]): PageNode | undefined {
  const [first, last] = [radios[0], radios.at(-1)];
  if (!first || !last || first === last) return undefined;
  const around = lineage(last);
  const chain = lineage(first).filter((link) => around.includes(link));
  const holdsOnlyThem = (link: PageNode): boolean =>
    descendants(link).every(
      (part) => !isField(part) || radios.includes(part) || (link.role === 'group' && part.role !== 'radio'),
    );
  const [common] = chain;
  const marked = chain.slice(0, 3).find((link) => link.role === 'group' && holdsOnlyThem(link));
  const isPlain =
    common?.parent && !common.role && lineage(first).every((link) => link.role !== 'row' || around.includes(link));
  return marked ?? (isPlain && holdsOnlyThem(common) ? common : undefined);
}
