import type { Comparator } from '../../../program/check.ts';
import type { Program } from '../../../program/program.ts';
import { firstOf, formsOf, vocabulary } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';
import { readAddress } from '../parts/addresses.ts';
import { type Literal, readExpected, readName, readNumber, readQuotation, readWords } from '../parts/literals.ts';
import { readSubject, type Subject } from '../parts/subjects.ts';
import { PAGE, readField, readRow, readTarget } from '../parts/targets.ts';
import { readBound } from '../parts/things.ts';
import { type Mood, PERSON, readBe, readHas, readSees, readShows, verb } from '../parts/verbs.ts';
import { INPUT_NOUNS } from '../parts/words.ts';

/** A number, date or expression. */
function readQuantity(span: Span): Literal | undefined {
  const number = span.length === 1 && /^[a-z]+$/i.test(span.text) ? readNumber(span) : undefined;
  if (number !== undefined) return { value: String(number) };
  const literal = span.length === 1 ? span.read(readExpected) : undefined;
  return literal && /\d|\{\{/.test(literal.value) ? literal : undefined;
}

const nameIn = (span: Span): string | undefined => /^\{\{\s*([\p{L}_][\p{L}\p{N}_]*)\s*\}\}$/u.exec(span.text)?.[1];
const sumForm = formsOf<Literal>()({
  base: nameIn,
  operand: (span: Span) => (/^\p{Sc}?\d[\d.,]*$/u.test(span.text) ? span.text : nameIn(span)),
  sign: vocabulary({ '+|plus': '+', '-|minus': '-', times: '*' }),
  change: vocabulary({ 'more|greater|higher': '+', 'less|fewer|lower': '-' }),
});
const SUMS = [
  sumForm('{base} {sign} {operand}|{operand} {change} than {base}', '{{before}} - 20', (s) => ({
    value: `{{${s.base} ${s.sign ?? s.change} ${s.operand}}}`,
  })),
];

function compare(subject: Subject, is: Comparator, expected: Literal, { not, now }: Mood): Program | undefined {
  const { read, target } = subject;
  // A lone lower-case word after "is" may make a statement, such as "the order is created".
  const isLiteral = expected.plainWords && !/\s/.test(expected.value) && (read === 'url' || is !== 'equals');
  const tentative = isLiteral ? undefined : expected.tentative;
  if (not && (tentative || expected.structured)) return undefined;
  // "Does not contain spaces" is about a kind of character.
  if (not && !expected.quoted && /s$/i.test(expected.value) && INPUT_NOUNS.has(expected.value.toLowerCase()))
    return undefined;
  const isElement = read === 'text' && target?.role !== undefined && !target.role.endsWith('heading');
  if (is === 'equals' && expected.plainWords && target && (isElement || /(ed|ing|ful|ble|ent)$/.test(expected.value)))
    return undefined;
  if (read === 'count' && !/^\d+$|\{\{/.test(expected.value)) return undefined;
  if (expected.value === '') return is === 'equals' ? [{ op: 'check', ...subject, is: 'empty', not, now }] : undefined;
  return [{ op: 'check', ...subject, is, value: expected.value, not, now, tentative }];
}

/** In "The Order Is Not Created" the capital marks no value, and what a button "is" is a state. */
function isDescribed({ read, target }: Subject, expected: Literal | undefined, span: Span): boolean {
  if (!expected || expected.quoted || read !== 'text') return false;
  if (['button', 'link', 'tab'].includes(target?.role ?? '')) return !/\b(text|label)\b/i.test(span.text);
  return /\b(Is|IS|Not Be|NOT BE) (?:Not |NOT )?\p{L}+(ed|ED)$/u.test(span.text) && /\bnot\b/i.test(span.text);
}

function readLocation(span: Span): Literal | undefined {
  const address = span.read(readAddress);
  return address === undefined ? undefined : { value: address };
}

const form = formsOf<Program>()({
  subject: readSubject,
  target: readTarget,
  field: readField,
  row: readRow,
  name: readName,
  expected: (span: Span) =>
    /^[/?#]\S*$/.test(span.text) && !span.hasQuotes ? { value: span.text } : readExpected(span),
  quantity: readQuantity,
  upper: readQuantity,
  sum: (span: Span) => firstOf(SUMS, span),
  quotation: readQuotation,
  words: readWords,
  location: readLocation,
  be: readBe,
  has: readHas,
  sees: readSees,
  shows: readShows,
  bound: readBound,
  equals: verb('equal|change to', 'equals|changes to'),
  starts: verb('(start|begin) with', '(starts|begins) with'),
  ends: verb('end (with|in)', 'ends (with|in)'),
  matches: verb('match', 'matches'),
  lands: verb('(land|end up|arrive) (on|at)', '(lands|ends up|arrives) (on|at)'),
  moves: verb('(navigate|redirect) to', '(navigates|redirects) to'),
  leads: verb('(point|link|lead|go) to', '(points|links|leads|goes) to'),
  attribute: vocabulary({
    'placeholder [text]': 'placeholder',
    href: 'href',
    'alt text': 'alt',
    'maxlength|(max|maximum) length': 'maxlength',
  }),
});

/** A page need not be headed by its name, so a heading that differs decides nothing. */
export const isOnPage = (name: string): Program => [
  { op: 'check', read: 'text', target: { role: 'main heading' }, is: 'equals', value: name, tentative: true },
];

export const VALUES = [
  form(
    `[${PERSON}] ({be} (on|at|(redirected|taken|sent|returned) [back] to)|{lands}) the {words} (page|screen)
      |the {words} (page|screen) (opens|{be} (open|opened|shown|displayed))`,
    'I am on the "Sign-up" page',
    (s) => ((s.be ?? s.lands)?.not || s.words.startsWith('/') ? undefined : isOnPage(s.words)),
  ),
  form(
    `[${PERSON}|the (browser|page)] ({be} (on|at|(redirected|taken|sent|returned) [back] to)|{lands}) {location}`,
    'I am redirected to /home',
    (s) => compare({ read: 'url' }, 'equals', s.location, s.be ?? s.lands),
  ),
  form('[the] (browser|page|app) {moves} {location}', 'The page redirects to /home', (s) =>
    compare({ read: 'url' }, 'equals', s.location, s.moves),
  ),
  form(
    '[the] page {be} titled {expected}|[the] page {has} [the|a] title [of] {expected}',
    'The page has the title "Shop"',
    (s) => compare({ read: 'title' }, 'equals', s.expected, s.be ?? s.has),
  ),
  form('[the] page {be} headed {expected}', 'The page is headed "Orders"', (s) =>
    compare({ read: 'text', target: { role: 'heading' } }, 'equals', s.expected, s.be),
  ),
  form('{subject} {be} (empty|blank|cleared)', 'The Name field is empty', ({ subject, be }, span) => {
    if (subject.target?.role === 'table') {
      const within = subject.target.name ? subject.target : undefined;
      return compare({ read: 'count', target: { role: 'row', within } }, 'equals', { value: '0' }, be);
    }
    // "The cart is empty" is about what the cart holds, not about a value beside the word.
    if (
      subject.target?.label &&
      !subject.target.quoted &&
      !/^(the )?\p{Lu}.* (empty|blank)$/u.test(span.text.replace(/^The/, 'the'))
    )
      return undefined;
    return compare(subject, 'equals', { value: '' }, be);
  }),
  form('{field} ({has}|{shows}) [the|a] value [of] {expected}', 'The Name field has the value "Sam"', (s) =>
    compare(
      {
        read: s.field.column ? 'text' : 'value',
        target: s.field.column && !s.field.name ? { ...s.field, role: undefined } : s.field,
      },
      s.shows?.contains && s.shows.not ? 'contains' : 'equals',
      s.expected,
      s.has ?? s.shows,
    ),
  ),
  form(
    '{field} {has} {expected} selected|{expected} {be} (selected|chosen) (in|for|from) {field}',
    '"France" is selected in the Country dropdown',
    (s) =>
      compare({ read: 'value', target: s.field }, 'equals', s.expected, s.has ?? s.be)?.map((op) => ({
        ...op,
        chosen: true,
      })),
  ),
  form(
    '{field} {be} (set to|filled with|prefilled with|pre-filled with) {expected}',
    'Country is set to "France"',
    (s) => compare({ read: 'value', target: s.field }, 'equals', s.expected, s.be),
  ),
  form(
    '{target} {has} [the|a|an] ({attribute}|{name} attribute|attribute {name}) [of|set to|equal to|with [the] value] {expected}',
    'The Name field has the placeholder "Your name"',
    (s) =>
      compare({ read: 'attribute', name: s.attribute ?? s.name.name, target: s.target }, 'equals', s.expected, s.has),
  ),
  form(
    '{field} ({shows}|{has}) [the|an] error [message] {quotation}',
    'The Email field shows the error "Required"',
    (s) =>
      compare(
        { read: 'text', target: { within: { ...s.field, role: 'field' } } },
        'contains',
        { value: s.quotation, quoted: true },
        s.shows ?? s.has,
      ),
  ),
  form('{target} {leads} {location}', 'The Help link points to /help', (s) =>
    s.target.role === 'link'
      ? compare({ read: 'attribute', name: 'href', target: s.target }, 'equals', s.location, s.leads)
      : undefined,
  ),
  form(
    `([${PERSON}] {sees}|${PAGE} {shows}|there {be}) {target} [that] (to|{leads}|(pointing|linking|leading) to) {location}`,
    'I should see a link "Terms" to "/terms"',
    (s) =>
      s.target.role === 'link' && s.target.name && !(s.sees ?? s.shows ?? s.be).not && !s.leads?.not
        ? compare({ read: 'attribute', name: 'href', target: s.target }, 'equals', s.location, {})
        : undefined,
  ),
  form('{row} {shows} {expected} (in|under) [the] {name} column', 'The "Lamp" row has 12 in the Stock column', (s) =>
    compare(
      { read: 'text', target: { ...s.row, column: s.name.name } },
      s.shows.contains || s.shows.not ? 'contains' : 'equals',
      s.expected,
      s.shows,
    ),
  ),
  form('{row} {has} (a|an) {name} of {expected}', 'The "Lamp" row has a Stock of 12', (s) =>
    compare({ read: 'text', target: { ...s.row, column: s.name.name } }, 'equals', s.expected, s.has),
  ),
  form('{subject} {be} between {quantity} and {upper}', 'The total is between 10 and 20', (s) => {
    const [low, high] = [
      compare(s.subject, 'at-least', s.quantity, s.be),
      compare(s.subject, 'at-most', s.upper, s.be),
    ];
    return low && high && !s.be.not ? [...low, ...high] : undefined;
  }),
  form('{subject} ({be} [exactly|equal to]|{equals}) {sum}', 'The balance is 20 less than {{before}}', (s) =>
    compare(s.subject, 'equals', s.sum, s.be ?? s.equals),
  ),
  form('{subject} {be} {bound} {quantity}', 'The total is greater than 100', (s) =>
    compare(s.subject, s.bound, s.quantity, s.be),
  ),
  form('{subject} {starts} {expected}', 'The title starts with "Order"', (s) =>
    compare(s.subject, 'starts-with', s.expected, s.starts),
  ),
  form('{subject} {ends} {expected}', 'The URL ends with /done', (s) =>
    compare(s.subject, 'ends-with', s.expected, s.ends),
  ),
  form(
    '{subject} {matches} [the] (pattern|regex|regexp|regular expression) {quotation}',
    'The Reference matches the pattern "^R-\\d+$"',
    (s) => compare(s.subject, 'matches', { value: s.quotation }, s.matches),
  ),
  form(
    '{subject} ({be} [exactly|equal to|the same as]|{equals}) [:] ({quantity}|{expected})',
    'The balance is $0.00',
    (s, span) => {
      if (s.be && isDescribed(s.subject, s.expected, span)) return undefined;
      // "Not Started" is likelier a status than a denial.
      const [, status] =
        (s.expected?.quoted ? undefined : /\b(?:is|be) (?:still |now )?(Not \p{L}.*)$/u.exec(span.text)) ?? [];
      if (status) return compare(s.subject, 'equals', { value: status, tentative: true }, { now: s.be?.now });
      return compare(s.subject, 'equals', s.quantity ?? s.expected, s.be ?? s.equals);
    },
  ),
  form('{subject} (=|==) {expected}', 'URL = /home', (s) =>
    s.subject.read === 'url' || s.subject.read === 'title' ? compare(s.subject, 'equals', s.expected, {}) : undefined,
  ),
  form('{subject} ({has} [the] [exact] text|{shows} exactly) {expected}', 'The heading has the text "Orders"', (s) =>
    // "Exactly 2 rows" is a count.
    (s.subject.target?.row !== undefined && !s.subject.target.column) || (s.shows && s.expected.structured)
      ? undefined
      : compare(s.subject, 'equals', s.expected, s.has ?? s.shows),
  ),
  form(
    '{subject} {shows} [:] [the text] {expected}',
    'The URL contains /orders',
    ({ subject, shows, expected }, span) => {
      const { read, target } = subject;
      if (/\bshows? up$/i.test(span.text)) return undefined;
      // A dropdown "contains" its options, and shown text belongs to the presence table.
      if (target?.role === 'dropdown' && (shows.contains || shows.vague || /\blists?\b/i.test(span.text)))
        return undefined;
      // What a field does not "show" may be an error beside it.
      if (target?.role === 'field' && shows.not && !shows.contains) return undefined;
      const isWhole = shows.exact && (target?.label || target?.column || target?.role?.endsWith('heading'));
      if ((read === 'text' && !isWhole) || (shows.vague && expected.tentative)) return undefined;
      return compare(
        subject,
        isWhole || (read === 'value' && !shows.contains) ? 'equals' : 'contains',
        expected,
        shows,
      );
    },
  ),
];
