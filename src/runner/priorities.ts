import { claimOf } from '../checks/evaluate.ts';
import { changesPage, type Op } from '../program/program.ts';
import { groupBy } from '../reports/group-by.ts';
import type { PlannedTest } from './planned.ts';
import { weightOf } from './shard.ts';

/** A wait for a message's timer takes about as long as this many lines. */
const WAIT_WEIGHT = 20;

/** A count or an absence waits for all that the action before it began. */
function mayWaitLong({ suite, test }: PlannedTest): boolean {
  const ops = (suite.recordings.get(test.recordingKey) ?? []).flatMap(({ program }) => program);
  const rulesOut = (op: Op): boolean => op.op === 'check' && claimOf(op).rulesOut;
  const acted = ops.findIndex((op) => changesPage(op) && op.op !== 'goto');
  return ops.some((op, index) => op.op === 'wait' || (acted >= 0 && index > acted && rulesOut(op)));
}

/**
 * About how long the run must go on once each test starts: its own time, and that of the tests after it in an ordered
 * module. A long one that started last would keep the run going by itself.
 */
export function prioritiesOf(tests: PlannedTest[]): Map<PlannedTest, number> {
  const priorities = new Map<PlannedTest, number>();
  for (const [module, members] of groupBy(tests, (test) => test.module)) {
    let later = 0;
    for (const planned of members.toReversed()) {
      const length = later + weightOf([planned]) + (mayWaitLong(planned) ? WAIT_WEIGHT : 0);
      priorities.set(planned, length);
      if (!module.parallel) later = length;
    }
  }
  return priorities;
}
