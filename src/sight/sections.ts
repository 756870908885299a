import { sameMake } from './marks.ts';
import { closest, nameMatcher } from './names.ts';
import { roleRank } from './roles.ts';
import { tablesIn } from './tables.ts';
import {
  descendants,
  elementsOf,
  holdsValue,
  innermost,
  is,
  isControl,
  isElement,
  isField,
  isPressable,
  lineage,
  type PageNode,
  textOf,
  textWithout,
} from './tree.ts';

const LANDMARKS = new Set(['main', 'navigation', 'complementary', 'contentinfo']);
const WRAPPERS = new Set(['region', 'group', 'article', 'dialog', 'form', 'listitem', ...LANDMARKS]);
const MAX_BAR_CONTROLS = 3;

export const isTitle = (node: PageNode): boolean => node.role === 'heading' || is(node, 'title');

/** A title of another kind ranks below every heading. */
const levelOf = ({ level = 7 }: PageNode): number => level;

/** The containers that a heading, legend or caption of this name belongs to. */
export function headedBy(scope: PageNode, name: string, role: string | undefined): PageNode[] {
  const match = nameMatcher(name);
  const titles = innermost(closest(descendants(scope).filter(isTitle), match));
  return titles.flatMap((title) => {
    const section = sectionOf(title);
    if (!role || role === 'region' || role === 'group' || role === 'article') return section;
    const fits = (node: PageNode): boolean => roleRank(node, role, false) !== undefined;
    const table = role === 'table' ? tablesIn(section)[0]?.node : undefined;
    // What lies over the page under this title is a dialog, whatever its markup.
    const layer = role === 'dialog' ? lineage(section).find(({ floats }) => floats) : undefined;
    return lineage(title).find(fits) ?? layer ?? table ?? descendants(section).find(fits) ?? [];
  });
}

/** It holds the title and, at most, a few buttons and a count or, at the head of a card, a line of description. */
function isTitleBar(node: PageNode, title: PageNode): boolean {
  if (textOf(node) === textOf(title) || is(node, 'title bar')) return !WRAPPERS.has(node.role ?? '');
  const { parent } = node;
  const controls = descendants(node).filter(isControl);
  if (!parent || node.role || controls.length > MAX_BAR_CONTROLS || controls.some(isField)) return false;
  const [first, ...others] = elementsOf(parent);
  if ((others.at(-1) ?? first) === node) return false;
  const rest = textWithout(node, (part) => part === title || isPressable(part));
  const headsCard = first === node && parent.parent !== undefined && parent.role !== 'main';
  return /^\W*\d*\W*$/.test(rest) || (headsCard && /^.{1,120}$/.test(rest) && !leadingTitle(others[0] ?? node));
}

/** The title that a node begins with, and how deep inside it that lies. */
function leadingTitle(node: PageNode, depth = 0): { title: PageNode; depth: number } | undefined {
  const first = node.children.find((child) => (isElement(child) ? textOf(child) : child.trim()));
  const inner = first && isElement(first) && node.role !== 'heading' ? leadingTitle(first, depth + 1) : undefined;
  return inner ?? (isTitle(node) ? { title: node, depth } : undefined);
}

/** A title's container or, where sections are not wrapped, what follows it up to the next title of its rank. */
function sectionOf(title: PageNode): PageNode {
  const chain = lineage(title);
  const top = chain.find(({ parent }) => !parent?.parent || !isTitleBar(parent, title)) ?? title;
  const { parent } = top;
  if (!parent) return top;
  const isPage = !parent.parent || parent.role === 'main';
  const startsAnother = (node: PageNode): boolean => {
    const lead = node === top ? undefined : leadingTitle(node);
    // The cards of a section may have titles as large as its own.
    if (!lead || lead.depth > chain.indexOf(top) + Number(isPage) || ['article', 'list'].includes(node.role ?? ''))
      return false;
    // A figure may be set as a heading.
    if (!/\p{L}{2}/u.test(textOf(lead.title))) return false;
    const isAlike = sameMake(lead.title, title);
    return levelOf(lead.title) < 7 ? levelOf(lead.title) <= levelOf(title) : isAlike;
  };
  const isEdge = (node: PageNode): boolean => startsAnother(node) || LANDMARKS.has(node.role ?? '');
  const above = parent.children.slice(0, parent.children.indexOf(top)).filter(isElement);
  const followsOther = above
    .flatMap((node) => descendants(node))
    .some((part) => part.role === 'table' || isField(part));
  const isShared = followsOther || isPage || elementsOf(parent).some(startsAnother);
  if (!isShared) return parent;
  const rest = parent.children.slice(parent.children.indexOf(top));
  // A page's own title stands over its main part too.
  const end = rest.findIndex(
    (child) => isElement(child) && child !== top && (levelOf(title) === 1 ? startsAnother : isEdge)(child),
  );
  return { ...parent, role: undefined, shownText: undefined, children: end < 0 ? rest : rest.slice(0, end) };
}

function withoutLabel(node: PageNode): PageNode {
  const isOwnWords = is(node, 'label');
  const holdsField = descendants(node).some(isField);
  const kept = isOwnWords ? (holdsField ? elementsOf(node) : []) : node.children;
  return {
    ...node,
    shownText: undefined,
    children: kept.map((child) => (isElement(child) ? withoutLabel(child) : child)),
  };
}

/** A field with the hints and errors that stand by it, up to the next field. */
export function surroundingsOf(field: PageNode): PageNode {
  const holdsOnlyIt = (node: PageNode): boolean =>
    node.parent !== undefined && !is(node, 'form') && descendants(node).filter(holdsValue).length === 1;
  const near = lineage(field).slice(0, 5).findLast(holdsOnlyIt) ?? field;
  // Wrappers that add no words don't count.
  const top = lineage(near).findLast((link) => holdsOnlyIt(link) && textOf(link) === textOf(near)) ?? near;
  const rest = top.parent?.children.slice(top.parent.children.indexOf(top) + 1) ?? [];
  const end = rest.findIndex(
    (child) => isElement(child) && descendants(child).some((part) => isControl(part) || is(part, 'label')),
  );
  const children = [withoutLabel(top), ...rest.slice(0, end < 0 ? 2 : end)];
  return { ...top, role: undefined, value: undefined, shownText: undefined, children };
}
