import { join } from 'node:path';
import { messageOf } from '../program/user-error.ts';
import { writeReports } from '../reports/write-reports.ts';
import type { RunStore } from '../store/run-store.ts';
import type { Run } from './run.ts';

/** Work for when every test has ended. Should it reject, the run gets a warning and no verdict changes. */
interface AfterRun {
  /** Completes the sentence "Could not …". */
  purpose: string;
  perform(run: Run, store: RunStore): Promise<void>;
}

/** In order. Each finds the result in `run.conclusion()`. */
const AFTER_RUN: AfterRun[] = [{ purpose: 'write the reports', perform: report }];

export async function afterRun(run: Run, store: RunStore): Promise<void> {
  for (const { purpose, perform } of AFTER_RUN) {
    await perform(run, store).catch((error: unknown) => run.warn(`Could not ${purpose}: ${messageOf(error)}`));
  }
}

/** Links die with a stdio server, so every run leaves a report that opens from disk. */
async function report(run: Run, store: RunStore): Promise<void> {
  const result = run.conclusion();
  const evidenceOf = (testId: string) => store.readEvidence(run.id, testId).catch(() => undefined);
  const { out } = run.settings;
  // No test's folder begins with an underscore.
  const own = { outDir: join(store.folderOf(run.id), '_report'), formats: ['html' as const], linkEvidence: true };
  run.reportPath = await writeReports({ result, evidenceOf, ...(out ? { outDir: out } : own) });
}
