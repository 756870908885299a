import { join } from 'node:path';
import type { BrowserName } from '../program/browser-names.ts';
import { outcomeWithoutPage } from '../program/job.ts';
import { messageOf } from '../program/user-error.ts';
import { groupBy } from '../reports/group-by.ts';
import type { RunStore } from '../store/run-store.ts';
import { afterRun } from './after-run.ts';
import { type App, AppError } from './app.ts';
import { endTest } from './end-test.ts';
import { JobRunner, type JobRunnerOptions } from './job-runner.ts';
import type { PlannedTest } from './planned.ts';
import type { Run } from './run.ts';
import { Scheduler } from './scheduler.ts';
import type { WarmRuntimes } from './warm-runtimes.ts';

interface Surroundings extends JobRunnerOptions {
  store: RunStore;
  runtimes: WarmRuntimes;
  app: App;
}

/** A run from start to end. It never rejects, and every test gets a result whatever goes wrong. */
export async function executeRun(run: Run, { store, runtimes, app, ...options }: Surroundings): Promise<void> {
  const appUse = { url: run.tests[0]?.suite.url, signal: run.signal, warn: (message: string) => run.warn(message) };
  let since: number | undefined;
  const runIn = (browser: BrowserName, tests: PlannedTest[]): Promise<void> =>
    runtimes.use({ ...run.settings, browser: [browser] }, async (runtime) => {
      since ??= Date.now();
      const jobs = new JobRunner(run, runtime, { ...options, browser, since });
      try {
        await new Scheduler(run, jobs, app).runAll(tests);
        await jobs.flushRecordings();
      } finally {
        // No test's folder begins with an underscore.
        await runtime.endRun?.({
          folder: join(store.folderOf(run.id), '_device'),
          signal: run.signal,
          tell: appUse.warn,
        });
      }
    });
  try {
    await app.use(appUse, async () => {
      // One browser after another, since they share the app's data, and the later ones replay what the first records.
      const turns = [...groupBy(run.tests, (test) => test.browser ?? run.settings.browser[0])];
      for (const [turn, [browser, tests]] of turns.entries()) {
        if (turn) await app.resetForRun(run.signal);
        await runIn(browser, tests);
      }
    });
  } catch (error) {
    const outcome = run.signal.aborted
      ? outcomeWithoutPage('cancelled', 'The run was cancelled.')
      : outcomeWithoutPage('error', messageOf(error), error instanceof AppError ? 'setup' : 'browser');
    for (const planned of run.tests.filter((test) => !run.hasEnded(test))) {
      const { skip } = planned.test;
      endTest(run, planned, skip ? outcomeWithoutPage('skipped', skip) : outcome);
    }
  }
  await run.maskEarlierTests();
  await afterRun(run, store);
  await run.close();
}
