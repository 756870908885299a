// What the server and the pages in client/ tell each other.

import type { CHANGEABLE, Changeable, KeyName } from '../../runner/change-settings.ts';
import type { StepResult } from '../../runner/live/live-session.ts';

export interface Refusal {
  problem: string;
  /** The settings or variables that it is about. */
  fields?: string[];
}

export interface EditorData {
  /** Tells this workspace's unsaved work from another's that was served at the same address. */
  workspace: string;
  path: string;
  text: string;
  /** Identifies the file's text when the editor opened. A new suite has none. */
  opened?: string;
  /** The ids that the file's tests have. */
  ids: string[];
  /** The line to begin at. */
  line?: number;
  /** What an import could not carry over. */
  notes: string[];
  isImport?: boolean;
  hasModel: boolean;
}

export type SaveReply =
  | { conflict: 'changed' | 'deleted'; opened?: string }
  | { path: string; opened: string; ids: string[]; notes: string[] };

export interface WizardStart {
  url?: string;
  suite?: string;
  test?: string;
  /** The line to stop before, from 1. */
  line?: number;
}

export interface WizardData {
  workspace: string;
  start: WizardStart;
  /** An address to offer. */
  url?: string;
  title: string;
  /** Where the test is saved unless another file is chosen. */
  path: string;
  suites: string[];
  hasModel: boolean;
}

export interface WizardState {
  id: string;
  isOpen: boolean;
  lines: string[];
  hasCheck: boolean;
  /** Of the steps that were just run. */
  results: StepResult[];
  /** The lines of the starting test that have not been run. */
  rest?: string[];
}

export interface SecretState {
  variable: string;
  label: string;
  isSet: boolean;
  /** It comes from how the server was started, or from Secrets Manager. */
  isFixed: boolean;
  usedBy: string[];
}

export interface SettingsData {
  canChange: boolean;
  canCheck: boolean;
  labels: typeof CHANGEABLE;
  values: Record<Changeable, string>;
  runtimes: string[];
  keys: Record<KeyName, SecretState>;
  secrets: SecretState[];
  /** The server has sign-in, so it opens only the allowed origins. */
  isConfined: boolean;
}

export interface ClientPages {
  editor: EditorData;
  wizard: WizardData;
  settings: SettingsData;
}
