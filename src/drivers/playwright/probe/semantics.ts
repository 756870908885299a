import type { NodeState, States } from '../../../sight/node.ts';
import { internalsOf } from './elements.ts';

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
  const said = (element.getAttribute('role') ?? internalsOf(element)?.role)?.trim().split(/\s+/)[0];
  // A list that takes the focus, and opens and closes itself, is a dropdown.
  const given =
    said === 'listbox' &&
    element.matches('[aria-expanded=false], [aria-expanded][tabindex="0"]:has(> * > [role=option])')
      ? 'combobox'
      : said;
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

export const tidy = (text: string | null | undefined): string => text?.replace(/\s+/g, ' ').trim() ?? '';

export function fieldValue(element: Element): string | undefined {
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map((o) => tidy(o.label)).join(', ');
  if (element instanceof HTMLInputElement) {
    if (element.type === 'file') return [...(element.files ?? [])].map((file) => file.name).join(', ');
    return ['button', 'checkbox', 'radio'].includes(INPUT_ROLES[element.type] ?? '') ? undefined : element.value;
  }
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement) return String(element.value);
  if (isEditor(element)) return element.innerText.trim();
  return element.getAttribute('aria-valuenow') ?? internalsOf(element)?.ariaValueNow ?? undefined;
}

export const DISABLED = ':disabled, [aria-disabled="true"], a.disabled, .disabled > a';

/** Marks that the browser gives no meaning. */
export const SAID_DISABLED = ':is([disabled], [data-disabled]):not([disabled=false], [data-disabled=false], fieldset)';

/** A control that is not the browser's own both says and shows that it is off. */
export const isDrawnDisabled = (element: Element, cursor: string): boolean =>
  cursor === 'not-allowed' && element.matches(SAID_DISABLED) && !element.matches(':enabled');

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

const INTERNAL_STATES = [
  'Busy',
  'Checked',
  'Current',
  'Disabled',
  'Expanded',
  'Invalid',
  'Modal',
  'Pressed',
  'ReadOnly',
  'Required',
  'Selected',
] as const;

export function statesOf(element: Element): States | undefined {
  const internals = internalsOf(element);
  if (!internals) return markedStates(element);
  const copy = document.createElement('span');
  for (const state of INTERNAL_STATES) copy[`aria${state}`] = internals[`aria${state}`];
  return { ...markedStates(copy), ...markedStates(element) };
}

function markedStates(element: Element): States | undefined {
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
