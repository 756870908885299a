import { ifDenied } from '../../checks/quotation.ts';
import type { Claim } from '../../program/reading.ts';
import type { Target } from '../../program/target.ts';
import { find } from '../../sight/find.ts';
import { labelledValues, labelOf } from '../../sight/labels.ts';
import { sameMake } from '../../sight/marks.ts';
import { nameKey, nameOf } from '../../sight/names.ts';
import {
  holdersOf,
  isAside,
  isChrome,
  isItem,
  isList,
  itemsIn,
  rowAround,
  rowsWith,
  unitAround,
} from '../../sight/rows.ts';
import { boundsOf } from '../../sight/stretches.ts';
import { headerAbove, tableAround } from '../../sight/tables.ts';
import { mentions } from '../../sight/text.ts';
import {
  contains,
  contentOf,
  descendants,
  innermost,
  isField,
  lineage,
  type PageNode,
  textOf,
} from '../../sight/tree.ts';
import { Refusal } from '../dialogue.ts';
import { speaksOf } from '../words.ts';
import { lastingTarget, nodeAt, placeNamed, type Scene } from './scene.ts';

// Finding what a claim is about. Its relation and polarity play no part here, and its value only bars a target.

export type Subject = Pick<Claim, 'about' | 'of' | 'in' | 'at' | 'kind'> & {
  is?: Claim['is'];
  value?: string | string[];
  words?: string;
};

export interface Pointing {
  ref: string;
  /** A column or a label within it. */
  part?: string;
  /** The words of it that are meant, where it says more. */
  text?: string;
  nth?: number;
}

/** Words that have an element of their own are that element, though a view may give it no ref. */
export function narrowed(pointing: Pointing, root: PageNode): Pointing {
  const [first = '', ...others] = pointing.ref.split(',');
  const pieces = innermost(descendants(nodeAt(first, root)).filter((node) => textOf(node) === pointing.text));
  return pieces.length === 1 && pieces[0]?.gap ? { ...pointing, ref: [pieces[0].ref, ...others].join() } : pointing;
}

/** The target for some words of what a pointing leads to. They are found again by the words around them. */
export function withWords(target: Target, { ref, text, nth }: Pointing, root: PageNode): Target {
  if (text === undefined) return target;
  const { nodes } = find(root, target);
  const pointed = nodeAt(ref, root);
  const node = nodes.find((one) => contains(one, pointed)) ?? nodes.find((one) => mentions(contentOf(one), text));
  if (node && nameKey(contentOf(node)) === nameKey(text)) return target;
  const between = node && !ifDenied([contentOf(node)], text) && boundsOf(node, text, nth);
  if (between) return { ...target, between };
  throw new Refusal('"text" must be whole words of the ref, with any sign or "not". If they repeat, add "nth".');
}

export function soleNode(root: PageNode, target: Target): PageNode | undefined {
  const { nodes, unclear } = find(root, target);
  return nodes.length === 1 && !unclear ? nodes[0] : undefined;
}

const wordsFor = ({ about, of = [], in: place }: Subject): string[] =>
  [about, ...of, place].flatMap((one) => one ?? []);
const isRecord = (node: PageNode): boolean => node.role === 'row' || isItem(node);

/** The repeated units that have these names, whatever their markup says that they are. */
function unitsNamed(keys: string[], root: PageNode): PageNode[] {
  const units = holdersOf(root, keys[0] ?? '').flatMap((holder) => unitAround(holder) ?? []);
  return units.filter((unit) => keys.every((key) => holdersOf(unit, key).length));
}

const recordAround = (node: PageNode, keys: string[], root: PageNode): PageNode | undefined =>
  innermost(unitsNamed(keys, root).filter((unit) => contains(unit, node)))[0];

/** Why a node is no witness for the record that the claim names. */
export function whyForeign(node: PageNode, { of }: Subject, root: PageNode): string | undefined {
  if (!of || recordAround(node, of, root)) return undefined;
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
  if (unitsNamed(of, root).some((unit) => isNeighbour(unit) && !isLineOf(unit))) return foreign;
  const row = rowAround(node);
  if (!row || rows.some((named) => contains(named, node)) || names(headerAbove(node) ?? '')) return undefined;
  // The lines of a form or of a record's own page are alike too, but each has a label that no other has.
  const label = labelOf(node, root);
  const isLine = label !== undefined && !headerAbove(node) && soleNode(root, { label }) !== undefined;
  const isNamesake = rows.some((named) => named.parent === row.parent);
  const isAmongRecords =
    isNamesake || Boolean(row.role) || itemsIn(row.parent ?? root).some((item) => names(textOf(item)));
  if (names(contentOf(row)) && !isNamesake) return undefined;
  return isAmongRecords &&
    !(isLine && (!isNamesake || labelledValues(rows[0] ?? row).every((pair) => names(contentOf(pair.value)))))
    ? foreign
    : undefined;
}

/** Where the subject's words lead with no help: its place, and its record if that is a row. */
export function scopeOf({ of, in: place }: Subject, root: PageNode): Target | undefined {
  const within = place === undefined ? undefined : placeNamed(place, root);
  if (place !== undefined && !within) return undefined;
  return of && soleNode(root, { row: of, within }) ? { row: of, within } : { within };
}

/** Where a label's words end in running text is a guess. With no other label there, they may be all of it. */
export function isOpenEnded({ is }: Subject, target: Target, root: PageNode): boolean {
  const node = is === 'contains' && soleNode(root, target);
  const line = node && nodeAt(node.ref, root);
  return Boolean(line && line !== node && labelledValues(line).filter(({ explicit }) => explicit).length === 1);
}

/** The value that the page itself gives the subject's name: as a column's header, a field's name or a marked label. */
export function labelledValue(subject: Subject, { sight: { root } }: Scene): Target | undefined {
  const { about, of } = subject;
  const scope = scopeOf(subject, root);
  if (!about || !scope || subject.at !== undefined) return undefined;
  const isCalledSo = (name: string | undefined): boolean => name !== undefined && nameKey(name) === nameKey(about);
  const isMarked = (node: PageNode): boolean =>
    isCalledSo(isField(node) ? nameOf(node) : headerAbove(node)) ||
    labelledValues(lineage(node)[3] ?? root).some(
      ({ label, value, explicit }) => explicit && isCalledSo(label) && contentOf(value) === contentOf(node),
    );
  // With a record named, a lone label is its own only on a page that is headed by it.
  const isItsPage = !of || of.every((key) => speaksOf(headingsOf(root), key));
  const choices: Target[] = [
    ...(scope.row
      ? [
          { ...scope, column: about },
          { ...scope, label: about },
        ]
      : []),
    ...(isItsPage ? [{ within: scope.within, label: about }] : []),
  ];
  return choices.find((target) => {
    const node = soleNode(root, target);
    return node && isMarked(node) && !whyForeign(node, subject, root);
  });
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
function innerKeys(keys: string[], node: PageNode, root: PageNode): string[] {
  const around = rowAround(node);
  const text = contentOf(around && !isList(node) && node.role !== 'table' ? around : node);
  const inner = keys.filter((key) => speaksOf(text, key) || !isOwnedBy(node, [key], root));
  return inner.length ? inner : keys;
}

export function pointedValue(
  subject: Subject,
  { ref, part }: Pointing,
  scene: Scene,
  purpose: 'act' | 'read' = 'read',
): Target {
  const { root } = scene.sight;
  const { about } = subject;
  const pointed = nodeAt(ref, root);
  const unit = subject.of && recordAround(pointed, subject.of, root);
  const of = unit ? subject.of : subject.of && innerKeys(subject.of, pointed, root);
  const words = wordsFor(subject);
  const isBarred = (text: string): boolean =>
    !words.some((word) => speaksOf(word, text) || speaksOf(text, word)) &&
    [subject.value ?? []].flat().some((value) => nameKey(text) === nameKey(value) || mentions(text, value));
  const lasting = (node: PageNode): Target =>
    lastingTarget(node, scene, {
      purpose,
      words: [...words, subject.words ?? ''],
      isBarred,
      mayGoByPlace: !of,
      record: unit && of && { node: unit, keys: of },
    });
  // What was pointed at may hold more than the subject: a whole table, a row, or a line with its label.
  // A record's title stands for the record, where the claim names no part of it.
  const isTitle = !about && purpose === 'read' && of?.some((key) => nameKey(key) === nameKey(textOf(pointed)));
  const isMeant = (row: PageNode): boolean => contains(pointed, row) || Boolean(isTitle && contains(row, pointed));
  const rows = of && !unit ? rowsWith(root, of).filter((row) => isRecord(row) && isMeant(row)) : [];
  const [record = pointed] =
    unit && (isTitle || (subject.is === 'contains' && !about && !subject.kind)) ? [unit] : rows;
  const scope = (): Target | undefined => {
    const target = record === root ? undefined : lasting(record);
    return target?.row !== undefined && isRecord(record) ? target : { within: target };
  };
  const names = purpose === 'read' && !isField(record) ? [part, about].flatMap((name) => name ?? []) : [];
  const holder = names.some((name) => speaksOf(textOf(tableAround(record)?.node ?? record), name))
    ? scope()
    : undefined;
  const parts = holder
    ? names.flatMap((name) => [
        { ...holder, column: name },
        { ...holder, label: name },
      ])
    : [];
  const inside = new Set(descendants(record).map((one) => one.ref));
  const inner = parts.find(
    (target) => inside.has(soleNode(root, target)?.ref ?? '') && !isOpenEnded(subject, target, root),
  );
  const node = (inner && soleNode(root, inner)) ?? record;
  const fault = whyForeign(node, { of }, root);
  if (fault) throw new Refusal(fault);
  const table = tableAround(node);
  if (about && !inner && purpose === 'read' && node.role === 'row' && table && table.headers.length > 1)
    throw new Refusal('That is a whole row. Add "part" with the header of the column.');
  if (node === root) throw new Refusal('That is the whole page. Point at the thing itself.');
  // A lone label that is also a heading would stand for its whole section.
  const label = inner?.label;
  return label && !speaksOf(headingsOf(root), label) && !holder?.row && soleNode(root, { label })?.ref === node.ref
    ? { label }
    : (inner ?? lasting(node));
}
