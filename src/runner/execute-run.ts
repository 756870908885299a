import { join } from 'node:path';
import { outcomeWithoutPage } from '../program/job.ts';
import { messageOf } from '../program/user-error.ts';
import type { RunStore } from '../store/run-store.ts';
import { afterRun } from './after-run.ts';
import { type App, AppError } from './app.ts';
import { endTest } from './end-test.ts';
import { JobRunner, type JobRunnerOptions } from './job-runner.ts';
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
  try {
    await app.use(appUse, () =>
      runtimes.use(run.settings, async (runtime) => {
        const jobs = new JobRunner(run, runtime, options);
        try {
          await new Scheduler(run, jobs, app).runAll();
          await jobs.flushRecordings();
        } finally {
          // No test's folder begins with an underscore.
          await runtime.endRun?.({
            folder: join(store.folderOf(run.id), '_device'),
            signal: run.signal,
            tell: appUse.warn,
          });
        }
      }),
    );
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
