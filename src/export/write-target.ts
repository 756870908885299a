import { describeTarget, type Target } from '../program/target.ts';
import { call, type Names, NotExportable, object, quote } from './code.ts';

const FIELD_ROLES = new Set(['field', 'dropdown', 'textbox', 'searchbox', 'combobox', 'slider', 'listbox', 'file']);
const PRESSABLE_ROLES = new Set(['button', 'link', 'tab', 'menuitem', 'option', 'checkbox', 'radio', 'switch']);
/** Inputs of other types have no role, or not the one that a recording gives them. */
const TEXT_INPUTS = new Set(['text', 'email', 'tel', 'url', 'checkbox', 'radio']);

export const isFieldTarget = ({ role, seen }: Target): boolean => FIELD_ROLES.has(seen?.role ?? role ?? '');

const at = (locator: string, position: number): string =>
  `${locator}.${{ 1: 'first()', [-1]: 'last()' }[position] ?? `nth(${position > 0 ? position - 1 : position})`}`;

/** The locator of what lies around a target's last part: its container, its row or its cell. */
export function scopeOf({ within, row, column }: Target, names: Names): string {
  let scope = within ? containerOf(within, names) : 'page';
  if (Array.isArray(row)) scope = call('row', scope, ...row.map(names.text));
  else if (row !== undefined) scope = at(call('rows', scope), row);
  else if (column !== undefined) scope = call('rows', scope);
  return column === undefined ? scope : call('cell', scope, names.text(column));
}

function containerOf(within: Target, names: Names): string {
  if (within.role === 'field') throw new NotExportable('What stands by a field has no Playwright form.');
  if (within.name === undefined || within.role === 'row') return locatorOf(within, names);
  const name = names.text(within.name);
  const section = call('section', scopeOf(within, names), name);
  return within.role === 'frame'
    ? `${scopeOf(within, names)}.getByTitle(${name}).contentFrame().locator('body')`
    : section;
}

/** `loose` is for what must be absent: part of a name is enough, and any like control counts. */
export function locatorOf(target: Target, names: Names, loose = false): string {
  const locator = matchesOf(target, names, loose);
  return target.nth === undefined ? locator : at(locator, target.nth);
}

function matchesOf(target: Target, names: Names, loose: boolean): string {
  const { role, name, label, row, column, seen } = target;
  if (
    loose &&
    Array.isArray(row) &&
    [name, label, column].every((part) => part === undefined) &&
    (role ?? 'row') === 'row'
  )
    return call(
      'anyRow',
      scopeOf({ within: target.within }, names),
      ...row.map((key) => call('loosely', names.text(key))),
    );
  const scope = scopeOf(target, names);
  if (label !== undefined && !isFieldTarget(target)) return call('labelled', scope, names.text(label));
  const words = name ?? label;
  if (role === 'main heading') return `${scope}.getByRole('heading', { level: 1 })`;
  if (words === undefined) return unnamed(target, scope);
  if (role === 'row')
    return loose ? call('anyRow', scope, call('loosely', names.text(words))) : call('row', scope, names.text(words));
  if (role === 'message') return `${call('messages', scope)}.filter({ hasText: words(${names.text(words)}) })`;
  if (seen?.role && !loose) return recorded(target, scope, names.text(seen.name ?? words));

  const pattern = call(loose ? 'loosely' : 'exactly', names.text(words));
  if (isFieldTarget(target)) return call(loose ? 'anyField' : 'field', scope, pattern);
  if (role === undefined && (seen || loose))
    return loose
      ? `${call('text', scope, pattern)}.or(${call('control', scope, pattern)})`
      : call('text', scope, pattern);
  if (role === undefined || PRESSABLE_ROLES.has(role))
    return seen && !loose ? call('text', scope, pattern) : call(loose ? 'anyControl' : 'control', scope, pattern);
  const byRole = `${scope}.getByRole(${quote(role)}, { name: ${pattern} })`;
  return ['heading', 'img', 'columnheader', 'cell'].includes(role)
    ? byRole
    : `${byRole}.or(${call('section', scope, names.text(words))})`;
}

/** By the role and the exact name that the element had when it was recorded. */
function recorded(target: Target, scope: string, name: string): string {
  const { role = '', inputType, id, formName, tag } = target.seen ?? {};
  const hasRole = tag !== 'input' || role === 'button' || TEXT_INPUTS.has(inputType ?? 'text');
  const locator = hasRole
    ? `${scope}.getByRole(${quote(role)}, ${object({ name, exact: true })})`
    : `${scope}.getByLabel(${name}, { exact: true })`;
  // With no id, the words beside a field may not be its label.
  const isLoose = isFieldTarget(target) && !id && formName && target.nth === undefined;
  return isLoose ? `${locator}.or(${scope}.locator(${quote(`[name=${JSON.stringify(formName)}]:visible`)}))` : locator;
}

function unnamed(target: Target, scope: string): string {
  const { role, row, column, seen } = target;
  const inRow = row !== undefined || column !== undefined;
  if (seen && seen.name === undefined && column === undefined && (row === undefined || role !== undefined)) {
    if (seen.testId) return `${scope}.getByTestId(${quote(seen.testId)})`;
    const [attribute, value] = seen.id ? ['id', seen.id] : ['name', seen.formName];
    if (value) return `${scope}.locator(${quote(`[${attribute}=${JSON.stringify(value)}]`)})`;
    if (!role) throw new NotExportable(`The recording has no name, id or test id for ${describeTarget(target)}.`);
  }
  if (role === undefined || (inRow && (role === 'row' || role === 'cell')))
    return scope === 'page' ? "page.locator('body')" : scope;
  if (role === 'row') return call('rows', scope);
  if (role === 'message') return call('messages', scope);
  if (role === 'field') return `${scope}.locator('input, select, textarea').filter({ visible: true })`;
  return `${scope}.getByRole(${quote(role === 'dropdown' ? 'combobox' : role)})`;
}
