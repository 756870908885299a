import { runJob } from '../agent/run-job.ts';
import { firstLine } from '../drivers/action-error.ts';
import { type LaunchOptions, launchBrowser } from '../drivers/playwright/browser.ts';
import { type Job, type JobHooks, type Outcome, outcomeWithoutPage } from '../program/job.ts';
import type { Runtime } from './runtime.ts';
import { SpareContext } from './spare-context.ts';

/** One browser on this machine, started by the first job and again after a crash. */
export function createLocalRuntime(options: LaunchOptions = {}): Runtime {
  let isClosed = false;
  let launching: Promise<SpareContext> | undefined;

  function contexts(): Promise<SpareContext> {
    if (launching) return launching;
    const launch = launchBrowser(options).then((browser) => new SpareContext(browser));
    const forget = (): void => {
      if (launching === launch) launching = undefined;
    };
    launch.then(({ browser }) => browser.on('disconnected', forget), forget);
    launching = launch;
    return launch;
  }

  async function run(job: Job, hooks: JobHooks): Promise<Outcome> {
    const launched = await contexts();
    // A window that opens by itself would puzzle whoever is watching.
    const outcome = await runJob(job, options.headed ? launched.browser : launched, hooks, options);
    // It was handed a browser whose crash was not known yet, and never got a page.
    const cameTooLate = !launched.browser.isConnected() && !isClosed && !outcome.evidence.lines.length;
    return cameTooLate ? runJob(job, await contexts(), hooks) : outcome;
  }

  return {
    run: (job, hooks) =>
      run(job, hooks).catch((error: unknown) => outcomeWithoutPage('error', firstLine(error), 'browser')),
    async close() {
      isClosed = true;
      await launching?.then(({ browser }) => browser.close()).catch(() => {});
    },
  };
}
