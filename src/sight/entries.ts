import type { EntryMarks } from '../program/target.ts';
import { classesOf } from './fingerprint.ts';
import { sameMake } from './marks.ts';
import { firstText, isComposite } from './rows.ts';
import { isTitle } from './sections.ts';
import { contentOf, descendants, elementsOf, is, isControl, lineage, type PageNode, textOf } from './tree.ts';

// The entries of a list that someone has pointed out. No guess at what a row is plays a part.

const levelOf = (node: PageNode, depth: number): PageNode[] =>
  depth ? elementsOf(node).flatMap((child) => levelOf(child, depth - 1)) : [node];

/** It has no text, control or picture. */
export const isBlank = (node: PageNode): boolean =>
  !contentOf(node) && !descendants(node).some((part) => isControl(part) || is(part, 'shape', 'picture'));

/** Dividers and titles stand among entries. */
const isFiller = (node: PageNode): boolean =>
  isBlank(node) || (isTitle(node) && node.role !== 'heading' && !isComposite(node));

/** The tags that lead to its first words. */
function openingOf(node: PageNode): string {
  const chain = lineage(firstText(node) ?? node);
  return chain
    .slice(0, chain.indexOf(node) + 1)
    .map(({ tag }) => tag)
    .reverse()
    .join('>');
}

export function entriesIn(list: PageNode, { tag, classes = [], depth, except }: EntryMarks): PageNode[] {
  const fits = (node: PageNode): boolean => classes.every((name) => node.classes?.split(/\s+/).includes(name));
  const pool = depth === undefined ? descendants(list).slice(1) : levelOf(list, depth);
  const all = pool.filter((node) => node.tag === tag && fits(node) && !isFiller(node));
  const isEntry = (node: PageNode): boolean => !except?.includes(openingOf(node));
  const stretch = all.slice(Math.max(all.findIndex(isEntry), 0), all.findLastIndex(isEntry) + 1);
  return stretch.filter((node) => isEntry(node) || isComposite(node));
}

export interface PointedList {
  list: PageNode;
  entries: EntryMarks;
}

/** The widest part of the page in which this is the only entry, so that a second one will be noticed. */
function listOfOne(entry: PageNode): PointedList {
  const classes = classesOf(entry)?.split(' ') ?? entry.classes?.trim().split(/\s+/, 1);
  const [nearest, ...wider] = lineage(entry)
    .slice(1)
    .map((list, at) => ({ list, entries: { tag: entry.tag, classes, depth: at + 1 } }));
  const isAlone = ({ list, entries }: PointedList): boolean => entriesIn(list, entries).length === 1;
  return wider.findLast(isAlone) ?? nearest ?? { list: entry, entries: { tag: entry.tag, depth: 0 } };
}

/** The list whose first entry holds one node, and whose last holds the other. */
export function listBetween(first: PageNode, last: PageNode): PointedList | undefined {
  if (first === last) return listOfOne(first);
  const [from, to] = [lineage(first), lineage(last)];
  const steps = from.findIndex((link) => to.includes(link));
  const list = from[steps];
  if (!list) return undefined;
  // Entries may come in groups. Then each is the most that holds only one such node.
  const alike = levelOf(list, steps).filter((node) => sameMake(node, first));
  const isApart = (up: number): boolean => new Set(alike.map((node) => lineage(node)[up])).size === alike.length;
  const up =
    alike[0] === first && alike.at(-1) === last
      ? from.slice(0, steps).findLastIndex((_, at) => isApart(at))
      : steps - 1;
  const depth = steps - up;
  const [head, tail] = [from[up], to[to.indexOf(list) - depth]];
  if (!head || head.tag !== tail?.tag)
    return first.tag === last.tag || !steps
      ? { list: (steps ? list : list.parent) ?? list, entries: { tag: first.tag } }
      : undefined;
  const plain = { tag: head.tag, depth };
  const shared = classesOf(head)
    ?.split(' ')
    .filter((name) => tail.classes?.split(/\s+/).includes(name));
  // An entry between the two is never dropped for its looks, unless it is a mere caption among records.
  const all = entriesIn(list, plain);
  const between = all.slice(all.indexOf(head), all.indexOf(tail) + 1);
  const kept = entriesIn(list, { ...plain, classes: shared });
  const isCaption = (node: PageNode): boolean => !isComposite(node) && isComposite(head) && isComposite(tail);
  const losesNone = between.every((node) => kept.includes(node) || isCaption(node));
  const entries = losesNone && kept.length < all.length ? { ...plain, classes: shared } : plain;
  // A form's other lines, or a list's own header, dates and buttons, may be wrapped as its entries are.
  const own = new Set(between.filter((node) => !isCaption(node)).map(openingOf));
  const except = [...new Set(entriesIn(list, entries).map(openingOf))].filter((opening) => !own.has(opening));
  return {
    list,
    entries: except.length && own.size === 1 && (head.role ?? 'row') === 'row' ? { ...entries, except } : entries,
  };
}

/** What stands for some parts of an entry. With none, that is blank. */
export const partsAsOne = (entry: PageNode, [only, ...others]: PageNode[]): PageNode =>
  only && !others.length
    ? only
    : {
        ...entry,
        role: undefined,
        shownText: undefined,
        children: [only, ...others].map((part) => (part ? `${textOf(part)}\n` : '')),
      };
