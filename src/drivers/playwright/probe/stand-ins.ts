import { labelAfter, renderedChildren } from './elements.ts';
import { tiedLabelsOf } from './names.ts';
import { DROPDOWN_INPUT, isNativeField, type NativeField, SEGMENTED_INPUT } from './semantics.ts';
import { isFloating, type Style } from './style.ts';
import { isShown } from './visibility.ts';

/** Styled checkboxes, dropdowns and uploads hide the real control and show something else for it. */
export function fieldBehind(element: Element, style: Style): Element | undefined {
  const isLaidOut = style.display !== 'none' && style.visibility === 'visible';
  if (!isNativeField(element)) {
    if (element.matches('button:is([role=switch], [role=checkbox], [role=radio])'))
      return isLaidOut && tiedLabelsOf(element).some(isShown) ? element : undefined;
    if (isLaidOut && style.opacity === '0' && element.getRootNode() instanceof ShadowRoot)
      return restingFieldIn(element);
    const only = element.childElementCount <= 2 ? element.firstElementChild : null;
    const isWrapper = isLaidOut && style.position === 'absolute' && !element.textContent.trim();
    if (!isWrapper || !(only instanceof HTMLInputElement)) return undefined;
    return only.matches(`${DROPDOWN_INPUT}, [type=range]`) || isDrawnByLabel(only) ? only : undefined;
  }
  return isStoodFor(element, style, isLaidOut) ? element : undefined;
}

/** A component may fade its empty input out while its label rests there. */
function restingFieldIn(wrapper: Element): Element | undefined {
  let [parts, depth] = [[wrapper], 0];
  while (parts[0] && parts.length === 1 && depth++ < 4) {
    if (isNativeField(parts[0])) return parts[0].value || !parts[0].checkVisibility() ? undefined : parts[0];
    parts = renderedChildren(parts[0]).filter(
      (child): child is Element => child instanceof Element && !child.matches('[hidden]'),
    );
  }
  return undefined;
}

/** A drawn toggle that has the role keeps a hidden input beside it only for the form. */
const isCopyOfNeighbour = (field: Element): boolean =>
  field.ariaHidden === 'true' &&
  [field.previousElementSibling, field.nextElementSibling].some((other) =>
    other?.matches('[role=radio], [role=checkbox], [role=switch]'),
  );

/** A slider that is disabled may be drawn as its track alone. */
export const isHiddenThumb = (element: Element, { position }: Style): boolean =>
  position === 'absolute' &&
  element.matches('[role=slider]:is([aria-disabled=true], [data-disabled=""], [data-disabled=true])');

const isDrawnBeside = (field: Element): boolean =>
  [field.previousElementSibling, field.nextElementSibling].some(
    (other) => other && !other.matches('label') && !other.textContent.trim() && isShown(other),
  );

const isToggle = ({ type }: NativeField): boolean => type === 'checkbox' || type === 'radio';
const isDrawnByLabel = (field: NativeField): boolean => isToggle(field) && [...(field.labels ?? [])].some(isShown);

function isStoodFor(field: NativeField, style: Style, isLaidOut: boolean): boolean {
  const { opacity, position, computed } = style;
  if (isCopyOfNeighbour(field)) return false;
  if (field.type === 'file' || isDrawnByLabel(field)) return true;
  if (!isLaidOut) return false;
  const label = labelAfter(field);
  if (label && isShown(label)) return true;
  // A drawn slider keeps the real one inside its thumb, or lays it over its track.
  if (field.type === 'range') return isFloating(style) || (opacity === '0' && isDrawnBeside(field));
  if (field.matches(SEGMENTED_INPUT)) return true;
  const isShrunk = position === 'absolute' && field.offsetWidth <= 1;
  if (field.matches(DROPDOWN_INPUT)) return opacity === '0' || isShrunk || field.matches(':focus');
  // A real control may lie over its drawing to take the clicks. One that takes none is only the form's copy.
  const takesClicks = opacity === '0' && field.offsetWidth > 4 && computed.pointerEvents !== 'none' && !field.hidden;
  return takesClicks && (isToggle(field) || (position === 'absolute' && field.type === 'select-one'));
}
