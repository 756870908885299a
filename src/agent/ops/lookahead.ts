import type { Job, Line } from '../../program/job.ts';
import type { Op, OpOf, Program } from '../../program/program.ts';
import { parsePhrase } from '../../resolve/phrases/parse.ts';
import type { Attempt } from '../attempt.ts';

export interface Parts extends Pick<Attempt, 'job' | 'driver' | 'variables' | 'secrets' | 'pictures'> {
  /** No line but the job's will run. */
  hasAllLines: boolean;
}

/** What a line will do, where that is known before it runs. */
export const programOf = (line: Line): Program | undefined => line.program ?? parsePhrase(line.text, line.role);

/** Whether a test may come to run such an op. Only lines with the cue are parsed, and a free-worded one may. */
export function mayUse(
  { job, hasAllLines }: Pick<Parts, 'job' | 'hasAllLines'>,
  cue: RegExp,
  isUse: (op: Op) => boolean,
): boolean {
  return (
    !hasAllLines ||
    [...job.lines, ...(job.login?.lines ?? [])].some(
      (line) => (line.program || cue.test(line.text)) && (programOf(line)?.some(isUse) ?? true),
    )
  );
}

/** The mocks that a test opens with. They are meant for its first page too, which loads before any line runs. */
export function leadingMocks(job: Job): { line: Line; op: OpOf<'mock' | 'block'> }[] {
  const found: ReturnType<typeof leadingMocks> = [];
  for (const line of job.lines) {
    const program = !line.waive && /mock|stub|intercept|block|abort/i.test(line.text) ? programOf(line) : undefined;
    if (!program) break;
    for (const op of program) {
      if (op.op !== 'mock' && op.op !== 'block') return found;
      found.push({ line, op });
    }
  }
  return found;
}

export const comparesScreenshots = (job: Job): boolean =>
  mayUse({ job, hasAllLines: true }, /screenshot|baseline|snapshot/i, ({ op }) => op === 'baseline');
