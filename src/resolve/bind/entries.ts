import type { Target } from '../../program/target.ts';
import { find } from '../../sight/find.ts';
import { marksOf } from '../../sight/fingerprint.ts';
import { isItem, isList, itemsIn, rowGroups, rowsWith } from '../../sight/rows.ts';
import { groupsNamed } from '../../sight/stretches.ts';
import { headerAbove, tableAround } from '../../sight/tables.ts';
import { descendants, lineage, type PageNode, textOf } from '../../sight/tree.ts';
import { Refusal } from '../dialogue.ts';
import { speaksOf } from '../words.ts';
import { lastingTarget, nodeAt, placeNamed, type Scene } from './scene.ts';
import { headingsOf, type Pointing, type Subject } from './witness.ts';

// Finding the list that a claim is about. What is expected in it plays no part.

/** The parts of a layout are alike too, but hold the page's lists and are not its entries. */
const isLayout = (row: PageNode): boolean =>
  row.role !== 'row' && descendants(row).some(({ role }) => role === 'list' || role === 'table');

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
  if (!rows?.[0] || others.length || rows.some(isLayout)) return undefined;
  if (of && !rowsWith(scope, of).some((row) => rows.includes(row))) return undefined;
  const called = `${headingsOf(root)}\n${title}\n${tableAround(rows[0])?.node.label ?? ''}`;
  if (place !== undefined && !within && !speaksOf(called, place)) return undefined;
  if (about && isColumn(about, subject, within, root)) return { column: about, within };
  return anyWillDo || (within && !about) || (about && speaksOf(called, about)) ? { role: 'row', within } : undefined;
}

/** The entries of the list that was pointed at, or all that are like the one that was. */
export function pointedEntries(subject: Subject, { ref, part }: Pointing, scene: Scene): Target {
  const { root } = scene.sight;
  const node = nodeAt(ref, root);
  const words = [subject.in, subject.of].flat().flatMap((one) => one ?? []);
  const lasting = (list: PageNode): Target | undefined => {
    const within = list === root ? undefined : lastingTarget(list, scene, { purpose: 'read', words });
    // A list in groups is read only as far as the group that the line names.
    const name = [...words, subject.about].find((one) => one && groupsNamed(list, one).length === 1);
    return name ? { name, within } : within;
  };
  const table = tableAround(node);
  if (table && (!lineage(node).some(({ role }) => role === 'cell') || headerAbove(node))) {
    const within = lasting(table.node);
    const column = [part, subject.is === 'listed' ? undefined : headerAbove(node), subject.about].find(
      (name) => name && isColumn(name, subject, within, root),
    );
    if (column) return { column, within };
    if (part && !find(root, { column: part, within }).nodes.length)
      throw new Refusal(`That table has no column "${part}". Copy its header, or leave out "part".`);
    return { role: table.headers.some((header) => header?.parent === node) ? 'columnheader' : 'row', within };
  }
  if (node.options) return lasting(node) ?? {};
  const first = nodeAt(ref.replace(/,.*/, ''), root);
  const sample = first === node ? node : (descendants(first).find(isItem) ?? first);
  const { tag, role, classes, trail } = marksOf(sample);
  const like: Target = { role, seen: { tag, role, classes, trail } };
  // The entries of a list in groups are all that are like its first.
  if (first !== node && !tableAround(first) && sample.parent !== node) return { ...like, within: lasting(node) };
  const isEntry = isItem(node) || !(isList(node) || itemsIn(node).length);
  const others = lineage(node)
    .slice(1)
    .find((link) => find(link, like).nodes.length > 1);
  const within = lasting(isEntry ? (others ?? node.parent ?? root) : node);
  const rows: Target = { role: 'row', within };
  const entries = part
    ? { label: part, within }
    : !isEntry || find(root, rows).nodes.includes(node)
      ? rows
      : { ...like, within };
  // Only a list that shows nothing is known to have no entries.
  if (find(root, entries).nodes.length || (!part && !isEntry && !textOf(node))) return entries;
  throw new Refusal('No entries are found there. Point at one of them, or answer "absent":true.');
}
