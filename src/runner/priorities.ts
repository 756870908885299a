import { claimOf } from '../checks/evaluate.ts';
import { changesPage, type Op } from '../program/program.ts';
import { groupBy } from '../reports/group-by.ts';
import type { RunStore } from '../store/run-store.ts';
import type { PlannedTest } from './planned.ts';
import { weightOf } from './shard.ts';

const LINE_MS = 150;
/** That of a message's timer. */
const WAIT_MS = 4000;
const RUNS_TO_READ = 5;

/** How long the tests took in the latest runs, as far as those had them. */
async function pastDurations(tests: PlannedTest[], store: RunStore, runId: string): Promise<Map<PlannedTest, number>> {
  const byId = new Map(tests.map((test) => [test.id, test]));
  const durations = new Map<PlannedTest, number>();
  // Runs that can't be read only leave the order to a guess.
  const ids = await store.ids().catch(() => []);
  for (const past of ids.filter((id) => id !== runId).slice(0, RUNS_TO_READ)) {
    if (durations.size === tests.length) break;
    for (const { id, file, status, durationMs } of (await store.read(past).catch(() => undefined))?.tests ?? []) {
      const test = byId.get(id);
      const isWhole = (status === 'passed' || status === 'failed') && durationMs > 0;
      if (test && test.suite.file === file && isWhole && !durations.has(test)) durations.set(test, durationMs);
    }
  }
  return durations;
}

/** A count or an absence waits for all that the action before it began. */
function mayWaitLong({ suite, test }: PlannedTest): boolean {
  const ops = (suite.recordings.get(test.recordingKey) ?? []).flatMap(({ program }) => program);
  const rulesOut = (op: Op): boolean => op.op === 'check' && claimOf(op).rulesOut;
  const acted = ops.findIndex((op) => changesPage(op) && op.op !== 'goto');
  return ops.some((op, index) => op.op === 'wait' || (acted >= 0 && index > acted && rulesOut(op)));
}

const guessedMs = (test: PlannedTest): number => weightOf([test]) * LINE_MS + (mayWaitLong(test) ? WAIT_MS : 0);

/**
 * About how long the run must go on once each test starts: its own time, and that of the tests after it in an ordered
 * module. A long one that started last would keep the run going by itself.
 */
export async function prioritiesOf(
  tests: PlannedTest[],
  store: RunStore,
  runId: string,
): Promise<Map<PlannedTest, number>> {
  const past = await pastDurations(tests, store, runId);
  const priorities = new Map<PlannedTest, number>();
  for (const [module, members] of groupBy(tests, (test) => test.module)) {
    let later = 0;
    for (const planned of members.toReversed()) {
      const length = later + (past.get(planned) ?? guessedMs(planned));
      priorities.set(planned, length);
      if (!module.parallel) later = length;
    }
  }
  return priorities;
}
