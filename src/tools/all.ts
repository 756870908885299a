import { answer } from './answer.ts';
import { cancelRun } from './cancel-run.ts';
import { generateSuite } from './generate-suite.ts';
import { getEvidence } from './get-evidence.ts';
import { getResults } from './get-results.ts';
import { listSuites } from './list-suites.ts';
import { runSuite } from './run-suite.ts';
import { saveSuite } from './save-suite.ts';
import { saveTest } from './save-test.ts';
import type { Tool } from './tool.ts';
import { trySteps } from './try-steps.ts';

export const TOOLS: Tool[] = [
  generateSuite,
  runSuite,
  getResults,
  answer,
  getEvidence,
  cancelRun,
  listSuites,
  saveSuite,
  trySteps,
  saveTest,
];
