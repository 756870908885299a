import type { Target } from '../../program/target.ts';
import { nameMatcher, nameOf } from '../../sight/names.ts';
import { soleField } from '../../sight/read.ts';
import { isTitle } from '../../sight/sections.ts';
import {
  descendants,
  elementsOf,
  is,
  isField,
  isPressable,
  isToggle,
  lineage,
  type PageNode,
  type Sight,
  textOf,
} from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import { matchOption } from './choices.ts';
import { pickAmong, pickOne } from './locate.ts';

// What a line that chooses a value may touch. It is all decided from the sight, so that no guess is tried on the page.

export type Choice =
  /** A dropdown that the platform draws. */
  | { by: 'options'; node: PageNode }
  /** The value itself is there to be clicked. */
  | { by: 'item'; node: PageNode }
  /** Radio buttons or checkboxes, none of them for the value. */
  | { by: 'toggles'; offered: string[] }
  /** It has to be opened first. `isMarked`: the page says that it is a field or that it opens something. */
  | { by: 'opening'; node: PageNode; isMarked: boolean };

const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
const saysItOpens = (node: PageNode): boolean =>
  is(node, 'opener') || node.effect === 'reveals' || node.states?.expanded !== undefined || /[▾▼⌄⏷]/.test(textOf(node));

function optionIn(holder: PageNode, value: string): PageNode | undefined {
  const isGroup = holder.role === 'group' || holder.role === 'radiogroup';
  const options = descendants(holder).filter(
    (node) => node.role === 'option' || isToggle(node) || (isGroup && node.role === 'button'),
  );
  const label = matchOption(options.map(nameOf), value);
  return options.find((option) => nameOf(option) === label);
}

function followsLabel(node: PageNode): boolean {
  return lineage(node)
    .slice(0, 3)
    .some((link) => {
      const siblings = link.parent ? elementsOf(link.parent) : [];
      const before = siblings[siblings.indexOf(link) - 1];
      return before !== undefined && is(before, 'label');
    });
}

/** A button is opened only if the line names it or the page calls it a dropdown: any other may be "Delete all". */
function openerIn(element: PageNode, { name }: Target): Choice | undefined {
  const words = textOf(element);
  const [button, ...others] = descendants(element).filter((node) => isPressable(node) && hasWords(textOf(node)));
  if (button) {
    const isNamed = name === undefined ? button === element : nameMatcher(name)(button) !== undefined;
    const isOpener = isNamed || (textOf(button) === words && (saysItOpens(button) || followsLabel(button)));
    return isOpener && !others.length ? { by: 'opening', node: button, isMarked: saysItOpens(button) } : undefined;
  }
  const lines = words.split('\n').filter((line) => hasWords(line) && line !== name);
  const isBox = isPressable(element) || (!element.role && !isTitle(element) && lines.length <= 1);
  const isMarked = descendants(element).some(saysItOpens);
  return isBox || saysItOpens(element) ? { by: 'opening', node: element, isMarked } : undefined;
}

/** The item of a list that the element is, or that it heads, as a title or a toolbar does. */
function itemAt(element: PageNode, value: string, sight: Sight): PageNode | undefined {
  const heads = isTitle(element) || element.role === 'toolbar' || is(element, 'toolbar');
  const siblings = heads && element.parent ? elementsOf(element.parent) : [];
  const after = siblings.slice(siblings.indexOf(element) + 1);
  const end = after.findIndex((node) => isTitle(node) || node.role === 'toolbar');
  const place = [element, ...(end < 0 ? after : after.slice(0, end))].flatMap((part) => descendants(part));
  const item = pickAmong(sight, place, value);
  return item instanceof ActionError || item === element ? undefined : item;
}

/** How the value can be chosen in this element. Nothing, when it is no place to choose in. */
export function choiceIn(element: PageNode, target: Target, value: string, sight: Sight): Choice | undefined {
  const field = soleField(element);
  if (field?.options) return { by: 'options', node: field };
  const option = optionIn(element, value);
  if (option) return { by: 'item', node: option };
  const toggles = descendants(element).filter(isToggle);
  if (toggles.length) return { by: 'toggles', offered: toggles.map(nameOf) };
  const byField: Choice | undefined = field && { by: 'opening', node: field, isMarked: true };
  if (field === element || field?.role === 'combobox') return byField;
  const opener = field ? undefined : openerIn(element, target);
  const item = opener ? undefined : itemAt(element, value, sight);
  return opener ?? (item ? { by: 'item', node: item } : byField);
}

/** A radio group, a drawn dropdown or a list is often no field at all, only something under or beside a label. */
export function pickChooser(sight: Sight, target: Target, value: string): PageNode | ActionError {
  const direct = pickOne(sight, target);
  if ((direct instanceof ActionError && direct.kind !== 'missing') || target.name === undefined) return direct;
  const { name, row, within } = target;
  const offers = (node: PageNode | ActionError): boolean => {
    if (node instanceof ActionError) return false;
    const isUsable = descendants(node).some((part) => isField(part) || part.clickable || isPressable(part));
    const choice = choiceIn(node, target, value, sight);
    return choice !== undefined && (choice.by === 'item' || isUsable);
  };
  if (offers(direct)) return direct;
  const others: Target[] = [
    { role: 'group', name, within },
    { label: name, row, within },
    { role: 'button', name, row, within },
    { name, row, within },
  ];
  return others.map((other) => pickOne(sight, other)).find(offers) ?? direct;
}

/** For a line that names only the value. */
export function pickOffering(sight: Sight, value: string): PageNode | ActionError {
  const [dropdown, ...others] = descendants(sight.root).filter(
    ({ options }) => options && matchOption(options, value) !== undefined,
  );
  if (others.length) return new ActionError('ambiguous', `Several dropdowns offer "${value}". Say which one.`);
  return dropdown ?? pickOne(sight, { role: 'option', name: value });
}
