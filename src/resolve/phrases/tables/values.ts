import type { Comparator } from '../../../program/check.ts';
import type { Op } from '../../../program/program.ts';
import { anyWords, readerOf, refine, vocabulary } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';
import { readAddress } from '../parts/addresses.ts';
import { type Literal, readExpected, readNumber } from '../parts/literals.ts';
import { hasRole } from '../parts/roles.ts';
import { attributeOf, check, countOf, readAttribute, type Subject, textOf, valueIn } from '../parts/subjects.ts';
import { narrowing, PAGE, readField, withRole } from '../parts/targets.ts';
import { type Mood, PERSON } from '../parts/verbs.ts';
import { INPUT_NOUNS } from '../parts/words.ts';
import { tableOf } from './table.ts';

/** A number, date or expression. */
function readQuantity(span: Span): Literal | undefined {
  if (/^[a-z]+$/i.test(span.text) && span.read(readNumber) !== undefined) return { value: String(readNumber(span)) };
  return /\d|\{\{/.test(span.word) ? span.read(readExpected) : undefined;
}

const nameIn = (span: Span): string | undefined => /^\{\{\s*([\p{L}_][\p{L}\p{N}_]*)\s*\}\}$/u.exec(span.text)?.[1];
const readSum = readerOf(
  {
    base: nameIn,
    operand: (span: Span) => (/^\p{Sc}?\d[\d.,]*$/u.test(span.text) ? span.text : nameIn(span)),
    sign: vocabulary({ '+|plus': '+', '-|minus': '-', times: '*' }),
    change: vocabulary({ 'more|greater|higher': '+', 'less|fewer|lower': '-' }),
  },
  '{base} {sign} {operand}|{operand} {sign:change} than {base}',
  (s) => ({ value: `{{${s.base} ${s.sign} ${s.operand}}}` }),
);

/** "Not Started" is likelier a status than a denial. */
const isStatus = (span: Span): boolean => /^Not \p{L}/u.test(span.text) && !!span.slice(1).read(readExpected);

const form = tableOf({
  expected: (span: Span) =>
    /^[/?#]\S*$/.test(span.text) && !span.hasQuotes ? { value: span.text } : readExpected(span),
  quantity: readQuantity,
  sum: readSum,
  location: refine(readAddress, (value) => ({ value })),
  status: refine(anyWords, (span) => isStatus(span) && { value: span.text, tentative: true }),
  attribute: readAttribute,
  input: refine(readField, valueIn),
  choice: refine(readField, (field) => ({ ...valueIn(field), chosen: true })),
  link: refine(withRole('link'), (target) => attributeOf(target, 'href')),
  titled: vocabulary({ titled: { read: 'title' }, headed: textOf({ role: 'heading' }) }),
  title: vocabulary({ '[the|a] title [of]': { read: 'title' } }),
});

type Said = { subject: Subject; expected: Literal; mood: Mood };

const isWholeRow = ({ read, target }: Subject): boolean =>
  read === 'text' && target?.row !== undefined && !(target.column ?? target.role ?? target.label);

function compare({ subject, expected, mood }: Said, is: Comparator) {
  const { read, target } = subject;
  const { value, plainWords } = expected;
  // A lone lower-case word after "is" may make a statement, such as "the order is created".
  const isLiteral = plainWords && !/\s/.test(value) && (read === 'url' || is !== 'equals');
  const tentative = isLiteral ? undefined : expected.tentative;
  // "Does not contain spaces" is about a kind of character.
  const isKind = !expected.quoted && /s$/i.test(value) && INPUT_NOUNS.has(value.toLowerCase());
  if (mood.not && (tentative || expected.structured || isKind)) return undefined;
  const isElement = read === 'text' && target?.role !== undefined && !target.role.endsWith('heading');
  if (is === 'equals' && plainWords && target && (isElement || /(ed|ing|ful|ble|ent)$/.test(value))) return undefined;
  // A row says more than the words that pick it out, so "the first row is not Lamp" could never fail.
  if (mood.not && is === 'equals' && value !== '' && isWholeRow(subject)) return undefined;
  if (read === 'count' && !/^\d+$|\{\{/.test(value)) return undefined;
  if (value === '') return is === 'equals' ? check(subject, 'empty', undefined, mood) : undefined;
  return { ...check(subject, is, value, mood), tentative };
}

const comparing = (is: Comparator) => (said: Said) => compare(said, is);
const equal = comparing('equals');

/** In "The Order Is Not Created" the capital marks no value, and what a button "is" is a state. */
function isDescribed({ subject, expected }: Said, { text }: Span): boolean {
  if (expected.quoted || subject.read !== 'text') return false;
  if (hasRole(subject.target, 'button', 'link', 'tab')) return !/\b(text|label)\b/i.test(text);
  return /\b(Is|IS|Not Be|NOT BE) (?:Not |NOT )?\p{L}+(ed|ED)$/u.test(text) && /\bnot\b/i.test(text);
}

/** A page need not be headed by its name, so a heading that differs decides nothing. */
export const isOnPage = (name: string): Op => ({
  ...check(textOf({ role: 'main heading' }), 'equals', name),
  tentative: true,
});

const ARRIVES = '({be} (on|at|(redirected|taken|sent|returned) [back] to)|{lands})';
const IS = '({be} [exactly|equal to|the same as]|{equals}) [:]';
const PATTERN = '[the] (pattern|regex|regexp|regular expression)';

export const VALUES = [
  form(
    `[${PERSON}] ${ARRIVES} the {words} (page|screen)|the {words} (page|screen) (opens|{be} (open|opened|shown|displayed))`,
    'I am on the "Sign-up" page',
    (s) => !s.words.startsWith('/') && isOnPage(s.words),
  ),
  form(
    `([${PERSON}|the (browser|page)] ${ARRIVES}|[the] (browser|page|app) {moves}) {expected:location}`,
    'I am redirected to /home',
    (s) => equal({ ...s, subject: { read: 'url' } }),
  ),
  form('[the] page ({be} {subject:titled}|{has} {subject:title}) {expected}', 'The page is headed "Orders"', equal),
  form('{subject} {be} (empty|blank|cleared)', 'The Name field is empty', (s, span) => {
    const { target } = s.subject;
    if (target?.role === 'table')
      return check(countOf({ role: 'row', within: narrowing(target) }), 'equals', '0', s.be);
    // "The cart is empty" is about what the cart holds, not about a value beside the word.
    const isLabel = target?.quoted || /^([Tt]he |(?!The ))\p{Lu}.* (empty|blank)$/u.test(span.text);
    return (isLabel || !target?.label) && equal({ ...s, expected: { value: '' } });
  }),
  form('{subject:input} {shows} [the|a] value [of] {expected}', 'The Name field has the value "Sam"', (s) => {
    const { target } = s.subject;
    const subject = target?.column ? textOf(target.name ? target : { ...target, role: undefined }) : s.subject;
    return compare({ ...s, subject }, s.mood.contains && s.mood.not ? 'contains' : 'equals');
  }),
  form(
    '{subject:choice} {has} {expected} selected|{expected} {be} (selected|chosen) (in|for|from) {subject:choice}',
    '"France" is selected in the Country dropdown',
    equal,
  ),
  form('{subject:input} {be} (set to|(filled|prefilled|pre-filled) with) {expected}', 'Size is set to "XL"', equal),
  form(
    '{target} {has} [the|a|an] ({attribute}|{name} attribute|attribute {name}) [of|set to|equal to|with [the] value] {expected}',
    'The Name field has the placeholder "Your name"',
    (s) => equal({ ...s, subject: attributeOf(s.target, s.attribute ?? s.name.name) }),
  ),
  form('{field} {shows} [the|an] error [message] {expected:quoted}', 'Email shows the error "Required"', (s) =>
    compare({ ...s, subject: textOf({ within: { ...s.field, role: 'field' } }) }, 'contains'),
  ),
  form('{subject:link} {leads} {expected:location}', 'The Help link points to /help', equal),
  form(
    `([${PERSON}] {sees}|${PAGE} {shows}|there {be}) {link} [that] (to|{leads}|(pointing|linking|leading) to) {address}`,
    'I should see a link "Terms" to "/terms"',
    ({ link, address }) => link.target?.name && check(link, 'equals', address),
  ),
  form(
    '{row} ({shows} {expected} (in|under) [the] {name} column|{has} (a|an) {name} of {expected})',
    'The "Lamp" row has 12 in the Stock column',
    ({ row, name, shows, ...s }) => {
      const subject = textOf({ ...row, column: name.name });
      return compare({ ...s, subject }, shows?.contains || shows?.not ? 'contains' : 'equals');
    },
  ),
  form('{subject} {be} between {expected:quantity} and {quantity}', 'The total is between 10 and 20', (s) =>
    s.mood.not ? undefined : [compare(s, 'at-least'), compare({ ...s, expected: s.quantity }, 'at-most')],
  ),
  form('{subject} ({be} [exactly|equal to]|{equals}) {expected:sum}', 'The total is {{before}} + 20', equal),
  form('{subject} {be} {bound} {expected:quantity}', 'The total is greater than 100', (s) => compare(s, s.bound)),
  form('{subject} {starts} {expected}', 'The title starts with "Order"', comparing('starts-with')),
  form('{subject} {ends} {expected}', 'The URL ends with /done', comparing('ends-with')),
  form(`{subject} {matches} ${PATTERN} {expected:quoted}`, 'The Code matches the pattern "^R"', comparing('matches')),
  form('{subject} {be} {expected:status}', 'The status is Not Started', (s, span) =>
    / (is|be) (still |now )?Not /.test(span.text) && !isDescribed(s, span) ? equal(s) : undefined,
  ),
  form(`{subject} ${IS} {expected:quantity}`, 'The balance is $0.00', equal),
  form(`{subject} ${IS} {expected}`, 'The status is Paid', (s, span) => !(s.be && isDescribed(s, span)) && equal(s)),
  form('{subject} (=|==) {expected}', 'URL = /home', (s) => ['url', 'title'].includes(s.subject.read) && equal(s)),
  form('{subject} ({has} [the] [exact] text|{shows} exactly) {expected}', 'The heading has the text "Orders"', (s) =>
    // "Exactly 2 rows" is a count.
    isWholeRow(s.subject) || (s.shows && s.expected.structured) ? undefined : equal(s),
  ),
  form('{subject} {shows} [:] [the text] {expected}', 'The URL contains /orders', (s, { text }) => {
    const { read, target } = s.subject;
    const { contains, vague, exact, not } = s.mood;
    if (/\bshows? up$/i.test(text) || (vague && s.expected.tentative)) return undefined;
    // A dropdown "contains" its options.
    if (target?.role === 'dropdown' && (contains || vague || /\blists?\b/i.test(text))) return undefined;
    // What a field does not "show" may be an error beside it.
    if (target?.role === 'field' && not && !contains) return undefined;
    if (exact && (target?.label || target?.column || target?.role?.endsWith('heading'))) return equal(s);
    // Shown text belongs to the presence table.
    return read !== 'text' && compare(s, read === 'value' && !contains ? 'equals' : 'contains');
  }),
];
