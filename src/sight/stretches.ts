import { escapeRegExp } from '../program/pattern.ts';
import { sameMake } from './marks.ts';
import { nameMatcher } from './names.ts';
import { isItem } from './rows.ts';
import { tableAround } from './tables.ts';
import { isWholeAt } from './text.ts';
import { contains, contentOf, descendants, innermost, isElement, lineage, type PageNode, textOf } from './tree.ts';

// Parts of a page that have no element of their own.

const withAnyFigures = (words: string): string => escapeRegExp(words).replace(/\d+/g, '\\d+');
/** Every line begins with a break and ends in a space, so that its ends are text like any other. */
const linesOf = (node: PageNode): string => `\n${contentOf(node)}\n`.replace(/[^\S\n]+/g, ' ').replace(/ ?\n/g, ' \n');

/** What a node says between two stretches of its text. It never ends inside a number. */
export function between(node: PageNode, [lead = '', trail = '']: string[]): PageNode {
  const pattern = new RegExp(
    `(?<!\\p{L})${withAnyFigures(lead)}(.+?)(?!(?<=\\d)[.,]?\\d)${withAnyFigures(trail)}`,
    'u',
  );
  const [, words] = pattern.exec(linesOf(node)) ?? [];
  const unknown = words ? undefined : `"${textOf(node)}", which is worded otherwise than it was`;
  return { ...node, role: undefined, value: undefined, shownText: undefined, unknown, children: [words ?? ''] };
}

/**
 * The least text around these words by which `between` finds them. A noun after a figure changes with it.
 * In "2 of 2", only `nth` can say which is meant.
 */
export function boundsOf(node: PageNode, words: string, nth?: number): string[] | undefined {
  const text = linesOf(node);
  const places = [...text.matchAll(new RegExp(escapeRegExp(words), 'g'))].filter(({ index }) =>
    isWholeAt(text, words, index),
  );
  const { index } = (nth ? places[nth - 1] : places.length === 1 && places[0]) || {};
  if (index === undefined) return undefined;
  const [before, after] = [text.slice(0, index), text.slice(index + words.length)];
  const marked = { ...node, value: `${before}\ufffc${after}`.trim() };
  const trails = after.startsWith(' \n') ? [/^ \n/] : [...(/\d/.test(words) ? [/^\S* /] : []), /^ ?\S* /];
  return [/\n?\S* ?$/, /\n.*$/, /\S+ \n.*$/]
    .flatMap((lead) => trails.map((trail) => [lead.exec(before)?.[0] ?? '', trail.exec(after)?.[0] ?? '']))
    .find((bounds) => textOf(between(node, bounds)) === words && textOf(between(marked, bounds)) === '\ufffc');
}

const isEntry = (node: PageNode): boolean =>
  node.role === 'row' ? (tableAround(node)?.rows.includes(node) ?? false) : isItem(node);

/** A list or table with only the entries that follow a title among them, up to the next such title. */
export function groupsNamed(scope: PageNode, name: string): PageNode[] {
  const match = nameMatcher(name);
  const titles = innermost(descendants(scope).filter((node) => (match(node) ?? 9) <= 1));
  return titles.flatMap((title) => {
    const chain = lineage(title).filter((link) => textOf(link) === textOf(title));
    const head = chain.find(({ role }) => role === 'row') ?? chain.at(-1) ?? title;
    const table = head.role === 'row' ? tableAround(head) : undefined;
    const list = table?.node ?? head.parent;
    const members = table ? [...table.cells.keys()] : (list?.children.filter(isElement) ?? []);
    const isHead = (node: PageNode): boolean => (table ? !isEntry(node) : sameMake(node, head));
    const rest = members.slice(members.indexOf(head) + 1);
    const end = rest.findIndex(isHead);
    const own = end < 0 ? rest : rest.slice(0, end);
    if (!list || !isHead(head) || !own.some(isEntry)) return [];
    const headers = members.filter((row) => table?.headers.some((cell) => cell && contains(row, cell)));
    return { ...list, shownText: undefined, children: [...headers, ...own] };
  });
}
