import pLimit from 'p-limit';
import type { RunResult } from '../program/result.ts';
import { isOver, type RunOverview } from './run-file.ts';
import { differencesOf } from './run-inputs.ts';
import type { RunStore } from './run-store.ts';
import { addressOf, hasRun, type StoredRun, testKey } from './run-tests.ts';

const BATCH = 64;
const OPEN_RUNS = 16;
const RUNS_TRIED = 20;

interface Search {
  matches: (run: RunOverview) => boolean;
  limit: number;
  /** Only runs older than the one with this id. */
  before?: string;
}

/** A run's name lists its suites. */
export const mayHaveSuite = ({ name }: RunOverview, suite: string): boolean => `, ${name}, `.includes(`, ${suite}, `);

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

  /** Leaves out a run that can't be read. Its own page says why. */
  async open(runs: Pick<RunOverview, 'runId'>[]): Promise<StoredRun[]> {
    const opened = await pLimit(OPEN_RUNS).map(runs, async ({ runId }) => {
      const [result, inputs] = await Promise.all([this.store.read(runId), this.store.readInputs(runId)]).catch(
        () => [],
      );
      return result ? [{ result, inputs }] : [];
    });
    return opened.flat();
  }

  /** The newest runs that are over and had one of these suites, whatever else ran with it. */
  async ofSuites(suites: string[], options: Omit<Search, 'matches'>): Promise<StoredRun[]> {
    const matches = (run: RunOverview) => isOver(run.state) && suites.some((suite) => mayHaveSuite(run, suite));
    const runs = await this.open(await this.find({ ...options, matches }));
    return runs.filter(({ result }) => result.tests.some(({ suite }) => suites.includes(suite)));
  }

  /**
   * The run to compare this one with. Of the last few that had one of its suites, it is the newest that was given the
   * same and ran the most of its tests at the same address.
   */
  async previous(result: RunResult): Promise<RunOverview | undefined> {
    const { runId, tests } = result;
    const run = { result, inputs: await this.store.readInputs(runId) };
    const keysOf = (stored: StoredRun): string[] =>
      stored.result.tests.filter(hasRun).map((test) => testKey(test) + addressOf(stored, test));
    const own = new Set(keysOf(run));
    const earlier = await this.ofSuites([...new Set(tests.map(({ suite }) => suite))], {
      limit: RUNS_TRIED,
      before: runId,
    });
    const ranked = earlier.map((other) => {
      const { variables, others } = differencesOf(other.inputs, run.inputs);
      const shared = keysOf(other).filter((key) => own.has(key)).length;
      return { other, shared, isAlike: shared > 0 && variables.length + others.length === 0 };
    });
    return ranked.sort((a, b) => Number(b.isAlike) - Number(a.isAlike) || b.shared - a.shared)[0]?.other.result;
  }

  private async read(runId: string): Promise<RunOverview | undefined> {
    const run = await this.store.overview(runId).catch(() => undefined);
    // A run whose owner was only silent may yet come back from `interrupted`.
    if (run && isOver(run.state) && run.state !== 'interrupted') this.ended.set(runId, run);
    return run;
  }
}
