import type { Detail, RawNode } from '../../../sight/node.ts';
import { TEXT_FIELD_ROLES, TOGGLE_ROLES } from '../../../sight/tree.ts';
import { COLOUR, colourReader, paint, WHITE } from './colour.ts';
import { partsOf } from './dropdowns.ts';
import { elementOf } from './elements.ts';
import { SAID_DISABLED, tidy } from './semantics.ts';
import { addTrait } from './traits.ts';

// A control that lacks a state's mark may still show the state. It lacks that only if nothing drawn for it suggests it.

const MAX_WRAPPERS = 12;
const FADED = 0.7;
/** A hint is grey, with about half of a value's contrast. */
const HINT_CONTRAST = 0.56 * 255;
const EDGE_ROLES = /^(row|cell|dialog|main|heading|table|tabpanel)$/;
const ASTERISK = /^"?\s*[*∗✱＊]\s*"?( \/ ".*")?$/;

/** What is drawn for one control alone. */
interface Place {
  control: RawNode;
  /** It, and the wrappers that hold no other field. */
  wrappers: Element[];
  parts: { node: RawNode; element: Element }[];
}

const ownText = ({ children }: RawNode): string => tidy(children.filter((child) => typeof child === 'string').join(''));

function holdsValue({ role = '', chosen, key, label }: RawNode): boolean {
  if (role === 'button') return chosen !== undefined;
  const isField = TOGGLE_ROLES.has(role) || (TEXT_FIELD_ROLES.has(role) && !/listbox|spinbutton/.test(role));
  // A dropdown's own search is not a second field.
  return isField && (role !== 'textbox' || label !== undefined || !elementOf(key)?.matches('[tabindex="-1"]'));
}

function placesIn(root: RawNode, withButtons: boolean): Place[] {
  const [fields, parents] = [new Map<RawNode, number>(), new Map<RawNode, RawNode>()];
  const controls: RawNode[] = [];
  const count = (node: RawNode): number => {
    let inside = 0;
    for (const child of node.children) {
      if (typeof child === 'string') continue;
      parents.set(child, node);
      inside += count(child);
    }
    const isField = holdsValue(node);
    if (isField || (withButtons && /^(button|tab|menuitem)$/.test(node.role ?? ''))) controls.push(node);
    // A heading, a cell or a form ends a control's place, as another field does.
    const isEdge = node === root || node.tag === 'form' || EDGE_ROLES.test(node.role ?? '');
    fields.set(node, isEdge ? 2 : isField ? 1 : inside);
    return fields.get(node) ?? 0;
  };
  count(root);
  return controls.map((control) => {
    const chain = [control];
    const holdsNoOther = (link: RawNode): boolean =>
      holdsValue(control) ? fields.get(link) === 1 : link.children.length === 1 && chain.length < 3;
    for (
      let link = parents.get(control);
      link && holdsNoOther(link) && chain.length < MAX_WRAPPERS;
      link = parents.get(link)
    )
      chain.push(link);
    const top = chain.at(-1) ?? control;
    return {
      control,
      wrappers: chain.flatMap(({ key }) => elementOf(key) ?? []),
      parts: [top, ...partsOf(top)].flatMap((node) => {
        const element = elementOf(node.key);
        return element ? { node, element } : [];
      }),
    };
  });
}

function pseudosOf(element: Element): CSSStyleDeclaration[] {
  return ['::before', '::after']
    .map((name) => getComputedStyle(element, name))
    .filter(({ content, display }) => content !== 'none' && display !== 'none')
    .filter(({ visibility, opacity }) => visibility === 'visible' && opacity !== '0');
}

/** By an attribute or a class name, as in `data-invalid` or "has-error". */
function isSaid(wrappers: Element[], state: string): boolean {
  const asAttribute = new RegExp(`^(data-|aria-)?(${state})$`);
  const asClass = new RegExp(`^([\\w-]*(?<!no|not|hide)[-_])?(${state})$`, 'i');
  return wrappers.some(
    (wrapper) =>
      [...wrapper.attributes].some(({ name, value }) => value !== 'false' && asAttribute.test(name)) ||
      [...wrapper.classList].some((name) => asClass.test(name)),
  );
}

/** Wider than red, since errors are also drawn in pink and in rust. */
function isAlarming(colour: string): boolean {
  const [red, green, blue] = paint(WHITE, colour);
  return red > 140 && red - green > 70 && red - blue > 30;
}

function isDrawnAlarming(style: CSSStyleDeclaration, hasInk: boolean): boolean {
  const colours = [
    style.backgroundColor,
    hasInk && style.color,
    style.borderBottomWidth !== '0px' && style.borderBottomColor,
    style.borderLeftWidth !== '0px' && style.borderLeftColor,
    style.outlineStyle !== 'none' && style.outlineColor,
    ...(`${style.boxShadow} ${style.backgroundImage}`.match(COLOUR) ?? []),
  ];
  return colours.some((colour) => colour && isAlarming(colour));
}

function mayBeRequired({ control, wrappers, parts }: Place): boolean {
  const pseudos = parts.flatMap(({ element }) => pseudosOf(element));
  const words = [...parts.map(({ node }) => ownText(node)), ...pseudos.map(({ content }) => content)];
  if (words.some((text) => ASTERISK.test(text))) control.states = { ...control.states, required: true };
  return (
    isSaid(wrappers, 'required|mandatory') ||
    words.some((text) => /[*∗✱＊•]|(?<!not )\b(required|mandatory)\b/i.test(text))
  );
}

function mayBeInvalid({ control, wrappers, parts }: Place): boolean {
  const isStar = (node: RawNode): boolean =>
    ASTERISK.test(ownText(node)) || (node.tag === 'svg' && control.traits?.includes('red mark') === true);
  return (
    isSaid(wrappers, 'invalid|error|danger|negative') ||
    parts
      .filter(({ element }) => !element.closest('a[href]'))
      .some(
        ({ node, element }) =>
          (!isStar(node) &&
            isDrawnAlarming(
              getComputedStyle(element),
              ownText(node) !== '' || node.traits?.includes('picture') === true,
            )) ||
          pseudosOf(element).some((style) =>
            isDrawnAlarming(style, style.content !== '""' && !ASTERISK.test(style.content)),
          ),
      )
  );
}

function mayBeDisabled({ control, wrappers }: Place): boolean {
  const [own] = wrappers;
  if (!own || wrappers.some((wrapper) => wrapper.matches(SAID_DISABLED))) return own !== undefined;
  // The browser's own controls work however they look.
  if (own.matches(':enabled:not([readonly])') && !control.chosen) return false;
  const isDrawnOff = (wrapper: Element): boolean => {
    const { cursor, opacity } = getComputedStyle(wrapper);
    return cursor === 'not-allowed' || (opacity !== '0' && Number(opacity) < FADED);
  };
  const isPassedOver =
    /^(combobox|slider|switch)$/.test(control.role ?? '') && own.matches('[tabindex="-1"]:not(:enabled)');
  return isSaid(wrappers, 'disabled') || wrappers.some(isDrawnOff) || isPassedOver;
}

/** The one thing that a dropdown shows is as pale as a hint. */
function mayBeEmpty({ control, parts }: Place): boolean {
  if (control.options || control.chosen?.length !== 1) return false;
  const drawn = parts.find(({ node }) => ownText(node) === control.chosen?.[0]);
  const { colour, background } = (drawn && colourReader()(drawn.element)) ?? {};
  if (!drawn || !colour || !background) return false;
  const contrast = Math.max(...colour.map((level, at) => Math.abs(level - (background[at] ?? 0))));
  return contrast * Number(getComputedStyle(drawn.element).opacity) < HINT_CONTRAST;
}

const SIGNS = { required: mayBeRequired, invalid: mayBeInvalid, disabled: mayBeDisabled, empty: mayBeEmpty };

export function markSigns(root: RawNode, state: NonNullable<Detail['signsOf']>): void {
  for (const place of placesIn(root, state === 'disabled')) if (SIGNS[state](place)) addTrait(place.control, 'sign');
}
