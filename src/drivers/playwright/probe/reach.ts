import { elementAt, handles, lineage, reaches } from './elements.ts';
import { DROPDOWN_INPUT, tidy } from './semantics.ts';
import { TRANSPARENT } from './style.ts';

// Whether a press at a point is a press on an element, and on nothing that the line did not name.

const CONTROLS = 'a[href], button, input, select, textarea, [role=button], [role=link], [role=checkbox]';
const ITEMS = 'li, [role=treeitem], [role^=menuitem], [role=option], [role=listitem], [role=tab]';
export const RECORDS = 'tr, li, [role=row], [role=listitem]';
const SLACK_PX = 4;

const actsOnPress = (element: Element): boolean =>
  element.matches(`${CONTROLS}, label`) || handles(element, 'click') || handles(element, 'press');

const between = (hit: Element, element: Element): Element[] => {
  const chain = lineage(hit);
  return chain.slice(0, Math.max(0, chain.indexOf(element)));
};

/** A toolbar called "Files" is not its only button, though it has no other words. */
function hasSameName(part: Element, element: Element): boolean {
  // A multi-select with one choice has that choice's words.
  if (element.querySelector(DROPDOWN_INPUT) && !part.querySelector(DROPDOWN_INPUT)) return false;
  const words = tidy(part.textContent);
  const label = tidy(element.ariaLabel).toLowerCase();
  return (
    words === tidy(element.textContent) &&
    (!label || label.includes(words.toLowerCase()) || element.matches(`${CONTROLS}, ${ITEMS}, [role=combobox]`))
  );
}

/** The middle of a row or a card may be its Delete button, and that of a folder one of its files. */
function isOtherControl(hit: Element, element: Element): boolean {
  if (hit.matches(DROPDOWN_INPUT) && element.querySelectorAll('input').length === 1 && !element.matches(RECORDS))
    return false;
  if (element.matches(CONTROLS) && !hit.closest(CONTROLS)?.parentElement?.closest(CONTROLS)) return false;
  const hasOwnWords =
    element.matches(ITEMS) || [...element.childNodes].some((child) => child instanceof Text && tidy(child.data));
  const isOther = (link: Element): boolean =>
    link.matches(CONTROLS) ||
    (handles(link, 'click') && link.localName !== 'td') ||
    (hasOwnWords && link.matches(ITEMS));
  return between(hit, element).some((link) => isOther(link) && !hasSameName(link, element));
}

function isClear({ backgroundColor, backgroundImage, opacity }: CSSStyleDeclaration): boolean {
  return opacity === '0' || (backgroundColor === TRANSPARENT && backgroundImage === 'none');
}

/** The box that a see-through layer is spread over, if `hit` is one or has one as its ::before or ::after. */
function boxUnderLayer(hit: Element, x: number, y: number): Element | undefined {
  const style = getComputedStyle(hit);
  const isInside = [...hit.getClientRects()].some(
    (box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom,
  );
  const isLayer =
    style.position === 'absolute' &&
    isClear(style) &&
    (style.opacity === '0' || !(hit instanceof HTMLElement) || !hasShownWords(hit));
  const spreads = ['::before', '::after'].some((part) => {
    const layer = getComputedStyle(hit, part);
    return layer.content !== 'none' && layer.position === 'absolute' && isClear(layer);
  });
  if (isInside && !isLayer) return spreads ? hit : undefined;
  const box = hit instanceof HTMLElement && (isLayer || spreads) ? hit.offsetParent : null;
  return box && box !== document.body ? box : undefined;
}

/** Words for screen readers are kept in a box of one pixel, or off the screen. */
function hasShownWords(element: HTMLElement): boolean {
  const { textIndent, fontSize, color } = getComputedStyle(element);
  if (Number.parseFloat(textIndent) < -99 || fontSize === '0px' || color === TRANSPARENT) return false;
  return [...element.childNodes].some((child) =>
    child instanceof HTMLElement ? child.offsetWidth > 1 && hasShownWords(child) : tidy(child.textContent),
  );
}

function fitsOver(layer: Element, element: Element): boolean {
  const [a, b] = [layer.getBoundingClientRect(), element.getBoundingClientRect()];
  return (['left', 'top', 'right', 'bottom'] as const).every((side) => Math.abs(a[side] - b[side]) <= SLACK_PX);
}

/**
 * A card's words may lie under its stretched link, and a drawn control under the clear one that does its work. A layer
 * over a control of its own, as when the link covers the card's button too, is in the way.
 */
function isOwnLayer(hit: Element, element: Element, x: number, y: number): boolean {
  const isOwnSearch =
    element.role === 'combobox' && hit.matches('input:is([type=text], [type=search], :not([type]))') && !hit.role;
  if (isOwnSearch && element.parentElement?.contains(hit) && isClear(getComputedStyle(hit))) return true;
  const box = boxUnderLayer(hit, x, y);
  if (!box?.contains(element)) return false;
  if (![element, ...between(element, box)].some((link) => link !== box && actsOnPress(link)))
    return (
      lineage(hit).some(
        (link) => box.contains(link) && (actsOnPress(link) || getComputedStyle(link).cursor === 'pointer'),
      ) || box.closest(CONTROLS) !== null
    );
  const name = tidy(hit.ariaLabel ?? hit.textContent).toLowerCase();
  const isNamedAlike = !name || hit.matches('select') || name.includes(tidy(element.textContent).toLowerCase());
  return !hit.contains(element) && actsOnPress(hit) && isNamedAlike && fitsOver(hit, element);
}

/** What is in the way at a point of the window. Nothing, when a press there is one on the element. */
export function inTheWay(
  element: Element,
  x: number,
  y: number,
  takesAnyPart: boolean,
): Element | 'outside' | undefined {
  const hit = elementAt(x, y);
  if (!hit) return 'outside';
  if (reaches(hit, element))
    return takesAnyPart || !isOtherControl(hit, element) || isStretchedLinkOf(hit, element, x, y) ? undefined : hit;
  return isOwnLayer(hit, element, x, y) ? undefined : hit;
}

const isStretchedLinkOf = (hit: Element, element: Element, x: number, y: number): boolean =>
  hit.matches('a[href]') && boxUnderLayer(hit, x, y) === element;
