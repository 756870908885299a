import { ActionError, type ActionErrorKind, firstLine } from '../drivers/action-error.ts';
import { BudgetError } from '../program/job.ts';
import { ModelError } from '../program/question.ts';
import type { CheckEvidence, Verdict } from '../program/result.ts';
import { Unresolved } from '../resolve/dialogue.ts';

export type Ending = Pick<Verdict, 'status' | 'cause' | 'reason' | 'expected' | 'observed'>;

/** Ends a test with a verdict that is already decided. */
export class Stop extends Error {
  constructor(readonly ending: Ending) {
    super(ending.reason);
  }
}

export function failedCheck({ subject, expected, observed }: CheckEvidence): Stop {
  const seen = /^(Could not|The )/.test(observed) ? `. ${observed}` : `; saw ${observed}.`;
  return new Stop({
    status: 'failed',
    cause: 'check',
    reason: `Expected ${subject} to ${expected}${seen}`,
    expected: `${subject} to ${expected}`,
    observed,
  });
}

const BY_KIND: Record<ActionErrorKind, Pick<Ending, 'status' | 'cause'>> = {
  missing: { status: 'failed', cause: 'missing-control' },
  blocked: { status: 'failed', cause: 'blocked-control' },
  ambiguous: { status: 'inconclusive', cause: 'ambiguous' },
  origin: { status: 'inconclusive', cause: 'origin' },
  unsettled: { status: 'inconclusive', cause: 'budget' },
  precondition: { status: 'inconclusive', cause: 'precondition' },
  unsupported: { status: 'inconclusive', cause: 'unsupported' },
  'target-down': { status: 'error', cause: 'target-down' },
  browser: { status: 'error', cause: 'browser' },
};

export function endingOf(error: unknown, cancel: AbortSignal): Ending {
  if (cancel.aborted)
    return cancel.reason instanceof BudgetError
      ? endingOf(cancel.reason, new AbortController().signal)
      : { status: 'cancelled', reason: 'The run was cancelled.' };
  if (error instanceof Stop) return error.ending;
  if (error instanceof ActionError) return { ...BY_KIND[error.kind], reason: error.message };
  if (error instanceof BudgetError) return { status: 'inconclusive', cause: 'budget', reason: error.message };
  if (error instanceof Unresolved) return { status: 'inconclusive', cause: 'needs-model', reason: error.message };
  if (error instanceof ModelError) return { status: 'error', cause: 'model', reason: error.message };
  return { status: 'error', cause: 'browser', reason: firstLine(error) };
}
