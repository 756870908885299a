import { createHash } from 'node:crypto';
import type { Suite } from '../src/suite/schema.ts';

/** A test whose true verdict is known. */
export interface Case {
  /** Its id in the suite that is run. */
  id: string;
  /** What reports call it. It may give the verdict away, so no run sees it. */
  name: string;
  kind: string;
  truth: 'passed' | 'failed';
}

export interface RunningApp {
  url: string;
  close: () => Promise<void>;
}

/** One run of the CLI: a suite against an app with fresh data. */
export interface Trial {
  app: string;
  suite: Suite;
  /** The path of a recording to start from. */
  recording?: string;
  /** Other tests of the suite are not run. */
  cases: Case[];
  start: () => Promise<RunningApp>;
  /** The same tests after the app has been broken or mended, for their recordings to be replayed on. */
  reversed?: Trial;
}

export interface Selection {
  /** Take the misleading pages that are never used for tuning. */
  heldOut: boolean;
  /** How many misleading pages to take. */
  sample?: number;
  /** Run an app's free-worded tests at once, so that their questions come together. */
  sideBySide: boolean;
}

export const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

export const testsOf = (suite: Suite) => suite.modules.flatMap((module) => module.tests);
