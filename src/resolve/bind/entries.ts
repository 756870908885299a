import type { Target } from '../../program/target.ts';
import { isBlank, listBetween } from '../../sight/entries.ts';
import { find } from '../../sight/find.ts';
import { looksLike, marksOf, narrow } from '../../sight/fingerprint.ts';
import { shapeOf } from '../../sight/marks.ts';
import { headingsOf } from '../../sight/owners.ts';
import { firstText, isItem, isList, itemsIn, rowGroups, rowsWith, unitAround } from '../../sight/rows.ts';
import { groupsNamed } from '../../sight/stretches.ts';
import { headerAbove, tableAround } from '../../sight/tables.ts';
import { speaksOf } from '../../sight/text.ts';
import { contains, descendants, elementsOf, lineage, outermost, type PageNode, textOf } from '../../sight/tree.ts';
import { Refusal } from '../dialogue.ts';
import { lastingTarget, nodeAt, placeNamed, type Scene } from './scene.ts';
import type { Pointing, Subject } from './witness.ts';

// Finding the list that a claim is about. What is expected in it plays no part.

/** The parts of a layout may be alike outside, but were not made by one template. */
const isRepeated = (row: PageNode): boolean => unitAround(firstText(row) ?? row) === row;

/** A column of ids is often headed by what the rows are: "Order" over 17, 18. It holds none of their names. */
function isColumn(column: string, { is, value = [] }: Subject, within: Target | undefined, root: PageNode): boolean {
  const cells = find(root, { column, within }).nodes;
  const isOfNames = (is === 'listed' || is === 'only') && !/\d/.test(String(value));
  return cells.length > 0 && !(isOfNames && cells.every((cell) => /\d/.test(textOf(cell))));
}

/** The entries of the page's one list, if the subject names it. `anyWillDo`: it need not. */
export function ownEntries(subject: Subject, scene: Scene, anyWillDo: boolean): Target | undefined {
  const { about, of, in: place } = subject;
  const { root, title } = scene.sight;
  const within = place === undefined ? undefined : placeNamed(place, root);
  const [scope = root] = within ? find(root, { within }).nodes : [];
  const [rows, ...others] = rowGroups(scope, within !== undefined);
  if (!rows?.[0] || others.length || !rows.every(isRepeated)) return undefined;
  if (of && !rowsWith(scope, of).some((row) => rows.includes(row))) return undefined;
  const called = `${headingsOf(root)}\n${title}\n${tableAround(rows[0])?.node.label ?? ''}`;
  if (place !== undefined && !within && !speaksOf(called, place)) return undefined;
  if (about && isColumn(about, subject, within, root)) return { column: about, within };
  return anyWillDo || (within && !about) || (about && speaksOf(called, about)) ? { role: 'row', within } : undefined;
}

/** The first and last entry that an answer means. A list's ref stands for all that it holds. */
function endsAt(refs: string, root: PageNode): PageNode[] {
  if (refs.includes(',')) return refs.split(',').map((ref) => nodeAt(ref.trim(), root));
  const node = nodeAt(refs, root);
  const partsOf = (holder: PageNode): PageNode[] => elementsOf(holder).filter((part) => !isBlank(part));
  const holdsLikes = (holder: PageNode): boolean =>
    partsOf(holder).length > 1 && new Set(partsOf(holder).map(shapeOf)).size === 1;
  const list = descendants(node).findLast((one) => textOf(one) === textOf(node) && (isList(one) || holdsLikes(one)));
  if (list && !isItem(node)) return itemsIn(list).length ? itemsIn(list) : partsOf(list);
  if (isItem(node) || !(unitAround(node) || textOf(node).split('\n').length > 3)) return [node];
  throw new Refusal(`Give the first entry and the last: "12,40", or "${refs},${refs}" if that is the only one.`);
}

/** The entries of the list that was pointed at or, for a claim about a part of each, those parts. */
export function pointedEntries(subject: Subject, { ref, part }: Pointing, scene: Scene, isOfParts = false): Target {
  const { root } = scene.sight;
  const node = nodeAt(ref, root);
  const words = [subject.in, subject.of].flat().flatMap((one) => one ?? []);
  const lasting = (list: PageNode, mayGroup = true): Target | undefined => {
    const within =
      list === root ? undefined : lastingTarget(list, scene, { purpose: 'read', words, mayGoByPlace: !subject.of });
    // A list in groups is read only as far as the group that the line names.
    const name = [...words, subject.about].find((one) => mayGroup && one && groupsNamed(list, one).length === 1);
    return name ? { name, within } : within;
  };
  const table = tableAround(node);
  const isInCell = lineage(node).some(({ role }) => role === 'cell');
  const start = nodeAt(ref.replace(/,.*/, ''), root);
  if (table && start !== node && start.role === 'row' && !table.rows.includes(start))
    throw new Refusal('Those rows are no entries of their table. Point at other parts of them.');
  if (table && (!isInCell || (headerAbove(node) && !ref.includes(',') && !subject.of))) {
    const within = lasting(table.node);
    const header = subject.is === 'listed' ? undefined : headerAbove(start);
    const column = [part, header, subject.about].find((name) => name && isColumn(name, subject, within, root));
    if (column) return { column, within };
    if (part && table.headers.length && !find(root, { column: part, within }).nodes.length)
      throw new Refusal(`That table has no column "${part}". Copy its header, or leave out "part".`);
    if (table.headers.length || !ref.includes(','))
      return { role: table.headers.some((header) => header?.parent === node) ? 'columnheader' : 'row', within };
  }
  if (node.options) return lasting(node) ?? {};
  // Only a list that shows nothing is known to have no entries.
  if (isBlank(node)) return { role: 'row', within: lasting(node) };
  const [first = node, ...others] = endsAt(ref, root);
  const { list, entries } = listBetween(first, others.at(-1) ?? first) ?? {};
  if (!list || !entries)
    throw new Refusal('Those are no two entries of one list. Point at like parts of its first and last.');
  // A label or a name may lead to a wrapper of the list.
  const place = lasting(list, entries.depth === 1);
  const wrappers = place && lineage(list).findIndex(({ ref }) => ref === find(root, { within: place }).nodes[0]?.ref);
  const within = {
    ...place,
    entries: { ...entries, depth: entries.depth && entries.depth + Math.max(wrappers ?? 0, 0) },
  };
  const all = find(root, { role: 'row', within }).nodes;
  const entry = all.find((one) => contains(one, first) || within.name);
  if (!entry) throw new Refusal('No entries are found there. Point at the first and last, or answer "absent":true.');
  if (!entry.gap && textOf(list).split('\n').length > all.length + 3)
    throw new Refusal('Those are words of one text, and no entries.');
  if (part && isOfParts && find(root, { label: part, within }).nodes.length === all.length)
    return { label: part, within };
  if (!isOfParts || first === entry) return { role: 'row', within };
  const { tag, role, classes, trail } = marksOf(first);
  const seen = { tag, role, classes, trail };
  // Like parts that every entry has as many of are told apart by their place.
  const alike = all.map((one) => narrow(outermost(descendants(one).filter((other) => looksLike(other, seen))), seen));
  const own = alike[all.indexOf(entry)] ?? [];
  const isFixed = own.length > 1 && alike.every(({ length }) => length === own.length);
  return { role, within, seen: { ...seen, place: isFixed ? `${own.indexOf(first) + 1}/${own.length}` : undefined } };
}
