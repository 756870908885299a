import { join } from 'node:path';
import type { RunResult } from '../program/result.ts';
import { messageOf } from '../program/user-error.ts';
import { sendWebhook } from '../reports/webhook.ts';
import { writeReports } from '../reports/write-reports.ts';
import { openBucket } from '../store/open-bucket.ts';
import { pruneRuns } from '../store/retention.ts';
import type { RunStore } from '../store/run-store.ts';
import type { Run } from './run.ts';

/** Work for when every test has ended. Should it reject, the run gets a warning and no verdict changes. */
interface AfterRun {
  /** Completes the sentence "Could not …". */
  purpose: string;
  perform(run: Run, store: RunStore): Promise<void>;
}

/** In order. Each finds the result in `run.conclusion()`. */
const AFTER_RUN: AfterRun[] = [
  { purpose: 'copy the evidence to S3', perform: finishUploads },
  { purpose: 'delete old runs', perform: deleteOldRuns },
  { purpose: 'write the reports', perform: report },
  { purpose: 'call the webhook', perform: callWebhook },
  { purpose: 'send the event to EventBridge', perform: emitEvent },
];

export async function afterRun(run: Run, store: RunStore): Promise<void> {
  for (const { purpose, perform } of AFTER_RUN) {
    await perform(run, store).catch((error: unknown) => run.warn(`Could not ${purpose}: ${messageOf(error)}`));
  }
}

async function report(run: Run, store: RunStore): Promise<void> {
  run.reportPath = await writeRunReports(run.conclusion(), store, run.settings.out);
}

/** Links die with a stdio server, so every run leaves a report that opens from disk. Gives its path. */
export function writeRunReports(result: RunResult, store: RunStore, out: string | undefined): Promise<string> {
  // A test whose evidence can't be read is still reported, by its verdict.
  const evidenceOf = (testId: string, attempt?: number) =>
    store.readEvidence(result.runId, testId, attempt).catch(() => undefined);
  // No test's folder begins with an underscore.
  const own = { outDir: join(store.folderOf(result.runId), '_report'), formats: ['html' as const], linkEvidence: true };
  return writeReports({ result, evidenceOf, ...(out ? { outDir: out } : own) });
}

async function finishUploads(run: Run): Promise<void> {
  const warning = await run.uploads?.finish(run.conclusion());
  if (warning) run.warn(warning);
}

async function deleteOldRuns(run: Run, store: RunStore): Promise<void> {
  // A generation may still read its earlier runs.
  if (run.isPartOfOtherWork) return;
  const deleted = await pruneRuns(store, run.settings);
  const bucket = deleted.length > 0 ? await openBucket(run.settings) : undefined;
  for (const runId of deleted) await bucket?.deleteRun(runId);
}

async function callWebhook(run: Run): Promise<void> {
  const { webhookUrl: url, webhookSecret: secret } = run.settings;
  if (!url || run.isPartOfOtherWork) return;
  await sendWebhook({ url, secret }, run.conclusion(), linkTo(run));
}

async function emitEvent(run: Run): Promise<void> {
  const { eventBus } = run.settings;
  if (!eventBus || run.isPartOfOtherWork) return;
  const { sendEvent } = await import('../reports/event-bridge.ts');
  await sendEvent(eventBus, run.conclusion(), linkTo(run));
}

function linkTo({ id, settings: { publicUrl } }: Run): string | undefined {
  return publicUrl && new URL(`/runs/${id}`, publicUrl).href;
}
