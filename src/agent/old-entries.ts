import type { Line } from '../program/job.ts';
import { changesPage, isCheck, type Op, type Program } from '../program/program.ts';
import type { Reading } from '../program/reading.ts';
import type { RecordedLine } from '../program/recording.ts';
import { usesSelector } from '../program/target.ts';
import { parsePhrase } from '../resolve/phrases/parse.ts';
import { quotedIn } from '../resolve/words.ts';
import { normalise } from '../sight/text.ts';

// Entries of version 1 recordings, when a model could lose a check unnoticed and the grammar misread some lines.

/** What an op asks for, apart from the names that healing may have changed. */
function gistOf(op: Op): unknown[] {
  if (op.op === 'check') return [op.read, op.is, op.value, op.not, Boolean(op.target), op.target?.role === 'message'];
  return [op.op, 'value' in op && op.value, 'target' in op && usesSelector(op.target)];
}

/** The grammar no longer reads the line as it was recorded. An action that it now declines did find its control. */
export function isMisread({ by, says, line, program }: RecordedLine, { role }: Line): boolean {
  if (by !== 'phrases' || says !== undefined) return false;
  const current = parsePhrase(line, role);
  if (!current) return program.some(isCheck);
  return JSON.stringify(current.map(gistOf)) !== JSON.stringify(program.map(gistOf));
}

/** What a model's entry plainly leaves unchecked, as far as that can be told with no model. */
export function whyStale(program: Program, { role, text }: Line): string | undefined {
  if (role !== 'expect') return undefined;
  if (program.some(({ op }) => ['goto', 'click', 'back', 'reload'].includes(op)))
    return 'goes to another page in order to meet its expectation';
  if (program.some(({ op }) => op === 'missing')) return undefined;
  if (!program.some(isCheck)) return 'checks nothing';
  const used = normalise(program.map((op) => JSON.stringify(op.op === 'check' ? { ...op, covers: '' } : op)).join());
  const left = quotedIn(text).find((quoted) => !used.includes(normalise(JSON.stringify(quoted).slice(1, -1))));
  return left && `does not check "${left}"`;
}

/** Its actions, shared out among the clauses where they plainly come first. Its checks are never kept. */
export function actionsKept(program: Program, reading: Reading): Program[] {
  const actions = program.filter((op) => !isCheck(op) && op.op !== 'waive');
  const count = reading.findLastIndex((clause) => 'steps' in clause) + 1;
  const comeFirst = reading.slice(0, count).every((clause) => 'steps' in clause);
  if (!comeFirst || !actions.some(changesPage) || actions.some(({ op }) => op === 'missing')) return [];
  return reading.slice(0, count).map((_, at) => (at ? [] : actions));
}
