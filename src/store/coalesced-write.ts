const MIN_PAUSE_MS = 50;
/** Resting this many times as long as a write took keeps a growing file's share of the run's time constant. */
const REST_FACTOR = 10;

/** Writes at once when idle, and folds the requests that come during or just after a write into one more. */
export class CoalescedWrite {
  private wanted = false;
  private writing = Promise.resolve();
  private resting: NodeJS.Timeout | undefined;
  private busy = false;

  constructor(
    private readonly write: () => Promise<void>,
    private readonly onError: (error: unknown) => void,
  ) {}

  request(): void {
    this.wanted = true;
    if (!this.busy && !this.resting) this.start();
  }

  /** Resolves once everything requested so far has been written, or has failed. */
  async flush(): Promise<void> {
    while (this.busy || this.wanted) {
      if (!this.busy) this.start();
      await this.writing;
    }
  }

  private start(): void {
    clearTimeout(this.resting);
    this.wanted = false;
    this.busy = true;
    const started = performance.now();
    this.writing = this.write()
      .catch(this.onError)
      .then(() => {
        this.busy = false;
        const pause = Math.min(Math.max(MIN_PAUSE_MS, (performance.now() - started) * REST_FACTOR), 2000);
        this.resting = setTimeout(() => {
          this.resting = undefined;
          if (this.wanted) this.start();
        }, pause).unref();
      });
  }
}
