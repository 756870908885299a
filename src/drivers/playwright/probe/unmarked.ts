import type { RawNode } from '../../../sight/node.ts';
import { markStar } from './describe.ts';
import { partsOf } from './dropdowns.ts';
import { elementOf, lineage } from './elements.ts';
import { labelAround, wordsAround } from './names.ts';
import type { Surroundings } from './surroundings.ts';
import { addTrait } from './traits.ts';

// What a person sees in controls that their markup does not tell.

const ARROW_PX = 44;
const CONTROLS = 'a, button, label, [role=button], [role=combobox], [role=option], [role=tab], [role=menuitem]';

const followsLabel = (element: Element): boolean =>
  lineage(element)
    .slice(0, 6)
    .some(({ previousElementSibling: before }) => before?.matches('label, :has(> label:only-child)'));

/** A labelled box of a field's size, which offers itself to the pointer and ends in an arrow. */
export function asDropdown(node: RawNode, { element, style, parent }: Surroundings): void {
  const { cursor } = style.computed;
  if (!/pointer|not-allowed/.test(cursor) || parent?.style.computed.cursor === cursor) return;
  if (!followsLabel(element) || element.closest(CONTROLS)) return;
  const box = element.getBoundingClientRect();
  const parts = partsOf(node);
  const isArrow = ({ traits, key }: RawNode): boolean => {
    const own = traits?.includes('picture') && elementOf(key)?.getBoundingClientRect();
    return !!own && own.left > box.right - ARROW_PX;
  };
  if (box.width < ARROW_PX * 2 || box.height > ARROW_PX * 3 || !parts.some(isArrow) || !labelAround(element)) return;
  const [field, ...others] = parts.filter(({ role }) => role && !/^(img|button)$/.test(role));
  if (others.length || (field && (field.inputType !== 'text' || field.value))) return;
  Object.assign(field ?? node, { role: 'combobox', label: field?.label ?? wordsAround(element)[0] });
  if (cursor === 'not-allowed') addTrait(field ?? node, 'styled disabled');
  markStar(element, field ?? node);
}

/** In a list of its own whose options are all made alike, none is selected. */
export function markUnselected(list: Element, node: RawNode): void {
  const options = partsOf(node).filter(({ role }) => role === 'option');
  if (list.getAttribute('tabindex') !== '0' || options.length < 2) return;
  const makeOf = ({ key, states }: RawNode): string => {
    const option = elementOf(key);
    const parts = option ? [option, ...option.querySelectorAll('*')] : [];
    const marks = parts.map((part) => [
      part.getAttributeNames(),
      part.getAttribute('class'),
      part.getAttribute('style'),
    ]);
    return JSON.stringify([marks, states]);
  };
  if (new Set(options.map(makeOf)).size > 1) return;
  for (const option of options) option.states = { selected: false, ...option.states };
}
