import type { Browser } from 'playwright-core';
import { runJob } from '../agent/run-job.ts';
import { type LaunchOptions, launchBrowser } from '../page/browser.ts';
import { firstLine } from '../page/trouble.ts';
import { outcomeWithoutPage } from '../program/job.ts';
import type { Runtime } from './runtime.ts';

/** One browser on this machine, started by the first job and again after a crash. */
export function createLocalRuntime(options: LaunchOptions = {}): Runtime {
  let launching: Promise<Browser> | undefined;

  function browser(): Promise<Browser> {
    if (launching) return launching;
    const launch = launchBrowser(options);
    const forget = (): void => {
      if (launching === launch) launching = undefined;
    };
    launch.then((launched) => launched.on('disconnected', forget), forget);
    launching = launch;
    return launch;
  }

  return {
    run: (job, hooks) =>
      browser().then(
        (launched) => runJob(job, launched, hooks),
        (error: unknown) => outcomeWithoutPage('error', firstLine(error), 'browser'),
      ),
    async close() {
      await launching?.then((launched) => launched.close()).catch(() => {});
    },
  };
}
