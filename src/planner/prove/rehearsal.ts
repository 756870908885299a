import { programsOf } from '../../agent/job-programs.ts';
import { backsOut, expectsRefusal, movesOn, saysUnchanged } from '../../checks/intent.ts';
import type { Job } from '../../program/job.ts';
import { changesPage, isCheck, type Op } from '../../program/program.ts';

/** What is left out can't arrive late, so there is little to wait for. */
const STEP_TIMEOUT_MS = 1000;
const CHECK_SECONDS = 0.01;

export interface Rehearsal {
  job: Job;
  /** The place of the line whose action is left out. */
  line: number;
}

const nameOf = (op: Op): string | undefined => (op.op === 'click' ? op.target.name : undefined);

function navigates(op: Op): boolean {
  if (op.op === 'click') return (op.target.seen?.role ?? op.target.role) === 'link' || movesOn(nameOf(op));
  return ['goto', 'reload', 'back', 'forward'].includes(op.op);
}

/**
 * The test without its last action, when it goes elsewhere before it checks anything. The page from before that action
 * can't say whether those checks depend on it, so it takes a run to find out.
 */
export function rehearsalOf(job: Job): Rehearsal | undefined {
  const programs = programsOf(job);
  if (programs.includes(undefined) || expectsRefusal(job.title)) return undefined;
  const ops = programs.flatMap((program = [], line) => program.map((op) => ({ op, line })));
  // A direct call of an API does not pass through the browser, where it could be held back.
  if (ops.some(({ op }) => op.op === 'call')) return undefined;
  const lastCheck = ops.findLastIndex(({ op }) => isCheck(op));
  const at = ops.findLastIndex(({ op }, index) => index < lastCheck && changesPage(op) && !navigates(op));
  const left = ops[at];
  if (!left || !['click', 'press', 'drag'].includes(left.op.op) || backsOut(nameOf(left.op))) return undefined;
  const next = ops.slice(at + 1).find(({ op }) => isCheck(op) || changesPage(op));
  if (!next || isCheck(next.op) || job.lines.slice(left.line + 1).some(({ text }) => saysUnchanged(text)))
    return undefined;

  const hurried = (op: Op): Op => (op.op === 'check' ? { ...op, wait: CHECK_SECONDS } : op);
  const lines = job.lines.map((line, index) =>
    index < left.line ? line : { ...line, program: programs[index]?.filter((op) => op !== left.op).map(hurried) },
  );
  const stepTimeoutMs = Math.min(job.stepTimeoutMs, STEP_TIMEOUT_MS);
  return { line: left.line, job: { ...job, lines, stepTimeoutMs, frozen: true, capture: {}, trial: 'rehearse' } };
}
