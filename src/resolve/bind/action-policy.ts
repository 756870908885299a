import { mapStrings } from '../../program/expression.ts';
import type { Op, Program } from '../../program/program.ts';
import type { ActionClause } from '../../program/reading.ts';
import { describeTarget } from '../../program/target.ts';
import { find } from '../../sight/find.ts';
import { wasPeer } from '../../sight/fingerprint.ts';
import { conflicts, differsInReach, meaningsOf } from '../../sight/meanings.ts';
import { nameKey, nameOf } from '../../sight/names.ts';
import { parseDate } from '../../sight/quantities.ts';
import { mentions, speaksOf } from '../../sight/text.ts';
import { hasSpan } from '../words.ts';
import type { Scene } from './scene.ts';
import type { Step } from './steps.ts';

/** Why this may not be done for the clause, whatever the page told the model. */
export function faultInAction(op: Op, clause: ActionClause, { sight, testWords, data }: Scene): string | undefined {
  const target = 'target' in op ? data.expand(op.target) : undefined;
  const [node] = target ? find(sight.root, target).nodes : [];
  const name = node ? nameOf(node) : (target?.name ?? '');
  const isGiven = (text: string): boolean => hasSpan(testWords, data.expand(text));
  const types = op.op === 'fill' || op.op === 'dialog';
  if (data.carriesSecret(JSON.stringify({ ...op, target: undefined, ...(types && { value: undefined }) })))
    return 'A secret may only be typed into its own field.';
  if (op.op === 'goto' && !isGiven(op.url) && !clause.steps.some(({ value }) => value === op.url))
    return 'Open only an address that the test gives. Use the links of the page.';
  if (op.op === 'upload' && !op.files.every(isGiven)) return 'Only files that the test names can be uploaded.';
  if (op.op === 'wait' && !clause.steps.some((step) => step.do === 'wait' && Number(step.value) >= op.seconds))
    return 'Leave out "wait": the engine waits for the page by itself.';
  if ('as' in op && !/^[\p{L}\p{N}_]+$/u.test(op.as)) return 'Name a variable with letters and digits only.';
  const deletes = (words: string): boolean => meaningsOf(words).includes('delete');
  const isAskedFor =
    clause.removes || clause.steps.some(({ on = [] }) => on.some((one) => deletes(one) && speaksOf(clause.words, one)));
  const onlyUnfolds = node?.states?.expanded !== undefined;
  if (op.op === 'click' && deletes(name) && !onlyUnfolds && !isAskedFor && !speaksOf(testWords, name))
    return `The line does not ask to delete anything, so "${name}" is not pressed.`;
  const isGuess = op.op === 'fill' && op.value !== '' && !op.value.includes('{{') && !isGiven(op.value);
  return isGuess && node?.inputType === 'password' && !clause.invents
    ? 'The test gives no such password. Answer with "needs":"password".'
    : undefined;
}

/** Why the clause is not finished by these: what was done for it, and what is planned. */
export function faultInPlan(clause: ActionClause, done: Program, plan: (Op | Step)[]): string | undefined {
  const all = [...done, ...plan];
  const isOnlyLooking = clause.steps.length > 0 && clause.steps.every((step) => step.do === 'scroll');
  if (!clause.ensure && !isOnlyLooking && all.every((one) => 'optional' in one && one.optional))
    return 'Nothing has been done for it. Give steps, or "absent":true.';
  const texts: string[] = [];
  mapStrings(all, (text) => String(texts.push(text)));
  const uses = (value: string): boolean => texts.some((text) => mentions(text, value));
  // A page may spell an option or a date its own way.
  const chooses = all.some((one) => ['select', 'tick', 'click'].includes('op' in one ? one.op : one.do));
  const isRespelled = ({ do: verb, value = '' }: Step): boolean =>
    verb === 'select' ? chooses : parseDate(value) !== undefined || value.includes('{{today');
  const gives = (step: Step): boolean =>
    ['remember', 'count', 'upload'].includes(step.do) || (['fill', 'select'].includes(step.do) && !clause.invents);
  const left = clause.steps.find((step) => gives(step) && step.value && !uses(step.value) && !isRespelled(step));
  if (!left) return undefined;
  return `No step uses "${left.value}". Add one, or "more":true, or "absent":true if the app has no place for it.`;
}

/** A model that mends a recording may find the element another way, but must keep to the same control and record. */
export function faultInRepair(stuck: Op, op: Op): string | undefined {
  if (!('target' in stuck && 'target' in op) || !stuck.target || !op.target || op.op !== stuck.op) return undefined;
  const [old, now] = [stuck.target, op.target];
  const keys = (row: typeof old.row): string => String(Array.isArray(row) ? row.map(nameKey) : row);
  const [before, after] = [old.seen?.name ?? old.name, now.name ?? now.label ?? now.column];
  const isAnother = (was: string, is: string): boolean =>
    (old.seen && wasPeer(old.seen, is)) || differsInReach(was, is) || (op.op === 'click' && conflicts(was, is));
  const isOther = before !== undefined && after !== undefined && isAnother(before, after);
  return isOther || (old.row !== undefined && keys(old.row) !== keys(now.row))
    ? `It was recorded as ${describeTarget(old)}. Point at that same thing, or answer "absent":true.`
    : undefined;
}
