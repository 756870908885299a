import type { Command } from 'commander';
import { planTests } from '../../runner/plan.ts';
import { parseShard } from '../../runner/shard.ts';
import { writeShardFile } from '../../store/shard-file.ts';
import { announceResult } from '../announce-result.ts';
import { addRunFlags, type RunFlags } from '../flags.ts';
import { openForSuites } from '../open-for-suites.ts';
import { showProgress } from '../progress.ts';
import { stopRequested } from '../signals.ts';

export function define(command: Command): void {
  addRunFlags(command).option('--shard <i/n>', 'Run one of N balanced parts, such as 2/3').action(runSuites);
}

async function runSuites(files: string[], options: RunFlags & { shard?: string }): Promise<void> {
  const { service, paths } = await openForSuites('run', files, options);
  const { out } = service.settings;
  const suites = await service.workspace.load(paths);
  const { only, tag: tags } = options;
  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  const all = shard ? await planTests(suites, service.settings, { only, tags }) : [];
  const plan = all.map(({ id, test, module, suite }) => ({
    id,
    title: test.title,
    module: module.name,
    suite: suite.name,
  }));
  const stop = stopRequested();
  const run = await service.startRun({ suites, only, tags, shard });
  const stream = options.json ? process.stderr : process.stdout;
  showProgress(run, service.events, stream, options.verbose);
  void stop.then(() => run.cancel());
  await run.done;

  const result = run.result();
  await announceResult(result, options.json);
  // With more shards than groups of tests, some have nothing to do. The merge gives the verdict.
  if (shard && result.summary.skipped === result.summary.total) process.exitCode = 0;
  await service.runtimes.close();
  if (shard && out) await writeShardFile(out, { ...shard, plan, result, inputs: run.given.stored(true) });
}
