import type { RawNode } from '../../../sight/node.ts';
import { PRESSABLE_ROLES, TEXT_FIELD_ROLES, TOGGLE_ROLES } from '../../../sight/tree.ts';
import { isRed } from './colour.ts';
import { internalsOf, lineage, treeOf } from './elements.ts';
import { isEditor, isNativeField, type NativeField, tidy } from './semantics.ts';

const MAX_WRAPPERS = 14;
const ANY_FIELD =
  'input, select, textarea, [contenteditable]:not([contenteditable=false]), [role=textbox], [role=combobox]';

/** A label's words, without those of a control that it wraps. */
function labelText(node: Node, omits: (part: Element) => boolean = isFoldedAway): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (isNativeField(node) || ['script', 'style'].includes(node.localName)) return '';
  const slotted = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
  const parts = slotted.length ? slotted : [...node.childNodes];
  return parts.map((part) => (part instanceof Element && omits(part) ? '' : labelText(part, omits))).join('');
}

const isFoldedAway = (part: Element): boolean => getComputedStyle(part).display === 'none';

const isForScreenReaders = (part: Element): boolean =>
  part instanceof HTMLElement && part.offsetWidth === 1 && getComputedStyle(part).position === 'absolute';

/** Its words as they are drawn, and with those that it adds for a screen reader. */
const wordingsOf = (label: Element): string[] => [
  labelText(label, (part) => isFoldedAway(part) || isForScreenReaders(part)),
  labelText(label),
];

/** Its words for a screen reader, which leave out the "On" and "Off" of a switch and take in those of an icon. */
const spokenWords = (node: Node): string => labelText(node, (part) => part.ariaHidden === 'true' || isFoldedAway(part));

const NAMED_PART = '[aria-label], [alt]';

function withNamedParts(node: Node, depth = 0): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (node.ariaHidden === 'true' || !node.checkVisibility({ visibilityProperty: true })) return '';
  const name = depth && (node.ariaLabel ?? node.getAttribute('alt'));
  return name ? ` ${name} ` : [...node.childNodes].map((part) => withNamedParts(part, depth + 1)).join('');
}

/** Dropdown and editor libraries hide the labelled field, and draw their own right after it or around it. */
function replacedLabels(element: Element): string[] {
  // An editor's frame may be of another window, so `instanceof` won't do.
  let link: Element | null = element === document.body ? window.frameElement : element;
  for (let depth = 0; link && depth < 7; depth++, link = link.parentElement) {
    const field: NativeField | null | undefined = link.previousElementSibling?.closest('select, textarea, input');
    const isHidden = field && field.offsetWidth <= 1 && !/checkbox|radio|file/.test(field.type);
    if (isHidden) return [...(field.labels ?? [])].map((label) => tidy(label.textContent));
    if (link.parentElement?.querySelector('label')) break;
  }
  return [];
}

/** A label can't be tied to a drawn field. One that is tied to nothing in sight, in the field's own wrapper, is its. */
export function labelAround(field: Element): Element | undefined {
  for (const wrapper of lineage(field).slice(1, MAX_WRAPPERS)) {
    const isOther = (other: Element): boolean =>
      !field.contains(other) &&
      !other.contains(field) &&
      !other.closest('[role=toolbar], [class*=toolbar]') &&
      other.clientWidth > 1;
    if (wrapper.matches('tr, [role=row]') || [...wrapper.querySelectorAll(ANY_FIELD)].some(isOther)) break;
    if (wrapper.matches('label')) return wrapper;
    const [label, ...more] = [...wrapper.querySelectorAll('label')].filter((each) => !field.contains(each));
    if (label) return more.length ? undefined : label;
  }
  return undefined;
}

export function wordsAround(field: Element): string[] {
  const label = labelAround(field);
  return label ? [tidy(label.contains(field) ? label.firstChild?.textContent : labelText(label))] : [];
}

const DEEP = 4;

/** The label straight before a field that has a stock name, or that lies too deep for its neighbours to name it. */
function untiedLabel(field: Element): string[] {
  const label = labelAround(field);
  const chain = lineage(field);
  const depth = chain.findIndex((link) => link === label || link.previousElementSibling?.contains(label ?? null));
  const before = chain[depth] === label ? label : chain[depth]?.previousElementSibling;
  const isPair = label && depth >= 0 && before?.textContent.trim() === label.textContent.trim();
  return isPair && (field.ariaLabel || depth >= DEEP) ? wordsAround(field) : [];
}

function labelledByOf(element: Element): Element[] {
  const scope = treeOf(element);
  return (element.getAttribute('aria-labelledby')?.split(/\s+/) ?? []).flatMap((id) => scope.getElementById(id) ?? []);
}

/** The labels that are tied to it. Pages also point `for` at elements that the browser takes no label for. */
export function tiedLabelsOf(element: Element): Element[] {
  if ('labels' in element && element.labels instanceof NodeList)
    return [...element.labels].filter((label) => label instanceof Element);
  const scope = treeOf(element);
  const isField = element.id && (element.matches(ANY_FIELD) || element.matches('[tabindex]') || internalsOf(element));
  return isField ? [...scope.querySelectorAll(`label[for="${CSS.escape(element.id)}"]`)] : [];
}

const isFieldRole = (role = ''): boolean => TEXT_FIELD_ROLES.has(role) || TOGGLE_ROLES.has(role);

/** The asterisk of a required field may be drawn by a style sheet, or be a red icon. */
export function starOf(field: Element, role: string | undefined): 'asterisk' | 'icon' | undefined {
  const tied = [...tiedLabelsOf(field), ...labelledByOf(field)];
  const labels = tied.length || !isFieldRole(role) ? tied : [labelAround(field) ?? []].flat();
  const parts = labels.flatMap((label) => (label.contains(field) ? label : [label, ...label.querySelectorAll('*')]));
  const isStarred = (part: Element): boolean =>
    ['::before', '::after'].some((pseudo) => {
      const { content, display } = getComputedStyle(part, pseudo);
      return display !== 'none' && /^"\s*\*\s*"/.test(content);
    });
  if (parts.some(isStarred)) return 'asterisk';
  const isRedIcon = (part: Element): boolean =>
    part instanceof SVGSVGElement && part.checkVisibility() && isRed(getComputedStyle(part).color);
  return parts.some(isRedIcon) ? 'icon' : undefined;
}

/** `visible` are names that come before those of its own markup. */
export function namesOf(
  element: Element,
  role: string | undefined,
  visible: string[] = [],
): Pick<RawNode, 'label' | 'hints'> {
  const labelledBy = labelledByOf(element);
  const tied = tiedLabelsOf(element);
  const isDrawnField = (role === 'combobox' || role === 'textbox') && !isNativeField(element);
  const showsValue = isDrawnField || element.ariaHasPopup === 'listbox';
  // A dropdown is often labelled by its own value too, which is no part of its name.
  const wordsOf = (source: Element): string =>
    (source === element && element.ariaLabel) || (showsValue && element.contains(source) ? '' : labelText(source));
  // What a toggle's own label shows is its name, whatever else its markup points at.
  const ownLabel = role && TOGGLE_ROLES.has(role) && labelledBy.length ? element.closest('label') : null;
  const strong = [
    ...visible,
    ...(ownLabel && !labelledBy.some((source) => ownLabel.contains(source)) ? [labelText(ownLabel)] : []),
    ...(isDrawnField ? replacedLabels(element) : []),
    ...(isFieldRole(role) && labelledBy.length === 1 && !element.contains(labelledBy[0] ?? null)
      ? labelledBy.flatMap(wordingsOf)
      : []),
    labelledBy.map(wordsOf).join(' '),
    ...(isDrawnField && !labelledBy.length && isEditor(element) && !element.matches('[role=spinbutton]')
      ? wordsAround(element)
      : []),
    // A kit gives its drawn fields one stock label, such as "selected".
    ...(isDrawnField ? tied.flatMap(wordingsOf) : []),
    element.getAttribute('aria-label') ?? internalsOf(element)?.ariaLabel ?? null,
    ...tied.flatMap(wordingsOf),
    element.getAttribute('alt'),
  ];
  const weak = ['placeholder', 'aria-placeholder', 'data-placeholder', 'title'].map((name) =>
    element.getAttribute(name),
  );
  if (isFieldRole(role) && !tied.length && !labelledBy.length) weak.unshift(...untiedLabel(element));
  // A screen reader says more than is shown: a dropdown's value after its label, and the names of icons.
  if (showsValue && labelledBy.length > 1) weak.push(labelledBy.map((source) => labelText(source)).join(' '));
  if (PRESSABLE_ROLES.has(role ?? '') && element.querySelector(NAMED_PART) && tidy(element.textContent))
    weak.push(withNamedParts(element));
  // Words for screen readers may stand beside a sign, such as "+".
  if ((role === 'button' || role === 'link') && element.childElementCount && !element.querySelector('style'))
    weak.push(element.textContent.replace(/^\s*[-+−×]\s*|(?<=[^+])[-+−×]\s*$/g, ''));
  if (role && TOGGLE_ROLES.has(role)) {
    const words = [element, ...tied].map(spokenWords).find(tidy);
    if (words && !strong.includes(words) && (element.firstElementChild || isNativeField(element))) weak.push(words);
  }
  if (element === document.body) weak.push(window.frameElement?.getAttribute('title') ?? null);
  const short = (names: (string | null)[]): string[] => names.map(tidy).filter((name) => name && name.length <= 200);
  const [label, ...others] = new Set(short(strong));
  const hints = [...others, ...short(weak)];
  return { label, hints: hints.length ? hints : undefined };
}
