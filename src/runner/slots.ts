/** Bounds the jobs that run at once. The one with the highest priority goes next, and among equals the first that came. */
export class Slots {
  private readonly queue: { priority: number; start: () => void }[] = [];
  private running = 0;
  private isDue = false;

  constructor(private current: number) {}

  get limit(): number {
    return this.current;
  }

  /** A lower limit stops no job that has begun. */
  set limit(limit: number) {
    this.current = limit;
    this.fillSoon();
  }

  get isFull(): boolean {
    return this.running >= this.current;
  }

  async run<Result>(priority: number, work: () => Promise<Result> | Result): Promise<Result> {
    await new Promise<void>((start) => {
      this.queue.splice(this.queue.findLastIndex((other) => other.priority >= priority) + 1, 0, { priority, start });
      this.fillSoon();
    });
    try {
      return await work();
    } finally {
      this.running--;
      this.fillSoon();
    }
  }

  /** Not at once, so that a job that was waiting for the one that has just ended can join the queue first. */
  private fillSoon(): void {
    if (this.isDue) return;
    this.isDue = true;
    setImmediate(() => {
      this.isDue = false;
      for (const { start } of this.queue.splice(0, Math.max(0, this.current - this.running))) {
        this.running++;
        start();
      }
    });
  }
}
