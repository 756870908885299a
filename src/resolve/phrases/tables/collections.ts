import type { ComputedCheck } from '../../../program/check.ts';
import type { Program } from '../../../program/program.ts';
import type { Target } from '../../../program/target.ts';
import { formsOf, vocabulary } from '../grammar/form.ts';
import { allOf } from '../grammar/list.ts';
import type { Span } from '../grammar/span.ts';
import { readExpected, readName, readNumber } from '../parts/literals.ts';
import { readCell, readContainer, readScope } from '../parts/targets.ts';
import { readBound } from '../parts/things.ts';
import { type Mood, readBe, readShows, verb } from '../parts/verbs.ts';

function readColumn(span: Span): Target | undefined {
  const cell = span.read(readCell);
  return cell?.row === undefined ? cell : undefined;
}

/** One value of a list. There is no trying it out, so it must be plainly literal. */
function readMember(span: Span): string | undefined {
  const literal = span.read(readExpected);
  return literal && !literal.tentative && literal.value.trim() ? literal.value : undefined;
}

function rowsOf(container: Target | undefined, role = container?.role === 'list' ? 'listitem' : 'row'): Target {
  return { role, within: container?.role === 'table' && !container.name && !container.nth ? undefined : container };
}

const form = formsOf<Program>()({
  column: readColumn,
  container: readContainer,
  scope: readScope,
  name: readName,
  member: readMember,
  later: readMember,
  members: allOf(readMember),
  number: readNumber,
  bound: readBound,
  be: readBe,
  shows: readShows,
  appears: verb('appear|come', 'appears|comes'),
  direction: vocabulary<Pick<ComputedCheck, 'is' | 'order'>>({
    '[in] ascending [order]': { is: 'ascending' },
    'alphabetically|in alphabetical order|[from] a to z|a-z': { is: 'ascending', order: 'alphabet' },
    '[from] (low to high|lowest to highest|oldest to newest)|(oldest|lowest) first': { is: 'ascending', order: 'size' },
    '[in] descending [order]': { is: 'descending' },
    'in reverse alphabetical order|[from] z to a|z-a': { is: 'descending', order: 'alphabet' },
    '[from] (high to low|highest to lowest|newest to oldest)|(newest|highest) first': {
      is: 'descending',
      order: 'size',
    },
  }),
});

const ROWS = '(every|each) row|all [the] rows';
const ORDER = 'in (this|that|the following) order|in order';

/** The negation of "every", "only" or an order has more than one reading. */
function affirmed(mood: Mood, check: Omit<Program[number] & { op: 'check' }, 'op' | 'read'>): Program | undefined {
  return mood.not ? undefined : [{ op: 'check', read: 'text', ...check, now: mood.now }];
}

/** The oldest has the highest age, but the lowest date. */
const isByAge = ({ text }: Span): boolean => /\bage\b.*\boldest\b/i.test(text);

export const COLLECTIONS = [
  form('{column} {be} [sorted|ordered] [,] {direction}', 'The Price column is sorted in ascending order', (s, span) =>
    isByAge(span) ? undefined : affirmed(s.be, { target: s.column, ...s.direction }),
  ),
  form(
    '({container}|[the] rows) {be} (sorted|ordered) by [the] {name} [column] [,] {direction}',
    'The table is sorted by Price, descending',
    (s, span) =>
      isByAge(span)
        ? undefined
        : affirmed(s.be, { target: { column: s.name.name, within: rowsOf(s.container).within }, ...s.direction }),
  ),
  form(
    `(${ROWS}) [(in|of) {container}] {shows} {member} (in|under) [the] {name} column`,
    'Every row has "Paid" in the Status column',
    (s) =>
      affirmed(s.shows, {
        target: { column: s.name.name, within: rowsOf(s.container).within },
        is: s.shows.contains ? 'contains' : 'equals',
        value: s.member,
        every: true,
      }),
  ),
  form(`(${ROWS}) [(in|of) {container}] {shows} {member}`, 'Every row contains "Paid"', (s) =>
    affirmed(s.shows, { target: rowsOf(s.container), is: 'contains', value: s.member, every: true }),
  ),
  form(
    '((every|each) (value|cell)|all [the] (values|cells)) (in|of) {column} ({be} [{bound}]|{shows}) {member}',
    'Every value in the Price column is less than 50',
    (s) =>
      affirmed(s.be ?? s.shows, {
        target: s.column,
        is: s.bound ?? (s.shows ? 'contains' : 'equals'),
        value: s.member,
        every: true,
      }),
  ),
  form('no row [(in|of) {container}] {shows} {member}', 'No row contains "Cancelled"', (s) =>
    s.shows.not
      ? undefined
      : [
          {
            op: 'check',
            read: 'state',
            target: { row: [s.member], within: s.container },
            is: 'equals',
            value: 'visible',
            not: true,
          },
        ],
  ),
  form(
    '({column}|{container}) ({shows} only|only {shows}) {members}',
    'The Name column contains only "Lamp" and "Desk"',
    (s) =>
      s.column || ['table', 'list'].includes(s.container.role ?? '')
        ? affirmed(s.shows, { target: s.column ?? rowsOf(s.container), is: 'only', value: s.members })
        : undefined,
  ),
  form(
    'only {members} {be} (listed [in {container}]|(shown|displayed) in {container})',
    'Only "SO-1" and "SO-4" are listed',
    (s) =>
      s.members.some((member) => /^\d+ /.test(member))
        ? undefined
        : affirmed(s.be, { target: rowsOf(s.container), is: 'only', value: s.members }),
  ),
  form(
    `({scope}|[the] page) {shows} ({members} [,] (${ORDER})|[,] (${ORDER}) [:|,] {members})|{members} ({appears}|{be} (shown|listed|displayed)) (${ORDER})`,
    'The Name column shows "Desk", "Lamp" in this order',
    (s) =>
      s.members.length > 1
        ? affirmed(s.shows ?? s.appears ?? s.be, { target: s.scope, is: 'in-order', value: s.members })
        : undefined,
  ),
  form(
    '{member} ({appears}|{be} (shown|listed|displayed)) before {later} [in {scope}]',
    '"Desk" appears before "Lamp"',
    (s) => affirmed(s.appears ?? s.be, { target: s.scope, is: 'in-order', value: [s.member, s.later] }),
  ),
  form(
    '{later} ({appears}|{be} (shown|listed|displayed)) after {member} [in {scope}]',
    '"Lamp" is listed after "Desk"',
    (s, span) =>
      // Unquoted, "after Save" may be a time.
      span.hasQuotes && !/after [^"'“‘]/.test(span.text)
        ? affirmed(s.appears ?? s.be, { target: s.scope, is: 'in-order', value: [s.member, s.later] })
        : undefined,
  ),
  form(
    '{container} {shows} [{bound}] {number} (item|items)|there {be} [{bound}] {number} (item|items) in {container}',
    'The list has 3 items',
    (s) => {
      const { not, now } = s.shows ?? s.be;
      return s.container.role === 'list'
        ? [
            {
              op: 'check',
              read: 'count',
              target: rowsOf(s.container),
              is: s.bound ?? 'equals',
              value: String(s.number),
              not,
              now,
            },
          ]
        : undefined;
    },
  ),
  form(
    '{container} {shows} no rows|there {be} no rows [in {container}]|no rows {be} (shown|displayed|listed) [in {container}]',
    'The table has no rows',
    (s) =>
      (s.shows ?? s.be).not
        ? undefined
        : [{ op: 'check', read: 'count', target: rowsOf(s.container, 'row'), is: 'equals', value: '0' }],
  ),
];
