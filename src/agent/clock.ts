import { BudgetError } from '../program/job.ts';

/** A test's time limit. It stands still while a model thinks, and during a wait that the test asked for. */
export class Clock {
  private readonly controller = new AbortController();
  private timer?: NodeJS.Timeout;
  private left: number;
  private startedAt = 0;

  constructor(private readonly limitMs: number) {
    this.left = limitMs;
    this.start();
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  async pausedFor<Result>(work: () => Promise<Result>): Promise<Result> {
    this.stop();
    try {
      return await work();
    } finally {
      this.start();
    }
  }

  stop(): void {
    clearTimeout(this.timer);
    this.left -= performance.now() - this.startedAt;
  }

  private start(): void {
    this.startedAt = performance.now();
    const expire = (): void =>
      this.controller.abort(
        new BudgetError(`The test ran past its limit of ${this.limitMs / 1000} s. Raise "timeout" if it needs longer.`),
      );
    this.timer = setTimeout(expire, Math.max(0, this.left)).unref();
  }
}
