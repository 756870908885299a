import type { Random } from '../widgets/random.ts';
import { type Check, either } from '../widgets/tester.ts';
import { type Accessible, everyIn, type Markup } from './accessibility-tree.ts';

// Literal lines about a control, made from what the browser says of it.

const NOUNS: Record<string, string> = {
  button: 'button',
  checkbox: 'checkbox',
  combobox: 'dropdown',
  link: 'link',
  listbox: 'dropdown',
  menuitem: 'menu item',
  option: 'option',
  radio: 'radio button',
  slider: 'slider',
  spinbutton: 'field',
  switch: 'switch',
  tab: 'tab',
  textbox: 'field',
  treeitem: '',
};

const canBeQuoted = (text: string): boolean => /^[\p{L}\p{N}][^"“”\n]{0,60}$/u.test(text);
const isOnly = (name: string, among: Accessible[]): boolean =>
  among.filter((other) => other.name.toLowerCase() === name.toLowerCase()).length === 1;

/** Those that a line can name: no other control of the page has their name. */
export function nameable(examples: Accessible[], all: Accessible[]): Accessible[] {
  const controls = all.filter(({ role }) => role in NOUNS);
  return examples.filter(({ role, name }) => role in NOUNS && canBeQuoted(name) && isOnly(name, controls));
}

export const subjectOf = ({ role, name }: Accessible): string =>
  NOUNS[role] ? `the "${name}" ${NOUNS[role]}` : `"${name}"`;

/** A control whose figure stands for words is read by those words, or by neither. */
const showsItsValue = ({ role, value, properties: { valuetext } }: Accessible): boolean =>
  /^(slider|spinbutton|textbox|combobox)$/.test(role) && canBeQuoted(value) && (!valuetext || valuetext === value);

export function checksOf(control: Accessible): Check[] {
  const { role, value, properties } = control;
  const { checked, selected, expanded, disabled } = properties;
  const subject = subjectOf(control);
  const pair = (yes: string, no: string, isTrue: boolean): Check[] =>
    either(`${subject} ${yes}`, `${subject} ${no}`, isTrue);
  const checks: Check[] = [];
  if (checked === 'mixed') checks.push([`${subject} is checked`, false]);
  else if (checked && role === 'switch') checks.push(...pair('is on', 'is off', checked === 'true'));
  else if (checked) checks.push(...pair('is checked', 'is not checked', checked === 'true'));
  if (selected !== undefined && role !== 'treeitem') checks.push(...pair('is selected', 'is not selected', !!selected));
  if (expanded !== undefined) checks.push(...pair('is expanded', 'is collapsed', !!expanded));
  if (showsItsValue(control))
    checks.push([`${subject} has the value "${value}"`, true], [`${subject} has the value "${value}1"`, false]);
  if (role === 'textbox' || role === 'combobox') checks.push(...pair('is empty', 'is not empty', !value));
  if (role !== 'switch' && (disabled || !checks.length)) checks.push(...pair('is disabled', 'is enabled', !!disabled));
  return checks;
}

/** Cells of plain tables, by their column's header and their row's first cell. */
export function cellChecks(examples: Accessible[], all: Accessible[], { pick }: Random): Check[] {
  const isCell = ({ role }: Accessible): boolean => /cell$|^(row|column)header$/.test(role);
  const cells = all.filter(isCell);
  return examples
    .filter(({ role }) => role === 'table' || role === 'grid')
    .flatMap((table): Check[] => {
      const [headers = [], ...rows] = everyIn(table).flatMap((row) =>
        row.role === 'row' ? [everyIn(row).filter(isCell)] : [],
      );
      const isUsable = (cell?: Accessible): boolean => !!cell && canBeQuoted(cell.name) && isOnly(cell.name, cells);
      const columns = headers.flatMap((header, at) =>
        at && header.role === 'columnheader' && isUsable(header) ? at : [],
      );
      const records = rows.filter((row) => row.length === headers.length && isUsable(row[0]));
      if (!columns.length || !records.length) return [];
      const [at, row] = [pick(columns), pick(records)];
      return [row, pick(records)]
        .map((source) => source[at]?.name ?? '')
        .filter(canBeQuoted)
        .map((text) => [
          `the "${headers[at]?.name}" column of the "${row[0]?.name}" row is "${text}"`,
          text === row[at]?.name,
        ]);
    });
}

/** A line, and a test that some node of the tree must then meet. */
export type Action = [line: string, hadEffect: (after: Accessible) => boolean];

export function actionOn(control: Accessible, { options, isLink }: Markup, { pick }: Random): Action | undefined {
  const { id, role, name, value, properties } = control;
  const { checked, expanded, valuemin, valuemax, disabled, readonly } = properties;
  const subject = subjectOf(control);
  const comesTo = (line: string, key: string, wanted: unknown): Action => [
    line,
    (after) => after.id === id && after.properties[key] === wanted,
  ];
  const holds = (line: string, wanted: unknown): Action => [
    line,
    (after) => after.id === id && after.value === String(wanted),
  ];
  if (disabled || readonly) return undefined;
  if (role === 'radio') return comesTo(`Choose ${subject}`, 'checked', 'true');
  if (role === 'checkbox' || role === 'switch') {
    const [on, off] = role === 'switch' ? ['Turn on', 'Turn off'] : ['Tick', 'Untick'];
    const wanted = checked === 'mixed' ? pick([true, false]) : checked === 'false';
    return comesTo(`${wanted ? on : off} ${subject}`, 'checked', String(wanted));
  }
  if (role === 'tab') return comesTo(`Click ${subject}`, 'selected', true);
  if (role === 'option') {
    const [line, isSelected] = comesTo(`Choose ${subject}`, 'selected', true);
    return [line, (after) => isSelected(after) || (after.role === 'combobox' && after.value === name)];
  }
  if (role === 'textbox') return holds(`Type "Blue sky" into ${subject}`, 'Blue sky');
  if (role === 'combobox') {
    const option = options.length ? pick(options) : '';
    return canBeQuoted(option) ? holds(`Select "${option}" from ${subject}`, option) : undefined;
  }
  if (role === 'slider' && showsItsValue(control)) {
    // A rating's minimum stands for none, and can't be gone back to.
    const goal = pick([Number(valuemin) + 1, Number(valuemax)]);
    return holds(`Move ${subject} to ${goal}`, goal);
  }
  if (role === 'spinbutton' && showsItsValue(control) && value !== String(valuemax))
    return holds(`Set "${name}" to ${valuemax}`, valuemax);
  // A click on a link in a tree goes to its page.
  const toggles = role === 'button' || (role === 'treeitem' && !isLink);
  return toggles && expanded !== undefined ? comesTo(`Click ${subject}`, 'expanded', !expanded) : undefined;
}
