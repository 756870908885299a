import { expect, type Locator, type Page } from '@playwright/test';
import { exactly, words } from './matching.ts';
import { read, readAll } from './reading.ts';

type Scope = Page | Locator;

const ROWS = 'tr, [role=row], li, [role=listitem], article';
const HEADERS = 'th[scope=col], :scope:not(:has(td)) > th + th, :scope:first-child > th + th, [role=columnheader]';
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
export function text(scope: Scope, wanted: string | RegExp): Locator {
  return visible(scope.getByText(typeof wanted === 'string' ? words(wanted) : wanted)).first();
}

/** Anything that can be pressed, whatever its role. */
export function control(scope: Scope, name: RegExp): Locator {
  const roles = ['link', 'tab', 'menuitem', 'option', 'checkbox', 'radio', 'switch'] as const;
  return roles.reduce((all, role) => all.or(scope.getByRole(role, { name })), scope.getByRole('button', { name }));
}

/** For what must be absent: whatever looks like a control of this name, however it is marked up. */
export function anyControl(scope: Scope, name: RegExp): Locator {
  const pressable = scope.locator('button, a, summary, [role=button], [role=link], [onclick]');
  return control(scope, name).or(visible(pressable).filter({ hasText: name }));
}

/** For what must be absent: also a field that only the words before it name. */
export function anyField(scope: Scope, name: RegExp): Locator {
  const beside =
    'xpath=./*[self::input or self::select or self::textarea] | following-sibling::*[1][self::input or self::select or self::textarea]';
  return field(scope, name).or(visible(scope.getByText(name).locator(beside)));
}

/** For what must be absent: on a page whose entries are plain boxes, the words anywhere may be one of them. */
export function anyRow(scope: Scope, ...keys: [RegExp, ...RegExp[]]): Locator {
  const page = pageOf(scope);
  const bare = ('page' in scope ? scope : page.locator('body')).filter({ hasNot: page.locator('tr, [role=row]') });
  const boxes = bare
    .locator('div:not([role=alert], [role=status], [aria-live])')
    .filter({ has: page.locator(':scope > * + *') });
  return row(scope, ...keys).or(visible(keys.reduce((some, key) => some.filter({ has: page.getByText(key) }), boxes)));
}

/** What must be absent must be so from the page's frames too. */
export async function expectNone(
  page: Page,
  find: (scope: Scope) => Locator,
  options?: { timeout: number },
): Promise<void> {
  await expect(find(page)).toHaveCount(0, options);
  for (const frame of await visible(page.locator('iframe')).all())
    await expect(find(frame.contentFrame().locator('body'))).toHaveCount(0, options);
}

/** Where a link leads: a path, if that is on this site. */
export const destinationOf = (link: Locator): Promise<string> =>
  link.evaluate(({ origin, href, pathname }: HTMLAnchorElement) => (origin === location.origin ? pathname : href));

/** Style kits often switch a control off by a class alone. */
export function switchedOff(control: Locator): Locator {
  const classes = "concat(' ', @class, ' ')";
  const marks = [' disabled ', ' is-disabled ', '--disabled '].map((mark) => `contains(${classes}, '${mark}')`);
  return control.locator(
    `xpath=ancestor-or-self::*[@inert] | ancestor-or-self::*[position() < 3][${marks.join(' or ')}]`,
  );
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
  // One that shares its parent with others of its rank has no element of its own, and the parent holds theirs too.
  const own = headed.locator('xpath=self::*[count(h1) < 2 and count(h2) < 2 and count(h3) < 2 and count(h4) < 2]');
  return visible(own.or(scope.getByLabel(exactly(name)).filter({ has: pageOf(scope).locator('*') })));
}

/** A table's rows without its header or footer. */
export function rows(scope: Scope): Locator {
  const all = scope.locator('tr:not(thead > tr, tfoot > tr), [role=row]');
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

export async function valueBeside(scope: Scope, label: string): Promise<string | undefined> {
  const value = await read(labelled(scope, label));
  return value?.toLowerCase().startsWith(`${label.toLowerCase()}:`) ? value.slice(label.length + 1).trim() : value;
}

/** What the matches say for themselves: an old price, or a button that offers "Set to active", is no part of it. */
export async function statedIn(locator: Locator): Promise<string[]> {
  const each = async (one: Locator): Promise<string[]> => {
    const offers = one.locator('button, a').filter({ hasText: /^\s*(make|mark|set|move|revert) /i });
    const asides = await readAll(one.locator('s, del, strike').or(offers));
    return (await readAll(one)).map((whole) => asides.reduce((rest, aside) => rest.replace(aside, ''), whole));
  };
  return (await Promise.all((await locator.all()).map(each))).flat();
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
    const labels = await dropdown.locator('option').allTextContents();
    await dropdown.selectOption(
      [option, ...labels].find((label) => labels.includes(label) && exactly(option).test(label))?.trim() ?? option,
    );
    return;
  }
  await dropdown.click();
  await dropdown
    .page()
    .getByRole('option', { name: exactly(option) })
    .click();
}
