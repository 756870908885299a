import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { AppSettings } from '../config/settings.ts';
import { poll, untilAborted } from '../program/waiting.ts';
import { ShellCommand } from './shell.ts';

const POLL_MS = 100;

/** The app under test could not be started or reset. */
export class AppError extends Error {}

/** Starts the app of the config file for the first of the runs that overlap, and stops it after the last. */
export class App {
  private users = 0;
  private ready: Promise<void> | undefined;
  private started: ShellCommand | undefined;
  private stopping: Promise<unknown> = Promise.resolve();
  private lastUserLeft = new AbortController();

  constructor(
    private readonly commands: AppSettings | undefined,
    private readonly workspace: string,
  ) {}

  /** Runs the task with the app up and its data reset. Rejects with an AppError when that can't be done. */
  async use<Result>(
    { url, signal, warn }: { url?: string; signal: AbortSignal; warn: (message: string) => void },
    task: () => Promise<Result>,
  ): Promise<Result> {
    const { commands } = this;
    if (!commands) return task();
    const isFirst = ++this.users === 1;
    try {
      this.ready ??= this.stopping.then(() => this.start(commands, commands.url ?? url));
      await untilAborted(this.ready, signal).catch((error: unknown) => {
        // A run that is cancelled meanwhile goes on, to mark its tests as cancelled.
        if (!signal.aborted) throw error;
      });
      // A reset now would pull the data from under the run that is already going.
      if (isFirst && commands.resetBefore === 'run') await this.reset(signal);
      return await task();
    } finally {
      if (--this.users === 0) {
        const stopping = this.stop(commands);
        this.stopping = stopping;
        const problem = await stopping;
        if (problem) warn(`The app was not stopped: ${problem}`);
      }
    }
  }

  /** Gives a run's next browser the data that its first one had, unless another run is using it. */
  async resetForRun(signal: AbortSignal): Promise<void> {
    if (this.users === 1 && this.commands?.resetBefore === 'run') await this.reset(signal);
  }

  get resetsBeforeEachTest(): boolean {
    return this.commands?.resetBefore === 'test' && this.commands.reset !== undefined;
  }

  async reset(signal: AbortSignal): Promise<void> {
    if (!this.commands?.reset || signal.aborted) return;
    const problem = await new ShellCommand(this.commands.reset, this.workspace).finish(this.commands.timeout, signal);
    if (problem) throw new AppError(`The app's data was not reset: ${problem}`);
  }

  private async start({ start, wait, timeout }: AppSettings, url: string | undefined): Promise<void> {
    if (!start && !wait) return;
    this.lastUserLeft = new AbortController();
    const { signal } = this.lastUserLeft;
    const isUp = async () => {
      if (wait) return !(await new ShellCommand(wait, this.workspace).finish(timeout, signal));
      return url !== undefined && answers(url);
    };
    if (await isUp()) return;
    let crash: string | undefined;
    if (start && !signal.aborted) {
      this.started = new ShellCommand(start, this.workspace);
      // A clean exit is no crash: `docker compose up -d` ends as soon as it has started its containers.
      void this.started.ended.then((problem) => {
        crash = problem;
      });
    }
    if (!wait && !url) return;
    const isReady = async (): Promise<true | undefined> => {
      if (signal.aborted || (await isUp())) return true;
      if (crash) throw new AppError(`The app did not start: ${crash}`);
      return undefined;
    };
    if (await poll(isReady, { timeoutMs: timeout * 1000, pauseMs: POLL_MS, longestPauseMs: POLL_MS })) return;
    const output = this.started ? ` ${this.started.describe('was run')}` : '';
    throw new AppError(`The app was not ready (${wait ?? url}) within ${timeout} s.${output}`);
  }

  private async stop({ start, stop, timeout }: AppSettings): Promise<string | undefined> {
    const { ready } = this;
    this.ready = undefined;
    this.lastUserLeft.abort();
    await Promise.allSettled([ready]);
    const { started } = this;
    this.started = undefined;
    // An app that was already up is somebody else's to stop.
    const problem = stop && (started || !start) ? await new ShellCommand(stop, this.workspace).finish(timeout) : '';
    await started?.stop();
    return problem;
  }
}

/** Nothing is sent or read, and an app in development often has a certificate of its own making. */
function answers(url: string): Promise<boolean> {
  return new Promise((resolve) => {
    const request = url.startsWith('https:') ? httpsRequest : httpRequest;
    request(url, { rejectUnauthorized: false, agent: false, signal: AbortSignal.timeout(5000) }, (response) => {
      resolve((response.statusCode ?? 500) < 500);
      response.destroy();
    })
      .on('error', () => resolve(false))
      .end();
  });
}
