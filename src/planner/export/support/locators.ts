import { expect, type Frame, type Locator, type Page } from '@playwright/test';
import { exactly, loosely, words } from './matching.ts';

type Scope = Page | Locator;

const ROWS = 'tr, [role=row], li, [role=listitem], article';
const HEADERS = 'th[scope=col], thead th, th + th, [role=columnheader]';
const FIELDS =
  'input, select, textarea, [contenteditable], [role=combobox], [role=textbox], [role=checkbox], [role=switch]';
const CAPITALS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const pageOf = (scope: Scope): Page => ('page' in scope ? scope.page() : scope);
const visible = (locator: Locator): Locator => locator.filter({ visible: true });
const quoted = (text: string): string => `concat('', '${text.replaceAll("'", `', "'", '`)}')`;
const folded = (text: string, dropped = ''): string =>
  `normalize-space(translate(${text}, '${CAPITALS}\u00a0${dropped}', '${CAPITALS.toLowerCase()} '))`;
/** An XPath test: the node's whole text is this name. */
const isNamed = (name: string): string => `${folded('.', ':*▲▼↑↓↕')} = ${folded(quoted(name), ':*▲▼↑↓↕')}`;

/** The first place where these words are shown. */
export function text(scope: Scope | Frame, wanted: string | RegExp): Locator {
  return visible(scope.getByText(typeof wanted === 'string' ? words(wanted) : wanted)).first();
}

export async function expectNoText(page: Page, unwanted: string, matchCase = false): Promise<void> {
  await expect(page.locator('body'), 'A blank page proves nothing').not.toBeEmpty();
  for (const frame of page.frames()) await expect(text(frame, loosely(unwanted, matchCase))).toBeHidden();
}

/** Anything that can be pressed, whatever its role. */
export function control(scope: Scope, name: RegExp): Locator {
  const roles = ['link', 'tab', 'menuitem', 'option', 'checkbox', 'radio', 'switch'] as const;
  return roles.reduce((all, role) => all.or(scope.getByRole(role, { name })), scope.getByRole('button', { name }));
}

export function field(scope: Scope, name: RegExp): Locator {
  const named = scope.getByLabel(name).or(scope.getByPlaceholder(name)).or(scope.getByRole('combobox', { name }));
  return visible(named.and(scope.locator(FIELDS)));
}

export function messages(scope: Scope): Locator {
  const marked = '[role=alert], [role=status], [aria-live], .alert, .toast, .flash, .error, .success, .message';
  return visible(scope.locator(marked)).filter({ hasText: /\S/ });
}

/** A container by its label, or by the heading, legend or caption that it begins with. */
export function section(scope: Scope, name: string): Locator {
  const title = `*[self::h1 or self::h2 or self::h3 or self::h4 or self::legend or self::caption][${isNamed(name)}]`;
  const headed = scope.locator(`xpath=.//${title}/ancestor::*[not(self::header or ${isNamed(name)})][1]`);
  return visible(headed.or(scope.getByLabel(exactly(name)).filter({ has: pageOf(scope).locator('*') })));
}

/** A table's rows without its header or footer. */
export function rows(scope: Scope): Locator {
  const all = scope.locator('tr:not(tfoot tr), [role=row]');
  return visible(all.filter({ hasNot: pageOf(scope).locator(HEADERS) }));
}

/** The table row, list item or card that holds all these texts. Only an id may be a part of a longer text. */
export function row(scope: Scope, ...keys: (string | RegExp)[]): Locator {
  const page = pageOf(scope);
  const patterns = keys.map((key) => (typeof key !== 'string' ? key : /\d/.test(key) ? words(key) : exactly(key)));
  const holding = (all: Locator): Locator =>
    patterns.reduce((some, key) => some.filter({ has: page.getByText(key) }), all);
  return visible(holding(scope.locator(ROWS)).filter({ hasNot: holding(page.locator(ROWS)) }));
}

/** The cell of each row under this header. */
export function cell(inRows: Locator, column: string): Locator {
  const table = `ancestor::*[self::table or @role='table' or @role='grid' or @role='treegrid'][1]`;
  const header = `(${table}//*[self::th or @role='columnheader'][${isNamed(column)}])[1]`;
  return visible(
    inRows.locator(`xpath=./*[${header} and count(preceding-sibling::*) = count(${header}/preceding-sibling::*)]`),
  );
}

/** The element that shows a label's value: what follows the label, or else the line that holds both. */
export function labelled(scope: Scope, label: string): Locator {
  const name = `node()[${isNamed(label)}][not(ancestor-or-self::*[self::thead or self::nav or self::a or self::button or self::h1 or self::h2 or @role='columnheader'])]`;
  const next = `following-sibling::node()[self::* or normalize-space()][1]`;
  const paths = [
    `.//${name}/${next}[self::*]`,
    `.//${name}/${next}[self::text()]/..`,
    `.//text()[starts-with(${folded('.')}, ${folded(quoted(`${label}:`))})][not(${isNamed(label)})]/..`,
  ];
  return visible(scope.locator(`xpath=${paths.join(' | ')}`));
}

/** What a person reads off each match: its text, or a field's value. */
export function readAll(locator: Locator): Promise<string[]> {
  const readings = locator.evaluateAll((elements) =>
    elements.map((element) => {
      const shown = element instanceof HTMLElement ? element.innerText : (element.textContent ?? '');
      const source = (!shown.trim() && element.querySelector('input, textarea')) || element;
      if (source instanceof HTMLSelectElement) return [...source.selectedOptions].map(({ label }) => label).join(', ');
      return source instanceof HTMLInputElement || source instanceof HTMLTextAreaElement ? source.value : shown.trim();
    }),
  );
  // The page may be replaced in the middle of a reading.
  return readings.catch(() => []);
}

/** Nothing, when there is no match or the matches differ. That fails every comparison of text, with `not` too. */
export async function read(locator: Locator): Promise<string | undefined> {
  const readings = new Set(await readAll(locator));
  return readings.size === 1 ? [...readings][0] : undefined;
}

export async function valueBeside(scope: Scope, label: string): Promise<string | undefined> {
  const value = await read(labelled(scope, label));
  return value?.toLowerCase().startsWith(`${label.toLowerCase()}:`) ? value.slice(label.length + 1).trim() : value;
}

/** Waits until there is something to read. */
export async function once(reading: () => Promise<string | null | undefined> | string | undefined): Promise<string> {
  let value: unknown;
  await expect(async () => {
    value = await reading();
    expect(value).toEqual(expect.any(String));
  }).toPass();
  return String(value);
}

/** Native and custom dropdowns. */
export async function choose(dropdown: Locator, option: string): Promise<void> {
  if (await dropdown.evaluate((element) => element instanceof HTMLSelectElement)) {
    await dropdown.selectOption(option);
    return;
  }
  await dropdown.click();
  await dropdown
    .page()
    .getByRole('option', { name: exactly(option) })
    .click();
}
