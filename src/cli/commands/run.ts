import type { Command } from 'commander';
import { UserError } from '../../program/user-error.ts';
import { claimOutFolder } from '../../reports/out-folder.ts';
import { planRun } from '../../runner/plan-browsers.ts';
import type { Service } from '../../runner/service.ts';
import { parseShard } from '../../runner/shard.ts';
import { writeShardFile } from '../../store/shard-file.ts';
import { announceResult } from '../announce-result.ts';
import { addRunFlags, type RunFlags } from '../flags.ts';
import { openForSuites } from '../open-for-suites.ts';
import { showProgress } from '../progress.ts';
import { stopRequested } from '../signals.ts';

export function define(command: Command): void {
  addRunFlags(command)
    .option('--shard <i/n>', 'Run one of N balanced parts, such as 2/3')
    .option('--watch', 'Keep going, and rerun each test whose lines change')
    .action(runSuites);
}

async function runSuites(files: string[], options: RunFlags & { shard?: string; watch?: boolean }): Promise<void> {
  if (options.watch && options.shard) throw new UserError('Give --watch or --shard, not both.');
  const { service, paths } = await openForSuites('run', files, options);
  if (options.watch) return watch(service, paths, options);
  const { out } = service.settings;
  const suites = await service.workspace.load(paths);
  const { only, tag: tags } = options;
  const shard = options.shard === undefined ? undefined : parseShard(options.shard);
  const all = shard ? await planRun(suites, service.settings, { only, tags }) : [];
  const plan = all.map(({ id, test, module, suite, browser }) => ({
    id,
    title: test.title,
    module: module.name,
    suite: suite.name,
    browser,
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

async function watch(service: Service, paths: string[], { only, tag: tags, json, verbose }: RunFlags): Promise<void> {
  const { watchSuites } = await import('../watch.ts');
  // A path or an id that is wrong from the start is refused, as without --watch.
  await planRun(await service.workspace.load(paths), service.settings, { only, tags });
  const stopping = new AbortController();
  void stopRequested().then(() => {
    stopping.abort();
    for (const work of service.going) work.cancel();
  });
  await watchSuites({
    service,
    paths,
    selection: { only, tags },
    signal: stopping.signal,
    async run(suites, selection) {
      if (service.settings.out) claimOutFolder(service.settings.out);
      const run = await service.startRun({ suites, ...selection });
      showProgress(run, service.events, json ? process.stderr : process.stdout, verbose);
      await run.done;
      await announceResult(run.result(), json);
    },
  });
  await service.runtimes.close();
}
