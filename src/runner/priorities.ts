import { claimOf } from '../checks/evaluate.ts';
import { changesPage, type Op } from '../program/program.ts';
import { groupBy } from '../reports/group-by.ts';
import type { PlannedTest } from './planned.ts';
import { weightOf } from './shard.ts';

const LINE_MS = 150;
/** A count or an absence waits for all that the action before it began. */
const WAIT_MS = 2000;
/** That takes longest where the action put up a message, whose timer is part of it. */
const MESSAGE_MS = 5000;

const isAction = (op: Op): boolean => changesPage(op) && op.op !== 'goto';

function longestWaitMs({ suite, test }: PlannedTest): number {
  const ops = (suite.recordings.get(test.recordingKey) ?? []).flatMap(({ program }) => program);
  let [longest, waitMs] = [0, 0];
  for (const op of ops) {
    if (op.op === 'wait') longest = Math.max(longest, MESSAGE_MS);
    else if (isAction(op)) waitMs = WAIT_MS;
    else if (op.op === 'check' && claimOf(op).rulesOut) longest = Math.max(longest, waitMs);
    else if (op.op === 'check' && waitMs && op.read === 'text' && !op.target) waitMs = MESSAGE_MS;
  }
  return longest;
}

const guessedMs = (test: PlannedTest): number => weightOf([test]) * LINE_MS + longestWaitMs(test);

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
