import { runJob } from '../agent/session/run-job.ts';
import { firstLine } from '../drivers/action-error.ts';
import type { LaunchOptions } from '../drivers/playwright/browser.ts';
import { type BrowserSource, launchSource } from '../drivers/playwright/source.ts';
import { type Job, type JobHooks, type Outcome, outcomeWithoutPage } from '../program/job.ts';
import type { Runtime } from './runtime.ts';
import { withSessions } from './sessions.ts';

/** One browser on this machine, started by the first job and again after a crash. */
export function createLocalRuntime(options: LaunchOptions = {}): Runtime {
  let isClosed = false;
  let launching: Promise<BrowserSource> | undefined;

  function browser(): Promise<BrowserSource> {
    if (launching) return launching;
    const launch = launchSource(options);
    const forget = (): void => {
      if (launching === launch) launching = undefined;
    };
    launch.then((launched) => launched.onDisconnected(forget), forget);
    launching = launch;
    return launch;
  }

  async function run(job: Job, hooks: JobHooks): Promise<Outcome> {
    const launched = await browser();
    const outcome = await runJob(job, launched, hooks);
    // It was handed a browser whose crash was not known yet, and never got a page.
    const cameTooLate = !launched.isConnected() && !isClosed && !outcome.evidence.lines.length;
    return cameTooLate ? runJob(job, await browser(), hooks) : outcome;
  }

  const runtime: Runtime = {
    run: (job, hooks) =>
      run(job, hooks).catch((error: unknown) => outcomeWithoutPage('error', firstLine(error), 'browser')),
    async close() {
      isClosed = true;
      // One that never started, or has crashed, needs no closing.
      await launching?.then((launched) => launched.close()).catch(() => {});
    },
  };
  return withSessions(runtime, async () => ({ drivers: await browser() }));
}
