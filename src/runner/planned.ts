import type { BrowserName } from '../program/browser-names.ts';
import type { TestRecording } from '../program/recording.ts';
import type { CompiledModule, CompiledSuite, CompiledTest } from '../suite/compile.ts';

/** A suite, with all that its jobs need from outside it. */
export interface PlannedSuite extends CompiledSuite {
  url: string;
  /** Its own url, when another replaced it. */
  writtenUrl?: string;
  secrets: Record<string, string>;
  recordings: Map<string, TestRecording>;
}

export interface PlannedTest {
  /** Unique in the run. */
  id: string;
  test: CompiledTest;
  module: CompiledModule;
  suite: PlannedSuite;
  needs: PlannedTest[];
  /** Left out in a run with the default browser alone. */
  browser?: BrowserName;
}
