import { rm } from 'node:fs/promises';
import { isOver } from './run-file.ts';
import type { RunStore } from './run-store.ts';

const DAY_MS = 24 * 3600 * 1000;

interface Retention {
  keepRuns?: number;
  keepDays?: number;
}

/** Deletes the runs that are past either limit, and gives their ids. It leaves those under way, and those it can't read. */
export async function pruneRuns(store: RunStore, { keepRuns, keepDays }: Retention): Promise<string[]> {
  if (keepRuns === undefined && keepDays === undefined) return [];
  const cutOff = keepDays === undefined ? -Infinity : Date.now() - keepDays * DAY_MS;
  const pruned: string[] = [];
  // Oldest first, so that the first run within both limits ends the search.
  for (const [newerRuns, runId] of [...(await store.ids()).entries()].reverse()) {
    const run = await store.overview(runId).catch(() => undefined);
    if (!run || !isOver(run.state)) continue;
    if (newerRuns < (keepRuns ?? Infinity) && Date.parse(run.startedAt) >= cutOff) break;
    await rm(store.folderOf(runId), { recursive: true, force: true });
    pruned.push(runId);
  }
  return pruned;
}
