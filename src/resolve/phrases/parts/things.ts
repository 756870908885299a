import type { Comparator, ComputedCheck } from '../../../program/check.ts';
import type { Target } from '../../../program/target.ts';
import { formsOf, oneOf, readerOf, vocabulary } from '../grammar/form.ts';
import { type List, listOf } from '../grammar/list.ts';
import type { Span } from '../grammar/span.ts';
import { type Literal, looksNamed, readName, readNumber, readText } from './literals.ts';
import { FIELDS, hasRole, readPluralRole } from './roles.ts';
import { looksLikeSelector, wordsOrSelector } from './selectors.ts';
import { check, countOf, stateCheck, textOf } from './subjects.ts';
import { inside, narrowing, readTarget } from './targets.ts';
import type { Mood } from './verbs.ts';
import { ELEMENT_NOUNS, LINKS, STRUCTURE } from './words.ts';

/** What can be said to be on a page: a text, an element, or a number of elements. */
type Thing = { text: Literal } | { element: Target } | { counted: Target; is: Comparator; count: number };
export interface Things extends List<Thing> {
  /** The unquoted list as one text. */
  unsplit?: Literal;
}

export const readBound = vocabulary({
  'exactly|only|just': 'equals',
  'at least|no (fewer|less) than|a minimum of|(greater|more) than or equal to|>=|≥': 'at-least',
  'at most|no more than|up to|a maximum of|less than or equal to|<=|≤': 'at-most',
  '(more|greater|higher|larger|later) than|over|above|>': 'greater',
  '(fewer|less|lower|smaller|earlier|faster) than|under|below|<': 'less',
});

const NAMED_ROLES =
  'button link tab option menuitem checkbox radio switch slider field dropdown heading columnheader'.split(' ');

const named = (role: string, name?: { name: string }): Target =>
  name && role === 'row' ? { row: [name.name] } : { role, ...name };

/** A column by itself stands for its header. */
export const withHeader = (target: Target): Target =>
  target.column && target.row === undefined && !target.name && !target.role
    ? { ...target, role: 'columnheader', name: target.column, column: undefined }
    : target;

/** People call any link or button a menu item. */
export const withoutMenuRole = (target: Target): Target =>
  target.name && target.role === 'menuitem' ? { ...target, role: undefined } : target;

const slots = { bound: readBound, number: readNumber, role: readPluralRole, name: readName, names: listOf(readName) };
const form = formsOf<Thing>()({ ...slots, target: readTarget, text: readText });
const readThing = oneOf([
  form('[{bound}] {number} [{name}] {role}', 'at least 3 "Edit" links', ({ bound, number, name, role }, span) => {
    // `Only 2 "Paid" rows` may deny all other rows.
    if (name && role === 'row' && (!name.quoted || /^(only|just)$/.test(span.key(0)))) return undefined;
    if (!Number.isInteger(number) || (name && !name.quoted && !/^\p{Lu}\S*$/u.test(name.name))) return undefined;
    return { counted: named(role, name), is: bound ?? 'equals', count: number };
  }),
  form('{target}', 'the Save button', ({ target }, span) => {
    if (target.css ?? target.testId) return { element: target };
    if (target.quoted && !target.role && /\belement\b/i.test(span.text) && looksLikeSelector(target.name ?? ''))
      return { element: target };
    if (withHeader(target) !== target) return { element: { ...withHeader(target), whole: undefined } };
    if (target.column && target.row !== undefined) return undefined;
    if (!target.role && (target.name || target.row === undefined)) return undefined;
    // "Shopping List" is a text, and "the login form" a description.
    if (!span.hasQuotes && looksNamed(span.slice(-1)) && !/^(the|an?)$/.test(span.key(0))) return undefined;
    return (!target.name || target.quoted || hasRole(target, ...NAMED_ROLES)) && { element: target };
  }),
  form('{text}', '"Saved"', ({ text }) => ({ text })),
]);
const readList = listOf(readThing);

/** `the Save and Cancel buttons` */
const readSharedRole = readerOf(slots, '[the] {names} {role}', ({ names, role }, span) => {
  const areNames = names.items.every(
    ({ name, quoted }) => quoted || (/^\p{Lu}/u.test(name) && !ELEMENT_NOUNS.has(name.split(' ').at(-1) ?? '')),
  );
  const items = names.items.map((name) => ({ element: named(role, name) }));
  return areNames && items.length > 1 && span.key(-1).endsWith('s') && { ...names, items };
});

/** In "Edit and Delete in the Lamp row" the place may be that of both, or of the last. */
export function leavesPlaceOpen(targets: Target[]): boolean {
  const isPlaced = ({ name, row, within }: Target): boolean =>
    within !== undefined || (name !== undefined && row !== undefined);
  return targets.slice(-1).some(isPlaced) && targets.some((target) => !isPlaced(target) && target.row === undefined);
}

export function readThings(span: Span): Things | undefined {
  const list: Things | undefined = readSharedRole(span) ?? span.read(readList);
  if (!list || list.items.length === 1) return list;
  if (leavesPlaceOpen(list.items.flatMap((item) => ('element' in item ? item.element : [])))) return undefined;
  const loose = list.items.filter((item) => 'text' in item && !item.text.quoted);
  if (loose.length === 0) return list;
  // "Terms and Conditions" may be one text, and `"A" and more` is no list of texts.
  if (loose.some((item) => 'text' in item && item.text.tentative) || loose.length < list.items.length) {
    const text = span.read(readText);
    return text && { items: [{ text }] };
  }
  return { ...list, unsplit: span.read(readText) };
}

/** The checks that these things are, or are not, in a scope or on the page. */
export function checksOf(things: Things, mood: Mood, scope?: Target): (ComputedCheck | undefined)[] | undefined {
  let { items } = things;
  if (items.length > 1 && (mood.not ? things.joiner !== 'or' : things.joiner === 'or')) return undefined;
  if (things.unsplit && !mood.not && !mood.plural && items.length === 2) items = [{ text: things.unsplit }];
  const eachMood = items.length > 1 ? { ...mood, plural: false } : mood;
  return items.map((thing) => {
    if ('text' in thing) return textCheck(thing.text, eachMood, scope);
    if (scope && (hasRole(scope, ...FIELDS) || scope.label)) return undefined;
    const [found, place] = 'element' in thing ? [thing.element, scope] : [thing.counted, narrowing(scope)];
    const target = place ? inside(found, place) : found;
    if ('counted' in thing) return target && check(countOf(target), thing.is, String(thing.count), mood);
    return target && !eachMood.plural ? elementCheck(target, mood) : undefined;
  });
}

export function textCheck(text: Literal, mood: Mood, target?: Target): ComputedCheck | undefined {
  const { not, plural, contains, vague } = mood;
  if (not && text.structured && !text.linked) return undefined;
  if (plural && !text.quoted && (not || text.tentative || /s$/.test(text.value))) return undefined;
  if (vague && text.plainWords) return undefined;
  // To see "3 options" on a page is to count them.
  if (text.isTally && !target && !contains) return undefined;
  const mayBeSelector = text.quoted && !text.isMessage && !target && looksLikeSelector(text.value);
  // A heading may have the id "pricing" on a page that fails to show "#pricing".
  if (mayBeSelector && (not || !/^#[a-z]+$/.test(text.value))) return elementCheck(wordsOrSelector(text.value), mood);
  const isPlainWord = contains && text.plainWords && !((not || target?.label) && /\s|s$/.test(text.value));
  const tentative = mayBeSelector || (not && (text.linked || text.padded)) || (!isPlainWord && text.tentative);
  const place = target ?? (text.isMessage && !not ? { role: 'message' } : undefined);
  return { ...check(textOf(place), 'contains', text.value, mood), tentative: tentative || undefined };
}

function elementCheck(target: Target, mood: Mood): ComputedCheck | undefined {
  const { name, quoted, row, whole } = target;
  const unquoted = [...(name && !quoted ? [name] : []), ...(whole && Array.isArray(row) ? row : [])];
  // "Sign in" ends in such a word and is still a plain name.
  const inner = unquoted.flatMap((text) => text.toLowerCase().split(/\s+/).slice(0, -1));
  if (mood.not && inner.some((word) => STRUCTURE.has(word) || LINKS.has(word))) return undefined;
  const tentative = unquoted.some((text) => /^\p{Ll}/u.test(text)) || undefined;
  return { ...stateCheck(withoutMenuRole(target), 'visible', mood), tentative };
}
