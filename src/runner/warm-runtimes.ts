import type { Settings } from '../config/settings.ts';
import type { Runtime } from '../runtimes/runtime.ts';

export type CreateRuntime = (settings: Settings) => Promise<Runtime>;

interface Entry {
  runtime: Promise<Runtime>;
  users: number;
  idle?: NodeJS.Timeout;
}

/** Keeps a runtime, and so its browser, from one run to the next, and closes it once it has been idle a while. */
export class WarmRuntimes {
  private readonly entries = new Map<string, Entry>();

  constructor(private readonly create: CreateRuntime) {}

  async use<Result>(settings: Settings, task: (runtime: Runtime) => Promise<Result>): Promise<Result> {
    const key = keyOf(settings);
    const entry = this.entries.get(key) ?? { runtime: this.create(settings), users: 0 };
    this.entries.set(key, entry);
    clearTimeout(entry.idle);
    entry.users++;
    try {
      const runtime = await entry.runtime.catch((error: unknown) => {
        this.entries.delete(key);
        throw error;
      });
      return await task(runtime);
    } finally {
      if (--entry.users === 0 && this.entries.get(key) === entry) {
        entry.idle = setTimeout(() => void this.closeOne(key), settings.idleTimeout * 1000).unref();
      }
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.entries.keys()].map((key) => this.closeOne(key)));
  }

  private async closeOne(key: string): Promise<void> {
    const entry = this.entries.get(key);
    this.entries.delete(key);
    clearTimeout(entry?.idle);
    await Promise.allSettled([entry?.runtime.then((runtime) => runtime.close())]);
  }
}

/** Runs share a runtime when they agree on these. */
function keyOf({ runtime, browser, browserPath, headed, proxy, ...settings }: Settings): string {
  const { cdpEndpoint, agentcoreRegion, agentcoreRuntimeArn, workerUrls, workerToken, s3Region } = settings;
  const remote = [cdpEndpoint, agentcoreRegion, agentcoreRuntimeArn, workerUrls, workerToken, s3Region];
  return JSON.stringify([
    runtime,
    browser[0],
    browserPath,
    settings.firefoxPath,
    headed,
    proxy,
    remote,
    settings.device,
  ]);
}
