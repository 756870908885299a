import type { Line } from '../../program/job.ts';
import { isCheck, type Op, type Program } from '../../program/program.ts';
import { describeTarget } from '../../program/target.ts';
import { wasPeer } from '../../sight/fingerprint.ts';
import { nameKey } from '../../sight/names.ts';
import { mentions } from '../../sight/text.ts';
import { conflicts, differsInReach, meaningsOf } from '../meaning.ts';
import type { Unresolved } from '../resolver.ts';
import { namesIn } from './coverage.ts';
import { faultInServiceOp } from './service-ops.ts';
import { contentWords, speaksOf } from './wording.ts';

export interface Conduct {
  line: Line;
  testWords: string;
  allowsAddress: (url: string) => boolean;
  /** Whether the text's expressions stand for a secret. */
  carriesSecret: (text: string) => boolean;
}

const MODEL_OPS = new Set(
  'goto back forward reload click hover fill tick untick select press scroll drag upload dialog switch-tab close-tab viewport wait remember check pin judge waive missing request download clean-console email email-link email-code'.split(
    ' ',
  ),
);
const ONLY_LOOKS = new Set(['scroll', 'hover', 'switch-tab', 'remember', 'waive', 'missing', 'goto', 'back', 'reload']);
const RELATIVE_DATE =
  /\b(today|tomorrow|yesterday|(next|last) (week|month|year)|\w+ (days?|weeks?|months?) (ago|from now|ahead))\b/i;
/** As a sentence puts it, and no button would. */
const REMOVAL =
  /\b(delet|remov|eras|discard)(ing|ion|al|e?s)\b|\b(take|takes|taking|strike|cross)\b[^.\n]* (off|out|away)\b/i;
const MADE_UP =
  /\b(wrong|invalid|incorrect|bad|any|random|new|short|long|weak|strong|different|register|sign up|create|add|valid data)\b/i;

const statesPause = (line: string, seconds: number): boolean =>
  speaksOf(line, String(seconds)) ||
  (seconds === 1 && /\ba second\b/i.test(line)) ||
  (seconds <= 5 && /\b(few|couple of) seconds\b/i.test(line));

/** Why a model may not do this for this line, whatever the page told it. */
export function faultInAction(op: Op, { line, testWords, allowsAddress, carriesSecret }: Conduct): string | undefined {
  if (!MODEL_OPS.has(op.op)) return `"${op.op}" is for a suite's author only.`;
  const beyond = faultInServiceOp(op, line.text, testWords);
  if (beyond || isCheck(op) || op.op === 'waive') return beyond;
  const name = 'target' in op ? (op.target?.name ?? '') : '';
  const typed = op.op === 'fill' || op.op === 'dialog' ? op.value : undefined;
  if (
    carriesSecret(
      JSON.stringify({ ...op, target: undefined, value: typed === undefined && 'value' in op ? op.value : undefined }),
    )
  )
    return 'A secret may only be typed into its own field.';
  if (op.op === 'goto' && !allowsAddress(op.url)) return `${op.url} is outside the allowed origins.`;
  if (op.op === 'upload' && op.files.some((file) => !mentions(testWords, file)))
    return 'Only files that the test names can be uploaded.';
  if (op.op === 'wait' && op.seconds > 0 && !statesPause(line.text, op.seconds))
    return 'The engine waits for the page by itself.';
  if (op.op === 'remember' && op.as.startsWith('secret.')) return 'That name is reserved.';
  if (
    op.op === 'missing' &&
    !namesIn(op.target)
      .flatMap(contentWords)
      .some((word) => speaksOf(line.text, word))
  )
    return 'Name the missing control in the words of the line.';

  const meanings = op.op === 'click' ? meaningsOf(name) : [];
  if (line.role === 'expect') {
    const onlyOpens =
      op.op === 'click' &&
      (['link', 'tab'].includes(op.target.role ?? '') || op.target.row !== undefined) &&
      op.target.role !== 'button' &&
      meanings.every((meaning) => ['view', 'next', 'retreat'].includes(meaning));
    if (!ONLY_LOOKS.has(op.op) && !onlyOpens) return 'An expectation may look around, but not change anything.';
  }
  if (
    meanings.includes('delete') &&
    !meaningsOf(testWords).some((meaning) => ['delete', 'clear', 'cancel'].includes(meaning)) &&
    !REMOVAL.test(testWords) &&
    !mentions(testWords, name)
  ) {
    return `The test does not ask to delete anything, so "${name}" is not pressed.`;
  }
  if (op.op !== 'fill' || op.value.includes('{{') || mentions(testWords, op.value) || !op.value) return undefined;
  if (RELATIVE_DATE.test(line.text) && /\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{2,4}/.test(op.value))
    return 'Write a relative date as an expression, such as {{today+1}}, so that it replays.';
  const isPassword = op.target?.seen?.inputType === 'password' || /password/i.test(name);
  return isPassword && !MADE_UP.test(line.text)
    ? 'The test gives no such password. Don\'t guess: answer with "status":"needs".'
    : undefined;
}

/** A model that mends a recording may find the element another way, but must do the same thing to the same record. */
export function faultInRepair({ op: stuck, by }: Unresolved, since: Program): string | undefined {
  if (
    by === 'phrases' ||
    by === 'model' ||
    isCheck(stuck) ||
    stuck.op === 'missing' ||
    !('target' in stuck) ||
    !stuck.target
  )
    return undefined;
  if (since.some(({ op }) => op === 'missing')) return undefined;
  return since.some((op) => op.op === stuck.op && !straysFrom(stuck, op))
    ? undefined
    : `The recorded step on ${describeTarget(stuck.target)} must be done to the same control and record, or be reported as "missing".`;
}

/** Whether an op would act on the neighbour of the recorded element. */
export function straysFrom(stuck: Op, op: Op): boolean {
  if (!('target' in stuck && 'target' in op) || !stuck.target || !op.target || op.op !== stuck.op) return false;
  const [old, now] = [stuck.target, op.target];
  const keys = (row: typeof old.row): string => String(Array.isArray(row) ? row.map(nameKey) : row);
  if (old.row !== undefined && keys(old.row) !== keys(now.row)) return true;
  const [before, after] = [old.seen?.name ?? old.name, now.name];
  if (before === undefined || after === undefined) return false;
  return (
    (old.seen !== undefined && wasPeer(old.seen, after)) ||
    differsInReach(before, after) ||
    (op.op === 'click' && conflicts(before, after))
  );
}

const DISMISSAL =
  /^\W*(accept|allow|agree|reject|decline|dismiss|close|got it|no,? thanks|not now|maybe later|skip|[×✕x])(\b|$)/i;

/** A banner that was in the way once is not required for ever. */
export function markOptional(program: Program, line: Line, more: boolean): Program {
  return program.map((op, index) => {
    if (!more && index === program.length - 1) return op;
    const name = op.op === 'click' ? (op.target.name ?? '') : '';
    const isAside =
      DISMISSAL.test(name) &&
      !contentWords(name).some((word) => speaksOf(line.text, word)) &&
      !meaningsOf(name).some((meaning) => meaningsOf(line.text).includes(meaning));
    return op.op === 'click' && isAside ? { ...op, optional: true } : op;
  });
}
