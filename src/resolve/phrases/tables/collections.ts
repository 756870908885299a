import type { ComputedCheck } from '../../../program/check.ts';
import type { Target } from '../../../program/target.ts';
import { refine, vocabulary } from '../grammar/form.ts';
import { allOf } from '../grammar/list.ts';
import { readExpected } from '../parts/literals.ts';
import { hasRole } from '../parts/roles.ts';
import { check, countOf, stateCheck } from '../parts/subjects.ts';
import { narrowing, readCell } from '../parts/targets.ts';
import type { Mood } from '../parts/verbs.ts';
import { type Built, type Read, tableOf } from './table.ts';

/** One value of a list. There is no trying it out, so it must be plainly literal. */
const readMember = refine(readExpected, ({ value, tentative }) => !tentative && value.trim() !== '' && value);

const slots = {
  column: refine(readCell, (cell) => cell.row === undefined && cell),
  member: readMember,
  next: readMember,
  members: allOf(readMember),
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
};
const form = tableOf(slots);
type Said = Read<typeof slots>;

/** The column that a form has read, or else the entries of its table or list. */
function entriesOf({ column, name, container }: Partial<Said>): Target {
  const within = narrowing(container);
  if (name) return { column: name.name, within };
  return column ?? { role: within?.role === 'list' ? 'listitem' : 'row', within };
}

/** It keeps no "not", so a denial is declined: that of "every", "only" or an order has more than one reading. */
function affirmed({ now }: Mood, fields: Omit<ComputedCheck, 'op' | 'read'>): Built {
  return { op: 'check', read: 'text', ...fields, now };
}

const every = (s: Said, is: string): Built =>
  affirmed(s.mood, { target: entriesOf(s), is, value: s.member, every: true });
const only = (s: Said): Built => affirmed(s.mood, { target: entriesOf(s), is: 'only', value: s.members });
const inOrder = (s: Said): Built =>
  affirmed(s.mood, { target: s.scope, is: 'in-order', value: s.members ?? [s.member, s.next] });

const EVERY_ROW = '((every|each) row|all [the] rows) [(in|of) {container}] {shows} {member}';
const ORDER = '(in (this|that|the following) order|in order)';
const COMES = '({comes}|{be} (shown|listed|displayed))';

export const COLLECTIONS = [
  form(
    '({column} {be} [sorted|ordered]|({container}|[the] rows) {be} (sorted|ordered) by [the] {name} [column]) [,] {direction}',
    'The Price column is sorted in ascending order',
    // The oldest has the highest age, but the lowest date.
    (s, span) => !/\bage\b.*\boldest\b/i.test(span.text) && affirmed(s.mood, { target: entriesOf(s), ...s.direction }),
  ),
  form(`${EVERY_ROW} (in|under) [the] {name} column`, 'Every row has "Paid" in the Status column', (s) =>
    every(s, s.mood.contains ? 'contains' : 'equals'),
  ),
  form(EVERY_ROW, 'Every row contains "Paid"', (s) => every(s, 'contains')),
  form(
    '((every|each) (value|cell)|all [the] (values|cells)) (in|of) {column} ({be} [{bound}]|{shows}) {member}',
    'Every value in the Price column is less than 50',
    (s) => every(s, s.bound ?? (s.shows && !s.shows.exact ? 'contains' : 'equals')),
  ),
  form('{no} row [(in|of) {container}] {shows} {member}', 'No row contains "Cancelled"', (s) =>
    stateCheck({ row: [s.member], within: s.container }, 'visible', s.mood),
  ),
  form(
    '({column}|{container}) ({shows} only|only {shows}) {members}',
    'The Name column contains only "Lamp" and "Desk"',
    (s) => (s.column || hasRole(s.container, 'table', 'list')) && only(s),
  ),
  form(
    'only {members} {be} (listed [in {container}]|(shown|displayed) in {container})',
    'Only "SO-1" and "SO-4" are listed',
    (s) => !s.members.some((member) => /^\d+ /.test(member)) && only(s),
  ),
  form(
    `({scope}|[the] page) {shows} ({members} [,] ${ORDER}|[,] ${ORDER} [:|,] {members})|{members} ${COMES} ${ORDER}`,
    'The Name column shows "Desk", "Lamp" in this order',
    (s) => s.members.length > 1 && inOrder(s),
  ),
  form(`{member} ${COMES} before {next} [in {scope}]`, '"Desk" appears before "Lamp"', inOrder),
  form(`{next} ${COMES} after {member} [in {scope}]`, '"Lamp" is listed after "Desk"', (s, span) =>
    // Unquoted, "after Save" may be a time.
    span.hasQuotes && !/after [^"'“‘]/.test(span.text) ? inOrder(s) : undefined,
  ),
  form(
    '{container} {shows} [{bound}] {number} (item|items)|there {be} [{bound}] {number} (item|items) in {container}',
    'The list has 3 items',
    (s) => s.container.role === 'list' && check(countOf(entriesOf(s)), s.bound ?? 'equals', String(s.number), s.mood),
  ),
  form(
    '{container} {shows} no rows|(there {be} no rows|no rows {be} (shown|displayed|listed)) [in {container}]',
    'The table has no rows',
    (s) => check(countOf({ ...entriesOf(s), role: 'row' }), 'equals', '0'),
  ),
];
