import { isCheck, type Op, type OpOf, type Program } from '../../program/program.ts';
import type { Target } from '../../program/target.ts';
import { anyWords, oneOf, readerOf } from './grammar/form.ts';
import type { Span } from './grammar/span.ts';
import { inside } from './parts/targets.ts';
import { checksOf, type Things } from './parts/things.ts';
import { PERSON } from './parts/verbs.ts';
import { ACTIONS, CHECKS } from './tables/index.ts';
import { CLIPPED } from './tables/presence.ts';
import { type Built, programOf, tableOf } from './tables/table.ts';

/** The check itself reads from the line that one page of a list is meant. */
const readOnPage = readerOf({ check: oneOf(CHECKS) }, '{check} on this page', (s) => s.check);

const form = tableOf({
  action: oneOf(ACTIONS),
  statement: oneOf([readOnPage, ...CHECKS]),
  clipped: oneOf(CLIPPED),
  clause: (span: Span) => span.read(readAction) ?? span.read(readCheck),
  rest: anyWords,
});

const ASIDE = '(also|now|first|next|finally|lastly|afterwards|after that)';
const DOER = `[please|${ASIDE}] [,] [${PERSON} [then|also|now|should|must|will|have|has]]`;
const VERIFY = '(verify~|check~|assert~|ensure~|confirm~|validate~|(make~|be) sure|expect~)';
const THERE = '(present|shown|visible|displayed|there|available)';
const SHOWS_UP = `(is ${THERE}|appears|exists|shows up)`;
const LIMIT = '[(up to|at most|for up to|within) {duration}]';

const isOneOf = <Name extends Op['op']>(op: Op, ...names: Name[]): op is OpOf<Name> =>
  names.some((name) => name === op.op);

export function waiting(program: Program | undefined, wait: number | true = true): Program | undefined {
  if (!wait) return undefined;
  return program?.map((op) => (isOneOf(op, 'check', 'request', 'download', 'email') ? { ...op, wait } : op));
}

/** A statement with the time limit that it may have. "Is not shown within 5 s" may mean that it goes, or never comes. */
function timed({ statement, duration }: { statement: Program; duration?: number }, { text }: Span): Built {
  if (duration === undefined) return statement;
  const isAbsence = (op: Op) => op.op === 'check' && op.not && !op.now && op.value !== 'checked' && op.is !== 'empty';
  return (!statement.some(isAbsence) || /\b(is|are) hidden within\b/i.test(text)) && waiting(statement, duration);
}

/** One action that is skipped when its target is missing. A condition about anything else is declined. */
function optional({ action: [op, ...others], target: condition }: { action: Program; target?: Target }): Built {
  if (!op || others.length > 0) return undefined;
  if (op.op === 'dialog') return !condition && { ...op, optional: true };
  if (!isOneOf(op, 'click', 'hover', 'fill', 'tick', 'untick', 'select') || !op.target) return undefined;
  if (!condition) return { ...op, optional: true };
  const identity = ({ name, row, nth, within, column, css, testId }: Target) =>
    JSON.stringify([name?.toLowerCase(), row, nth, within, column, css, testId]);
  const sameRole = !condition.role || !op.target.role || condition.role === op.target.role;
  const target = { ...condition, ...JSON.parse(JSON.stringify(op.target)) };
  return sameRole && identity(condition) === identity(op.target) && { ...op, target, optional: true };
}

function scopedOp(op: Op, scope: Target): Built {
  if (op.op === 'check' && op.read === 'text' && !op.target) return { ...op, target: scope };
  if (op.op === 'drag' || !('target' in op) || !op.target) return undefined;
  const { label, within, nth, row } = op.target;
  // In a row, a label is a column.
  const isCell = label && scope.row !== undefined;
  if (isCell && (within || nth || row !== undefined)) return undefined;
  const target = inside(isCell ? { column: label } : op.target, scope);
  return target && { ...op, target };
}

export const scoped = (program: Program, scope: Target) => programOf(program.map((op) => scopedOp(op, scope)));

const ACTION_CLAUSES = [
  form(`${DOER} {action} [,] if (${THERE}|(it|{target}) ${SHOWS_UP})`, 'Click Accept if present', optional),
  form('optionally [,] {action}', 'Optionally, click Accept', optional),
  form(`${DOER} {action} [[,] please]`, 'The user clicks Save', (s) => s.action),
];

const unquotedIn = ({ items }: Things) =>
  items.flatMap((thing) => ('text' in thing && !thing.text.quoted ? thing.text : []));

const WAITS = [
  form(`${DOER} wait~ ${LIMIT} (until|till|for) {statement} ${LIMIT}`, 'Wait until "Done" is shown', (s) =>
    waiting(s.statement, s.duration),
  ),
  form(`${DOER} wait~ ${LIMIT} for {things} ${LIMIT}`, 'Wait for "Done"', ({ things, duration }) => {
    // Unquoted, "3s" or "a reply from Sam" is no text to wait for.
    const isVague = unquotedIn(things).some(({ structured, value }) => structured || /^\d/.test(value));
    return !isVague && waiting(programOf(checksOf(things, {})), duration);
  }),
];

const VERIFIED = [
  form(
    `${DOER} (${VERIFY} [that|if|whether] [:|,|-]|(see|sees|note|observe~|test) that|(expected [result]|result) :) {statement} [within {duration}]`,
    'Verify that "Saved" is shown',
    // Confirm Password is a field.
    (s, span) => !/^confirm (new )?(password|e-?mail)/i.test(span.text) && timed(s, span),
  ),
  form(`${DOER} ${VERIFY} [that] {clipped}`, 'Verify "Saved" not displayed', (s) => s.clipped),
  form(
    `${DOER} ((verify~|assert~|expect~) [[the] presence of]|check~ for [the presence of]) {things}`,
    'Verify the text "Saved"',
    ({ things }) =>
      !unquotedIn(things).length && !things.items.some((thing) => 'element' in thing) && checksOf(things, {}),
  ),
];

/** `Verify "A"` has no verb of its own, so it may be only the start of `Verify "A" and "B" are not shown`. */
export const readUnfinished = form(
  `${DOER} (${VERIFY} [for|[the] presence of]|wait~ ${LIMIT} for) {things}`,
  'Verify "A"',
  ({ things }) => !unquotedIn(things).some((text) => text.structured) && [],
);
const readAnnounced = form(`${DOER} (${VERIFY}|wait~) {rest}`, 'Verify the totals', () => []);

const STATED = [
  form(`${ASIDE} , {statement}`, 'Finally, "Saved" is shown', (s) => s.statement),
  form('{statement} within {duration}', '"Done" appears within 30 seconds', timed),
  form('(now|also|finally) {statement}', 'Now I see "Saved"', (s, span) =>
    /^\S+ (I|the|you|we)\b/.test(span.text) || span.tokens[1]?.kind === 'quoted' ? s.statement : undefined,
  ),
  form('{statement}', '"Saved" is shown', (s) => s.statement),
];

const IF_THERE = `if ({target} ${SHOWS_UP}|there is {target}|${PERSON} (see|sees) {target}) [,] [then]`;

/** Forms whose opening words govern all that follows, so they must be the whole line. */
export const readGoverned = oneOf([
  form(`${IF_THERE} (click~|press~|tap~) [on] it`, 'If "Accept" is shown, click it', ({ target }) =>
    target.name ? { op: 'click', target, optional: true } : undefined,
  ),
  form(`(${IF_THERE}|if ${THERE} [,]) {action}`, 'If "Accept" is shown, click "Accept"', optional),
  form('(in|on|within|inside|for) {scope} [,] {clause}', 'In the dialog, click OK', (s) => scoped(s.clause, s.scope)),
]);

export function readCheck(span: Span): Program | undefined {
  // Were the verb left in, it would become part of a text or a label.
  return oneOf(readAnnounced(span) ? [...WAITS, ...VERIFIED] : [...VERIFIED, ...STATED])(span);
}

export function readAction(span: Span): Program | undefined {
  const action = oneOf(ACTION_CLAUSES)(span);
  // "Check X" is a tick only when X is no check.
  return action?.[0]?.op === 'tick' && span.read(readCheck)?.some(isCheck) ? undefined : action;
}
