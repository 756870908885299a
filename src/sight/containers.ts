import type { Target } from '../program/target.ts';
import { nameOf } from './names.ts';
import { headedBy, isTitle, surroundingsOf } from './sections.ts';
import { descendants, isControl, isField, isMessage, lineage, type PageNode, textOf } from './tree.ts';

const LANDMARK_WORDS: Record<string, string[]> = {
  contentinfo: ['footer'],
  banner: ['header', 'top bar'],
  navigation: ['navigation', 'nav', 'navbar'],
  complementary: ['sidebar', 'side bar'],
};
const NEAREST_TITLES = 3;

const holds = (container: PageNode, node: PageNode): boolean =>
  descendants(container).some(({ ref }) => ref === node.ref);

/** What a node must stay in for a line to be about it: its dialog, the landmark that the line names, or a message's field. */
export function boundsOf(node: PageNode, root: PageNode, isInLine: (text: string) => boolean): Target | undefined {
  const chain = lineage(node);
  const field = chain.some(isMessage)
    ? descendants(root).find((part) => isField(part) && isInLine(nameOf(part)) && holds(surroundingsOf(part), node))
    : undefined;
  if (field) return { role: 'field', name: nameOf(field) };
  const { role } =
    chain.slice(1).find(({ role = '' }) => role === 'dialog' || LANDMARK_WORDS[role]?.some(isInLine)) ?? {};
  return role === undefined ? undefined : { role };
}

/** The titled section that a node is in. It tells namesakes apart better than their order does. */
export function sectionAround(node: PageNode, root: PageNode): Target | undefined {
  const isLasting = (title: string): boolean => /^\D{2,60}$/.test(title) && !title.includes('\n');
  const label = lineage(node)
    .slice(1)
    .find((link) => link.label && !isControl(link) && isLasting(link.label))?.label;
  if (label !== undefined) return { name: label };
  const all = descendants(root);
  const name = all
    .slice(0, all.indexOf(node))
    .filter((part) => isTitle(part) && !lineage(node).includes(part))
    .map(textOf)
    .filter(isLasting)
    .slice(-NEAREST_TITLES)
    .findLast((title) => headedBy(root, title, undefined).some((section) => holds(section, node)));
  return name === undefined ? undefined : { name };
}
