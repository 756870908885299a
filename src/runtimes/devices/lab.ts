import type { AppiumServer } from '../../drivers/appium/session.ts';
import type { Job, Outcome } from '../../program/job.ts';
import type { NativeApp } from '../../program/native-app.ts';
import type { RunEnd } from '../runtime.ts';

/** Where devices come from. */
export interface Lab {
  /** How many tests it can run at once. */
  readonly capacity: number;
  /** It films the device itself. */
  readonly films?: boolean;
  /** The server of a device that has the app. Its `file` is a whole path, and is there. */
  lend(app: NativeApp, job: Job, signal: AbortSignal): Promise<AppiumServer>;
  /** Whether the device that was lent has gone, so that another may do better. */
  isLost?(): Promise<boolean>;
  /** The test is over. A live session has no outcome. */
  takeBack?(outcome?: Outcome): void;
  /** Gives back what is rented. It never rejects. */
  release?(): Promise<void>;
  endRun?(end: RunEnd): Promise<void>;
}
