import type { RawNode } from '../../../sight/node.ts';
import { hasListener } from './elements.ts';
import { tidy } from './semantics.ts';
import { type Style, TRANSPARENT } from './style.ts';
import { addTrait } from './traits.ts';

/** A drawing up to this size is one icon. A larger one has parts to point at. */
const ICON_PX = 64;
const MAX_SHAPES = 500;
/** A coloured box up to this height is a dot, a swatch or a bar. A taller one is a background. */
const DOT_PX = 32;

const hasImage = ({ backgroundImage, maskImage }: CSSStyleDeclaration): boolean =>
  backgroundImage !== 'none' || maskImage !== 'none';
const hasFill = ({ backgroundColor, borderBottomWidth, borderBottomColor }: CSSStyleDeclaration): boolean =>
  backgroundColor !== TRANSPARENT || (borderBottomWidth !== '0px' && borderBottomColor !== TRANSPARENT);

function generatesPicture(element: Element, pseudo: string): boolean {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (content === 'none' || style.display === 'none' || style.visibility !== 'visible' || style.opacity === '0')
    return false;
  // A dash stands for no value, and a cell on a phone repeats its column's name.
  if (!/^"[\s\u200b\p{Pd}]*"/u.test(content))
    return !/^"\p{L}{2}/u.test(content) || /icon|symbol/i.test(style.fontFamily);
  return (
    style.display !== 'inline' && (hasImage(style) || (hasFill(style) && Number.parseFloat(style.width) <= DOT_PX))
  );
}

/** For an element that shows no text and holds nothing: whether it paints something all the same. */
export function paintsPicture(element: Element, { role }: RawNode, { computed }: Style): boolean {
  if (!element.hasAttributes() || !(element instanceof HTMLElement) || /^(br|hr|input)$/.test(element.localName))
    return false;
  if (generatesPicture(element, '::before') || generatesPicture(element, '::after')) return true;
  const isFilled = hasFill(computed) && (!role || role === 'img');
  if (!isFilled && !hasImage(computed)) return false;
  const { width, height } = element.getBoundingClientRect();
  return width > 2 && height > 2 && (hasImage(computed) || height <= DOT_PX);
}

export function titleOf(drawing: SVGElement): string | undefined {
  return tidy([...drawing.children].find(({ localName }) => localName === 'title')?.textContent) || undefined;
}

/** The strokes of an icon are no things of their own. */
export function isShape(element: Element): boolean {
  const drawing = element instanceof SVGGeometryElement && element.ownerSVGElement;
  if (!drawing) return false;
  if (element.matches('[role], [aria-label], [data-testid], :has(> title)') || hasListener(element, 'click'))
    return true;
  const isLarge = drawing.clientWidth > ICON_PX || drawing.clientHeight > ICON_PX;
  return isLarge && (element.parentElement?.childElementCount ?? 0) <= MAX_SHAPES;
}

/** The words of an element that is out of sight, if a screen reader would still say them. */
export function spokenText(element: Element): string {
  if (element.firstElementChild || !element.firstChild || element.ariaHidden === 'true') return '';
  const isTuckedAway = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  return isTuckedAway && element instanceof HTMLElement ? tidy(element.textContent) : '';
}

function picturesIn(node: RawNode | string): RawNode[] {
  if (typeof node === 'string') return [];
  return node.traits?.includes('picture') ? [node] : node.children.flatMap(picturesIn);
}

const hasWords = (node: RawNode | string): boolean =>
  typeof node === 'string' ? node.trim() !== '' : node.children.some(hasWords);

/** Words for screen readers that stand by a lone icon say what it shows. */
export function nameLonePicture(node: RawNode, spoken: string): void {
  const [picture, ...others] = hasWords(node) ? [] : picturesIn(node);
  if (picture && !others.length && !picture.role?.match(/button|link/)) picture.label ??= spoken;
}

export function markPicture(element: Element, node: RawNode, style: Style): void {
  const isBlank = node.children.every((child) => child === ' ') && node.value === undefined;
  if (node.role === 'img' || (isBlank && paintsPicture(element, node, style))) addTrait(node, 'picture');
}
