import type {
  Page,
  PlaywrightTestArgs,
  PlaywrightTestOptions,
  PlaywrightWorkerArgs,
  PlaywrightWorkerOptions,
  TestType,
} from '@playwright/test';

export interface LineOptions {
  /** Skipped when what it acts on is not there. */
  optional?: boolean;
  /** Values of {{names}} for this line alone. */
  variables?: Record<string, string>;
  /** Why it is not run. */
  waive?: string;
  /** Why it can't be run. Reaching it fails the test. */
  unsupported?: string;
  /** A variable that it must remember. */
  captures?: string;
  /** false: its recording is not used. */
  record?: boolean;
  /** Typed actions and checks to run in place of its words. */
  program?: object[];
}

export interface Login {
  /** Tests with the same id share a session. It is also the key of the login's recording. */
  id: string;
  lines: (LineOptions & { text: string; role?: 'precondition' | 'step' | 'expect' })[];
}

export interface OpenOptions {
  /** A path or an address. By default, the base URL or the page after the login. */
  start?: string;
  login?: Login;
  variables?: Record<string, string>;
  /** As `browser` in a suite: device, viewport, locale, timezone, colorScheme, headers, basicAuth. */
  browser?: object;
  /** Ids of tests without whose pass this one is skipped. */
  needs?: string[];
  timeoutMs?: number;
}

/** Runs lines of plain English with plainproof's engine. Each is a step, and throws unless it passes. */
export interface App {
  /** Comes first. The id picks the recording. */
  open(id: string, options?: OpenOptions): Promise<void>;
  /** A precondition. */
  given(line: string, options?: LineOptions): Promise<void>;
  do(line: string, options?: LineOptions): Promise<void>;
  expect(line: string, options?: LineOptions): Promise<void>;
  /** The newest tab, for Playwright calls of your own. */
  readonly page: Page;
}

export declare const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & { app: App },
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
>;
export { expect } from '@playwright/test';
