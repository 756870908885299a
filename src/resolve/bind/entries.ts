import type { Target } from '../../program/target.ts';
import { find } from '../../sight/find.ts';
import { marksOf } from '../../sight/fingerprint.ts';
import { isItem, isList, itemsIn, rowGroups, rowsWith } from '../../sight/rows.ts';
import { headerAbove, tableAround } from '../../sight/tables.ts';
import { contains, descendants, lineage, type PageNode, textOf } from '../../sight/tree.ts';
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

/** What holds all the refs. A list may come in parts, one for each day or group. */
export function listAt(refs: string, root: PageNode): PageNode {
  const nodes = refs.split(/\s*,\s*/).map((ref) => nodeAt(ref, root));
  return lineage(nodes[0] ?? root).find((link) => nodes.every((node) => contains(link, node))) ?? root;
}

/** The entries of the list that was pointed at, or all that are like the one that was. */
export function pointedEntries(subject: Subject, { ref, part }: Pointing, scene: Scene): Target {
  const { root } = scene.sight;
  const node = listAt(ref, root);
  const lasting = (list: PageNode): Target | undefined =>
    list === root
      ? undefined
      : lastingTarget(list, scene, { purpose: 'read', words: [subject.in ?? '', ...(subject.of ?? [])] });
  const table = tableAround(node);
  if (table && (node === table.node || node.role === 'row' || headerAbove(node))) {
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
  const first = listAt(ref.replace(/,.*/, ''), root);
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
