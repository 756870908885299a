import { isCredentialName, isPasswordName } from '../evidence/credentials.ts';
import type { Secrets } from '../evidence/secrets.ts';
import type { Line } from '../program/job.ts';
import type { LineEvidence } from '../program/result.ts';
import type { Variables } from './variables.ts';

/** The line that an op belongs to, and where the op came from. */
export interface Step {
  line: Line;
  by: NonNullable<LineEvidence['resolvedBy']>;
  /** A person wrote the op's target, as a phrase or in the suite. */
  byAuthor: boolean;
  canAsk: boolean;
  /** A model has read the line too, as it does with unquoted words in a test that needs it anyway. */
  wasRead?: boolean;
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

const MARKED_SECRET = /\b(as|in|into) ((a|the) )?secret\b/i;

/** `source` is the name of what the value was read from. */
export function capture(
  { variables, secrets }: { variables: Variables; secrets: Secrets },
  step: Step,
  name: string,
  value: string,
  { source = '', isSecret = false } = {},
): void {
  const isCredential = [name, source].some(
    (called) => isPasswordName(called) || (isCredentialName(called) && value.length >= 8 && !/\s/.test(value)),
  );
  const isMarked = MARKED_SECRET.test(step.line.text.replace(/"[^"]*"/g, ''));
  if (isSecret || isCredential || isMarked) secrets.hide(name, value.trim(), 'used');
  variables.captures[name] = value;
  const sentence = `Remembered "${value.length > 300 ? `${value.length} characters` : value}" as {{${name}}}`;
  if (isMarked) secrets.hideIn(sentence, value);
  step.evidence.actions.push(sentence);
}
