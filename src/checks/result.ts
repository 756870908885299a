import type { Target } from '../program/target.ts';
import type { PartialList } from '../sight/partial.ts';
import type { PageNode } from '../sight/tree.ts';

interface Reading {
  /** In full. It is shortened only once secrets are out of it. */
  observed: string;
  /** What was read. */
  nodes: PageNode[];
}

export interface Holds extends Reading {
  status: 'holds';
}

export interface Fails extends Reading {
  status: 'fails';
  /** Nothing was read, because this was not on the page. */
  missing?: Target;
}

/** The page shows neither that the claim is true nor that it is false. */
export interface Unknown {
  status: 'unknown';
  /**
   * `ambiguous`: the line or the markup leaves it open. `fault`: the app may have failed to show what it has.
   * `partial`: a list is only partly there. `pending`: work is under way, and waiting will tell. `unsettled`: it won't.
   */
  cause: 'ambiguous' | 'fault' | 'partial' | 'pending' | 'unsettled' | 'unsupported';
  /** Completes "Can't tell, because …". */
  reason: string;
  /** The list that is only partly there. */
  partial?: PartialList;
  nodes: PageNode[];
}

export type Result = Holds | Fails | Unknown;

export const decided = (held: boolean, observed: string, nodes: PageNode[] = []): Holds | Fails => ({
  status: held ? 'holds' : 'fails',
  observed,
  nodes,
});

export const unknown = (reason: string, nodes: PageNode[] = [], cause: Unknown['cause'] = 'ambiguous'): Unknown => ({
  status: 'unknown',
  cause,
  reason,
  nodes,
});

export const isHeld = (result: Result): result is Holds => result.status === 'holds';

export const quote = (text: string): string => (text ? `"${text.replace(/\s+/g, ' ')}"` : '(empty)');

const MAX_LISTED = 12;
export const listed = (texts: string[]): string =>
  texts.slice(0, MAX_LISTED).join(', ') + (texts.length > MAX_LISTED ? ` and ${texts.length - MAX_LISTED} more` : '');
