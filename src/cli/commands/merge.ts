import { relative } from 'node:path';
import type { Command } from 'commander';
import { claimOutFolder, holdsShard } from '../../reports/out-folder.ts';
import { mergeShards } from '../../runner/merge-shards.ts';
import { announceResult } from '../announce-result.ts';
import { openService } from '../open-service.ts';

export function defineMerge(results: Command): void {
  results
    .command('merge')
    .description('Make one run and one report of the folders that `run --shard I/N --out DIR` wrote')
    .argument('<folders...>', "The shards' folders, or one that holds them")
    .option('--out <dir>', 'A folder for reports')
    .option('--json', 'Print the result as JSON')
    .action(async (folders: string[], _options, command: Command) => {
      const options = command.optsWithGlobals();
      const { store, settings } = await openService({ out: options.out });
      // The folder may be one of the shards', whose evidence is still needed.
      const isInput = (out: string) =>
        holdsShard(out) && folders.some((folder) => !relative(folder, out).startsWith('..'));
      if (settings.out && !isInput(settings.out)) claimOutFolder(settings.out);
      await announceResult(await mergeShards(folders, store, settings.out), options.json);
    });
}
