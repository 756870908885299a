import { foresee } from '../agent/passwords.ts';
import { isPasswordName } from '../evidence/credentials.ts';
import { maskFolder } from '../evidence/mask-folder.ts';
import { concealText } from '../evidence/mask-recording.ts';
import { isShortWord } from '../evidence/secret-pattern.ts';
import { Secrets } from '../evidence/secrets.ts';
import type { HiddenValue } from '../program/hidden-value.ts';
import type { Job, Outcome } from '../program/job.ts';
import { EVIDENCE_FILE } from '../store/run-file.ts';
import type { PlannedTest } from './planned.ts';

/** A job is told of this many of the run's latest hidden values, besides those that it holds itself. */
const SHARED = 100;

interface SavedEvidence {
  testId: string;
  folder: string;
  /** The text of the pages that its pictures show. */
  pictured?: string;
}

/** What is secret in one test is secret in the whole run: in the tests after it, and in those that have ended. */
export class RunSecrets extends Secrets {
  private readonly saved: SavedEvidence[] = [];
  /** A password such as "wrong" is masked in the test that types it. In any other, that is just a word. */
  private readonly words = new Secrets();
  private readonly knownAtStart: number;

  constructor(tests: PlannedTest[]) {
    const suites = [...new Set(tests.map(({ suite }) => suite))];
    const groups = [...suites, ...new Set(tests.map(({ module }) => module))];
    super(Object.assign({}, ...suites.map(({ secrets }) => secrets)), []);
    this.learn([
      ...groups.flatMap((group) => foresee({ ...group, lines: [...group.setup, ...group.teardown] })),
      ...tests.flatMap(({ test }) => foresee({ ...test, lines: [...(test.login?.lines ?? []), ...test.lines] })),
    ]);
    this.knownAtStart = this.all.length;
  }

  get hasLearnt(): boolean {
    return this.all.length > this.knownAtStart;
  }

  hiddenFor(job: Job): HiddenValue[] | undefined {
    const { hidden } = this;
    const own = hidden.length > SHARED ? JSON.stringify([job.lines, job.variables, job.login]) : '';
    const held = new Set(this.matchesIn(own).map(({ secret }) => secret.value));
    const shared = hidden.filter(({ value }, at) => at >= hidden.length - SHARED || held.has(value));
    return shared.length ? shared : undefined;
  }

  /** Learns what a job has learnt, and masks in its outcome what only the run knew. */
  admit({ hidden = [], ...outcome }: Outcome): Outcome {
    this.learn(hidden);
    const { verdict, evidence, trial } = outcome;
    return { ...outcome, ...this.redactResult({ verdict, evidence, trial }) };
  }

  /** A login's key in a recording holds the values of its flow. */
  concealKey(key: string): string {
    return concealText(concealText(key, this), this.words);
  }

  noteSaved(evidence: SavedEvidence): void {
    this.saved.push(evidence);
  }

  /** Masks, in the evidence on disk, what became known after it was saved. Gives the tests whose files changed. */
  async maskSaved(onError: (error: unknown) => void): Promise<string[]> {
    const changed = new Set<string>();
    for (const { testId, folder, pictured } of this.hasLearnt ? this.saved : []) {
      if (await maskFolder(folder, EVIDENCE_FILE, pictured ?? '', this).catch(onError)) changed.add(testId);
    }
    return [...changed];
  }

  private learn(hidden: HiddenValue[]): void {
    for (const { name, value, source } of hidden)
      (isShortWord(value) && isPasswordName(name) ? this.words : this).hide(name, value, source);
  }
}
