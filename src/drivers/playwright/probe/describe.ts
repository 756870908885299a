import type { RawNode } from '../../../sight/node.ts';
import { readNativeChoices } from './dropdowns.ts';
import { effectOfPress } from './effects.ts';
import { internalsOf, keyOf } from './elements.ts';
import { namesOf, starOf } from './names.ts';
import { destinationOf, fieldValue, isNativeField, roleOf, statesOf, tidy } from './semantics.ts';
import { addTrait, meaningOf } from './traits.ts';

/** Most elements have no others, and so no name, state or value to ask for. */
const PLAIN_ATTRIBUTES = new Set(['class', 'id', 'style']);
const BUTTON_WORDS: Record<string, string> = { submit: 'Submit', reset: 'Reset', button: '' };

const STYLED_ACTIVE =
  '[data-state=active], [data-state=checked], :is([data-active], [data-selected]):not([data-active=false], [data-selected=false])';

export function markStar(element: Element, node: RawNode): void {
  const star = starOf(element, node.role);
  if (star === 'asterisk') node.states = { ...node.states, required: true };
  if (star === 'icon') addTrait(node, 'red mark');
}

/** What an element's own markup says. */
export function describe(element: Element): RawNode {
  const role = roleOf(element);
  const node: RawNode = { key: keyOf(element), tag: element.localName, role, children: [] };
  const isBare = !role && node.tag !== 'a' && element.getAttributeNames().every((name) => PLAIN_ATTRIBUTES.has(name));
  if (
    isBare ||
    (!element.hasAttributes() &&
      !internalsOf(element) &&
      !isNativeField(element) &&
      role !== 'button' &&
      role !== 'textbox')
  ) {
    if (isBare)
      Object.assign(node, { id: element.id || undefined, classes: element.getAttribute('class') || undefined });
    return Object.assign(node, meaningOf(node));
  }

  const attribute = (name: string): string | undefined => element.getAttribute(name) || undefined;
  Object.assign(node, namesOf(element, role));
  node.id = attribute('id');
  node.testId =
    attribute('data-testid') ??
    attribute('data-test-id') ??
    attribute('data-test') ??
    attribute('data-cy') ??
    attribute('data-qa');
  node.classes = attribute('class');
  Object.assign(node, meaningOf(node));
  if (/^(?!false)./.test(attribute('aria-haspopup') ?? '')) addTrait(node, 'opener');
  node.formName = attribute('name');
  node.href = destinationOf(element);
  node.effect = effectOfPress(element);
  node.value = fieldValue(element);
  node.states = statesOf(element);
  if (role) markStar(element, node);
  if (element.matches(STYLED_ACTIVE)) addTrait(node, 'styled active');
  if (/polite|assertive/.test(attribute('aria-live') ?? '')) node.live = true;
  if (role && /^(table|row|listitem|option|article|treeitem)$/.test(role)) {
    node.total = Number(attribute('aria-rowcount') ?? attribute('aria-setsize')) || undefined;
    node.position = Number(attribute('aria-rowindex') ?? attribute('aria-posinset')) || undefined;
  }
  if (element instanceof HTMLInputElement) {
    if (element.validity.badInput) node.unknown = `text that a ${element.type} field rejects`;
    node.inputType = element.type;
    if (element.maxLength === 1) node.oneCharacter = true;
    if (element.type in BUTTON_WORDS) node.children.push(element.value || (BUTTON_WORDS[element.type] ?? ''));
  } else if (element instanceof HTMLSelectElement) {
    node.options = [...element.options]
      .filter((option) => !option.disabled && !option.hidden)
      .map((o) => tidy(o.label));
    readNativeChoices(element, node);
  } else if (element instanceof HTMLTableCellElement) {
    if (element.colSpan > 1) node.colSpan = element.colSpan;
    if (element.rowSpan > 1) node.rowSpan = element.rowSpan;
  } else if (element instanceof HTMLImageElement) {
    if (element.complete && !element.naturalWidth) node.unseen = true;
  } else if (element instanceof HTMLIFrameElement) {
    node.scriptless = element.hasAttribute('sandbox') && !element.sandbox.contains('allow-scripts');
    // All of the page counts as shown, so a frame that waits to be scrolled to is loaded now.
    if (element.loading === 'lazy') {
      element.loading = 'eager';
      node.states = { busy: true };
    }
  }
  return node;
}
