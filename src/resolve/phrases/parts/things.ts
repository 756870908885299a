import type { Comparator, ComputedCheck } from '../../../program/check.ts';
import type { Target } from '../../../program/target.ts';
import { firstOf, formsOf, vocabulary } from '../grammar/form.ts';
import { type List, listOf } from '../grammar/list.ts';
import type { Span } from '../grammar/span.ts';
import { type Literal, looksLiteral, readName, readNumber, readText } from './literals.ts';
import { isFieldRole, readPluralRole } from './roles.ts';
import { looksLikeSelector, wordsOrSelector } from './selectors.ts';
import { inside, readTarget } from './targets.ts';
import type { Mood } from './verbs.ts';
import { ELEMENT_NOUNS, LINKS, STRUCTURE } from './words.ts';

/** What can be said to be on a page: a text, an element, or a number of elements. */
type Thing = { text: Literal } | { element: Target } | { counted: Target; is: Comparator; count: number };
export interface Things extends List<Thing> {
  /** The unquoted list as one text. */
  unsplit?: Literal;
}

export const readBound = vocabulary<Comparator>({
  'exactly|only|just': 'equals',
  'at least|no (fewer|less) than|a minimum of|(greater|more) than or equal to|>=': 'at-least',
  'at most|no more than|up to|a maximum of|less than or equal to|<=': 'at-most',
  '(more|greater|higher|larger|later) than|over|above|>': 'greater',
  '(fewer|less|lower|smaller|earlier) than|under|below|<': 'less',
});

const form = formsOf<Thing>()({
  bound: readBound,
  number: readNumber,
  role: readPluralRole,
  name: readName,
  target: readTarget,
  text: readText,
});
const THINGS = [
  form(
    '[{bound}] {number} [{name}] {role}',
    'at least 3 "Edit" links',
    ({ bound = 'equals', number, name, role }, span) => {
      // `Only 2 "Paid" rows` may deny all other rows.
      if (name && role === 'row' && /^(only|just)$/.test(span.key(0))) return undefined;
      if (!Number.isInteger(number) || (name && !name.quoted && (role === 'row' || !/^\p{Lu}\S*$/u.test(name.name))))
        return undefined;
      return { counted: name && role === 'row' ? { row: [name.name] } : { role, ...name }, is: bound, count: number };
    },
  ),
  form('{target}', 'the Save button', ({ target }, span) => {
    if (target.css ?? target.testId) return { element: target };
    if (target.quoted && !target.role && /\belement\b/i.test(span.text) && looksLikeSelector(target.name ?? ''))
      return { element: target };
    if (target.column && target.row === undefined)
      return { element: { role: 'columnheader', name: target.column, within: target.within } };
    if (target.column || (!target.role && (target.name || target.row === undefined))) return undefined;
    // "Shopping List" is a text, and "the login form" a description.
    const last = span.tokens.at(-1);
    if (!span.hasQuotes && last && looksLiteral(last) && !/^(the|an?)$/.test(span.key(0))) return undefined;
    return target.name && !target.quoted && !NAMED_ROLES.includes(target.role ?? '') ? undefined : { element: target };
  }),
  form('{text}', '"Saved"', ({ text }) => ({ text })),
];
const NAMED_ROLES =
  'button link tab option menuitem checkbox radio switch slider field dropdown heading columnheader'.split(' ');

function readThing(span: Span): Thing | undefined {
  return firstOf(THINGS, span);
}

const readList = listOf(readThing);
const readNames = listOf(readName);

/** `the Save and Cancel buttons` */
function readSharedRole(span: Span): Things | undefined {
  for (const size of [2, 1]) {
    const role =
      span.length > size + 2 && span.key(-1).endsWith('s') && span.slice(span.length - size).read(readPluralRole);
    const names = role && span.slice(span.key(0) === 'the' ? 1 : 0, span.length - size).read(readNames);
    if (
      !names ||
      names.items.length < 2 ||
      !names.items.every(
        ({ name, quoted }) => quoted || (/^\p{Lu}/u.test(name) && !ELEMENT_NOUNS.has(name.split(' ').at(-1) ?? '')),
      )
    )
      continue;
    return {
      ...names,
      items: names.items.map((name) => ({ element: role === 'row' ? { row: [name.name] } : { role, ...name } })),
    };
  }
  return undefined;
}

/** In "Edit and Delete in the Lamp row" the place may be that of both, or of the last. */
export function leavesPlaceOpen(targets: Target[]): boolean {
  const isPlaced = ({ name, row, within }: Target): boolean =>
    within !== undefined || (name !== undefined && row !== undefined);
  const last = targets.at(-1);
  return (
    last !== undefined && isPlaced(last) && targets.some((target) => !isPlaced(target) && target.row === undefined)
  );
}

export function readThings(span: Span): Things | undefined {
  const shared = readSharedRole(span);
  if (shared) return shared;
  const list = span.read(readList);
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
export function checksOf(things: Things, mood: Mood, scope?: Target): ComputedCheck[] | undefined {
  let { items } = things;
  if (items.length > 1 && (mood.not ? things.joiner !== 'or' : things.joiner === 'or')) return undefined;
  if (things.unsplit && !mood.not && !mood.plural && items.length === 2) items = [{ text: things.unsplit }];
  const checks = items.map((thing) => {
    if ('text' in thing) return textCheck(thing.text, items.length > 1 ? { ...mood, plural: false } : mood, scope);
    const found = 'element' in thing ? thing.element : thing.counted;
    const isOnlyTable = 'counted' in thing && scope?.role === 'table' && !scope.name && !scope.nth;
    if (scope && (isFieldRole(scope.role) || scope.label)) return undefined;
    const target = scope && !isOnlyTable ? inside(found, scope) : found;
    if (!target) return undefined;
    if ('element' in thing) return mood.plural && items.length === 1 ? undefined : elementCheck(target, mood);
    return {
      op: 'check',
      read: 'count',
      target,
      is: thing.is,
      value: String(thing.count),
      not: mood.not,
      now: mood.now,
    } as const;
  });
  return checks.every((check) => check !== undefined) ? checks : undefined;
}

function textCheck(
  text: Literal,
  { not, now, plural, contains, vague }: Mood,
  target?: Target,
): ComputedCheck | undefined {
  if (
    !text.quoted &&
    ((not && text.structured && !text.linked) || (plural && (not || text.tentative || /s$/.test(text.value))))
  )
    return undefined;
  if (vague && text.plainWords) return undefined;
  // To see "3 options" on a page is to count them.
  if (text.isTally && !target && !contains) return undefined;
  if (text.quoted && !text.isMessage && !target && looksLikeSelector(text.value)) {
    // A heading may have the id "pricing" on a page that fails to show "#pricing".
    if (not || !/^#[a-z]+$/.test(text.value)) return elementCheck(wordsOrSelector(text.value), { not, now });
    return { op: 'check', read: 'text', is: 'contains', value: text.value, now, tentative: true };
  }
  if (text.isMessage && !not && !target)
    return { op: 'check', read: 'text', target: { role: 'message' }, is: 'contains', value: text.value, now };
  const isPlainWord = contains && text.plainWords && !((not || target?.label) && /\s|s$/.test(text.value));
  const tentative = (not && (text.linked || text.padded)) || (isPlainWord ? undefined : text.tentative);
  return { op: 'check', read: 'text', target, is: 'contains', value: text.value, not, now, tentative };
}

function elementCheck(element: Target, { not, now }: Mood): ComputedCheck | undefined {
  // People call any link or button a menu item.
  const target = element.name && element.role === 'menuitem' ? { ...element, role: undefined } : element;
  const { name, quoted, row, whole } = target;
  const unquoted = [...(name && !quoted ? [name] : []), ...(whole && Array.isArray(row) ? row : [])];
  const isStructure = (word: string) => STRUCTURE.has(word) || LINKS.has(word);
  // "Sign in" ends in such a word and is still a plain name.
  if (not && unquoted.some((text) => text.toLowerCase().split(/\s+/).slice(0, -1).some(isStructure))) return undefined;
  const tentative = unquoted.some((text) => /^\p{Ll}/u.test(text)) || undefined;
  return { op: 'check', read: 'state', target, is: 'equals', value: 'visible', not, now, tentative };
}
