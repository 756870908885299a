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
  private readonly changed = new Map<string, string>();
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

  /** For a folder that has changed since it was added. It is sent at the finish, and what it has lost is deleted. */
  replace(testId: string, folder: string): void {
    this.changed.set(testId, folder);
  }

  /** Tries once more what was missed. Gives a warning if the bucket still lacks anything. */
  async finish(result: RunResult): Promise<string | undefined> {
    await Promise.all(this.started);
    this.failure = undefined;
    for (const [testId, folder] of this.changed) {
      this.unsent.set(testId, folder);
      await this.attempt(() => this.bucket.deleteEvidence(this.runId, testId));
    }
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
