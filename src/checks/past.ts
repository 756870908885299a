import type { PageNode } from '../sight/tree.ts';

/** A short text that came onto the page after the last action, whether or not it is still there. */
export interface Appeared {
  text: string;
  /** It is marked up or placed as a message. */
  message: boolean;
  /** The app refused a write after it appeared, so it was a hope and not a result. */
  premature?: boolean;
}

/** What went before a sight. A page that has just been opened has `NO_PAST`. */
export interface Past {
  appeared: Appeared[];
  /** The page just before the last action. */
  before?: PageNode;
  /** The page before each of the last few actions, oldest first. */
  earlier: PageNode[];
  /** The message of the last alert, confirm or prompt. */
  dialog?: string;
  /** The message of an alert that no line has accepted yet. */
  alert?: string;
  /** The app answered a write of the last action with an error. */
  refusedWrite?: boolean;
  /** The value of each variable that the check names. */
  variables?: Record<string, string>;
}

export const NO_PAST: Past = { appeared: [], earlier: [] };
