import type { Command, OptionValues } from 'commander';
import type { Service } from '../../runner/service.ts';
import { withViewOnDemand } from '../../server/on-demand-view.ts';
import { serveStdio } from '../../server/stdio.ts';
import { addSettingFlags } from '../flags.ts';
import { stopRequested } from '../signals.ts';

/** Hosts kill a server a few seconds after closing its stdin. */
const TEARDOWN_GRACE_MS = 1500;

export function define(command: Command): void {
  addSettingFlags(command, 'server', 'engine', 'run').action(async (options: OptionValues) => {
    let opening: Promise<Service> | undefined;
    const getService = () => {
      opening ??= import('../restrain-heap.ts')
        .then(({ restrainYoungHeap }) => restrainYoungHeap())
        .then(() => import('../open-service.ts'))
        .then(({ openService }) => openService(options, { underHost: true }))
        .then(withViewOnDemand)
        .catch((error: unknown) => {
          // The call reports a broken config file, and the next call reads it again.
          opening = undefined;
          throw error;
        });
      return opening;
    };
    await Promise.race([serveStdio(getService), stopRequested()]);
    // A service that failed to open was reported to its caller, and has nothing to close.
    const service = await opening?.catch(() => undefined);
    await service?.close(TEARDOWN_GRACE_MS);
  });
}
