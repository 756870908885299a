import type { RunResult } from '../program/result.ts';
import { isOver, type RunOverview } from './run-file.ts';
import { differencesOf } from './run-inputs.ts';
import type { RunStore } from './run-store.ts';

const BATCH = 64;
const RUNS_TRIED = 20;

interface Search {
  matches: (run: RunOverview) => boolean;
  limit: number;
  /** Only runs older than the one with this id. */
  before?: string;
}

/** Searches the stored runs. One that is over never changes, so each is read from disk once. */
export class RunSearch {
  private readonly ended = new Map<string, RunOverview>();

  constructor(private readonly store: RunStore) {}

  /** Newest first. */
  async find({ matches, limit, before }: Search): Promise<RunOverview[]> {
    const ids = (await this.store.ids()).filter((id) => !before || id < before);
    const found: RunOverview[] = [];
    for (let start = 0; start < ids.length && found.length < limit; start += BATCH) {
      const runs = await Promise.all(ids.slice(start, start + BATCH).map((id) => this.ended.get(id) ?? this.read(id)));
      found.push(...runs.filter((run) => run !== undefined).filter(matches));
    }
    return found.slice(0, limit);
  }

  /** The last finished run of the same suites before this one: of the last few, one that was given the same, if any was. */
  async previous({ runId, name }: RunResult): Promise<RunOverview | undefined> {
    const matches = (run: RunOverview) => run.name === name && run.state === 'finished';
    const earlier = await this.find({ matches, limit: RUNS_TRIED, before: runId });
    const inputs = await this.store.readInputs(runId);
    for (const run of earlier) {
      const { variables, others } = differencesOf(await this.store.readInputs(run.runId), inputs);
      if (variables.length + others.length === 0) return run;
    }
    return earlier[0];
  }

  private async read(runId: string): Promise<RunOverview | undefined> {
    const run = await this.store.overview(runId).catch(() => undefined);
    // A run whose owner was only silent may yet come back from `interrupted`.
    if (run && isOver(run.state) && run.state !== 'interrupted') this.ended.set(runId, run);
    return run;
  }
}
