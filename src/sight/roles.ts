import { isBareDropdown, nameOf } from './names.ts';
import type { Trait } from './node.ts';
import { isAside, isChrome } from './rows.ts';
import { tableAround } from './tables.ts';
import {
  descendants,
  has,
  is,
  isControl,
  isField,
  isPressable,
  isToggle,
  lineage,
  type PageNode,
  textOf,
} from './tree.ts';

const marked = (node: PageNode, trait: Trait): boolean => !isControl(node) && is(node, trait);
const looksPressable = (node: PageNode): boolean =>
  isPressable(node) ||
  ((node.clickable === true || (!node.role && has(node, 'disabled') && !textOf(node).includes('\n'))) &&
    !isField(node));
const isTextField = (node: PageNode): boolean => isField(node) && !isToggle(node);

/** A table with no header cells is headed by its first row. */
function isHeader(node: PageNode): boolean {
  const table = node.role === 'cell' ? tableAround(node) : undefined;
  return (table?.headers.length ? table.headers : [...(table?.cells.values() ?? [])][0])?.includes(node) ?? false;
}

/** What people also mean by a role's word, since pages often style one element as another. */
const STAND_INS: Record<string, (node: PageNode) => boolean> = {
  button: looksPressable,
  link: looksPressable,
  tab: looksPressable,
  menuitem: looksPressable,
  option: (node) => looksPressable(node) || isToggle(node) || node.role === 'listitem',
  checkbox: isToggle,
  radio: isToggle,
  switch: (node) => isToggle(node) || node.role === 'button',
  textbox: isTextField,
  searchbox: isTextField,
  slider: isTextField,
  combobox: (node) => isTextField(node) || looksPressable(node),
  dropdown: (node) => isTextField(node) || looksPressable(node) || node.role === 'radiogroup',
  heading: (node) => is(node, 'caption'),
  columnheader: isHeader,
  group: (node) => node.role === 'radiogroup' || node.entry === 'sections',
  img: (node) => is(node, 'drawing', 'picture'),
  dialog: (node) =>
    has(node, 'modal') || (marked(node, 'dialog') && (!!textOf(node) || descendants(node).some(isControl))),
  complementary: (node) => marked(node, 'sidebar'),
  navigation: (node) => marked(node, 'navigation'),
  banner: (node) => marked(node, 'banner'),
  contentinfo: (node) => marked(node, 'footer'),
  menu: (node) => node.role === 'navigation' || node.role === 'menubar' || marked(node, 'menu'),
};

/** Without a name, "the buttons" are buttons and nothing else. */
const NEED_A_NAME = new Set([
  'button',
  'link',
  'tab',
  'menuitem',
  'option',
  'checkbox',
  'radio',
  'switch',
  'textbox',
  'searchbox',
  'slider',
  'combobox',
  'dropdown',
  'heading',
]);

/** How well an element fits a role: lower is better. A stand-in loses to the real thing of the same name. */
export function roleRank(node: PageNode, role: string | undefined, named: boolean): number | undefined {
  if (role === undefined) {
    if (isPressable(node) || isToggle(node)) return 0;
    if (isField(node)) return node.unseen ? undefined : 10;
    return lineage(node)
      .slice(0, 3)
      .some(({ clickable }) => clickable)
      ? 20
      : 30;
  }
  if (role === 'searchbox' && !named) {
    // A box in a side bar tends to filter that bar, not the page.
    return isTextField(node) && /search|^q$/i.test(searchClues(node)) ? Number(isAside(node)) : undefined;
  }
  if (role === 'main heading')
    return node.role === 'heading' ? (node.level ?? 2) + 10 * Number(isChrome(node) || isAside(node)) : undefined;
  // "The list" is not that of a menu.
  if (role === node.role && !named && role === 'list') return Number(isChrome(node) || isAside(node));
  if (role === node.role) return 0;
  // An open list has the name of the field that opened it.
  const isDrawnList = node.role === 'listbox' && !node.options;
  if (role === 'field' && (isField(node) || node.chosen)) return isBareDropdown(node) || isDrawnList ? 0.25 : 0;
  if (role === 'dropdown' && (node.role === 'combobox' || node.role === 'listbox')) return isDrawnList ? 0.25 : 0;

  if (!named && NEED_A_NAME.has(role)) return undefined;
  return STAND_INS[role]?.(node) ? (looksPressable(node) && !isPressable(node) ? 20 : 3.5) : undefined;
}

function searchClues(node: PageNode): string {
  return node.formName === 'q'
    ? 'q'
    : [nameOf(node), node.id, ...(node.hints ?? []), ...lineage(node).map(({ role }) => role)].join(' ');
}
