import type { NodeState, RawNode, States } from '../../../sight/node.ts';
import { TOGGLE_ROLES } from '../../../sight/tree.ts';
import { lineage } from './elements.ts';

const TAG_ROLES: Record<string, string> = {
  article: 'article',
  aside: 'complementary',
  button: 'button',
  canvas: 'canvas',
  dialog: 'dialog',
  fieldset: 'group',
  footer: 'contentinfo',
  form: 'form',
  h1: 'heading',
  h2: 'heading',
  h3: 'heading',
  h4: 'heading',
  h5: 'heading',
  h6: 'heading',
  header: 'banner',
  iframe: 'frame',
  frame: 'frame',
  img: 'img',
  li: 'listitem',
  main: 'main',
  menu: 'list',
  meter: 'progressbar',
  nav: 'navigation',
  ol: 'list',
  output: 'status',
  progress: 'progressbar',
  section: 'region',
  select: 'combobox',
  summary: 'button',
  table: 'table',
  td: 'cell',
  textarea: 'textbox',
  th: 'cell',
  tr: 'row',
  ul: 'list',
};

const INPUT_ROLES: Record<string, string> = {
  button: 'button',
  checkbox: 'checkbox',
  file: 'file',
  image: 'button',
  radio: 'radio',
  range: 'slider',
  reset: 'button',
  search: 'searchbox',
  submit: 'button',
};

export const DROPDOWN_INPUT =
  'input:is([role=combobox], [aria-haspopup=listbox], [role=combobox] :is([type=text], [type=search], :not([type])))';
/** A date is edited in parts, and a hidden input holds and takes the whole. */
export const SEGMENTED_INPUT = '[role=group]:has([role=spinbutton]) > input[aria-hidden]';

const ROLE_FAMILIES: Record<string, string> = {
  alertdialog: 'dialog',
  grid: 'table',
  gridcell: 'cell',
  image: 'img',
  menuitemcheckbox: 'checkbox',
  menuitemradio: 'radio',
  rowheader: 'cell',
  spinbutton: 'textbox',
  treegrid: 'table',
};

export function roleOf(element: Element): string | undefined {
  const given = element.getAttribute('role')?.trim().split(/\s+/)[0];
  if (given === 'none' || given === 'presentation') return undefined;
  // Of a wrapper and its input that both claim to be the dropdown, the input is.
  if (given === 'combobox' && element.querySelector('input:not([type=hidden], [tabindex="-1"])')?.checkVisibility())
    return undefined;
  if (given) return ROLE_FAMILIES[given] ?? given;
  if (element instanceof HTMLInputElement && element.matches(DROPDOWN_INPUT)) return 'combobox';
  if (element instanceof HTMLInputElement) return INPUT_ROLES[element.type] ?? 'textbox';
  if (element.localName === 'a') return element.hasAttribute('href') ? 'link' : undefined;
  if (isEditor(element)) return 'textbox';
  const isOfPart =
    /^(header|footer)$/.test(element.localName) && element.closest('article, section, dialog, [role=dialog], li');
  if (isOfPart) return undefined;
  return TAG_ROLES[element.localName];
}

export function isEditor(element: Element): element is HTMLElement {
  if (!(element instanceof HTMLElement)) return false;
  const isRoot = element.hasAttribute('contenteditable') || element === document.body;
  return isRoot && element.isContentEditable;
}

export type NativeField = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export function isNativeField(element: Element): element is NativeField {
  return (
    element instanceof HTMLInputElement ||
    element instanceof HTMLTextAreaElement ||
    element instanceof HTMLSelectElement
  );
}

const MAX_WRAPPERS = 9;
const ANY_FIELD =
  'input, select, textarea, [contenteditable]:not([contenteditable=false]), [role=textbox], [role=combobox]';

export const tidy = (text: string | null | undefined): string => text?.replace(/\s+/g, ' ').trim() ?? '';

/** A label's words, without those of a control that it wraps. */
function labelText(node: Node, omits: (part: Element) => boolean = isFoldedAway): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  if (isNativeField(node) || ['script', 'style'].includes(node.localName)) return '';
  const slotted = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
  const parts = slotted.length ? slotted : [...node.childNodes];
  return parts.map((part) => (part instanceof Element && omits(part) ? '' : labelText(part, omits))).join('');
}

const isFoldedAway = (part: Element): boolean => getComputedStyle(part).display === 'none';

/** Its words for a screen reader, which leave out the "On" and "Off" of a switch and take in those of an icon. */
const spokenWords = (node: Node): string => labelText(node, (part) => part.ariaHidden === 'true' || isFoldedAway(part));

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
export function labelAround(field: Element): string[] {
  for (const wrapper of lineage(field).slice(1, MAX_WRAPPERS)) {
    const others = [...wrapper.querySelectorAll(ANY_FIELD)].filter(
      (other) => !field.contains(other) && !other.closest('[role=toolbar], [class*=toolbar]') && other.clientWidth > 1,
    );
    const labels = [...wrapper.querySelectorAll('label')].filter((label) => !field.contains(label));
    if (others.length || labels.length > 1) break;
    if (labels[0]) return [tidy(labels[0].contains(field) ? labels[0].firstChild?.textContent : labelText(labels[0]))];
  }
  return [];
}

function labelledByOf(element: Element): Element[] {
  const root = element.getRootNode();
  const scope = root instanceof ShadowRoot ? root : document;
  return (element.getAttribute('aria-labelledby')?.split(/\s+/) ?? []).flatMap((id) => scope.getElementById(id) ?? []);
}

const nativeLabelsOf = (element: Element): Node[] =>
  'labels' in element && element.labels instanceof NodeList ? [...element.labels] : [];

/** A style sheet may draw the asterisk of a required field. */
export function hasStarredLabel(field: Element): boolean {
  const isStarred = (label: Node): boolean =>
    label instanceof Element &&
    ['::before', '::after'].some((pseudo) => {
      const { content, display } = getComputedStyle(label, pseudo);
      return display !== 'none' && /^"\s*\*\s*"/.test(content);
    });
  return [...nativeLabelsOf(field), ...labelledByOf(field)].some(isStarred);
}

/** `visible` are names that come before those of its own markup. */
export function namesOf(
  element: Element,
  role: string | undefined,
  visible: string[] = [],
): Pick<RawNode, 'label' | 'hints'> {
  const labelledBy = labelledByOf(element);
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
    labelledBy.map(wordsOf).join(' '),
    ...(isDrawnField && !labelledBy.length && isEditor(element) && !element.matches('[role=spinbutton]')
      ? labelAround(element)
      : []),
    element.getAttribute('aria-label'),
    ...nativeLabelsOf(element).map((label) => labelText(label)),
    element.getAttribute('alt'),
  ];
  const weak = ['placeholder', 'aria-placeholder', 'data-placeholder', 'title'].map((name) =>
    element.getAttribute(name),
  );
  // Words for screen readers may stand beside a sign, such as "+".
  if ((role === 'button' || role === 'link') && element.childElementCount)
    weak.push(element.textContent.replace(/^\s*[-+−×]\s*|(?<=[^+])[-+−×]\s*$/g, ''));
  if (role && TOGGLE_ROLES.has(role)) {
    const words = [element, ...nativeLabelsOf(element)].map(spokenWords).find(tidy);
    if (words && !strong.includes(words) && (element.firstElementChild || isNativeField(element))) weak.push(words);
  }
  if (element === document.body) weak.push(window.frameElement?.getAttribute('title') ?? null);
  const short = (names: (string | null)[]): string[] => names.map(tidy).filter((name) => name && name.length <= 200);
  const [label, ...others] = short(strong);
  const hints = [...others, ...short(weak)];
  return { label, hints: hints.length ? hints : undefined };
}

export function fieldValue(element: Element): string | undefined {
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map((o) => tidy(o.label)).join(', ');
  if (element instanceof HTMLInputElement) {
    if (element.type === 'file') return [...(element.files ?? [])].map((file) => file.name).join(', ');
    return ['button', 'checkbox', 'radio'].includes(INPUT_ROLES[element.type] ?? '') ? undefined : element.value;
  }
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement) return String(element.value);
  if (isEditor(element)) return element.innerText.trim();
  return element.getAttribute('aria-valuenow') ?? undefined;
}

export const DISABLED = ':disabled, [aria-disabled="true"], a.disabled, .disabled > a';

const STATE_SELECTORS: [NodeState, string][] = [
  ['disabled', DISABLED],
  ['checked', ':checked, [aria-checked="true"], [aria-pressed="true"]'],
  [
    'selected',
    '[aria-selected="true"], [aria-current]:not([aria-current="false"]), :is(a, button, li):is(.active, .selected):not([aria-selected])',
  ],
  ['focused', ':focus'],
  ['expanded', '[aria-expanded="true"], details[open] > summary:not([aria-expanded])'],
  ['readonly', '[readonly], [aria-readonly="true"]'],
  ['required', ':required, [aria-required="true"]'],
  ['invalid', '[aria-invalid="true"], :user-invalid'],
  ['busy', '[aria-busy="true"]'],
  ['modal', ':modal, [aria-modal="true"]'],
  ['inert', '[inert]'],
  ['multiple', 'select[multiple]'],
];
const OFF_SELECTORS: [NodeState, string][] = [
  ['checked', '[aria-pressed]:not([aria-pressed=""]), [aria-checked="false"]'],
  ['selected', '[aria-selected="false"]'],
  ['expanded', '[aria-expanded="false"], details > summary'],
];
const MIXED = '[aria-checked="mixed"]:not(input), [type=checkbox]:indeterminate';
const ANY_STATE = [...STATE_SELECTORS, ...OFF_SELECTORS, ['checked', MIXED]].map(([, selector]) => selector).join(',');

const marks = new WeakMap<Element, { own: boolean; aria: boolean; live?: 'own' | 'aria' }>();

/** An app may keep up only one of a checkbox's two marks. Where they differ, that is the one that last changed. */
function liveMark(input: HTMLInputElement): boolean | 'mixed' {
  const now = { own: input.checked, aria: input.ariaChecked === 'true' };
  const last = marks.get(input);
  const changed = (['own', 'aria'] as const).filter((mark) => last && last[mark] !== now[mark]);
  const live = changed.length === 1 ? changed[0] : last?.live;
  marks.set(input, { ...now, live });
  return live || now.own === now.aria ? now[live ?? 'own'] : 'mixed';
}

export function statesOf(element: Element): States | undefined {
  if (!element.matches(ANY_STATE)) return undefined;
  const states: States = {};
  for (const [state, selector] of STATE_SELECTORS) if (element.matches(selector)) states[state] = true;
  for (const [state, selector] of OFF_SELECTORS) if (element.matches(selector)) states[state] ??= false;
  if (element.matches(MIXED)) states.checked = 'mixed';
  else if (element instanceof HTMLInputElement && element.ariaChecked) states.checked = liveMark(element);
  return states;
}

export function destinationOf(element: Element): string | undefined {
  if (element instanceof HTMLAnchorElement) return element.href || undefined;
  const submits =
    (element instanceof HTMLButtonElement || element instanceof HTMLInputElement) && element.type === 'submit';
  if (!submits || !element.form) return undefined;
  // Read as attributes, since a field named "action" hides the form's own property.
  const action = element.getAttribute('formaction') ?? element.form.getAttribute('action') ?? '';
  return URL.canParse(action, document.baseURI) ? new URL(action, document.baseURI).href : undefined;
}
