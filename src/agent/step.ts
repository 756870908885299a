import type { Line } from '../program/job.ts';
import type { LineEvidence } from '../program/result.ts';
import type { Proposal } from '../resolve/resolver.ts';
import type { Variables } from './variables.ts';

/** The line that an op belongs to, and where the op came from. */
export interface Step {
  line: Line;
  by: Proposal['by'];
  /** A person wrote the op's target, as a phrase or in the suite. */
  byAuthor: boolean;
  canAsk: boolean;
  /** The line's recording is of a failure. */
  neverPassed?: boolean;
  evidence: LineEvidence;
}

/** An op that did nothing and decided nothing. A model may take the line from here; without one it is inconclusive. */
export class Undecided extends Error {
  constructor(
    readonly verdictCause: 'needs-model' | 'ambiguous' | 'stale-recording',
    message: string,
  ) {
    super(message);
  }
}

export function capture({ variables }: { variables: Variables }, step: Step, name: string, value: string): void {
  variables.captures[name] = value;
  step.evidence.actions.push(
    `Remembered "${value.length > 300 ? `${value.length} characters` : value}" as {{${name}}}`,
  );
}
