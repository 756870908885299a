import { wholly, wordsFor } from './languages/index.ts';
import { nameOf } from './names.ts';
import { isAside, isChrome, isItem, itemsIn, unitAround } from './rows.ts';
import { readTable } from './tables.ts';
import { contains, descendants, elementsOf, has, is, isPressable, lineage, type PageNode, textOf } from './tree.ts';

/** A list or table of which the page holds only a part. */
export interface PartialList {
  list: PageNode;
  /** Scrolling brings the rest, or turning pages does, or a "Load more" control. */
  why: 'virtual' | 'paged' | 'more';
  /** How many entries the whole list says it has. */
  total?: number;
  /** The pane that scrolls a virtual list. Left out, if the page does. */
  scroller?: PageNode;
  /** What brings more, or the next page. */
  control?: PageNode;
}

const MORE = wholly('more');
const NEXT = new RegExp(`${wholly('nextPage').source}|^[›»>→]$`, 'iu');
const PREVIOUS = new RegExp(`${wholly('previousPage').source}|^[‹«<←]$`, 'iu');
const FIGURE = "(\\d[\\d,.']*)";
/** "11–20 of 200", "Showing 1 to 10 of 57 entries" or "Page 1 of 3". */
const RANGE = new RegExp(
  `${FIGURE} ?(?:[-–—~〜]|\\p{L}{1,3}) ?${FIGURE} ?件? ?${wordsFor('outOf')} ?全?${FIGURE}`,
  'iu',
);
const SHARE = new RegExp(`^(?:\\p{L}+ )?${FIGURE} ?${wordsFor('outOf')} ?${FIGURE}(?: \\p{L}+)?$`, 'iu');
const MAX_DISTANCE = 3;
const MAX_CLIMB = 6;

const numberIn = (figure = ''): number => Number(figure.replace(/\D/g, ''));
const isUsable = (control: PageNode): boolean =>
  !lineage(control)
    .slice(0, 2)
    .some((link) => has(link, 'disabled') || is(link, 'styled disabled'));

/** What an element says about the list beside it, if anything. */
function signOf(node: PageNode): Omit<PartialList, 'list'> | undefined {
  const text = textOf(node);
  if (text.length > 80) return undefined;
  if (!isPressable(node) && !node.clickable) {
    if (!/\d/.test(text) || elementsOf(node).some(({ gap }) => gap === '\n')) return undefined;
    const [, from, to, total] = RANGE.exec(text) ?? [];
    if (total)
      return numberIn(to) - numberIn(from) + 1 < numberIn(total) ? { why: 'paged', total: numberIn(total) } : undefined;
    const [, part, whole] = SHARE.exec(text) ?? [];
    const isOfPages = /page|seite|página|ページ/i.test(text);
    return whole &&
      (isOfPages ? numberIn(whole) > 1 : /^(show|display|view)/i.test(text) && numberIn(part) < numberIn(whole))
      ? { why: 'paged' }
      : undefined;
  }
  const names = [text, nameOf(node), node.label ?? ''];
  const isNamed = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  const around = (): PageNode[] => lineage(node).slice(0, 4);
  if (isNamed(MORE)) return isUsable(node) ? { why: 'more', control: node } : undefined;
  const isNext = isNamed(NEXT);
  const isNumber = /^\d{1,4}$/.test(text);
  if (!(isNext || isNumber || isNamed(PREVIOUS)) || !isUsable(node)) return undefined;
  const neighbours = descendants(around()[node.parent && elementsOf(node.parent).length > 1 ? 1 : 2] ?? node);
  const inPager = around().some(
    (link) => is(link, 'pager') || (link.role === 'navigation' && /pag/i.test(link.label ?? '')),
  );
  if (isNumber) {
    const numbers = new Set(neighbours.map(textOf).filter((words) => /^\d{1,4}$/.test(words)));
    const leadsToPage = /[?&/]p(age)?[=/]\d/.test(node.href ?? '');
    // "20 50 100" are sizes of a page.
    const countsUp = [...numbers].some((number) => numbers.has(String(Number(number) + 1)));
    return countsUp && (inPager || leadsToPage || around().some(({ role }) => role === 'navigation'))
      ? { why: 'paged' }
      : undefined;
  }
  // A form's "Next" goes to its next step.
  const isAlone = !neighbours.some(
    (other) => other !== node && isPressable(other) && (isNext ? PREVIOUS : NEXT).test(nameOf(other)),
  );
  const isStep = !inPager && node.role === 'button' && node.href !== undefined && isAlone;
  return isStep ? undefined : { why: 'paged', control: isNext ? node : undefined };
}

const isListed = (node: PageNode): boolean =>
  node.role === 'table' ? readTable(node).rows.length > 0 : itemsIn(node).length > (node.role === 'list' ? 0 : 1);

/** The list that a pager, a count or a "Load more" stands by. */
function listBeside(sign: PageNode): PageNode | undefined {
  const listsIn = (node: PageNode): PageNode[] => {
    const parts = descendants(node, ({ role }) => role !== 'table').filter(
      (part) =>
        isListed(part) &&
        !is(part, 'pager') &&
        !descendants(part).some((inner) => is(inner, 'pager')) &&
        !isChrome(part) &&
        !(part.floats && !contains(part, sign)) &&
        (!isAside(part) || isAside(sign)),
    );
    const marked = parts.filter(({ role }) => role === 'table' || role === 'list');
    return (marked.length ? marked : parts).filter(
      (part, _, all) => !all.some((other) => other !== part && contains(other, part)),
    );
  };
  // An entry may be called "next".
  const unit = unitAround(sign);
  if (unit?.role === 'listitem' && textOf(unit) !== textOf(sign) && !lineage(unit).some((link) => is(link, 'pager')))
    return undefined;
  for (const link of lineage(sign).slice(0, MAX_CLIMB)) {
    const { parent } = link;
    // In a record with other words, "Show more" is about that record.
    if (
      !parent ||
      ((link.role === 'row' || link.role === 'listitem' || link.role === 'article') &&
        textOf(link).length > textOf(sign).length + 20 &&
        !is(parent, 'table foot'))
    )
      return undefined;
    if (parent.role === 'table') return parent;
    const siblings = elementsOf(parent).filter((sibling) => sibling === link || textOf(sibling));
    const at = siblings.indexOf(link);
    const before = siblings.slice(Math.max(0, at - MAX_DISTANCE), at);
    const isEntry = (node: PageNode): boolean =>
      isItem(node) &&
      !/^\W*\d*\W*$/.test(textOf(node)) &&
      !descendants(node).some((part) => part.role === 'table' || signOf(part));
    if (before.length > 1 && before.slice(-2).every(isEntry) && !is(parent, 'pager')) return parent;
    const list = before.flatMap(listsIn).at(-1) ?? siblings.slice(at + 1, at + 1 + MAX_DISTANCE).flatMap(listsIn)[0];
    if (list) return list;
    if (isItem(link) && textOf(link).length > textOf(sign).length + 60) return undefined;
  }
  return undefined;
}

/** What a list's own marks and layout say. */
function undrawn(node: PageNode): PartialList | undefined {
  let total: number | undefined;
  if (node.role === 'table' && node.total) {
    const { cells, rows } = readTable(node);
    if (node.total < 0 || node.total > cells.size)
      total = node.total < 0 ? -1 : node.total - (cells.size - rows.length);
  } else if (node.children.length) {
    const counted = elementsOf(node)
      .flatMap((child) => (child.role || child.total ? child : elementsOf(child).slice(0, 1)))
      .filter((child) => child.total && child.role !== 'table');
    const claimed = counted[0]?.total;
    const isWrapper = counted.length === 1 && !node.role && elementsOf(node).length === 1;
    if (claimed && !isWrapper && (claimed < 0 || claimed > counted.length)) total = claimed;
  }
  if (total === undefined && !node.virtual && node.role !== 'feed') return undefined;
  const chain = lineage(node);
  const list = chain.slice(0, MAX_CLIMB).find(({ role }) => role === 'table' || role === 'listbox') ?? node;
  // A table that has drawn as many rows as it says it has is whole, however they are laid out.
  if (total === undefined && list.role === 'table' && list.total === readTable(list).cells.size) return undefined;
  const scroller =
    chain.find(({ scrolls, document }) => scrolls && !document) ?? descendants(node).find(({ scrolls }) => scrolls);
  return { list, why: 'virtual', total: total && total > 0 ? total : undefined, scroller };
}

const known = new WeakMap<PageNode, PartialList[]>();

function partialLists(root: PageNode): PartialList[] {
  const byList = new Map<PageNode, PartialList>();
  const all = descendants(root);
  for (const found of all.flatMap((node) => undrawn(node) ?? [])) {
    const other = byList.get(found.list);
    byList.set(found.list, {
      ...found,
      total: other?.total ?? found.total,
      scroller: found.scroller ?? other?.scroller,
    });
  }
  // The rows of a long table hold no pager, and are most of its page.
  const isData = (node: PageNode): boolean => node.role === 'row' && elementsOf(node).length > 2;
  for (const node of descendants(root, (part) => !isData(part))) {
    const sign = signOf(node);
    const list = sign && listBeside(node);
    const other = list && byList.get(list);
    if (list)
      byList.set(list, {
        ...other,
        ...sign,
        list,
        control: sign.control ?? other?.control,
        total: sign.total ?? other?.total,
      });
  }
  return [...byList.values()];
}

function partialListsAround(node: PageNode): PartialList[] {
  const root = lineage(node).at(-1) ?? node;
  const lists = known.get(root) ?? partialLists(root);
  known.set(root, lists);
  return lists;
}

/** The lists in a part of the page that are only partly there. */
export function partialListsIn(scope: PageNode): PartialList[] {
  const lists = partialListsAround(scope);
  const refs = new Set(lists.length ? descendants(scope).map(({ ref }) => ref) : []);
  return lists.filter(({ list }) => refs.has(list.ref));
}

/** The list that this is, or is a row or a cell of, if that is only partly there. */
export function partialListOf(node: PageNode): PartialList | undefined {
  const lists = partialListsAround(node);
  const around = lineage(node).flatMap((link) => lists.find(({ list }) => list.ref === link.ref) ?? []);
  return around[0] ?? (node.role === 'table' || node.role === 'list' ? partialListsIn(node)[0] : undefined);
}
