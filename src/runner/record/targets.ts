import type { Target } from '../../program/target.ts';
import { changesByItself, tellsTime } from '../../sight/changing.ts';
import { sectionAround } from '../../sight/containers.ts';
import { targetFor } from '../../sight/describe.ts';
import { find } from '../../sight/find.ts';
import { coreName, iconOf, nameOf } from '../../sight/names.ts';
import { piecesOf, rowAround } from '../../sight/rows.ts';
import { headerAbove, tableAround } from '../../sight/tables.ts';
import { contains, isControl, isField, isToggle, lineage, type PageNode, textOf } from '../../sight/tree.ts';
import { CONTAINER_NOUNS, ROLE_NOUNS } from './print-step.ts';

const MAX_NAME_LENGTH = 80;
const MAX_CHOICES = 5;

/** What a person who points at this part of the page means: the control that it is in, or else the part. */
export function subjectOf(hit: PageNode): PageNode {
  const chain = lineage(hit);
  const [control, outer] = chain.filter(isControl);
  // A drawn dropdown may show its choice in a field that takes no typing.
  if (control && isField(control) && !control.inputType && outer?.role === 'combobox') return outer;
  return control ?? (textOf(hit) ? hit : (chain.find(({ clickable }) => clickable) ?? hit));
}

function roleOf(node: PageNode): string | undefined {
  const { role = '', options, inputType } = node;
  if (ROLE_NOUNS[role]) return role;
  if (options || (role === 'combobox' && !inputType)) return 'dropdown';
  return isField(node) ? 'field' : undefined;
}

/** One-line texts, with those first that will be the same on the next run. A line can't hold braces as text. */
function lasting(texts: (string | undefined)[]): string[] {
  const usable = [...new Set(texts)].filter(
    (text): text is string => !!text?.trim() && text.length <= MAX_NAME_LENGTH && !/\n|\{\{/.test(text),
  );
  return usable.toSorted((a, b) => Number(changesByItself(a)) - Number(changesByItself(b))).slice(0, MAX_CHOICES);
}

function namesOf(node: PageNode, hit: PageNode): string[] {
  const name = nameOf(node);
  const plain = isField(node) ? name.replace(/\s*[:*][\s:*]*$/, '') : name;
  const parts = isField(node) && !isToggle(node) ? [] : [textOf(hit), ...piecesOf(node), iconOf(node)];
  const core = changesByItself(name) && coreName(name) !== name.toLowerCase() ? coreName(name) : undefined;
  const own = lasting([plain, name, core]);
  // A number that is the whole name, as an account's is, beats a tooltip that says "Open".
  const isWhole = own.length > 0 && !piecesOf(node)[1];
  const others = [node.label, ...parts, ...(node.hints ?? [])];
  if (isWhole) return [...new Set([...own, ...lasting(others)])];
  // Of a control with several texts, the one that was pointed at is what it was picked by.
  const pointed =
    hit === node || isField(node)
      ? []
      : lasting([textOf(hit)]).filter((text) => /\p{L}{3}/u.test(text) && !tellsTime(text));
  return [...new Set([...pointed, ...lasting([...own, ...others])])];
}

/** The texts by which to name the row, item or card that a node is in, other than the node's own. */
export function rowKeysFor(node: PageNode): string[] {
  const row = rowAround(node);
  const own = new Set(row === node ? [] : piecesOf(node));
  const pieces = row ? piecesOf(row).filter((piece) => !own.has(piece)) : [];
  const hasLetters = (text: string): number => Number(/\p{L}/u.test(text));
  // A record is known by what it starts with, even if that is a number.
  return [
    ...new Set([...lasting(pieces.slice(0, 1)), ...lasting(pieces.toSorted((a, b) => hasLetters(b) - hasLetters(a)))]),
  ];
}

/** The ways in which a tester might name an element, best first. Not all of them find it. */
export function* targetsFor(node: PageNode, root: PageNode, hit = node): Generator<Target> {
  const role = roleOf(node);
  const names = namesOf(node, hit);
  const row = rowAround(node);
  const rows: Target[] = rowKeysFor(node).map((key) => ({ row: [key] }));
  const section = sectionAround(node, root);
  const containers: Target[] = [
    ...lineage(node).flatMap((link) => (link !== node && CONTAINER_NOUNS[link.role ?? ''] ? { role: link.role } : [])),
    ...(section ? [section] : []),
  ].map((within) => ({ within }));
  const isMentioned = (text: string): boolean => node.role === 'link' && text === nameOf(node);
  const recorded = targetFor(node, root, { purpose: 'act', isMentioned, isInLine: () => false, byPosition: false });
  // A record's control is named by its record, even while no other record has one.
  const isTied =
    Array.isArray(recorded?.row) && row?.role !== undefined && !recorded.row.some(isMentioned) && node.role !== 'link';
  const scopes = isTied ? [...rows, {}, ...containers] : [{}, ...rows, ...containers];
  const column = row && headerAbove(node);
  const inRow: Target[] = role
    ? rows.flatMap((scope) => [{ ...scope, role }, ...(column ? [{ ...scope, role, column }] : [])])
    : [];

  // A field in a table has no name of its own, only the text of the cell before it.
  if (isField(node) && column && !node.label) yield* inRow;
  for (const kind of new Set([role, undefined]))
    for (const name of names) for (const scope of scopes) yield { ...scope, role: kind, name };
  yield* inRow;
  if (node === row) yield* rows;
  if (role) for (const scope of [{}, ...containers]) yield { ...scope, role };
  const position = row ? (tableAround(row)?.rows.indexOf(row) ?? -1) + 1 : 0;
  const placed: Target[] = [...names.map((name) => ({ role, name })), ...(role ? [{ role }] : [])];
  if (position) for (const target of placed) yield { ...target, row: position };
  for (const target of placed) {
    const nth = find(root, target).nodes.findIndex((found) => contains(node, found)) + 1;
    if (nth) yield { ...target, nth };
  }
}
