import { closest, coreName, isBareDropdown, nameKey, nameMatcher, nameOf } from './names.ts';
import { isAside } from './rows.ts';
import { columnIndex, tableAround } from './tables.ts';
import {
  descendants,
  elementsOf,
  is,
  isElement,
  isField,
  isPressable,
  lineage,
  type PageNode,
  textOf,
} from './tree.ts';

/** A value that the page shows beside a label. */
export interface Labelled {
  label: string;
  value: PageNode;
  /** The markup or a colon says that this is a label, not just the text before. */
  explicit: boolean;
}

const MAX_LABEL_LENGTH = 60;
const endsInColon = (text: string): boolean => /[:：]\s*$/.test(text);

const isSpace = (node: PageNode): boolean => !node.gap && !node.role && !node.icon && !elementsOf(node).length;

const startsLine = (child: PageNode | string | undefined = ''): boolean =>
  isElement(child) ? startsLine(child.children[0]) : /^ *\n/.test(child);

/** Stands for a stretch of a node's text. */
const stretch = (holder: PageNode, children: (PageNode | string)[]): PageNode => ({
  ...holder,
  role: undefined,
  children,
  shownText: undefined,
});

/** What follows child number `index` on its line, up to the next label. */
function valueAfter(parent: PageNode, index: number): PageNode | undefined {
  const rest = parent.children.slice(index + 1, index + 12);
  // Highlighted code has its colons and spaces in elements of their own.
  const isColon = (child: PageNode | string | undefined): boolean =>
    child !== undefined && isElement(child) && !child.gap && /^[:：]$/.test(textOf(child));
  const isFiller = (child: PageNode | string, at: number): boolean =>
    isElement(child)
      ? isColon(child) || (!textOf(child) && (is(child, 'ornament') || (isColon(rest[at - 1]) && isSpace(child))))
      : /^[\s:：]*$/.test(child);
  const start = rest.findIndex((child, at) => !isFiller(child, at));
  const first = rest[start];
  if (first === undefined) return undefined;
  if (isElement(first) && (first.gap || isField(first))) {
    return is(first, 'term') || endsInColon(textOf(first)) ? undefined : first;
  }
  const run: (PageNode | string)[] = [];
  for (const child of rest.slice(start)) {
    if (
      isElement(child) &&
      (child.gap || isPressable(child) !== (isElement(first) && isPressable(first)) || endsInColon(textOf(child)))
    )
      break;
    if (!isElement(child) && run.length && /[:：|·•]/.test(child)) break;
    if (run.length && startsLine(child)) break;
    run.push(isElement(child) ? child : child.replace(/^\s*[:：]|\s[|·•]\s.*$/g, ''));
  }
  // What a bracket opens goes on in the lines below.
  if (/^[[{]$/.test(textOf(stretch(parent, run)))) return undefined;
  const parts = run.filter((part) => isElement(part) || part.trim());
  // An old price, struck out beside the new one, is not the value.
  const current = parts.length > 1 ? run.filter((part) => !isElement(part) || !part.struck) : run;
  const [only, ...others] = parts.filter((part) => current.includes(part));
  return only && isElement(only) && !others.length ? only : stretch(parent, current);
}

/** A link or a button, such as "Help", may stand between a label and its field. */
function fieldAfter(label: PageNode): PageNode | undefined {
  const siblings = is(label, 'label') && label.parent ? elementsOf(label.parent) : [];
  const next = siblings.slice(siblings.indexOf(label) + 1).find((node) => !isPressable(node) || isField(node));
  return next && isField(next) ? next : undefined;
}

/** A tile that leads with its figure and names it underneath. */
function figureAbove(label: PageNode): PageNode | undefined {
  const siblings = label.parent?.children ?? [];
  if (siblings.length > 25) return undefined;
  const parts = siblings.filter((child) => (isElement(child) ? textOf(child) : child.trim()));
  const isFigure = (part: PageNode | string | undefined): part is PageNode =>
    part !== undefined && isElement(part) && part.gap === '\n' && /^\W{0,2}\d[\d.,]* ?\S?$/.test(textOf(part));
  const at = parts.indexOf(label);
  // Several tiles may share one parent.
  const alternate = (): boolean => parts.length % 2 === 0 && parts.every((part, n) => isFigure(part) === (n % 2 === 0));
  const figure = parts[at - 1];
  return isFigure(figure) && (at === 1 || alternate()) ? figure : undefined;
}

/** "Total <b>12</b>": a few words that open a line, and a value that markup sets apart. */
function pairOfLeadingWords(node: PageNode): Labelled[] {
  const [words, next] = node.children;
  if (typeof words !== 'string' || next === undefined || !isElement(next) || isPressable(next)) return [];
  if (!/^\s*\p{L}+( \p{L}+){0,2}\s+$/u.test(words) || lineage(node).some(isPressable)) return [];
  const value = valueAfter(node, 0);
  return value && textOf(value) ? [{ label: words.trim(), value, explicit: false }] : [];
}

function pairOfElement(node: PageNode): Labelled | undefined {
  const label = textOf(node);
  const { parent } = node;
  if (!parent || !label || label.length > MAX_LABEL_LENGTH || label.includes('\n') || !/\p{L}/u.test(label))
    return undefined;
  if (node.role === 'row' && elementsOf(node).length > 1) return undefined;
  if (descendants(node).some((part) => isPressable(part) || isField(part)) || lineage(node).some(isPressable))
    return undefined;
  const explicit = endsInColon(label) || descendants(node).some((part) => is(part, 'term', 'header cell', 'label'));
  // In a table with headers, the next cell is another column, not this cell's value.
  const table = node.role === 'cell' || node.role === 'columnheader' ? tableAround(node) : undefined;
  if (table?.headers.includes(node)) return undefined;
  if (table && table.headers.length > 2 && elementsOf(parent).length > 2) return undefined;
  const value = (explicit ? fieldAfter(node) : figureAbove(node)) ?? valueAfter(parent, parent.children.indexOf(node));
  return value && { label, value, explicit };
}

/** "Total: 12", also several on a line. */
function pairsInText(node: PageNode): Labelled[] {
  return node.children.flatMap((child, index) => {
    if (isElement(child) || child.length > 400 || !/[:：]/.test(child)) return [];
    return child.split(/\n|\s[|·•]\s|[,;] (?=[^:,;]+: )/).flatMap((segment) => {
      const [first = '', ...others] = segment.split(/:(?=\s|$)|：/);
      let label = first;
      return others.flatMap((text, position): Labelled[] => {
        const isLast = position === others.length - 1;
        const [, words = text, next = ''] = isLast ? [] : (/^(.*)\s(\S+)\s*$/.exec(text) ?? []);
        const value = words.trim() ? stretch(node, [words]) : isLast ? valueAfter(node, index) : undefined;
        const pair = value && label.trim() ? [{ label: label.trim(), value, explicit: true }] : [];
        label = next;
        return pair;
      });
    });
  });
}

export function labelledValues(scope: PageNode, wanted?: (text: string) => boolean): Labelled[] {
  return descendants(scope, (node) => !wanted || wanted(textOf(node))).flatMap((node) => {
    if (wanted && !wanted(textOf(node))) return [];
    return [...pairsInText(node), ...pairOfLeadingWords(node), pairOfElement(node) ?? []].flat();
  });
}

/** The one field in a labelled value. A group of radio buttons is one, and so is a date in sections. */
function fieldIn(value: PageNode): PageNode | undefined {
  const isWhole = (node: PageNode): boolean => node.entry !== undefined || node.role === 'radiogroup';
  const parts = isWhole(value) ? [value] : descendants(value, (node) => !isWhole(node));
  const [only, ...others] = parts.filter((node) => isField(node) || isWhole(node));
  if (!only || others.length) return undefined;
  // The group's own label stands before its first button.
  return only.role === 'radio' ? (lineage(only).find(isWhole) ?? only) : only;
}

/** The elements that show the value of a label: fields, pairs, named outputs, or the cells under such a header. */
export function valuesOf(scope: PageNode, label: string): PageNode[] {
  const key = nameKey(label);
  const match = nameMatcher(label);
  const all = descendants(scope);
  const word = /[a-z]{1,2}/.exec(key)?.[0][0] ?? '';
  const fields = all.filter(
    (node) =>
      isField(node) ||
      node.role === 'radiogroup' ||
      (node.label && !isPressable(node) && !elementsOf(node).some(({ gap }) => gap)),
  );
  const ranked: [number, PageNode][] = fields.flatMap((node) => {
    const rank = isField(node) || nameKey(coreName(node.label ?? '')) === key ? match(node) : undefined;
    return rank === undefined ? [] : [[rank <= 3 ? 0 : 3, node]];
  });
  for (const pair of labelledValues(scope, (text) => text.toLowerCase().includes(word))) {
    if (nameKey(coreName(pair.label)) !== key) continue;
    const value = fieldIn(pair.value) ?? pair.value;
    if (pair.explicit || !isAside(value)) ranked.push([pair.explicit ? 0 : 1, value]);
  }
  const tables = new Set(all.filter(({ role }) => role === 'row').map(tableAround));
  // A dropdown with a column's name is likely its filter, and says nothing of the rows.
  const hasFilter = ranked.some(([, node]) => node.options && !lineage(node).some(({ role }) => role === 'dialog'));
  for (const table of tables) {
    const index = table?.headers.length ? columnIndex(table, label) : undefined;
    if (!table || index === undefined) continue;
    const rows = scope.role === 'row' ? [scope] : table.rows;
    for (const cell of rows.flatMap((row) => table.cells.get(row)?.[index] ?? []))
      ranked.push([scope.role === 'row' || hasFilter ? 0 : rows.length === 1 ? 1 : 2, cell]);
  }
  const best = closest(ranked, ([rank, node]) => rank + (isField(node) && isBareDropdown(node) ? 0.25 : 0)).map(
    ([, node]) => (node.role === 'radiogroup' && node.chosen ? { ...node, value: node.chosen.join(', ') } : node),
  );
  return [...new Map(best.map((node) => [`${node.ref} ${textOf(node)}`, node])).values()];
}

/** The label beside a value, if the page gives it one. */
export function labelOf(node: PageNode, root: PageNode): string | undefined {
  if (isField(node)) return nameOf(node) || undefined;
  const text = textOf(node);
  const near = lineage(node)[3] ?? root;
  const pairs = labelledValues(near).filter(
    ({ value }) =>
      textOf(value) === text &&
      lineage(node).some(({ ref }) => ref === value.ref) &&
      // A list's title is no label of its only entry.
      (value.ref === node.ref || (value.role !== 'list' && value.role !== 'table')),
  );
  return pairs
    .find(({ explicit, label }) => explicit || (!/\d/.test(label) && label.split(' ').length <= 3 && text.length <= 40))
    ?.label.replace(/\s*[:：]\s*$/, '');
}
