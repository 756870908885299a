import pLimit from 'p-limit';
import type { RunResult } from '../program/result.ts';
import { messageOf } from '../program/user-error.ts';
import type { EvidenceBucket } from './evidence-bucket.ts';

const TESTS_AT_ONCE = 4;

/** Copies one run's evidence to the bucket as its tests end, without holding them up. */
export class RunUploads {
  private readonly limit = pLimit(TESTS_AT_ONCE);
  private readonly started: Promise<void>[] = [];
  /** Folders by test id. */
  private readonly unsent = new Map<string, string>();
  /** Once set, nothing more is tried, so that a dead bucket costs one timeout and not one for each test. */
  private failure: string | undefined;

  constructor(
    private readonly bucket: EvidenceBucket,
    private readonly runId: string,
  ) {}

  add(testId: string, folder: string): void {
    this.unsent.set(testId, folder);
    this.started.push(
      this.limit(() =>
        this.attempt(async () => {
          await this.bucket.putEvidence(this.runId, testId, folder);
          this.unsent.delete(testId);
        }),
      ),
    );
  }

  /** Tries once more what was missed. Gives a warning if the bucket still lacks anything. */
  async finish(result: RunResult): Promise<string | undefined> {
    await Promise.all(this.started);
    this.failure = undefined;
    for (const [testId, folder] of this.unsent) this.add(testId, folder);
    await Promise.all(this.started);
    await this.attempt(() => this.bucket.putResult(this.runId, JSON.stringify(result)));
    if (this.failure === undefined) return undefined;
    const missing = this.unsent.size
      ? `The evidence of ${this.unsent.size} of ${result.tests.length} tests`
      : 'The result';
    return `${missing} did not reach s3://${this.bucket.name} (${this.failure}). The local copy is kept.`;
  }

  private async attempt(upload: () => Promise<void>): Promise<void> {
    if (this.failure !== undefined) return;
    await upload().catch((error: unknown) => {
      this.failure = messageOf(error);
    });
  }
}
