import { wholly } from '../../../sight/languages/index.ts';
import type { RawNode } from '../../../sight/node.ts';
import { elementOf, keyOf, lineage, renderedChildren } from './elements.ts';
import { tidy } from './semantics.ts';

// A drawn dropdown is a box that looks like a field. It shows its choices as text, around an input that stays empty.

const MARKED_PROMPT = '[data-placeholder=""], [data-placeholder=true]';
const NOT_A_CHOICE = [
  'label, legend, kbd, i, [role=log], [class*=dornment]',
  // One kit draws both its value and its hint in a "placeholder", and marks the hint as transparent.
  '[class*=placeholder]:not([class*=selected-item]), .is-transparent',
  MARKED_PROMPT,
].join();

const MAX_FIELD_HEIGHT = 120;
const MAX_WRAPPERS = 8;

function isFramed(element: Element): boolean {
  const { borderBottomWidth, borderBottomColor, boxShadow } = getComputedStyle(element);
  return (borderBottomWidth !== '0px' && !/^rgba.*, 0\)$/.test(borderBottomColor)) || boxShadow !== 'none';
}

/** Nothing, when the input is its own box. */
function boxOf(input: HTMLInputElement, isSeen: boolean): Element | undefined {
  if (isSeen && isFramed(input)) return undefined;
  // Further out, a frame may be that of a card.
  const mayBeBox = (link: Element, depth: number): boolean =>
    link.querySelectorAll('input:not([type=hidden], [aria-hidden], [tabindex="-1"])').length <= 1 &&
    (depth < 4 || (link.clientHeight < MAX_FIELD_HEIGHT && !link.querySelector('label')));
  const around = lineage(input).slice(1, MAX_WRAPPERS).filter(mayBeBox);
  return (
    around.find((link) => isFramed(link) && !link.matches('td, li, form, fieldset')) ??
    around.find((link) => link.role === 'combobox') ??
    around[0]
  );
}

const PROMPT = wholly('prompts');

/** It is drawn as one field, and not as a panel that holds one. */
const isFieldBox = (box: Element, input: Element): boolean =>
  isFramed(box) &&
  getComputedStyle(box).borderLeftWidth !== '0px' &&
  box.clientHeight < MAX_FIELD_HEIGHT &&
  !box.matches('td, li, form, fieldset, label') &&
  input.clientWidth > 0;

function liesOver(text: Element, input: Element): boolean {
  const [a, b] = [text.getBoundingClientRect(), input.getBoundingClientRect()];
  const middle = (a.top + a.bottom) / 2;
  const caret = b.left + Number.parseFloat(getComputedStyle(input).paddingLeft) + 8;
  return !text.contains(input) && middle > b.top && middle < b.bottom && a.left <= caret && a.right > b.left + 8;
}

/** An option with no value asks for a choice. So does a first one that reads as a prompt and stands for no word. */
export function readNativeChoices(select: HTMLSelectElement, node: RawNode): void {
  const [option] = select.selectedOptions;
  if (select.multiple || !option?.value) {
    node.chosen = [...select.selectedOptions].flatMap(({ value, label }) => (value ? tidy(label) : []));
    return;
  }
  const label = tidy(option.label);
  if (select.selectedIndex > 0 || !PROMPT.test(label)) return;
  const isOneWord = /^\p{L}+$/u.test(label);
  if (!isOneWord || option.disabled || option.hidden || /^(-?\d|none|null|default)$/i.test(option.value))
    node.chosen = [];
  else if (!option.hasAttribute('value')) node.unknown = `"${label}", which may be a choice or ask for one`;
}

/** Its text, a line for each block, without hints and without its list. */
function linesIn(node: RawNode): string {
  const text = (child: RawNode | string): string => {
    if (typeof child === 'string') return child;
    if (child.role === 'listbox' || child.role === 'option' || elementOf(child.key)?.matches(NOT_A_CHOICE)) return '';
    // A kit may join its choices with commas of their own, and no space.
    if (child.children.length === 1 && child.children[0] === ',') return '\n';
    return child.gap ? `\n${linesIn(child)}\n` : linesIn(child);
  };
  return node.children.map(text).join('');
}

const wordsIn = (lines: string): string[] =>
  lines.split('\n').flatMap((line) => (/[\p{L}\p{N}]/u.test(line) ? tidy(line) : []));

export const partsOf = (node: RawNode): RawNode[] =>
  node.children.flatMap((child) => (typeof child === 'string' ? [] : [child, ...partsOf(child)]));

/** For a dropdown with no input, which shows its choices as its own text. */
export function readShownChoices(element: Element, node: RawNode): void {
  // An input in it is its search or the form's copy, and no field of its own.
  const inputs = partsOf(node).filter(
    (part) => part.inputType && !part.states?.focused && /box$/.test(part.role ?? ''),
  );
  const words = wordsIn(linesIn(node));
  const shown = words.length ? words : inputs.flatMap(({ value }) => value || []);
  for (const input of inputs) Object.assign(input, { role: undefined, value: words.length ? undefined : input.value });
  // The label and its states may be tied to that input, while the dropdown has only a stock name.
  const named = inputs.find(({ label }) => label);
  if (named && node.role === 'button') {
    const { required, invalid } = named.states ?? {};
    node.hints = [...(node.hints ?? []), node.label ?? ''];
    Object.assign(node, { label: named.label, chosen: [], states: { required, invalid, ...node.states } });
    named.label = undefined;
  }
  const [first = ''] = shown;
  const hint = element.matches(MARKED_PROMPT)
    ? element
    : element.querySelector(`${MARKED_PROMPT}, [class*=placeholder]`);
  const asks = shown.length === 1 && PROMPT.test(first);
  if (hint === element || (hint && !shown.length) || (asks && !/^\p{L}+$/u.test(first))) {
    Object.assign(node, { chosen: [], value: first || tidy(hint?.textContent) });
    return;
  }
  if (asks) node.unknown = `"${first}", which may be a choice or ask for one`;
  // The form's hidden copy tells where one choice ends and the next begins, as in "Ham and Basil".
  const copy = element.parentElement?.querySelector('select');
  const copied = copy?.multiple ? [...copy.selectedOptions].map(({ label }) => tidy(label)) : [];
  const isAllShown = copied.length > 1 && copied.every((label) => first.includes(label));
  if (shown.length) node.chosen = isAllShown ? copied : shown;
}

/** Gives the input's node the choices that its box shows. `holders` are the elements whose own text is shown. */
export function readChoices(input: HTMLInputElement, node: RawNode, holders: Set<Element>): void {
  const isSeen = input.checkVisibility({ opacityProperty: true });
  const box = boxOf(input, isSeen);
  const isDropdown = node.role === 'combobox';
  if (!box || !node.role) return;
  // In any other box, only what is drawn where typing would go bears on the input.
  const isLoose = !isDropdown && !isFieldBox(box, input);
  const chosen: string[] = [];
  const isName = (text: string): boolean =>
    // A dropdown may repeat its choice as the hint of its search.
    [node.label, !isDropdown && input.placeholder].some(
      (name) => name && (name === text || `${name}*` === text.replace(' *', '*')),
    );
  let isPast = false;
  const collect = (element: Element): void => {
    // What follows a caret is a hint or a list of options, unless it is drawn where typing would go.
    isPast ||= element === input && isSeen;
    const isPopup = element.matches('[role=listbox]') && getComputedStyle(element).position !== 'static';
    // What a box announces is its choice only if it is drawn where typing would go.
    if (element.matches('[aria-live], [role=alert]') && element !== box && !liesOver(element, input)) return;
    if (isPopup || (element !== box && element.matches(NOT_A_CHOICE))) return;
    for (const child of renderedChildren(element)) {
      if (child instanceof Element) collect(child);
      const text =
        child instanceof Text && holders.has(element) && ((!isPast && !isLoose) || liesOver(element, input))
          ? tidy(child.data)
          : '';
      if (/[\p{L}\p{N}]/u.test(text) && !text.endsWith(':') && !isName(text)) chosen.push(text);
    }
  };
  collect(box);
  if (!isDropdown) {
    // A tag, or a choice, or only a prefix: a person can tell, but the markup can't.
    const words = chosen.find((text) => /\p{L}{2}/u.test(text) && !/[/.]$/.test(text) && !PROMPT.test(text));
    if (words) node.unknown = `"${words}" in its box, beside an empty input`;
    return;
  }
  node.box = keyOf(box);
  if (!chosen.length) return;
  node.chosen = chosen;
  if (!isSeen || !node.value) node.value = chosen.join(', ');
}
