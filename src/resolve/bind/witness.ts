import { z } from 'zod';
import { ifDenied } from '../../checks/quotation.ts';
import type { Claim } from '../../program/reading.ts';
import type { Target } from '../../program/target.ts';
import { find, soleNode } from '../../sight/find.ts';
import { labelledValues, labelOf } from '../../sight/labels.ts';
import { nameKey, nameOf } from '../../sight/names.ts';
import { headingsOf, innerKeys, isTableOf, whyForeign } from '../../sight/owners.ts';
import { soleField } from '../../sight/read.ts';
import { isRecord, recordAround } from '../../sight/records.ts';
import { firstText, rowsWith } from '../../sight/rows.ts';
import { isTitle } from '../../sight/sections.ts';
import { boundsOf } from '../../sight/stretches.ts';
import { headerAbove, tableAround } from '../../sight/tables.ts';
import { mentions, speaksOf } from '../../sight/text.ts';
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
import { lastingTarget, nodeAt, placeNamed, type Scene } from './scene.ts';

// Finding what a claim is about. Its relation and polarity play no part here, and its value only bars a target.

export type Subject = Pick<Claim, 'about' | 'of' | 'in' | 'at' | 'kind'> & {
  is?: Claim['is'];
  value?: string | string[];
  words?: string;
};

/** An element, with a column or a label within it, and the words of it that are meant where it says more. */
export const pointingSchema = z
  .object({ ref: z.string(), part: z.string(), text: z.string(), nth: z.number() })
  .partial();
export type Pointing = z.infer<typeof pointingSchema> & { ref: string };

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

const wordsFor = ({ about, of = [], in: place }: Subject): string[] =>
  [about, ...of, place].flatMap((one) => one ?? []);

const partsCalled = (name: string, holder: Target): Target[] => [
  { ...holder, column: name },
  { ...holder, label: name },
];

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
  const title = find(root, { role: 'main heading' }).nodes.map(textOf).join('\n');
  const isItsPage = !of || of.every((key) => speaksOf(title, key));
  const onPage = isItsPage ? [{ within: scope.within, label: about }] : [];
  return [...(scope.row ? partsCalled(about, scope) : []), ...onPage].find((target: Target) => {
    const node = soleNode(root, target);
    const isOfKind = node && (subject.kind !== 'field' || soleField(node));
    const fields = find(root, { row: target.row, within: target.within, role: 'field', name: about }).nodes;
    return isOfKind && isMarked(node) && fields.every((field) => contains(node, field)) && !whyForeign(node, of, root);
  });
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
  const isItsName = !about && purpose === 'read' && of?.some((key) => nameKey(key) === nameKey(textOf(pointed)));
  const isMeant = (row: PageNode): boolean => contains(pointed, row) || Boolean(isItsName && contains(row, pointed));
  const isLine = part
    ? pointed.role === 'table' && soleNode(root, { label: part })?.role === 'cell'
    : !about && isTableOf(pointed, of ?? []);
  const rows = of && !unit && !isLine ? rowsWith(root, of).filter((row) => isRecord(row) && isMeant(row)) : [];
  const [record = pointed] =
    unit && (isItsName || (subject.is === 'contains' && !about && !subject.kind)) ? [unit] : rows;
  const scope = (): Target | undefined => {
    const target = record === root ? undefined : lasting(record);
    return target?.row !== undefined && isRecord(record) ? target : { within: target };
  };
  // What opens with the subject's name as its title is all of it.
  const title = firstText(record);
  const isWhole = subject.is === 'contains' && title && isTitle(title) && speaksOf(about ?? '', textOf(title));
  const names = purpose === 'read' && !isField(record) && !isWhole ? [part, about].flatMap((name) => name ?? []) : [];
  const text = textOf(tableAround(record)?.node ?? record);
  const holder = names.some((name) => speaksOf(text, name)) ? scope() : undefined;
  const parts = holder ? names.flatMap((name) => partsCalled(name, holder)) : [];
  const inside = new Set(descendants(record).map((one) => one.ref));
  const inner = parts.find(
    (target) => inside.has(soleNode(root, target)?.ref ?? '') && !isOpenEnded(subject, target, root),
  );
  const node = (inner && soleNode(root, inner)) ?? record;
  const fault = whyForeign(node, of, root);
  if (fault) throw new Refusal(fault);
  const table = tableAround(node);
  if (about && !inner && purpose === 'read' && node.role === 'row' && table && table.headers.length > 1)
    throw new Refusal('That is a whole row. Add "part" with the header of the column.');
  if (node === root) throw new Refusal('That is the whole page. Point at the thing itself.');
  // A lone label that is also a heading would stand for its whole section.
  const isByPlace = typeof holder?.row === 'number' && of !== undefined;
  const label = isByPlace ? labelOf(node, root) : holder?.row ? undefined : inner?.label;
  return label && !speaksOf(headingsOf(root), label) && soleNode(root, { label })?.ref === node.ref
    ? { label }
    : (inner ?? lasting(node));
}
