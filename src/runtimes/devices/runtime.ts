import pLimit from 'p-limit';
import { runJob } from '../../agent/session/run-job.ts';
import { ActionError } from '../../drivers/action-error.ts';
import { AppiumDriver } from '../../drivers/appium/driver.ts';
import { AppiumSession } from '../../drivers/appium/session.ts';
import { type Job, type JobHooks, type Outcome, outcomeWithoutPage } from '../../program/job.ts';
import type { NativeApp } from '../../program/native-app.ts';
import { UserError } from '../../program/user-error.ts';
import { untilAborted } from '../../program/waiting.ts';
import { LostError, runWithAttempts } from '../attempts.ts';
import { closableRuntime } from '../closable.ts';
import type { Runtime } from '../runtime.ts';
import { type Held, withSessions } from '../sessions.ts';
import { appOf } from './app-file.ts';
import type { Lab } from './lab.ts';

const KEPT_DATA =
  "The app was restarted, but kept its data: iOS lets only a new install clear it. Name the app's .ipa file.";

/** With `noReset` off, Android clears the app's data as each session begins, and iOS installs it anew. */
function capabilitiesFor({ platform, id, activity }: NativeApp): Record<string, unknown> {
  const own =
    platform === 'android'
      ? {
          platformName: 'Android',
          'appium:automationName': 'UiAutomator2',
          'appium:appPackage': id,
          'appium:appActivity': activity,
        }
      : { platformName: 'iOS', 'appium:automationName': 'XCUITest', 'appium:bundleId': id };
  return { ...own, 'appium:noReset': false, 'appium:newCommandTimeout': 180 };
}

/** Says whether the data is gone, which only a simulator allows. */
async function clearIosApp(session: AppiumSession, bundleId: string): Promise<boolean> {
  await session.mobile('terminateApp', { bundleId });
  const isCleared = await session.mobile('clearApp', { bundleId }).then(
    () => true,
    () => false,
  );
  await session.mobile('activateApp', { bundleId });
  return isCleared;
}

/** The agent runs here. Each test has an Appium session of its own, and waits its turn for a device. */
export function createDeviceRuntime(lab: Lab, workspace: string): Runtime {
  const turns = pLimit(lab.capacity);
  const closing = new Set<Promise<void>>();
  let liveSessions = 0;

  /** Resolves with the way to give the turn back. */
  async function takeTurn(signal: AbortSignal): Promise<() => void> {
    if (liveSessions >= lab.capacity) throw new UserError('A live session has the device. Close that first.');
    const turn = new Promise<() => void>((granted) => void turns(() => new Promise<void>((done) => granted(done))));
    return untilAborted(turn, signal).catch((error: unknown) => {
      void turn.then((done) => done());
      throw error;
    });
  }

  // Starting a device takes minutes, which are not the test's.
  async function start(job: Job, signal: AbortSignal): Promise<Required<Held> & { notes: string[] }> {
    const app = await appOf(job, workspace);
    const { url, capabilities } = await lab.lend(app, job, signal);
    const opening = AppiumSession.open({ url, capabilities: { ...capabilitiesFor(app), ...capabilities } });
    // The caller hears why it did not open.
    const release = (): Promise<void> => opening.then((session) => session.close()).catch(() => {});
    try {
      const session = await untilAborted(opening, signal);
      const isClean = app.platform === 'android' || !app.id || (await clearIosApp(session, app.id));
      const drivers: Held['drivers'] = {
        opensApps: true,
        open: async (options) => new AppiumDriver(session, app, options),
      };
      return { drivers, release, notes: isClean ? [] : [KEPT_DATA] };
    } catch (error) {
      // One that opens after a cancel is ended then, and a rented device is not kept waiting for it.
      const late = release().finally(() => closing.delete(late));
      if (!lab.release) closing.add(late);
      throw error;
    }
  }

  async function attempt(job: Job, hooks: JobHooks): Promise<Outcome> {
    let outcome: Outcome | undefined;
    try {
      const { drivers, release, notes } = await start(job, hooks.signal);
      const capture = { ...job.capture, video: job.capture.video && !lab.films };
      outcome = await runJob({ ...job, capture }, drivers, hooks).finally(release);
      if (notes.length) outcome.evidence.notes = [...notes, ...(outcome.evidence.notes ?? [])];
    } catch (error) {
      if (!(error instanceof UserError || error instanceof ActionError)) throw error;
      const isDown = error instanceof ActionError && error.kind === 'target-down';
      outcome = outcomeWithoutPage('error', error.message, isDown ? 'target-down' : 'setup');
    } finally {
      lab.takeBack?.(outcome);
    }
    const { status, cause } = outcome.verdict;
    if (status === 'error' && cause !== 'setup' && (await lab.isLost?.()))
      throw new LostError('The device was lost.', outcome.evidence.lines.length > 0);
    return outcome;
  }

  const runtime = closableRuntime(
    (job, hooks) =>
      runWithAttempts('browser', hooks.signal, async () => {
        const done = await takeTurn(hooks.signal);
        return attempt(job, hooks).finally(done);
      }),
    async () => void (await Promise.all([lab.release?.(), ...closing])),
  );

  const releaseIfUnused = async (): Promise<void> => {
    // A turn that was just given back is counted until the next tick.
    await new Promise(setImmediate);
    if (!turns.activeCount && !turns.pendingCount) await lab.release?.();
  };

  async function hold(job: Job, { signal }: JobHooks): Promise<Held> {
    const done = await takeTurn(signal);
    liveSessions++;
    const end = async (): Promise<void> => {
      liveSessions--;
      lab.takeBack?.();
      done();
      await releaseIfUnused();
    };
    const { drivers, release } = await start(job, signal).catch(async (error: unknown) => {
      await end();
      throw error instanceof ActionError ? new UserError(error.message) : error;
    });
    return { drivers, release: () => release().then(end) };
  }

  return {
    ...withSessions(runtime, hold),
    async endRun(end) {
      await releaseIfUnused();
      await lab.endRun?.(end);
    },
  };
}
