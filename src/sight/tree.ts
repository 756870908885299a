import type { NodeState, PendingWork, RawNode, Trait } from './node.ts';

/** A shown element of the page, with the content of its frames joined in. */
export interface PageNode extends Omit<RawNode, 'children'> {
  /** Names it in a page view. */
  ref: string;
  children: (PageNode | string)[];
  /** This and the cached text are rebuilt when a stored sight is loaded. */
  parent?: PageNode;
  shownText?: string;
}

/** The page at one moment. Finding, reading and viewing are pure functions of it. */
export interface Sight {
  url: string;
  title: string;
  root: PageNode;
  /** Nothing that the page began is still under way. */
  settled: boolean;
  work?: PendingWork;
  /** The HTTP status of the page. */
  status?: number;
  /** A confirm or prompt is open, and `root` holds only that. */
  dialog?: boolean;
}

export const TEXT_FIELD_ROLES = new Set([
  'textbox',
  'searchbox',
  'combobox',
  'slider',
  'spinbutton',
  'listbox',
  'file',
]);
export const TOGGLE_ROLES = new Set(['checkbox', 'radio', 'switch']);
export const PRESSABLE_ROLES = new Set(['button', 'link', 'tab', 'menuitem', 'option', 'treeitem']);

export const isToggle = (node: PageNode): boolean => TOGGLE_ROLES.has(node.role ?? '');
export const isField = (node: PageNode): boolean => TEXT_FIELD_ROLES.has(node.role ?? '') || isToggle(node);
/** A field, or a button that serves as a dropdown. */
export const holdsValue = (node: PageNode): boolean => isField(node) || (node.role === 'button' && !!node.chosen);
export const isPressable = (node: PageNode): boolean => PRESSABLE_ROLES.has(node.role ?? '');
export const isControl = (node: PageNode): boolean => isField(node) || isPressable(node);
export const has = (node: PageNode, state: NodeState): boolean => node.states?.[state] === true;
export const is = (node: PageNode, ...traits: Trait[]): boolean =>
  node.traits?.some((trait) => traits.includes(trait)) ?? false;
export const statesOn = ({ states = {} }: PageNode): string[] =>
  Object.entries(states).flatMap(([state, value]) => (value === true ? state : []));
export const isElement = (child: PageNode | string): child is PageNode => typeof child !== 'string';
export const elementsOf = (node: PageNode): PageNode[] => node.children.filter(isElement);

/** The node and all below it, in document order. `enter` can keep the walk out of a branch. */
export function descendants(node: PageNode, enter?: (node: PageNode) => boolean): PageNode[] {
  const all: PageNode[] = [];
  const visit = (current: PageNode): void => {
    all.push(current);
    if (enter && current !== node && !enter(current)) return;
    for (const child of current.children) if (isElement(child)) visit(child);
  };
  visit(node);
  return all;
}

/** The node and its ancestors, nearest first. */
export function lineage(node: PageNode): PageNode[] {
  const chain: PageNode[] = [];
  for (let link: PageNode | undefined = node; link; link = link.parent) chain.push(link);
  return chain;
}

/** The page or frame that a node is in. Nothing, for the parts of a browser dialog. */
export function documentOf(node: PageNode): PageNode['document'] {
  return node.document ?? (node.parent && documentOf(node.parent));
}

/** Its lineage, as far as the root of its own frame. */
export function lineageInDocument(node: PageNode): PageNode[] {
  const chain = lineage(node);
  return chain.slice(0, chain.findIndex(({ document }) => document) + 1 || undefined);
}

export const formAround = (node: PageNode): PageNode | undefined => lineage(node).find((link) => is(link, 'form'));

export const contains = (outer: PageNode, inner: PageNode): boolean => lineage(inner).includes(outer);

export function innermost(nodes: PageNode[]): PageNode[] {
  const outer = new Set(nodes.flatMap((node) => lineage(node).slice(1)));
  return nodes.filter((node) => !outer.has(node));
}

export function outermost(nodes: PageNode[]): PageNode[] {
  const all = new Set(nodes);
  return nodes.filter((node) => !lineage(node).some((link) => link !== node && all.has(link)));
}

function join(node: PageNode, textOfChild: (child: PageNode) => string): string {
  let text = '';
  for (const child of node.children) {
    if (!isElement(child)) text += child;
    else if (is(child, 'raised')) text = withRaised(text, textOfChild(child));
    else text += `${child.gap ?? ''}${textOfChild(child)}${child.gap ?? ''}`;
  }
  return text;
}

/** Raised digits are cents, a power or a footnote, never more digits of the number. */
function withRaised(text: string, raised: string): string {
  if (!/^\d/.test(raised) || !/\d/.test(text.at(-1) ?? '')) return text + raised;
  const areCents = /^\d\d$/.test(raised) && /\p{Sc} ?[\d,]+$/u.test(text.slice(-20));
  return text + (areCents ? '.' : ' ') + raised;
}

const isEditor = (node: PageNode): boolean => node.role === 'textbox' && node.value !== undefined && !node.inputType;

function untrimmedText(node: PageNode): string {
  node.shownText ??= join(node, (child) => (isEditor(child) ? '' : untrimmedText(child)));
  return node.shownText;
}

const tidyLines = (text: string): string =>
  text.replace(/\s{2,}/g, (space) => (space.includes('\n') ? '\n' : ' ')).trim();

/** Shown text, a line for each block. What was typed into a field is not part of it. */
export const textOf = (node: PageNode): string => tidyLines(untrimmedText(node));

/** What a person reads off a field, a cell or a row: its text, with the values of its fields. */
export function contentOf(node: PageNode): string {
  const content = (current: PageNode): string => {
    // A progress bar's own words have the unit that its value lacks.
    if (current.value !== undefined && !(current.role === 'progressbar' && textOf(current)))
      return ` ${current.value} `;
    const text = join(current, content);
    // A cell may say yes or no with an icon alone. An icon on a button only offers something.
    return current.role === 'cell' && current !== node && !text.trim()
      ? pictureNames(current, (part) => !isPressable(part))
      : text;
  };
  return node.value ?? (tidyLines(content(node)) || pictureNames(node));
}

/** The images and icons in a node, without their parts. */
export function picturesIn(node: PageNode, enter: (part: PageNode) => boolean = () => true): PageNode[] {
  const isPicture = (part: PageNode): boolean => part.role === 'img' || is(part, 'picture');
  return isPicture(node)
    ? [node]
    : descendants(node, (part) => !isPicture(part) && enter(part)).filter((part) => isPicture(part) && enter(part));
}

/** A picture's accessible text, which may be that of a wrapper within `scope`. */
export function pictureName(picture: PageNode, scope: PageNode): string | undefined {
  for (const link of lineage(picture)) {
    const name = link.label ?? link.hints?.[0];
    if (name || link.ref === scope.ref) return name;
  }
  return undefined;
}

function pictureNames(node: PageNode, enter?: (part: PageNode) => boolean): string {
  return [...new Set(picturesIn(node, enter).flatMap((picture) => pictureName(picture, node) ?? []))].join(' ');
}

/** Its text without some of its parts. */
export function textWithout(node: PageNode, omits: (part: PageNode) => boolean): string {
  const rest = (part: PageNode): string => (omits(part) ? '' : (part.value ?? join(part, rest)));
  return tidyLines(join(node, rest));
}

export function isMessage(node: PageNode): boolean {
  const marked = node.live || node.role === 'alert' || node.role === 'status';
  if (!marked && (!node.parent || !is(node, 'message'))) return false;
  const text = textOf(node);
  if (!text || text.length > 600 || lineage(node).some(isControl)) return false;
  if (marked) return true;
  const parts = descendants(node);
  // A list of mail has "message" in its class too.
  const linked = outermost(parts.filter(isPressable)).map(textOf).join('');
  return linked.length <= text.length / 2 && !parts.some((part) => isField(part) || part.role === 'table');
}

export function messagesIn(scope: PageNode): PageNode[] {
  return innermost(descendants(scope).filter(isMessage));
}
