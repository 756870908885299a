import type { Target } from '../program/target.ts';
import type { PageNode } from '../sight/tree.ts';
import type { ObstacleKind } from './obstacle.ts';

export type ActionErrorKind =
  /** The element is not on the page. */
  | 'missing'
  /** It is there, but disabled, covered or the like. */
  | 'blocked'
  | 'ambiguous'
  /** The page would leave the allowed origins. */
  | 'origin'
  /** The page never came to rest, so an absence proves nothing. */
  | 'unsettled'
  | 'target-down'
  | 'browser'
  /** The driver has no way to do it. */
  | 'unsupported'
  /** The test asks for something that it does not supply, such as a file or a variable. */
  | 'precondition';

/** Why an op could not be carried out. The agent turns it into a verdict. */
export class ActionError extends Error {
  constructor(
    readonly kind: ActionErrorKind,
    message: string,
    readonly about: { target?: Target; node?: PageNode; acted?: boolean; obstacle?: ObstacleKind } = {},
  ) {
    super(message);
  }
}

/** Playwright's messages end in a call log that says nothing to a user. */
export function firstLine(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.split('\n')[0]?.replace(/^\w+\.\w+: /, '') ?? '';
}
