import { type Target, usesSelector } from '../../../program/target.ts';
import { firstOf, formsOf } from '../grammar/form.ts';
import { allOf } from '../grammar/list.ts';
import type { Span } from '../grammar/span.ts';
import { looksLiteral, readBareText, readName, readNumber, readOrdinal, readQuotation, readWords } from './literals.ts';
import { isFieldRole, readContainerRole, readRole } from './roles.ts';
import { looksLikeSelector } from './selectors.ts';
import { STRUCTURE, wordSet } from './words.ts';

export const PAGE = '[the|this] [current] (page|screen)';
const CALLED = '(named|called|labelled|labeled|titled|that (says|reads)|saying|with [the] (text|label|name|title))';
const ROW = '([table] row|card|list item|item|entry|line|record)';
const INSIDE = '(in|inside|inside of|within|on|of|from)';

/** A text that picks out a row. */
function readRowKey(span: Span): string | undefined {
  if (span.quotation !== undefined) return readName(span)?.name;
  const endsInRole = span.length > 1 && span.slice(span.length - 1).read(readRole);
  if (endsInRole || span.has(STRUCTURE) || span.read(readOrdinalWord)) return undefined;
  return readName(span) && readBareText(span)?.value;
}

function readOrdinalWord(span: Span): number | undefined {
  return span.length === 1 ? readOrdinal(span) : undefined;
}

const form = formsOf<Target>()({
  name: readName,
  quotation: readQuotation,
  words: readWords,
  role: readRole,
  containerRole: readContainerRole,
  nth: readOrdinal,
  number: readNumber,
  key: readRowKey,
  keys: allOf((span) => span.quotation?.trim() || undefined),
  element: readElement,
  row: readRow,
  container: readContainer,
  cell: readCell,
  scope: readScope,
  target: readTarget,
});

const ROWS = [
  form(`[the] {nth} ${ROW}`, 'the first row', ({ nth }) => ({ row: nth })),
  form('row [number] {number}', 'row 2', ({ number }) =>
    Number.isInteger(number) && number > 0 && number < 100 ? { row: number } : undefined,
  ),
  form(`[the|a] {quotation} ${ROW}`, 'the "Oak Desk" card', (s) =>
    s.quotation.trim() ? { row: [s.quotation] } : undefined,
  ),
  form('[the|a] {key} [table] row', 'the Oak Desk row', ({ key }, span) => ({
    // "Dave's row" is the row of Dave, and "the Macy's row" that of Macy's.
    row: [span.text.startsWith(key) ? key.replace(/(?<=\S)['’]s$/i, '') : key],
  })),
  form('[the] row {key}', 'row Lamp', ({ key }, span) =>
    /^([Tt]he )?row \p{Lu}/u.test(span.text) ? { row: [key] } : undefined,
  ),
  form(
    `[the|a] ${ROW} [for|of|with|containing|that (contains|has|shows)|showing|named] [[the] text] {keys}`,
    'the row with "Oak Desk" and "Paid"',
    ({ keys }) => ({ row: keys }),
  ),
  form('[the|a] row (for|of|with|containing|that contains) {key}', 'the row for Oak Desk', ({ key }) => ({
    row: [key],
  })),
  form(`{row} ${INSIDE} {container}`, 'the first row of the Orders table', ({ row, container }) =>
    inside(row, container),
  ),
];

/** A "text area" is no area, and a "drop down list" no list. */
function endsInControl(span: Span): boolean {
  return [2, 3].some((size) => span.length > size && span.slice(span.length - size).read(readRole));
}

const CONTAINERS = [
  form('the menu', 'the menu', () => ({ role: 'menu' })),
  form('[the|a] {containerRole}', 'the dialog', ({ containerRole }) =>
    containerRole ? { role: containerRole } : undefined,
  ),
  form(`[the|a] {containerRole} ${CALLED} {name}`, 'the dialog titled Edit', (s) => ({
    role: s.containerRole || undefined,
    ...s.name,
  })),
  form('[the|a] {containerRole} {quotation}', 'the section "Billing"', (s) =>
    s.quotation.trim() ? { role: s.containerRole || undefined, name: s.quotation, quoted: true } : undefined,
  ),
  form('[the] {nth} {containerRole}', 'the second table', (s) =>
    s.containerRole ? { role: s.containerRole, nth: s.nth } : undefined,
  ),
  // "The Price header" is a heading, and "Main Menu" one name.
  form('[the|a] {name} {containerRole}', 'the Orders table', ({ name, containerRole }, span) =>
    containerRole === 'banner' ||
    endsInControl(span) ||
    (!name.quoted &&
      (/\s(in|on|of|from|inside|within|for) /i.test(`${name.name} `) ||
        (!containerRole && /\s\p{Lu}\S*$/u.test(span.text))))
      ? undefined
      : { role: containerRole || undefined, ...name },
  ),
];

const CELLS = [
  form('[the] {name} (column|cell) (of|in|for|on) {row}', 'the Stock column of the "Lamp" row', (s) => ({
    ...s.row,
    column: s.name.name,
  })),
  form('[the] column {name} (of|in|for|on) {row}', 'column Stock of row 2', (s) => ({ ...s.row, column: s.name.name })),
  form('[the] {name} (column|cell) (of|for) {key}', 'the Stock cell for Lamp', (s) => ({
    row: [s.key],
    column: s.name.name,
  })),
  form('[the] {name} column [(of|in) {container}]', 'the Stock column', (s) => ({
    column: s.name.name,
    within: s.container,
  })),
  form('[the] column {quotation}', 'the column "Stock"', (s) => ({ column: s.quotation })),
];

/** "Last Name field" and "First page link" are names; "the last Delete button" is a position. */
function isPosition(span: Span): boolean {
  const token = span.tokens.find((candidate) => candidate.key !== 'the');
  return (
    token !== undefined &&
    (!/^\p{Lu}/u.test(token.text) || span.hasQuotes) &&
    !/\b(first|last) name\b/i.test(span.text.replace(/["'“].*/, ''))
  );
}

const MARKED = '[the|a|an] [(element|{role}) (with|having) [the|a]]';

const ELEMENTS = [
  form(`${MARKED} (test id|test-id|testid|data-testid) {words}`, 'the element with test id "pay"', (s) => ({
    role: s.role,
    testId: s.words,
    quoted: true,
  })),
  form(
    `(${MARKED} (css [selector]|selector)|[the|a|an] (element|{role}) matching) {words}`,
    'the element matching "#pay"',
    // A "selector" is also a dropdown.
    (s, span) =>
      /^(the )?selector /i.test(span.text) && !looksLikeSelector(s.words)
        ? undefined
        : { role: s.role, css: s.words, quoted: true },
  ),
  form('[the|a] (search (box|field|bar|input)|searchbox)', 'the search box', (_, span) =>
    span.tokens.some((token) => token.key === 'search' && looksLiteral(token))
      ? { role: 'field', name: 'Search' }
      : { role: 'searchbox' },
  ),
  form('(the|a|an) {role}', 'the checkbox', ({ role }) => ({ role })),
  form('[the] (page|main) (heading|headline)', 'the page heading', () => ({ role: 'main heading' })),
  form('[the] {nth} {role}', 'the second checkbox', ({ nth, role }) => ({ role, nth })),
  form('[the] {nth} {name} [{role}]', 'the last Delete button', ({ nth, name, role }, span) =>
    isPosition(span) && (role || !span.slice(span.length - 1).read(readRole)) ? { role, ...name, nth } : undefined,
  ),
  form(`[the|a|an] {role} ${CALLED} {name}`, 'the button labelled Save', ({ role, name }) => ({ role, ...name })),
  form('[the|a|an] {role} [:] {name}', 'the link "Help"', ({ role, name }) =>
    name.quoted ? { role, ...name } : undefined,
  ),
  form('[the|a|an] {name} {role}', 'the Save button', ({ role, name }) => ({ role, ...name })),
  form('[the] {role} {name}', 'the button Save', ({ role, name }, span) =>
    /^(the )?\p{Ll}+ \P{Ll}/u.test(span.text.replace(/^The/, 'the')) ? { role, ...name } : undefined,
  ),
  form('[the] (text|element|label) {name}', 'the text "More"', ({ name }) => (name.quoted ? name : undefined)),
  form('the {name} icon', 'the trash icon', ({ name }) => (name.quoted ? undefined : { role: 'button', ...name })),
  form('[the] {name} (text|element|label|icon)', 'the "Close" icon', ({ name }) => (name.quoted ? name : undefined)),
  form('[the] {name}', 'Save', ({ name }) => name),
];

const FOR = wordSet('for');

const TARGETS = [
  form('{cell}', 'the Stock column', ({ cell }) => cell),
  form('{row}', 'the "Lamp" row', ({ row }) => row),
  form(`{element} (${INSIDE}|for) {scope}`, 'Edit in the "Lamp" row', ({ element, scope }) => inside(element, scope)),
  form(`{target} (on|in) ${PAGE}`, 'Save on the page', ({ target }) => target),
  form('{element} (for|next to|beside) {key}', 'Edit next to Lamp', ({ element, key }, span) =>
    // In `the "Published" radio button for "Yes"`, either may be the group and the other the choice.
    element.role === 'radio' && span.has(FOR) ? undefined : { ...element, row: [key] },
  ),
  form('{element} under [the] {name} [heading]', 'Edit under Billing', ({ element, name }) => ({
    ...element,
    within: name,
  })),
  form('{element} (in|inside|within) {name}', '"Edit" in "Billing"', ({ element, name }) =>
    name.quoted ? { ...element, within: name } : undefined,
  ),
  form('{container}', 'the dialog', ({ container }) => container),
  form('{element}', 'the Save button', ({ element }) => element),
];

function readElement(span: Span): Target | undefined {
  // These boxes are not fields.
  if (/\b(confirm|confirmation|alert|dialog|error|warning|info|summary) box$/i.test(span.text)) return undefined;
  return firstOf(ELEMENTS, span);
}

export function readRow(span: Span): Target | undefined {
  return firstOf(ROWS, span);
}

export function readContainer(span: Span): Target | undefined {
  return firstOf(CONTAINERS, span);
}

export function readCell(span: Span): Target | undefined {
  return firstOf(CELLS, span);
}

/** A part of the page that holds other things. */
export function readScope(span: Span): Target | undefined {
  const marked = span.read(readElement);
  return usesSelector(marked) ? marked : (span.read(readCell) ?? span.read(readRow) ?? span.read(readContainer));
}

/** Narrows a target to a scope. Declines when it has one already. */
export function inside(target: Target, scope: Target): Target | undefined {
  const isPlace = scope.row !== undefined || scope.column !== undefined;
  if (target.within || (isPlace && (target.row !== undefined || (target.column && scope.column)))) return undefined;
  const { whole: _target, ...element } = target;
  const { whole: _scope, ...place } = scope;
  return isPlace ? { ...element, ...place } : { ...element, within: place };
}

export function readTarget(span: Span): Target | undefined {
  const target = firstOf(TARGETS, span);
  if (!target || span.hasQuotes || target.name === span.text) return target;
  return { ...target, whole: span.text };
}

/** Something to type into. */
export function readField(span: Span): Target | undefined {
  const target = span.read(readTarget);
  if (!target || isFieldRole(target.role) || (target.css ?? target.testId)) return target;
  // "Required fields" are several, and not named.
  if (/ (fields|inputs|boxes)$/.test(span.text)) return undefined;
  if (target.column && target.row !== undefined && !target.role) return { ...target, role: 'field' };
  if (target.name && (!target.role || target.role === 'list')) return { ...target, role: 'field' };
  // "Image" and "Profile link" name fields too.
  const name = span.key(0) === 'the' ? undefined : span.read(readName);
  return name && target.row === undefined && !target.within ? { role: 'field', ...name } : undefined;
}
