import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Settings } from '../../config/settings.ts';
import type { AppiumServer } from '../../drivers/appium/session.ts';
import type { Job, Outcome } from '../../program/job.ts';
import type { NativeApp } from '../../program/native-app.ts';
import { UserError } from '../../program/user-error.ts';
import { firstLineOf } from '../attempts.ts';
import type { RunEnd } from '../runtime.ts';
import { FarmApi } from './farm-api.ts';
import { FarmSession } from './farm-session.ts';
import { uploadApp } from './farm-upload.ts';
import type { Lab } from './lab.ts';

/** Device Farm ends a session after 150 minutes. */
const LONGEST_MS = 140 * 60_000;
/** A device that no test has asked for in this time is given back, and a refusal forgotten. */
const IDLE_MS = 60_000;

type Options = Pick<Settings, 'deviceFarmEndpoint' | 'deviceFarmTimeout' | 'appiumCapabilities' | 'device'>;

interface Rental {
  session: FarmSession;
  build: string;
  since: number;
  url?: string;
  wantsVideo?: boolean;
  /** The service's video can't be masked. */
  mayShowSecret?: boolean;
}

/** AWS Device Farm. The tests of a run take turns on one rented device. */
export class DeviceFarm implements Lab {
  readonly capacity = 1;
  readonly films = true;
  private readonly api: FarmApi;
  private rental?: Rental;
  private filmed: Rental[] = [];
  /** By build. The rest of a run does not wait for the same refusal. */
  private readonly refusals = new Map<string, UserError>();
  private stopping: Promise<unknown> = Promise.resolve();
  private idle?: NodeJS.Timeout;

  constructor(
    projectArn: string,
    private readonly options: Options,
    private readonly warn: (message: string) => void,
  ) {
    this.api = new FarmApi(projectArn, options.deviceFarmEndpoint);
  }

  async lend(app: NativeApp, job: Job, signal: AbortSignal): Promise<AppiumServer> {
    clearTimeout(this.idle);
    const build = JSON.stringify([app, app.file && (await stat(app.file)).mtimeMs]);
    const refusal = this.refusals.get(build);
    if (refusal) throw refusal;
    const { rental: held } = this;
    if (held && (held.build !== build || Date.now() + job.timeoutMs > held.since + LONGEST_MS)) await this.stop();
    try {
      const rental = this.rental ?? (await this.rent(app, build, signal));
      rental.url ??= await rental.session.endpoint(this.options.deviceFarmTimeout * 1000, signal);
      rental.wantsVideo ||= job.capture.video;
      rental.mayShowSecret ||= Object.keys(job.secrets).length > 0 || Boolean(job.hidden?.length);
      const reinstall = app.platform === 'ios' && app.file ? { 'appium:enforceAppInstall': true } : {};
      // The service supplies the device and the build as capabilities of its own.
      return { url: rental.url, capabilities: { ...reinstall, ...this.options.appiumCapabilities } };
    } catch (error) {
      await this.stop();
      if (error instanceof UserError && !signal.aborted) this.refusals.set(build, error);
      throw error;
    }
  }

  takeBack(outcome?: Outcome): void {
    if (this.rental && (!outcome || outcome.hidden?.length)) this.rental.mayShowSecret = true;
    clearTimeout(this.idle);
    this.idle = setTimeout(() => void this.release(), IDLE_MS).unref();
  }

  async isLost(): Promise<boolean> {
    const isLost = (await this.rental?.session.hasEnded()) ?? false;
    if (isLost) await this.stop();
    return isLost;
  }

  async release(): Promise<void> {
    clearTimeout(this.idle);
    this.refusals.clear();
    await this.stop();
  }

  async endRun({ folder, signal, tell }: RunEnd): Promise<void> {
    for (const [index, { session, mayShowSecret }] of this.filmed.splice(0).entries()) {
      const path = join(folder, `video-${index + 1}.mp4`);
      try {
        signal.throwIfAborted();
        if (mayShowSecret) throw new Error('the tests used secrets, which it would show');
        await session.saveVideo(path, signal);
        tell(`The device's video is ${path}`);
      } catch (error) {
        const why = signal.aborted ? 'the run was cancelled' : firstLineOf(error);
        tell(`The device's video was not fetched: ${why}. Device Farm's console has it, under ${session.arn}.`);
      }
    }
  }

  private async rent({ platform, file }: NativeApp, build: string, signal: AbortSignal): Promise<Rental> {
    // Before the upload, which may be long, so that a wrong name is told at once.
    const device = await this.api.chooseDevice(platform, this.options.device);
    const appArn = file && (await uploadApp(this.api, file, signal));
    signal.throwIfAborted();
    this.rental = { session: await FarmSession.create(this.api, device.arn, appArn), build, since: Date.now() };
    return this.rental;
  }

  /** Resolves once every session that was given back has been stopped. */
  private async stop(): Promise<void> {
    const { rental } = this;
    this.rental = undefined;
    if (rental?.wantsVideo) this.filmed.push(rental);
    const stopped = rental?.session.stop().catch((error: unknown) => {
      this.warn(
        `Stop ${rental.session.arn} in Device Farm's console: it is billed until it times out. ${firstLineOf(error)}`,
      );
    });
    this.stopping = Promise.all([this.stopping, stopped]);
    await this.stopping;
  }
}
