import { isCheck, type Op, type Program } from '../../program/program.ts';
import type { Target } from '../../program/target.ts';
import { firstOf, formsOf } from './grammar/form.ts';
import type { Span } from './grammar/span.ts';
import { readDuration } from './parts/literals.ts';
import { inside, readScope, readTarget } from './parts/targets.ts';
import { checksOf, readThings, type Things } from './parts/things.ts';
import { PERSON } from './parts/verbs.ts';
import { ACTIONS, CHECKS, CLIPPED, STARTING_POINTS } from './tables/index.ts';

const form = formsOf<Program>()({
  action: (span: Span) => firstOf(ACTIONS, span),
  statement: readStatement,
  clipped: (span: Span) => firstOf(CLIPPED, span),
  clause: (span: Span) => span.read(readAction) ?? span.read(readCheck),
  things: readThings,
  duration: readDuration,
  target: readTarget,
  scope: readScope,
  rest: (span: Span) => span,
});

const ASIDE = '[please|also|now|first|next|finally|lastly|afterwards|after that] [,]';
const DOER = `${ASIDE} [${PERSON} [then|also|now|should|must|will|have|has]]`;
const VERIFY = '(verify~|check~|assert~|ensure~|confirm~|validate~|(make~|be) sure|expect~)';
const THERE = '(present|shown|visible|displayed|there|available)';
const SHOWS_UP = `(is ${THERE}|appears|exists|shows up)`;
const LIMIT = '(up to|at most|for up to|within) {duration}';

export function waiting(program: Program | undefined, wait: number | true = true): Program | undefined {
  return wait
    ? program?.map((op) =>
        op.op === 'check' || op.op === 'request' || op.op === 'download' || op.op === 'email' ? { ...op, wait } : op,
      )
    : undefined;
}

/** "Is not shown within 5 s" may mean that it goes, or that it never comes. */
function within(program: Program, seconds: number, { text }: Span): Program | undefined {
  const isAbsence = (op: Op): boolean =>
    op.op === 'check' && Boolean(op.not) && !op.now && op.value !== 'checked' && op.is !== 'empty';
  return program.some(isAbsence) && !/\b(is|are) hidden within\b/i.test(text) ? undefined : waiting(program, seconds);
}

/** One action that is skipped when its target is missing. A condition about anything else is declined. */
function optional([op, ...others]: Program, condition?: Target): Program | undefined {
  if (!op || others.length > 0) return undefined;
  if (op.op === 'dialog') return condition ? undefined : [{ ...op, optional: true }];
  if (
    !(
      op.op === 'click' ||
      op.op === 'hover' ||
      op.op === 'fill' ||
      op.op === 'tick' ||
      op.op === 'untick' ||
      op.op === 'select'
    ) ||
    !op.target
  )
    return undefined;
  if (!condition) return [{ ...op, optional: true }];
  const identity = ({ name, row, nth, within, column }: Target) =>
    JSON.stringify([name?.toLowerCase(), row, nth, within, column]);
  const sameRole = !condition.role || !op.target.role || condition.role === op.target.role;
  return sameRole && identity(condition) === identity(op.target)
    ? [{ ...op, target: { ...condition, ...JSON.parse(JSON.stringify(op.target)) }, optional: true }]
    : undefined;
}

export function scoped(program: Program, scope: Target): Program | undefined {
  const ops = program.map((op): Op | undefined => {
    if (op.op === 'check' && op.read === 'text' && !op.target) return { ...op, target: scope };
    if (op.op === 'drag' || !('target' in op) || !op.target) return undefined;
    const { label, ...cell } = op.target;
    const target = inside(label && scope.row !== undefined ? {} : op.target, scope);
    if (label && scope.row !== undefined)
      return target && !cell.within && !cell.nth ? { ...op, target: { ...target, column: label } } : undefined;
    return target && { ...op, target };
  });
  return ops.every((op) => op !== undefined) ? ops : undefined;
}

function readStatement(span: Span): Program | undefined {
  const isOnPage = / on this page$/i.test(span.text);
  // The check itself reads from the line that one page of a list is meant.
  return (isOnPage ? firstOf(CHECKS, span.slice(0, span.length - 3)) : undefined) ?? firstOf(CHECKS, span);
}

const ACTION_CLAUSES = [
  form(`${DOER} {action} [,] if (${THERE}|it ${SHOWS_UP})|optionally [,] {action}`, 'Click Accept if present', (s) =>
    optional(s.action),
  ),
  form(`${DOER} {action} [,] if {target} ${SHOWS_UP}`, 'Click Accept if Accept is shown', (s) =>
    optional(s.action, s.target),
  ),
  form(`${DOER} {action} [[,] please]`, 'The user clicks Save', (s) => s.action),
];

/** Unquoted, "3s" or "a reply from Sam" is no text to wait for. */
function isVague({ items }: Things): boolean {
  return items.some(
    (thing) => 'text' in thing && !thing.text.quoted && (thing.text.structured || /^\d/.test(thing.text.value)),
  );
}

const WAITS = [
  form(`${DOER} wait~ [${LIMIT}] (until|till|for) {statement} [${LIMIT}]`, 'Wait until "Done" is shown', (s) =>
    waiting(s.statement, s.duration),
  ),
  form(`${DOER} wait~ [${LIMIT}] for {things} [${LIMIT}]`, 'Wait for "Done"', (s) =>
    isVague(s.things) ? undefined : waiting(checksOf(s.things, {}), s.duration),
  ),
];

const VERIFIED = [
  form(
    `${DOER} (${VERIFY} [that|if|whether] [:|,|-]|(see|sees|note|observe~|test) that|(expected [result]|result) :) {statement} [within {duration}]`,
    'Verify that "Saved" is shown',
    (s, span) =>
      // Confirm Password is a field.
      /^confirm (new )?(password|e-?mail)/i.test(span.text)
        ? undefined
        : s.duration === undefined
          ? s.statement
          : within(s.statement, s.duration, span),
  ),
  form(`${DOER} ${VERIFY} [that] {clipped}`, 'Verify "Saved" not displayed', (s) => s.clipped),
  form(
    `${DOER} ((verify~|assert~|expect~) [[the] presence of]|check~ for [the presence of]) {things}`,
    'Verify the text "Saved"',
    (s) =>
      s.things.items.every((thing) => ('text' in thing ? thing.text.quoted : 'counted' in thing))
        ? checksOf(s.things, {})
        : undefined,
  ),
];
const UNFINISHED = [
  form(`${DOER} (${VERIFY} [for|[the] presence of]|wait~ [${LIMIT}] for) {things}`, 'Verify "A"', (s) =>
    s.things.items.some((thing) => 'text' in thing && !thing.text.quoted && thing.text.structured) ? undefined : [],
  ),
];
const ANNOUNCED = [form(`${DOER} (${VERIFY}|wait~) {rest}`, 'Verify the totals', () => [])];

const STATED = [
  form(
    '(also|now|first|next|finally|lastly|afterwards|after that) , {statement}',
    'Finally, "Saved" is shown',
    (s) => s.statement,
  ),
  form('{statement} within {duration}', '"Done" appears within 30 seconds', (s, span) =>
    within(s.statement, s.duration, span),
  ),
  form('(now|also|finally) {statement}', 'Now I see "Saved"', (s, span) =>
    /^\S+ (I|the|you|we)\b/.test(span.text) || span.tokens[1]?.kind === 'quoted' ? s.statement : undefined,
  ),
  form('{statement}', '"Saved" is shown', (s) => s.statement),
];

/** Forms whose opening words govern all that follows, so they must be the whole line. */
const GOVERNED = [
  form(
    `if ({target} ${SHOWS_UP}|there is {target}|${PERSON} (see|sees) {target}) [,] [then] (click~|press~|tap~) [on] it`,
    'If "Accept" is shown, click it',
    ({ target }) => (target.name ? [{ op: 'click', target, optional: true }] : undefined),
  ),
  form(
    `if ({target} ${SHOWS_UP}|there is {target}|${PERSON} (see|sees) {target}) [,] [then] {action}`,
    'If "Accept" is shown, click "Accept"',
    (s) => optional(s.action, s.target),
  ),
  form(`if ${THERE} [,] {action}`, 'If present, click Accept', (s) => optional(s.action)),
  form('(in|on|within|inside|for) {scope} [,] {clause}', 'In the dialog, click Delete', (s) =>
    scoped(s.clause, s.scope),
  ),
];

export function readCheck(span: Span): Program | undefined {
  // Were the verb left in, it would become part of a text or a label.
  if (firstOf(ANNOUNCED, span)) return firstOf(WAITS, span) ?? firstOf(VERIFIED, span);
  return firstOf(VERIFIED, span) ?? firstOf(STATED, span);
}

export function readAction(span: Span): Program | undefined {
  const action = firstOf(ACTION_CLAUSES, span);
  // "Check X" is a tick only when X is no check.
  return action?.[0]?.op === 'tick' && span.read(readCheck)?.some(isCheck) ? undefined : action;
}

export function readStartingPoint(span: Span): Program | undefined {
  return firstOf(STARTING_POINTS, span);
}

export function readGoverned(span: Span): Program | undefined {
  return firstOf(GOVERNED, span);
}

/** `Verify "A"` has no verb of its own, so it may be only the start of `Verify "A" and "B" are not shown`. */
export function isUnfinished(span: Span): boolean {
  return firstOf(UNFINISHED, span) !== undefined;
}
