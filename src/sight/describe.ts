import type { Fingerprint, Target } from '../program/target.ts';
import { changesByItself, tellsTime } from './changing.ts';
import { boundsOf, sectionAround } from './containers.ts';
import { disambiguate, find } from './find.ts';
import { lastingMarksOf, PEER_SEPARATOR } from './fingerprint.ts';
import { labelledValues, labelOf } from './labels.ts';
import { coreName, nameKey, nameOf } from './names.ts';
import { isAside, isList, piecesOf, rowAround, rowsWith } from './rows.ts';
import { headerAbove, headerName, tableAround } from './tables.ts';
import { descendants, documentOf, isControl, isField, lineage, type PageNode, textOf } from './tree.ts';

const MAX_PEERS = 14;
const MAX_NAME_LENGTH = 70;

const isShortName = (name: string): boolean => name !== '' && name.length <= MAX_NAME_LENGTH && !name.includes('\n');

/** The names that stand nearest to a node and could be mistaken for it. */
function peerNames(node: PageNode, root: PageNode, target: Target): string[] {
  if (target.name === undefined && target.column !== undefined) {
    return tableAround(node)?.headers.flatMap((header) => (header ? headerName(header) : [])) ?? [];
  }
  const names = new Set<string>();
  const row = target.row === undefined ? undefined : rowAround(node);
  for (const scope of lineage(node)) {
    const alike = descendants(
      scope,
      (part) => part.role !== 'row' || target.label !== undefined || lineage(node).includes(part),
    );
    for (const peer of alike)
      if (isControl(peer) && isField(peer) === (isField(node) || target.label !== undefined)) names.add(nameOf(peer));
    if (target.label !== undefined)
      for (const { label, explicit } of labelledValues(scope)) if (explicit) names.add(label);
    if (names.size > MAX_PEERS || scope === row || scope === root) break;
  }
  return [...names];
}

/** The target with a fingerprint of the element that it found, for a recording. */
export function withFingerprint(target: Target, node: PageNode, root: PageNode): Target {
  const { name, label, column } = target;
  const words = name ?? label ?? column;
  if (words === undefined || !documentOf(node)) return target;
  // What an expression names differs from run to run, so nothing about this one element may be kept.
  if (words.includes('{{')) return { ...target, seen: { tag: node.tag, role: node.role } };
  const own = name === undefined ? (label === undefined ? headerAbove(node) : labelOf(node, root)) : nameOf(node);
  const called = own !== undefined && isShortName(own) && !changesByItself(own) ? own : words;
  const peers = peerNames(node, root, target).filter(
    (peer) => isShortName(peer) && !changesByItself(peer) && nameKey(peer) !== nameKey(called),
  );
  const seen: Fingerprint = { ...lastingMarksOf(node), name: called, place: target.seen?.place };
  return {
    ...target,
    seen: { ...seen, peers: [...new Set(peers)].slice(0, MAX_PEERS * 2).join(PEER_SEPARATOR) || undefined },
  };
}

export interface Anchoring {
  /** `read`: the element's own text is what a check will compare, so it must play no part in finding it. */
  purpose: 'act' | 'read';
  /** Whether the test speaks of this text. */
  isMentioned: (text: string) => boolean;
  /** Whether the line itself does. */
  isInLine: (text: string) => boolean;
  /** The line picks by position: first, last, top. */
  byPosition: boolean;
  /** Which position that is, where the words tell. -1 is the last. */
  position?: number;
  /** The record that the node is known to be in, and its names. */
  record?: { node: PageNode; keys: string[] };
}

/** The ways to say which record a node belongs to, best first. */
function rowChoices(
  node: PageNode,
  row: PageNode,
  root: PageNode,
  { purpose, isMentioned, isInLine, byPosition, position: stated }: Anchoring,
): Target[] {
  const own = purpose === 'read' && node !== row ? new Set(piecesOf(node)) : undefined;
  const pieces = [...new Set(piecesOf(row))].filter((piece) => piece.length <= 120 && !own?.has(piece));
  const controlNames = new Set(
    descendants(row)
      .filter(({ role }) => role === 'button')
      .map(nameOf),
  );
  const names = (keys: string[]): boolean => {
    const rows = rowsWith(root, keys);
    return rows.length === 1 && rows[0] === row;
  };
  // A name is a better key than a number, a time or a button.
  const weakness = (piece: string): number =>
    Number(!/\p{L}/u.test(piece)) + 2 * Number(controlNames.has(piece) || tellsTime(piece));
  const ranked = pieces.toSorted((a, b) => weakness(a) - weakness(b));
  const mentioned = ranked.filter(isMentioned);
  const spoken = [...mentioned.map((piece) => [piece]), mentioned].find((keys) => keys.length && names(keys));
  const table = tableAround(row);
  const siblings =
    row.role === 'row' && table
      ? table.rows
      : descendants(row.parent ?? root, () => false).filter(
          (other) => other !== row.parent && rowAround(other) === other,
        );
  const index = siblings.indexOf(row);
  const list = row.role === 'row' ? table?.node : row.parent;
  const isLast = index === siblings.length - 1 && (stated === -1 || (index > 0 && stated !== index + 1));
  const position: Target[] =
    index < 0 || !list ? [] : [{ row: isLast ? -1 : index + 1, within: anonymous(list, root) }];
  // "Bob is ranked second" is about Bob and about the place.
  const asStated = position
    .filter((place) => place.row === stated)
    .map((place) => (spoken?.every(isInLine) ? { row: spoken, within: place } : place));
  const seenKey =
    purpose === 'act'
      ? ranked
          .filter((piece) => !changesByItself(piece))
          .slice(0, 8)
          .find((piece) => names([piece]))
      : undefined;
  return [
    ...asStated,
    ...(spoken ? [{ row: spoken }] : []),
    // Another list may have the same name.
    ...(list && !spoken && mentioned.some(isInLine)
      ? [{ row: mentioned.filter(isInLine), within: anonymous(list, root) }]
      : []),
    ...(byPosition || (purpose === 'read' && siblings.length === 1) ? position : []),
    ...(seenKey ? [{ row: [seenKey] }] : []),
    ...(purpose === 'act' ? position : []),
  ];
}

function withPlace(target: Target, node: PageNode, root: PageNode): Target {
  const { nodes } = find(root, target);
  const index = nodes.indexOf(node);
  return nodes.length > 1 && index >= 0 && target.seen
    ? { ...target, seen: { ...target.seen, place: `${index + 1}/${nodes.length}` } }
    : target;
}

function anonymous(node: PageNode, root: PageNode, scope: Target = {}): Target {
  return withPlace(
    { ...scope, role: node.role ?? (scope.row === undefined ? undefined : 'generic'), seen: lastingMarksOf(node) },
    node,
    root,
  );
}

function ownChoices(node: PageNode, root: PageNode, scope: Target, { purpose, isMentioned }: Anchoring): Target[] {
  const lasts = (text: string | undefined): text is string =>
    text !== undefined && (!changesByItself(text) || isMentioned(text));
  // "Inbox (3)" is found as "inbox".
  const name = [nameOf(node), coreName(nameOf(node))].find(lasts) ?? '';
  const column = scope.row === undefined || scope.within?.entries ? undefined : headerAbove(node);
  const cell = lineage(node).find(({ role }) => role === 'cell');
  const fillsCell = cell !== undefined && (textOf(cell) === textOf(node) || isField(node));
  const named = isShortName(name) && (purpose === 'act' || (isField(node) && !column));
  const byName: Target[] = named
    ? [{ ...scope, role: isField(node) && node.role === 'textbox' ? 'field' : node.role, name }]
    : [];
  const byColumn: Target[] =
    column && (fillsCell || purpose === 'act')
      ? [{ ...scope, column, role: purpose === 'act' && node !== cell ? node.role : undefined }]
      : [];
  const label = purpose === 'read' && !column && node.role !== 'heading' ? labelOf(node, root) : undefined;
  const byLabel: Target[] = lasts(label) ? [{ ...scope, label }] : [];
  const byRole: Target[] = scope.row !== undefined && isControl(node) ? [{ ...scope, role: node.role }] : [];
  const choices =
    isField(node) && column ? [...byColumn, ...byRole, ...byName] : [...byName, ...byColumn, ...byLabel, ...byRole];
  const printed = choices.map((choice) => withFingerprint(choice, node, root));
  return [...printed, ...printed.map((choice) => withPlace(choice, node, root)), anonymous(node, root, scope)];
}

/** Ways by a record that the engine would not take for a row. */
function inRecord(node: PageNode, root: PageNode, anchoring: Anchoring): Target[] {
  const { node: record, keys = [] } = anchoring.record ?? {};
  if (!record?.parent || (rowAround(node) === record && rowsWith(root, keys).every((row) => row === record))) return [];
  const scope = { row: keys, within: { ...anonymous(record.parent, root), entries: { tag: record.tag, depth: 1 } } };
  return node === record ? [scope] : ownChoices(node, root, scope, anchoring);
}

/** A target that finds this element again on a later run. Nothing, when only its own content would. */
export function targetFor(node: PageNode, root: PageNode, anchoring: Anchoring): Target | undefined {
  if (!documentOf(node)) return { role: node.role, name: node.role === 'button' ? nameOf(node) : undefined };
  const table = node.role === 'row' ? tableAround(node) : undefined;
  if (table?.headers.some((cell) => cell?.parent === node))
    return { role: 'columnheader', within: anonymous(table.node, root) };
  const around = rowAround(node);
  const isRecord =
    around !== undefined &&
    !isAside(around) &&
    (around.role !== 'row' || Boolean(tableAround(around)?.headers.length) || isControl(node));
  const header = around && tableAround(around)?.headers.some((cell) => cell && lineage(node).includes(cell));
  const row = around && !header ? around : undefined;
  const scopes = row ? rowChoices(node, row, root, anchoring) : [];
  const inRow = scopes.flatMap((scope) => (node === row ? [scope] : ownChoices(node, root, scope, anchoring)));
  const within = boundsOf(node, root, anchoring.isInLine);
  const alone = [
    ...(within ? ownChoices(node, root, { within }, anchoring) : []),
    ...ownChoices(node, root, {}, anchoring),
  ];
  const namesItself =
    anchoring.purpose === 'act' &&
    node.role === 'link' &&
    anchoring.isMentioned(nameOf(node)) &&
    row !== undefined &&
    piecesOf(row)[0] === nameOf(node);

  // Like blocks may be mere layout, unless the test speaks of this one.
  const isLayout =
    row !== undefined &&
    !row.role &&
    !piecesOf(row).some((piece) => piece !== nameOf(node) && anchoring.isMentioned(piece));
  // A control in a record is tied to that record, even while it is the only one of its name.
  const tied =
    isRecord &&
    !(isLayout && !anchoring.byPosition && (anchoring.purpose === 'act' || (node !== row && isList(node)))) &&
    !header &&
    !namesItself &&
    !(isField(node) && nameOf(node) !== '' && !headerAbove(node) && node.role !== 'checkbox');
  const unplaced = alone.filter(({ seen }) => !seen?.place);
  const section = alone.some(({ seen }) => seen?.place) ? sectionAround(node, root) : undefined;
  const inSection = section
    ? ownChoices(node, root, { within: section }, anchoring).filter(({ seen }) => !seen?.place)
    : [];
  const choices = tied
    ? [
        ...(anchoring.purpose === 'read' ? unplaced.filter(({ label }) => label) : []),
        ...inRow,
        ...(isList(node) ? alone : unplaced),
        // A section that passes for a record is still told from the others by its name.
        ...(row?.role === 'region' ? inSection : []),
      ]
    : [...unplaced, ...inRow, ...inSection, ...alone];
  return [...inRecord(node, root, anchoring), ...choices].find((choice) => {
    const { nodes, unclear } = find(root, choice);
    const [only, ...others] = anchoring.purpose === 'act' ? disambiguate(nodes, root) : nodes;
    if (!only || others.length || unclear) return false;
    if (anchoring.purpose === 'act')
      return only.ref === node.ref || (only.href !== undefined && only.href === node.href && nodes.includes(node));
    // What is left of a record without its neighbours must still be the one that the line names.
    const isNamed = (one: PageNode): boolean => piecesOf(one).some(anchoring.isInLine);
    return (
      (only.ref === node.ref && (only === node || isNamed(only) || !isNamed(node))) ||
      (textOf(only) === textOf(node) && (lineage(node).includes(only) || lineage(only).includes(node)))
    );
  });
}
