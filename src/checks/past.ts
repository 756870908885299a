import type { PageNode, Sight } from '../sight/tree.ts';

/** A short text that came onto the page after the last action, whether or not it is still there. */
export interface Appeared {
  text: string;
  /** It is marked up or placed as a message. */
  message: boolean;
  /** The app refused a write after it appeared, so it was a hope and not a result. */
  premature?: boolean;
}

/** With no status, it got no answer. */
export interface FailedRequest {
  method: string;
  url: string;
  status?: number;
  error?: string;
}

/** What the last action set off. Polls, analytics and other sites' requests are no part of it. */
export interface Reaction {
  sinceMs: number;
  /** A new document was loaded. */
  opened: boolean;
  sent: boolean;
  wrote: boolean;
  /** The page has asked the same thing again. */
  polled: boolean;
  /** A request that it sent has had no answer yet. */
  awaits: boolean;
  failures: FailedRequest[];
  /** The first error that a script did not catch. */
  crash?: string;
  /** Messages that were on the page before, and that it has put up again. */
  repeated: string[];
}

/** What went before a sight. A page that has just been opened has `NO_PAST`. */
export interface Past {
  appeared: Appeared[];
  /** The page just before the last action. */
  before?: PageNode;
  /** The page before each of the last few actions, oldest first. */
  earlier: PageNode[];
  /** The page while the last action's work was under way. */
  during?: Sight;
  /** The last action was a click or Enter, of which a user expects an answer. */
  submitted?: boolean;
  reaction?: Reaction;
  /** The test is about a refusal or a fault: it has checked the app's message, or its title says so. */
  expects?: 'refusal' | 'fault';
  /** The test speaks of pages, so "the rows" of a paged list are those of this one. */
  isAboutOnePage?: boolean;
  /** The test's lines after this one. Left out where they are not known yet. */
  laterLines?: string[];
  /** The refs of virtual lists that have all their entries in this sight. */
  readWhole?: string[];
  /** How long work that an action began is waited for. */
  patienceMs?: number;
  /** The message of the last alert, confirm or prompt. */
  dialog?: string;
  /** The message of an alert that no line has accepted yet. */
  alert?: string;
  /** The value of each variable that the check names. */
  variables?: Record<string, string>;
}

export const NO_PAST: Past = { appeared: [], earlier: [] };
