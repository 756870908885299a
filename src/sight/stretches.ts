import { escapeRegExp } from '../program/pattern.ts';
import { sameMake } from './marks.ts';
import { nameMatcher } from './names.ts';
import { isItem } from './rows.ts';
import { tableAround } from './tables.ts';
import { isWholeAt } from './text.ts';
import { contentOf, descendants, innermost, isElement, lineage, type PageNode, textOf } from './tree.ts';

// Parts of a page that have no element of their own.

const withAnyFigures = (words: string): string => escapeRegExp(words).replace(/\d+/g, '\\d+');
/** Every line begins with a break and ends in a space, so that its ends are text like any other. */
const linesOf = (node: PageNode): string => `\n${contentOf(node)}\n`.replace(/[^\S\n]+/g, ' ').replace(/\n/g, ' \n');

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

/** The least text around these words by which `between` finds them. A noun after a figure changes with it. */
export function boundsOf(node: PageNode, words: string): string[] | undefined {
  const text = linesOf(node);
  const next = /\d/.test(words) ? /^\S* /u : /^ ?\S* /u;
  const pieces = text.split(words);
  const choices = pieces.slice(1).flatMap((_, at) => {
    const [before, after] = [pieces.slice(0, at + 1).join(words), pieces.slice(at + 1).join(words)];
    if (!isWholeAt(text, words, before.length)) return [];
    const trail = (after.startsWith(' \n') ? ' \n' : next.exec(after)?.[0]) ?? '';
    return [/\n?[^\s]* ?$/u, /\n.*$/u].map((lead) => [lead.exec(before)?.[0] ?? '', trail]);
  });
  const fitting = choices.filter((bounds) => textOf(between(node, bounds)) === words);
  // In "2 of 2", nobody can say which is meant.
  return choices.length === 2 ? fitting[0] : undefined;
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
    const headers = members.filter((row) => table?.headers.some((cell) => cell && lineage(cell).includes(row)));
    return { ...list, shownText: undefined, children: [...headers, ...own] };
  });
}
