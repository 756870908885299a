import type { Settings } from '../config/settings.ts';
import type { Job, Outcome } from '../program/job.ts';
import { addUsage, NO_USAGE, type Usage } from '../program/question.ts';
import type { RunResult, Summary, TestResult } from '../program/result.ts';
import { messageOf } from '../program/user-error.ts';
import { withoutCredentials } from '../store/run-inputs.ts';
import type { RunStore } from '../store/run-store.ts';
import type { RunUploads } from '../store/run-uploads.ts';
import { RunWriter } from '../store/run-writer.ts';
import type { LoadedSuite } from '../suite/load.ts';
import type { LiveEvents, WorkEvent } from './events.ts';
import { GivenInputs } from './given-inputs.ts';
import type { PlannedTest } from './planned.ts';
import { RunSecrets } from './run-secrets.ts';
import { Work } from './work.ts';

const MAX_WARNINGS = 100;

/** A test, or a routine such as a setup, whose browser is open now. */
export interface ActiveTest {
  title: string;
  module: string;
  line?: string;
}

/** A run's results so far. Evidence goes straight to disk, so memory stays flat however many tests there are. */
export class Run extends Work {
  readonly writer: RunWriter;
  readonly secrets: RunSecrets;
  readonly given: GivenInputs;
  readonly active = new Map<string, ActiveTest>();
  readonly summary: Summary;
  reportPath: string | undefined;
  uploads: RunUploads | undefined;
  /** One attempt at a test. A proof puts its own here. */
  around = (job: Job, perform: (job: Job) => Promise<Outcome>): Promise<Outcome> => perform(job);
  private readonly startedAt = new Date();
  private durationMs: number | undefined;
  private usage = NO_USAGE;
  private readonly warnings = new Set<string>();
  private readonly results = new Map<string, TestResult>();
  private closing: RunResult['state'] | undefined;

  constructor(
    readonly tests: PlannedTest[],
    settings: Settings,
    { suites, events, store, parent }: { suites: LoadedSuite[]; events: LiveEvents; store: RunStore; parent?: Work },
  ) {
    super('run', settings, events, parent);
    this.secrets = new RunSecrets(tests);
    this.given = new GivenInputs(suites, tests, settings, this.secrets);
    this.writer = new RunWriter(store, this);
    this.summary = { total: tests.length, passed: 0, failed: 0, inconclusive: 0, error: 0, skipped: 0, cancelled: 0 };
    this.progress = `0 of ${tests.length} tests have ended`;
  }

  override get state(): RunResult['state'] {
    return this.closing ?? super.state;
  }

  override emit(event: WorkEvent): void {
    // Other processes learn from the file whether the run is waiting.
    if (event.type === 'questions') this.writer.save();
    super.emit(event);
  }

  get endedCount(): number {
    return this.results.size;
  }

  result(): RunResult {
    const suites = [...new Set(this.tests.map((test) => test.suite))];
    return {
      runId: this.id,
      state: this.state,
      name: [...new Set(suites.map((suite) => suite.name))].join(', '),
      url: suites[0] && this.secrets.redactAs('name', withoutCredentials(suites[0].url)),
      model: this.model,
      startedAt: this.startedAt.toISOString(),
      durationMs: this.durationMs ?? Date.now() - this.startedAt.getTime(),
      summary: { ...this.summary },
      usage: this.usage,
      tests: this.tests.flatMap(({ id }) => this.results.get(id) ?? []),
      warnings: this.warnings.size ? [...this.warnings] : undefined,
      report: this.reportPath,
    };
  }

  hasEnded(test: PlannedTest): boolean {
    return this.results.has(test.id);
  }

  /** Gives the folder, unless nothing could be saved. */
  saveEvidence(testId: string, outcome: Outcome, retriedAttempt?: number): string | undefined {
    const folder = this.writer.saveEvidence(testId, outcome, retriedAttempt);
    if (folder) this.secrets.noteSaved({ testId, folder, pictured: outcome.pictured });
    return folder;
  }

  add(ended: TestResult): TestResult {
    const test = this.masked(ended);
    this.results.set(test.id, test);
    this.summary[test.status]++;
    if (test.flaky) this.summary.flaky = (this.summary.flaky ?? 0) + 1;
    if (test.weak) this.summary.weak = (this.summary.weak ?? 0) + 1;
    this.writer.save();
    if (test.evidence) this.uploads?.add(test.id, test.evidence);
    this.emit({ type: 'test-ended', test });
    this.tell(`${this.results.size} of ${this.tests.length} tests have ended`);
    return test;
  }

  /** Once every test has ended: masks in the earlier ones what the later ones showed to be secret. */
  async maskEarlierTests(): Promise<void> {
    if (!this.secrets.hasLearnt) return;
    for (const [id, test] of this.results) this.results.set(id, this.masked(test));
    const warnings = [...this.warnings].map(this.secrets.redactMessage);
    this.warnings.clear();
    for (const warning of warnings) this.warnings.add(warning);
    const failed = (error: unknown) => this.warn(`Some evidence could not be masked again: ${messageOf(error)}`);
    for (const id of await this.secrets.maskSaved(failed)) {
      const folder = this.results.get(id)?.evidence;
      if (folder) this.uploads?.replace(id, folder);
    }
  }

  /** Its id and paths stay as they are, since they are looked up. */
  private masked(test: TestResult): TestResult {
    const { id, file, evidence, startedAt } = test;
    return this.secrets.isEmpty ? test : { ...this.secrets.redactResult(test), id, file, evidence, startedAt };
  }

  spend(usage: Usage): void {
    this.usage = addUsage(this.usage, usage);
  }

  warn(text: string): void {
    const message = this.secrets.redactMessage(text);
    if (this.warnings.has(message) || this.warnings.size >= MAX_WARNINGS) return;
    this.warnings.add(message);
    this.emit({ type: 'warning', message });
  }

  /** The result as it will stand, for reports to show. The run itself goes on until those are written. */
  conclusion(): RunResult {
    this.durationMs ??= Date.now() - this.startedAt.getTime();
    return { ...this.result(), state: this.summary.cancelled ? 'cancelled' : 'finished' };
  }

  /** The end is on disk before anyone hears of it. */
  async close(): Promise<void> {
    this.closing = this.conclusion().state;
    await this.writer.close();
    this.end();
  }
}
