import { cp } from 'node:fs/promises';
import { hasCode } from '../program/files.ts';
import { outcomeWithoutPage } from '../program/job.ts';
import { addUsage } from '../program/question.ts';
import type { RunResult, Summary, TestResult } from '../program/result.ts';
import { UserError } from '../program/user-error.ts';
import { copiedEvidenceFolder } from '../reports/write-reports.ts';
import { newRunId } from '../store/run-file.ts';
import { mergeInputs } from '../store/run-inputs.ts';
import type { RunStore } from '../store/run-store.ts';
import { RunWriter } from '../store/run-writer.ts';
import { type FoundShard, findShards } from '../store/shard-file.ts';
import { writeRunReports } from './after-run.ts';

/** Makes one stored run, with its reports, of the shards in some folders. A test that no shard reports is an error. */
export async function mergeShards(folders: string[], store: RunStore, out: string | undefined): Promise<RunResult> {
  const shards = await findShards(folders);
  const first = checkShards(shards, folders);
  const runId = newRunId();
  const results = shards.map((shard) => shard.result);
  const numbers = Array.from({ length: first.count }, (_, at) => at + 1);
  const missing = numbers.filter((number) => !shards.some(({ index }) => index === number));
  const absence = `No result came from shard ${missing.map((number) => `${number}/${first.count}`).join(', ')}.`;
  const warnings = new Set([...(missing.length ? [absence] : []), ...results.flatMap((each) => each.warnings ?? [])]);

  const reported = new Map<string, TestResult>();
  for (const { folder, result } of shards) {
    for (const test of result.tests) {
      if (reported.has(test.id)) throw new UserError(`${test.id} is in two shards, so they ran different suites.`);
      const evidence = test.evidence && store.evidenceFolderOf(runId, test.id);
      reported.set(test.id, {
        ...test,
        evidence: evidence && (await copy(copiedEvidenceFolder(folder, test.id), evidence)),
      });
    }
  }
  const { verdict } = outcomeWithoutPage('error', missing.length ? absence : 'No shard ran this test.', 'setup');
  const tests = first.plan.map((planned) => reported.get(planned.id) ?? { ...planned, ...verdict });

  const start = Math.min(...results.map(({ startedAt }) => Date.parse(startedAt)));
  const end = Math.max(...results.map(({ startedAt, durationMs }) => Date.parse(startedAt) + durationMs));
  const result: RunResult = {
    runId,
    state: results.find(({ state }) => state !== 'finished')?.state ?? 'finished',
    name: [...new Set(tests.map(({ suite }) => suite))].join(', '),
    url: results.find(({ url }) => url)?.url,
    model: first.result.model,
    startedAt: new Date(start).toISOString(),
    durationMs: end - start,
    summary: summarise(tests),
    usage: results.map(({ usage }) => usage).reduce(addUsage),
    tests,
    warnings: warnings.size ? [...warnings] : undefined,
  };
  result.report = await writeRunReports(result, store, out);
  const warn = (message: string) => {
    result.warnings = [...(result.warnings ?? []), message];
  };
  const inputs = mergeInputs(shards.flatMap((shard) => shard.inputs ?? []));
  const given = inputs && { stored: () => inputs };
  await new RunWriter(store, { id: runId, result: () => result, given, cancel: () => {}, warn }).close();
  return result;
}

function checkShards(shards: FoundShard[], folders: string[]): FoundShard {
  const [first] = shards;
  if (!first) throw new UserError(`There is no shard in ${folders.join(', ')}. Run each with --shard I/N --out DIR.`);
  const planOf = ({ count, plan }: FoundShard) => JSON.stringify([count, plan.map(({ id }) => id).sort()]);
  for (const [at, shard] of shards.entries()) {
    const previous = shards[at - 1];
    if (!previous) continue;
    const both = `${previous.folder} and ${shard.folder}`;
    if (planOf(shard) !== planOf(previous)) {
      throw new UserError(`${both} are not parts of one run: their tests or their numbers of shards differ.`);
    }
    if (shard.index === previous.index) throw new UserError(`${both} both hold shard ${shard.index}/${shard.count}.`);
  }
  return first;
}

/** Gives the copy's path, or undefined for evidence that was left behind. */
function copy(from: string, to: string): Promise<string | undefined> {
  return cp(from, to, { recursive: true }).then(
    () => to,
    (error: unknown) => (hasCode(error, 'ENOENT') ? undefined : Promise.reject(error)),
  );
}

function summarise(tests: TestResult[]): Summary {
  const summary = { total: tests.length, passed: 0, failed: 0, inconclusive: 0, error: 0, skipped: 0, cancelled: 0 };
  for (const { status } of tests) summary[status]++;
  const marked = (mark: 'flaky' | 'weak'): number | undefined => tests.filter((test) => test[mark]).length || undefined;
  return { ...summary, flaky: marked('flaky'), weak: marked('weak') };
}
