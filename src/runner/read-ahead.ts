import type { BrowserName } from '../program/browser-names.ts';
import { BudgetError, type Job } from '../program/job.ts';
import { addUsage, ModelError, NO_USAGE, type Usage } from '../program/question.ts';
import type { TestRecording } from '../program/recording.ts';
import { testJob } from './build-job.ts';
import type { PlannedSuite } from './planned.ts';
import type { Run } from './run.ts';

/** With its instructions, a question of this much text still fits in one reply to a host. */
const MAX_CHARACTERS = 3000;

export interface SuiteRecordings {
  /** The job with its recording. */
  open(job: Job, key: string): Job;
  store(job: Job, key: string, recording: TestRecording): void;
}

const sizeOf = ({ lines }: Pick<Job, 'lines'>): number => lines.reduce((sum, { text }) => sum + text.length + 20, 0);

/** Reads the free-worded lines of several tests in one question, before any of them opens a page. */
export class ReadAhead {
  /** By recording key, the question that has that test's lines. */
  private readonly asked = new Map<string, Promise<void>>();

  constructor(
    private readonly run: Run,
    private readonly suite: PlannedSuite,
    private readonly browser: BrowserName,
    private readonly recordings: SuiteRecordings,
  ) {}

  /** Resolves once this test's readings are among the recordings. Gives what that cost, to the test that asked. */
  async before(job: Job, key: string, signal: AbortSignal): Promise<Usage> {
    const { run, suite, recordings, asked } = this;
    const { ask } = run;
    if (!ask || job.frozen || job.purpose !== 'test') return NO_USAGE;
    const [{ preview }, { sealRecording }, { readLines }] = await Promise.all([
      import('../agent/job-programs.ts'),
      import('../agent/stored-recording.ts'),
      import('../resolve/read/read-lines.ts'),
    ]);
    if (asked.has(key)) return Promise.resolve(asked.get(key)).then(() => NO_USAGE);
    const partFor = (other: Job, ownKey: string) => {
      const known = preview(recordings.open(other, ownKey));
      return { ...known, key: ownKey, script: known.updater.script(known) };
    };
    const parts = [partFor(job, key)];
    if (!parts[0]?.script.wanted.length) return NO_USAGE;
    let room = MAX_CHARACTERS - sizeOf(job);
    for (const planned of run.tests.filter(({ browser = this.browser }) => browser === this.browser)) {
      const { test } = planned;
      const isTaken = asked.has(test.recordingKey) || parts.some((part) => part.key === test.recordingKey);
      if (planned.suite !== suite || test.skip || isTaken || run.hasEnded(planned) || run.active.has(planned.id))
        continue;
      if (sizeOf(test) > room) break;
      const part = partFor(testJob(planned, run.settings, {}), test.recordingKey);
      if (!part.script.wanted.length) continue;
      parts.push(part);
      room -= sizeOf(test);
    }
    if (parts.length < 2) return NO_USAGE;

    let usage = NO_USAGE;
    const reading = run.asAsker(async () => {
      const scripts = parts.map(({ script }) => script);
      const reads = await readLines(scripts, async (question) => {
        const reply = await ask(question, signal);
        usage = addUsage(usage, reply.usage);
        return reply;
      });
      for (const [at, part] of parts.entries()) {
        part.updater.noteReadings(reads[at]);
        const recording = part.updater.updated(false);
        if (recording) recordings.store(part.job, part.key, sealRecording(recording, part));
      }
    });
    // Each test then asks for itself, and ends with the model's trouble as its own.
    const settled = reading.catch((error: unknown) => {
      if (error instanceof ModelError) usage = addUsage(usage, error.usage);
      else if (!(error instanceof BudgetError) && !signal.aborted) throw error;
    });
    for (const part of parts) asked.set(part.key, settled);
    await settled;
    return usage;
  }
}
