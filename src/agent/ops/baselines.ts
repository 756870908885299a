import type { Pictures } from '../../evidence/pictures.ts';
import type { Job } from '../../program/job.ts';
import type { Ending } from '../ending.ts';

/** The screenshots of one run of a test that were compared with nothing, or are to replace their baselines. */
export class Baselines {
  private readonly fresh: Record<string, string> = {};
  private unnamed = 0;

  constructor(
    private readonly job: Job,
    private readonly pictures: Pictures,
  ) {}

  /** Without its extension. Unnamed screenshots are numbered in the order that they are taken. */
  nameFor(name: string | undefined): string {
    if (name === undefined) return `screenshot-${++this.unnamed}`;
    const words = name
      .toLowerCase()
      .replace(/\.png$/, '')
      .match(/[\p{L}\p{N}]+/gu) ?? ['screenshot'];
    return words
      .map((word) => encodeURIComponent(word).replaceAll('%', ''))
      .join('-')
      .slice(0, 120);
  }

  offer(file: string, png: string): void {
    this.fresh[file] ??= png;
  }

  toKeep(): Record<string, string> | undefined {
    return Object.keys(this.fresh).length && !this.job.frozen && !this.spoilt() ? this.fresh : undefined;
  }

  /** A screenshot that nobody has accepted yet proves nothing, however the rest of the test went. */
  ending(): Ending | undefined {
    const files = Object.keys(this.fresh).join(', ');
    if (!files) return undefined;
    const { frozen, baselines } = this.job;
    const spoilt = this.spoilt();
    if (spoilt) {
      const reason = `No baseline was saved: ${spoilt} shows a value that a later line makes secret. Take it after that line.`;
      return { status: 'inconclusive', cause: 'no-baseline', reason };
    }
    const reason = !baselines
      ? 'Baselines are kept beside a suite file, and this test has none.'
      : frozen
        ? `There is no baseline for ${files}, and --frozen writes none. Run once without it.`
        : `A new baseline was saved beside the suite: ${files}. Look at it, and run again to compare with it.`;
    return { status: 'inconclusive', cause: 'no-baseline', reason };
  }

  private spoilt(): string | undefined {
    return Object.entries(this.fresh).find(([, png]) => this.pictures.isSpoilt(png))?.[0];
  }
}
