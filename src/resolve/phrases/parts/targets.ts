import { type Target, usesSelector } from '../../../program/target.ts';
import { formsOf, oneOf, refine, type Slots } from '../grammar/form.ts';
import { allOf, merge } from '../grammar/list.ts';
import type { Reader, Span } from '../grammar/span.ts';
import { looksLiteral, readBareText, readCount, readName, readOrdinal, readWords } from './literals.ts';
import { FIELDS, hasRole, readContainerRole, readRole } from './roles.ts';
import { looksLikeSelector } from './selectors.ts';
import { STRUCTURE } from './words.ts';

export const PAGE = '[the|this] [current] (page|screen)';
const CALLED = '(named|called|labelled|labeled|titled|that (says|reads)|saying|with [the] (text|label|name|title))';
const ROW = '([table] row|card|list item|item|entry|line|record)';
const HOLDING = '[for|of|with|containing|that (contains|has|shows)|showing|named] [[the] text]';
const INSIDE = '(in|inside|inside of|within|on|of|from)';

const endsInRole = (span: Span, size = 1): boolean => span.length > size && !!span.slice(-size).read(readRole);

/** A text that picks out a row. */
const readRowKey = refine(readName, ({ name, quoted }, span) =>
  quoted ? name : !endsInRole(span) && !span.has(STRUCTURE) && !span.read(readOrdinal) && readBareText(span)?.value,
);

const slots = {
  name: readName,
  quoted: refine(readName, (name) => name.quoted && name),
  words: readWords,
  role: readRole,
  part: readContainerRole,
  nth: readOrdinal,
  count: readCount,
  key: readRowKey,
  keys: allOf(readWords),
  // Targets nest, so these wait to look up readers that are defined below.
  element: readElement,
  row: (span: Span) => span.read(readRow),
  container: (span: Span) => span.read(readContainer),
  cell: (span: Span) => span.read(readCell),
  scope: readScope,
  target: readTarget,
};
const form = formsOf<Target>()(slots);

/** The target that has whichever parts a form has read. */
const parts = ({ role, part, nth, name }: Slots<typeof slots>): Target => ({
  role: role ?? (part || undefined),
  nth,
  ...name,
});

export const readRow: Reader<Target> = oneOf([
  form(`[the] {nth} ${ROW}`, 'the first row', ({ nth }) => ({ row: nth })),
  form('row [number] {count}', 'row 2', ({ count }) => count < 100 && { row: count }),
  form(`[the|a] {words} ${ROW}`, 'the "Oak Desk" card', ({ words }) => ({ row: [words] })),
  form('[the|a] {key} [table] row', 'the Oak Desk row', ({ key }, span) => ({
    // "Dave's row" is the row of Dave, and "the Macy's row" that of Macy's.
    row: [span.text.startsWith(key) ? key.replace(/(?<=\S)['’]s$/i, '') : key],
  })),
  form('[the] row {key}', 'row Lamp', (s, span) => /^([Tt]he )?row \p{Lu}/u.test(span.text) && { row: [s.key] }),
  form(`[the|a] ${ROW} ${HOLDING} {keys}`, 'the row with "Oak Desk" and "Paid"', (s) => ({ row: s.keys })),
  form('[the|a] row (for|of|with|containing|that contains) {key}', 'the row for Oak Desk', (s) => ({ row: [s.key] })),
  form(`{row} ${INSIDE} {container}`, 'the first row of the Orders table', (s) => inside(s.row, s.container)),
]);

export const readContainer: Reader<Target> = oneOf([
  form('the menu', 'the menu', () => ({ role: 'menu' })),
  form(`[the|a] {part} (${CALLED} {name}|{name:quoted})`, 'the dialog titled Edit', parts),
  form('[the|a] {part}|[the] {nth} {part}', 'the second table', (s) => s.part !== '' && parts(s)),
  form('[the|a] {name} {part}', 'the Orders table', (s, span) => {
    // "The Price header" is a heading, a "text area" no area, and a "drop down list" no list.
    if (s.part === 'banner' || endsInRole(span, 2) || endsInRole(span, 3)) return undefined;
    const holdsPlace = /\s(in|on|of|from|inside|within|for) /i.test(`${s.name.name} `);
    // "Main Menu" is one name.
    return (s.name.quoted || !(holdsPlace || (!s.part && /\s\p{Lu}\S*$/u.test(span.text)))) && parts(s);
  }),
]);

function cell({ row, key, container, name }: Slots<typeof slots>): Target {
  return { row: key ? [key] : row?.row, within: container ?? row?.within, column: name.name };
}

export const readCell: Reader<Target> = oneOf([
  form('[the] ({name} (column|cell)|column {name}) (of|in|for|on) {row}', 'the Stock column of the "Lamp" row', cell),
  form('[the] {name} (column|cell) (of|for) {key}', 'the Stock cell for Lamp', cell),
  form('[the] ({name} column [(of|in) {container}]|column {name:quoted})', 'the Stock column', cell),
]);

/** "Last Name field" and "First page link" are names; "the last Delete button" is a position. */
function isPosition({ text, hasQuotes }: Span): boolean {
  const isCapital = /^\p{Lu}/u.test(text.replace(/^the /i, ''));
  return (!isCapital || hasQuotes) && !/\b(first|last) name\b/i.test(text.replace(/["'“].*/, ''));
}

const MARKED = '[the|a|an] [(element|{role}) (with|having) [the|a]]';
const CSS = `(${MARKED} (css [selector]|selector)|[the|a|an] (element|{role}) matching)`;

const readAnyElement: Reader<Target> = oneOf([
  form(`${MARKED} (test id|test-id|testid|data-testid) {words}`, 'the element with test id "pay"', (s) => ({
    role: s.role,
    testId: s.words,
    quoted: true,
  })),
  form(`${CSS} {words}`, 'the element matching "#pay"', ({ role, words: css }, span) =>
    // A "selector" is also a dropdown.
    /^(the )?selector /i.test(span.text) && !looksLikeSelector(css) ? undefined : { role, css, quoted: true },
  ),
  form('[the|a] (search (box|field|bar|input)|searchbox)', 'the search box', (_, span) =>
    span.tokens.some((token) => token.key === 'search' && looksLiteral(token))
      ? { role: 'field', name: 'Search' }
      : { role: 'searchbox' },
  ),
  form('[the] (page|main) (heading|headline)', 'the page heading', () => ({ role: 'main heading' })),
  form('(the|a|an|[the] {nth}) {role}', 'the second checkbox', parts),
  form('[the] {nth} {name} [{role}]', 'the last Delete button', (s, span) =>
    isPosition(span) && (s.role || !endsInRole(span)) ? parts(s) : undefined,
  ),
  form(`[the|a|an] {role} (${CALLED} {name}|[:] {name:quoted})`, 'the button labelled Save', parts),
  form('[the|a|an] {name} {role}', 'the Save button', parts),
  form('[the] {role} {name}', 'the button Save', (s, span) => /^([Tt]he )?\p{Ll}+ \P{Ll}/u.test(span.text) && parts(s)),
  form('[the] ((text|element|label) {name:quoted}|{name:quoted} (text|element|label|icon))', 'the "Close" icon', parts),
  form('the {name} icon', 'the trash icon', ({ name }) => ({ role: 'button', ...name })),
  form('[the] {name}', 'Save', parts),
]);

const readParts: Reader<Target> = oneOf([
  form('{cell}|{row}', 'the "Lamp" row', (s) => s.cell ?? s.row),
  form(`{element} (${INSIDE}|for) {scope}`, 'Edit in the "Lamp" row', ({ element, scope }) => inside(element, scope)),
  form(`{target} (on|in) ${PAGE}`, 'Save on the page', ({ target }) => target),
  form('{element} (for|next to|beside) {key}', 'Edit next to Lamp', ({ element, key }, span) =>
    // In `the "Published" radio button for "Yes"`, either may be the group and the other the choice.
    element.role === 'radio' && span.has('for') ? undefined : { ...element, row: [key] },
  ),
  form('{element} (under [the] {name} [heading]|(in|inside|within) {name:quoted})', 'Edit under Billing', (s) =>
    inside(s.element, s.name),
  ),
  form('{container}|{element}', 'the Save button', (s) => s.container ?? s.element),
]);

function readElement(span: Span): Target | undefined {
  // These boxes are not fields.
  if (/\b(confirm|confirmation|alert|dialog|error|warning|info|summary) box$/i.test(span.text)) return undefined;
  return readAnyElement(span);
}

/** A part of the page that holds other things. */
export function readScope(span: Span): Target | undefined {
  const marked = span.read(readElement);
  return usesSelector(marked) ? marked : (span.read(readCell) ?? span.read(readRow) ?? span.read(readContainer));
}

/** Narrows a target to a scope. Declines when it has one already. */
export function inside(target: Target, scope: Target): Target | undefined {
  const { whole: _, ...place } = scope;
  const isPlace = scope.row !== undefined || scope.column !== undefined;
  if (target.within || (isPlace && target.row !== undefined)) return undefined;
  return merge<Target>({ ...target, whole: undefined }, isPlace ? place : { within: place });
}

/** Rows are looked for in tables anyway, so a plain "the table" narrows nothing. */
export const narrowing = (scope: Target | undefined): Target | undefined =>
  scope?.role === 'table' && !scope.name && !scope.nth ? undefined : scope;

export function readTarget(span: Span): Target | undefined {
  const target = readParts(span);
  if (!target || span.hasQuotes || target.name === span.text) return target;
  return { ...target, whole: span.text };
}

/** A target of one of these roles. */
export const withRole = (...roles: string[]) => refine(readTarget, (target) => hasRole(target, ...roles) && target);

/** Something to type into. */
export const readField = refine(readTarget, (target, span): Target | undefined => {
  if (hasRole(target, ...FIELDS) || (target.css ?? target.testId)) return target;
  // "Required fields" are several, and not named.
  if (/ (fields|inputs|boxes)$/.test(span.text)) return undefined;
  if (target.column && target.row !== undefined && !target.role) return { ...target, role: 'field' };
  if (target.name && hasRole(target, '', 'list')) return { ...target, role: 'field' };
  // "Image" and "Profile link" name fields too.
  const name = span.key(0) === 'the' ? undefined : span.read(readName);
  return name && target.row === undefined && !target.within ? { role: 'field', ...name } : undefined;
});
