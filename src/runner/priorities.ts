import { claimOf } from '../checks/evaluate.ts';
import { changesPage, type Op } from '../program/program.ts';
import { groupBy } from '../reports/group-by.ts';
import type { PlannedTest } from './planned.ts';
import { weightOf } from './shard.ts';

const LINE_MS = 150;
/** That of a message's timer. */
const WAIT_MS = 4000;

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
export function prioritiesOf(tests: PlannedTest[]): Map<PlannedTest, number> {
  const priorities = new Map<PlannedTest, number>();
  for (const [module, members] of groupBy(tests, (test) => test.module)) {
    let later = 0;
    for (const planned of members.toReversed()) {
      const length = later + guessedMs(planned);
      priorities.set(planned, length);
      if (!module.parallel) later = length;
    }
  }
  return priorities;
}
