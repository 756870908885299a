import type { Line } from '../program/job.ts';
import { changesPage, isCheck, type Program } from '../program/program.ts';
import type { Reading } from '../program/reading.ts';
import { quotedIn } from '../resolve/words.ts';
import { normalise } from '../sight/text.ts';

// Entries that a model made in version 1 recordings, when a check could be lost unnoticed.

/** What such an entry plainly leaves unchecked, as far as that can be told with no model. */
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
