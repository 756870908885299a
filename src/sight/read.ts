import type { Read } from '../program/action.ts';
import type { ComputedCheck } from '../program/check.ts';
import { asksForChoice, valuesBeside, wordsBeside } from './beside-field.ts';
import { hexOf } from './colours.ts';
import { wholly, wordsFor } from './languages/index.ts';
import { sameKind } from './marks.ts';
import { coreName, nameKey, nameOf } from './names.ts';
import type { Detail, Rgb } from './node.ts';
import { isTitle, surroundingsOf } from './sections.ts';
import { tableAround } from './tables.ts';
import { normalise, says, withoutInvisibles } from './text.ts';
import {
  contentOf,
  descendants,
  has,
  holdsValue,
  is,
  isControl,
  isField,
  isPressable,
  isToggle,
  lineage,
  type PageNode,
  pictureName,
  picturesIn,
  textOf,
  textWithout,
} from './tree.ts';

/** The control that a label, a cell or a row stands for, when it holds just one. */
export function soleField(node: PageNode, fits: (node: PageNode) => boolean = isField): PageNode | undefined {
  if (fits(node)) return node;
  const [only, ...others] = descendants(node, ({ entry }) => !entry).filter(fits);
  return others.length ? undefined : only;
}

const isOperable = (node: PageNode): boolean =>
  lineage(node).some((link) => isControl(link) || (link.clickable && !link.document)) ||
  descendants(node).some(isControl);

/** It is a control, or looks as if it could be clicked, or lies just inside such a thing. */
export const invitesClick = (node: PageNode): boolean =>
  lineage(node).some((link, up) => up < 3 && (isControl(link) || link.clickable));

/** A menu marks the item around its current link, and that item may hold other links too. */
function leadsSelectedItem(node: PageNode): boolean {
  const { parent } = node;
  if (!parent || !has(parent, 'selected')) return false;
  return !isPressable(node) || isPressable(parent) || descendants(parent).find(isPressable) === node;
}

/** It, and the wrappers around it that hold nothing else. */
const withWrappers = (node: PageNode): PageNode[] =>
  lineage(node).filter((link, depth) => depth < 4 && (!depth || textOf(link) === textOf(node)));

/** The like elements that stand with it, such as the other tabs of its bar. */
function peersOf(node: PageNode): PageNode[] {
  const own = withWrappers(node).at(-1) ?? node;
  const group = lineage(own)[2] ?? own.parent ?? own;
  const peers = (holder: PageNode): PageNode[] =>
    descendants(holder).filter(
      (part) => part !== node && sameKind(part, node) && part.role === node.role && textOf(part) !== textOf(node),
    );
  const near = own.parent ? peers(own.parent) : [];
  return near.length ? near : peers(group);
}

const isMarkedSelected = (node: PageNode): boolean =>
  has(node, 'checked') || has(node, 'selected') || leadsSelectedItem(node);

/** An option is "active" while the pointer or the arrow keys rest on it. */
const isStyledSelected = (node: PageNode): boolean =>
  node.states?.selected === undefined &&
  node.states?.checked === undefined &&
  !isField(node) &&
  withWrappers(node).some((link) => is(link, node.role === 'option' ? 'styled selected' : 'styled active'));

/** Whether it or one of its neighbours is marked as selected or not, in some way other than by looks. */
function marksSelection(node: PageNode): boolean {
  const tells = ({ states }: PageNode): boolean => states?.selected !== undefined || states?.checked !== undefined;
  if (withWrappers(node).some(tells) || isMarkedSelected(node) || descendants(node).some(isToggle)) return true;
  const peers = peersOf(node);
  if (isStyledSelected(node)) return !peers.length || !peers.every(isStyledSelected);
  return peers.some((peer) => isMarkedSelected(peer) || isStyledSelected(peer));
}

const isDisclosure = (node: PageNode): boolean =>
  node.role === 'button' && is(node, 'title') && node.states?.expanded !== undefined;

/** A toggle that is not the browser's own is off only if it says so, or if another of its group says that it is on. */
export function isUnmarkedToggle(node: PageNode): boolean {
  if (!isToggle(node) || has(node, 'checked')) return false;
  if (node.inputType)
    return lineage(node)
      .slice(0, 3)
      .some((link) => is(link, 'styled checked') && soleField(link) === node);
  const group = node.role === 'radio' ? lineage(node).find(({ role }) => role === 'radiogroup') : undefined;
  return node.states?.checked === undefined && !group?.chosen?.length;
}

/** Why a state that is read off the markup may not be the one that the test means. */
export function doubtAbout(node: PageNode, state: string): string | undefined {
  if (state === 'enabled' || state === 'disabled') {
    if (hasState(node, 'disabled')) return undefined;
    if (!isOperable(node)) return 'only text, and no control that could be disabled';
    if (
      !node.inputType &&
      !node.options &&
      node.role !== 'button' &&
      withWrappers(node).some((link) => is(link, 'unavailable'))
    )
      return 'a class name that may mean that it is disabled';
    if (is(soleField(node) ?? node, 'sign')) return 'the looks of being disabled, but no mark of it';
    return node.role === 'switch' && !has(node, 'checked') ? 'a switch that is off but can be used' : undefined;
  }
  if (state === 'checked' && node.role === 'button' && !has(node, state) && !soleField(node, isToggle))
    return node.states?.checked === false ? undefined : 'no mark of being on or off';
  if (state === 'checked' && node.states?.checked === 'mixed') return 'a mark of being partly ticked';
  const field = soleField(node) ?? node;
  if ((state === 'checked' || state === 'selected') && isUnmarkedToggle(soleField(node, isToggle) ?? node))
    return 'no sure mark of being on or off';
  if ((state === 'invalid' || state === 'required') && !hasState(node, state)) {
    if (is(field, 'sign')) return `the looks of being ${state}, but no mark of it`;
    if (!descendants(node).some(holdsValue)) return 'nothing that marks it as a field';
  }
  if (state === 'required' && is(field, 'red mark') && !has(field, state) && hasState(node, 'invalid'))
    return 'a red icon in its label, which may be an asterisk or a sign of its error';
  if (state === 'selected' && node.role !== 'row' && !isField(field) && !node.parent?.options)
    return marksSelection(node) ? undefined : 'no mark of being selected or not';
  if (state !== 'expanded' || hasState(node, state) || lineage(node).some(isDisclosure)) return undefined;
  const holders = [...lineage(node).slice(0, 3), ...descendants(node).filter(isControl).slice(0, 3)];
  return holders.some(({ states }) => states?.expanded === false) ? undefined : 'no mark of being open or closed';
}

/** A row's own checkbox comes before its words. */
function isTicked(row: PageNode): boolean {
  const box = descendants(row).find((part) => isToggle(part) || (part.role === 'cell' && textOf(part)));
  return box !== undefined && has(box, 'checked');
}

const hasErrorBeside = (field: PageNode): boolean =>
  descendants(surroundingsOf(field), (part) => !isPressable(part)).some(
    (part) => is(part, 'error') && !isPressable(part) && !isTitle(part) && /\p{L}/u.test(textOf(part)),
  );

const STARRED = /\*\W*$|\(required\)/i;

/** The name that its markup gives may lack the asterisk that is drawn with it. */
function isStarred(field: PageNode): boolean {
  const name = field.label ?? nameOf(field);
  const own = lineage(field)
    .slice(0, 9)
    .findLast((link) => descendants(link).filter(holdsValue).length === 1);
  const drawn = textOf(own ?? field)
    .split('\n')
    .filter((line) => nameKey(coreName(line)) === nameKey(name));
  return [name, ...(field.hints ?? []), ...drawn].some((text) => STARRED.test(text));
}

/** It takes no input. Behind a dialog or a menu nothing does, which is not its own state. */
function isSwitchedOff(node: PageNode): boolean {
  const chain = lineage(node);
  const isPopup = (part: PageNode): boolean =>
    /^(dialog|menu|listbox)$/.test(part.role ?? '') && !part.options && !chain.includes(part);
  return chain.some((link) => has(link, 'inert')) && !descendants(chain.at(-1) ?? node).some(isPopup);
}

/** Nothing, when the element has no such state: a heading is neither checked nor unchecked. */
export function hasState(element: PageNode, state: string): boolean | undefined {
  const node =
    (state === 'checked' ? soleField(element, isToggle) : element.role ? element : soleField(element)) ?? element;
  const disabled =
    lineage(node).some(
      (link, depth) => depth < 3 && (!depth || textOf(link) === textOf(node)) && is(link, 'styled disabled'),
    ) ||
    lineage(node).some((link) => has(link, 'disabled') && !is(link, 'fieldset')) ||
    isSwitchedOff(node);
  switch (state) {
    case 'visible':
      return !node.unseen;
    case 'enabled':
      return !disabled;
    case 'disabled':
      return disabled;
    case 'checked':
      return isToggle(node) || node.role === 'button' ? has(node, 'checked') : undefined;
    case 'selected':
      if (node.role === 'row') return is(node, 'styled selected') || has(node, state) || isTicked(node);
      return isMarkedSelected(node) || isStyledSelected(node);
    case 'editable':
      return isField(node) ? !disabled && !has(node, 'readonly') : undefined;
    case 'masked':
      return isField(node) ? node.inputType === 'password' : undefined;
    case 'focused':
      return has(node, state);
    case 'expanded':
      return has(node, state) || lineage(node).some((link) => isDisclosure(link) && has(link, state));
    case 'required':
      return has(node, state) || is(node, 'red mark') || (holdsValue(node) && isStarred(node));
    case 'invalid':
      return has(node, state) || is(node, 'styled invalid') || (holdsValue(node) && hasErrorBeside(node));
    default:
      return undefined;
  }
}

/** Each thing that is chosen in a dropdown. What is typed into one while it is open is only a search. */
export function choicesIn(element: PageNode): string[] {
  const node = soleField(element) ?? element;
  if (node.options) return node.chosen?.length ? node.chosen : [node.value ?? ''];
  if (element.role === 'radiogroup' && element.chosen) return element.chosen;
  const toggles = descendants(element).filter(isToggle);
  if (toggles.length > 1) return toggles.filter((toggle) => has(toggle, 'checked')).map(nameOf);
  if (!node.chosen && node.inputType && has(node, 'expanded') && has(node, 'focused')) return [];
  return (node.chosen ?? [contentOf(node)]).flatMap((text) => [text, ...text.split(', ')]);
}

const CHOICE_COUNT = wholly('choiceCounts');
const JOINER = new RegExp(`,? (?:${wordsFor('and')}|&) | ?[,;|·、，] ?`, 'iu');

/** A button may open a list of choices, and never show them. */
function showsOnlyName(node: PageNode): boolean {
  if (node.inputType && !node.chosen) return false;
  const shown = node.chosen?.join(', ') ?? contentOf(node);
  return shown !== '' && nameKey(shown) === nameKey(coreName(node.label ?? nameOf(node)));
}

function isMarkedInList(field: PageNode, option: string): boolean {
  const isOption = (text = ''): boolean => normalise(text) === normalise(option);
  if (!has(field, 'expanded')) return false;
  const lists = descendants(lineage(field).at(-1) ?? field).filter(({ role }) => role === 'listbox');
  return lists.some(({ chosen }) => chosen?.some(isOption));
}

/** Why a drawn dropdown that seems empty may have a choice, or one that seems to have a choice may be empty. */
export function doubtAboutEmptiness(element: PageNode): string | undefined {
  const node = soleField(element) ?? element;
  if (node.options || !holdsValue(node) || node.entry || isToggle(node)) return undefined;
  if (showsOnlyName(node)) return 'it shows only its name';
  if (node.role !== 'combobox' && node.role !== 'button') return undefined;
  const shown = node.chosen?.join(', ') ?? contentOf(node);
  if (shown)
    return is(node, 'sign') || (asksForChoice(shown) && (node.chosen || !node.inputType))
      ? `it shows "${shown}", which may be a choice or a hint`
      : undefined;
  const [beside] = valuesBeside(node);
  return beside && `"${beside}" stands beside it, and may be chosen`;
}

/** Why an option that is not among `choicesIn` may be chosen all the same. */
export function doubtAboutChoice(element: PageNode, option: string): string | undefined {
  const node = soleField(element) ?? element;
  if (descendants(element).some(isUnmarkedToggle)) return 'nothing marks which of its entries is chosen';
  if (node.options || (element.role === 'radiogroup' && element.chosen)) return undefined;
  if (showsOnlyName(node)) return 'it shows only its name';
  const beside = holdsValue(node) ? wordsBeside(node) : [];
  const choices = [...choicesIn(element), ...beside];
  if (isMarkedInList(node, option))
    return `its open list marks "${option}", which may be a choice or only a suggestion`;
  // Alone, "+47" is a dialling code.
  const count = choices.find((text, at) => CHOICE_COUNT.test(text) || (at > 0 && /^\+ ?\d+\W*$/.test(text)));
  const [badge] = choices.filter((text) => /^\d{1,3}$/.test(text));
  const named = new Set(choices.filter((text) => /\p{L}/u.test(text) && !text.includes(', ') && text !== node.label));
  if (badge && !/^\d+$/.test(option) && choices.length > 1 && (named.size !== Number(badge) || named.size < 2))
    return `"${badge}" may count choices that are not shown`;
  if (count) return `"${count}" stands for choices that are not shown`;
  const lists = (text: string): boolean => text.split(JOINER).some((part) => normalise(part) === normalise(option));
  const list = choices.find(lists);
  if (list)
    return `"${list}" ${beside.includes(list) ? 'stands beside it, and may be chosen' : 'may be one choice or several'}`;
  const isDrawn = (part: PageNode): boolean =>
    normalise(textOf(part)) === normalise(option) && !lineage(part).some(({ role }) => role === 'option');
  if (!descendants(element).some(isToggle) && descendants(node).some(isDrawn))
    return `it shows "${option}", which may be chosen`;
  const isUnmarked = !holdsValue(node) && !isPressable(node) && !descendants(node).some(isToggle);
  const isOffered =
    isUnmarked && (textOf(node).includes('\n') || element.role === 'radiogroup') && says(textOf(node), option);
  return isOffered ? 'nothing marks which of its entries is chosen' : undefined;
}

/** The element that paints a node's text, which may lie deeper than the node. */
function painter(node: PageNode): PageNode {
  return descendants(node).findLast((part) => textOf(part) === textOf(node) && textOf(part) !== '') ?? node;
}

export function readColour(node: PageNode, which: 'colour' | 'background'): Rgb | undefined {
  return (which === 'background' && !node.parent ? node : painter(node)).colours?.[which];
}

/** What a look must be asked for, if this is to be read from it. */
export function detailFor({
  read,
  name,
  is,
  value,
}: Pick<ComputedCheck, 'name' | 'value'> & { read: Read; is?: string }): Detail | undefined {
  if (read === 'state' && (value === 'required' || value === 'invalid')) return { signsOf: value };
  if (read === 'state' && (value === 'enabled' || value === 'disabled')) return { signsOf: 'disabled' };
  if (is === 'empty' && (read === 'value' || read === 'text')) return { signsOf: 'empty' };
  if (read === 'attribute' && name) return { attributes: [name] };
  return read === 'colour' || read === 'background' ? { colours: true } : undefined;
}

/** What an element holds that can't be read as text. Such an element is never empty, whatever its text. */
export function unknownIn(element: PageNode): string | undefined {
  const node = soleField(element) ?? element;
  if (node.unknown) return node.unknown;
  if (isField(node) || contentOf(element) !== '') return undefined;
  return picturesIn(element).some((picture) => !pictureName(picture, element)) ? 'an icon with no name' : undefined;
}

/** One element's reading. Nothing, when it can't be read, which is never the same as empty. */
export function readNode(node: PageNode, read: Read, name: string | undefined): string | undefined {
  if (read === 'attribute') return Object.entries(node.attributes ?? {}).find(([given]) => given === name)?.[1];
  if (read === 'colour' || read === 'background') {
    const rgb = readColour(node, read);
    return rgb && hexOf(rgb);
  }
  if (unknownIn(node) && (read === 'value' || isField(node) || !textOf(node))) return undefined;
  return withoutInvisibles(readText(node, read));
}

function readText(node: PageNode, read: Read): string {
  // A group of radio buttons, or an open list, shows all that it offers.
  if (read === 'value' && node.value === undefined && node.chosen) return node.chosen.join(', ');
  if (node.value !== undefined && node.role === 'radiogroup') return node.value;
  const toggle = (isToggle(node) || node.role === 'cell') && !textOf(node) ? soleField(node, isToggle) : undefined;
  if (toggle) return has(toggle, 'checked') ? 'checked' : 'unchecked';
  // What is typed into a filter among the headers is not in the table.
  const rows = node.role === 'table' && descendants(node).some(isField) && new Set(tableAround(node)?.rows);
  if (rows) return textWithout(node, (part) => isField(part) && !lineage(part).some((link) => rows.has(link)));
  if (read === 'value') return contentOf(soleField(node) ?? node);
  // A dialog, form or section shows text, not what was typed into it. A cell or a row shows both.
  const holdsFields = lineage(node).some(({ role }) => role === 'row' || role === 'listitem') || node.role === 'table';
  return isField(node) || holdsFields || !textOf(node) ? contentOf(node) : textOf(node);
}
