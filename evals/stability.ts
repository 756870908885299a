import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { correctTrials } from './carddemo.ts';
import { copySuite, runTrial, type Workspace } from './cli.ts';

/** Busy for 50 ms of every 100. As a thread, it cannot outlive the evaluation. */
const HALF_A_CORE = 'setInterval(() => { for (const end = Date.now() + 50; Date.now() < end; ); }, 100)';

/** Replays CardDemo's suite under load, and says whether every test passed every time. */
export async function isStable(workspace: Workspace, replays: number): Promise<boolean> {
  const load = Array.from({ length: availableParallelism() }, () => new Worker(HALF_A_CORE, { eval: true }));
  let [verdicts, changed] = [0, 0];
  try {
    for (const trial of await correctTrials()) {
      for (let replay = 1; replay <= replays; replay++) {
        const run = await runTrial(workspace, trial, await copySuite(workspace, trial, replay), 'none');
        console.log(`Replay ${replay}: ${run.summary.passed} of ${run.summary.total} passed in ${run.durationMs} ms`);
        for (const test of run.tests.filter(({ status }) => status !== 'passed')) {
          console.log(`  ${test.id} ${test.status}: ${test.reason}`);
        }
        verdicts += run.summary.total;
        changed += run.summary.total - run.summary.passed;
      }
    }
  } finally {
    await Promise.all(load.map((worker) => worker.terminate()));
  }
  console.log(`${changed} of ${verdicts} verdicts differed from the recorded run's.`);
  return changed === 0;
}
