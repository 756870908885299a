import { BudgetError } from '../program/job.ts';

/** A test's time limit. It stands still between lines, while a model thinks, and during a wait that the test asked for. */
export class Clock {
  private controller = new AbortController();
  private timer?: NodeJS.Timeout;
  private left: number;
  private startedAt?: number;
  private isInUse = false;
  private pauses = 0;

  constructor(private readonly limitMs: number) {
    this.left = limitMs;
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  /** Gives the whole limit again, with a new signal. */
  reset(): void {
    this.controller = new AbortController();
    this.left = this.limitMs;
  }

  async runningFor<Result>(work: () => Promise<Result>): Promise<Result> {
    this.set(true, this.pauses);
    try {
      return await work();
    } finally {
      this.set(false, this.pauses);
    }
  }

  async pausedFor<Result>(work: () => Promise<Result>): Promise<Result> {
    this.set(this.isInUse, this.pauses + 1);
    try {
      return await work();
    } finally {
      this.set(this.isInUse, this.pauses - 1);
    }
  }

  private set(isInUse: boolean, pauses: number): void {
    this.isInUse = isInUse;
    this.pauses = pauses;
    clearTimeout(this.timer);
    if (this.startedAt !== undefined) this.left -= performance.now() - this.startedAt;
    this.startedAt = isInUse && !pauses ? performance.now() : undefined;
    if (this.startedAt === undefined) return;
    const expire = (): void =>
      this.controller.abort(
        new BudgetError(`The test ran past its limit of ${this.limitMs / 1000} s. Raise "timeout" if it needs longer.`),
      );
    this.timer = setTimeout(expire, Math.max(0, this.left)).unref();
  }
}
