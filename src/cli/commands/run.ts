import type { Command } from 'commander';
import { UserError } from '../../program/user-error.ts';
import { planTests } from '../../runner/plan.ts';
import { parseShard, type Shard } from '../../runner/shard.ts';
import { removeShardFile, writeShardFile } from '../../store/shard-file.ts';
import { announceResult } from '../announce-result.ts';
import { addRunFlags, type RunFlags } from '../flags.ts';
import { openService } from '../open-service.ts';
import { showProgress } from '../progress.ts';
import { stopRequested } from '../signals.ts';

export function define(command: Command): void {
  addRunFlags(command)
    .option('--shard <i/n>', 'Run one of N balanced parts, such as 2/3', parseShard)
    .action(runSuites);
}

async function runSuites(files: string[], options: RunFlags & { shard?: Shard }): Promise<void> {
  const paths = [...files, ...(options.testsPath ?? [])];
  if (!paths.length) throw new UserError('Name a suite to run, as in: plainproof run tests/login.yaml');
  const service = await openService(options);
  if (service.settings.model === 'host' && !service.settings.frozen) {
    throw new UserError(
      'The model "host" is the assistant of an MCP host, and a shell has none. Use --model none, bedrock:ID, ' +
        'anthropic:ID or openai:ID. To answer the questions yourself, start `plainproof serve` and use ' +
        '`plainproof call run_suite`.',
    );
  }
  const { out } = service.settings;
  if (options.shard && out) await removeShardFile(out);
  const suites = await service.workspace.load(paths);
  const { only, tag: tags, shard } = options;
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
  if (shard && out) await writeShardFile(out, { ...shard, plan, result });
}
