import type { RawNode } from '../../../sight/node.ts';
import { keyOf, lineage, renderedChildren } from './elements.ts';
import { tidy } from './semantics.ts';

// A drawn dropdown is a box that looks like a field. It shows its choices as text, around an input that stays empty.

const NOT_A_CHOICE = [
  'label, legend, kbd, i, [aria-live], [role=log], [role=alert], [class*=dornment]',
  // One kit draws both its value and its hint in a "placeholder", and marks the hint as transparent.
  '[class*=placeholder]:not([class*=selected-item]), .is-transparent',
].join();

function isFramed(element: Element): boolean {
  const { borderBottomWidth, borderBottomColor, boxShadow } = getComputedStyle(element);
  return (borderBottomWidth !== '0px' && !/^rgba.*, 0\)$/.test(borderBottomColor)) || boxShadow !== 'none';
}

/** Nothing, when the input is its own box. */
function boxOf(input: HTMLInputElement, isSeen: boolean): Element | undefined {
  if (isSeen && isFramed(input)) return undefined;
  const around = lineage(input)
    .slice(1, 5)
    .filter((link) => link.querySelectorAll('input:not([type=hidden], [aria-hidden], [tabindex="-1"])').length <= 1);
  return around.find((link) => isFramed(link) && !link.matches('td, li, form, fieldset')) ?? around[0];
}

/** Gives the input's node the choices that its box shows. `holders` are the elements whose own text is shown. */
export function readChoices(input: HTMLInputElement, node: RawNode, holders: Map<Element, RawNode>): void {
  const isSeen = input.checkVisibility({ opacityProperty: true });
  const box = boxOf(input, isSeen);
  if (!box) return;
  const chosen: string[] = [];
  let isPast = false;
  const collect = (element: Element): void => {
    // What follows a caret is a hint or a list of options.
    isPast ||= element === input && isSeen;
    const isPopup = element.matches('[role=listbox]') && getComputedStyle(element).position !== 'static';
    if (isPopup || (element !== box && element.matches(NOT_A_CHOICE))) return;
    for (const child of renderedChildren(element)) {
      if (child instanceof Element) collect(child);
      const text = child instanceof Text && holders.has(element) && !isPast ? tidy(child.data) : '';
      if (/[\p{L}\p{N}]/u.test(text) && !text.endsWith(':') && text !== node.label) chosen.push(text);
    }
  };
  collect(box);
  node.box = keyOf(box);
  if (!chosen.length) return;
  node.chosen = chosen;
  if (!isSeen || !node.value) node.value = chosen.join(', ');
}
