import stringifyCompactly from 'json-stringify-pretty-compact';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { readVersioned } from '../program/files.ts';
import type { Job } from '../program/job.ts';
import {
  hasPassed,
  isBound,
  RECORDING_VERSION,
  type RecordedLine,
  recordingFileSchema,
  type TestRecording,
  testRecordingSchema,
} from '../program/recording.ts';
import { messageOf } from '../program/user-error.ts';
import { CoalescedWrite } from './coalesced-write.ts';

export function recordingFileOf(suiteFile: string): string {
  return `${suiteFile}.recording.json`;
}

/** A suite's recordings by key. Throws a UserError for a damaged or newer file. */
export async function readRecordings(suiteFile: string | undefined): Promise<Map<string, TestRecording>> {
  if (!suiteFile) return new Map();
  const stored = await readVersioned(recordingFileOf(suiteFile), {
    version: RECORDING_VERSION,
    schema: recordingFileSchema,
    advice: 'It was left as it is. Restore it from version control, or delete it to record afresh.',
  });
  return new Map(Object.entries(stored?.tests ?? {}));
}

/** A suite's recordings during a run. Changes reach the file as tests end, merged with those of other processes. */
export class Recordings {
  private readonly unsaved = new Map<string, TestRecording>();
  private readonly replacedKeys = new Set<string>();
  /** By line, and then by the kind of page that it began on. */
  private readonly byLine = new Map<string, Map<string | undefined, RecordedLine>>();
  /** Lines stored without their passwords. Only a test itself can tell whether they are its own. */
  private readonly withGaps = new Set<string>();
  private readonly writes: CoalescedWrite;

  /** Without a suite file, changes last only for the run. */
  constructor(
    private readonly tests: Map<string, TestRecording>,
    private readonly suiteFile: string | undefined,
    warn: (message: string) => void,
  ) {
    for (const recording of tests.values()) this.index(recording);
    this.writes = new CoalescedWrite(
      () => this.write(),
      (error) => warn(`The recording of ${suiteFile} was not saved: ${messageOf(error)}`),
    );
  }

  get(key: string): TestRecording | undefined {
    return this.tests.get(key);
  }

  /** `oldKey` is what it was stored under until now. */
  /** What any test has recorded of a model's work on the same words as this job's lines. */
  sharedWith({ lines }: Pick<Job, 'lines'>): TestRecording | undefined {
    const texts = new Set([...lines.map(({ text }) => text), ...this.withGaps]);
    const entries = [...texts].flatMap((text) => [...(this.byLine.get(text)?.values() ?? [])]);
    return entries.length ? entries : undefined;
  }

  private index(recording: TestRecording): void {
    for (const entry of recording) {
      if (!entry.reading || entry.borrows || entry.failed) continue;
      const pages = this.byLine.get(entry.line) ?? new Map<string | undefined, RecordedLine>();
      if (entry.line.includes('{{hidden#')) this.withGaps.add(entry.line);
      this.byLine.set(entry.line, pages.set(entry.page, entry));
    }
  }

  set(key: string, recording: TestRecording, oldKey = key): void {
    if (oldKey !== key) {
      this.tests.delete(oldKey);
      this.unsaved.delete(oldKey);
      this.replacedKeys.add(oldKey);
    }
    const merged = keepPassed(this.tests.get(key), recording);
    this.tests.set(key, merged);
    this.index(merged);
    this.unsaved.set(key, merged);
    this.writes.request();
  }

  /** Also tries once more what an earlier write could not save. */
  async flush(): Promise<void> {
    await this.writes.flush();
    if (this.unsaved.size) this.writes.request();
    await this.writes.flush();
  }

  private async write(): Promise<void> {
    if (!this.suiteFile) return this.unsaved.clear();
    const file = recordingFileOf(this.suiteFile);
    let lost: Error | undefined;
    const release = await lock(file, {
      realpath: false,
      // The retries outlast the time in which a killed process's lock goes stale.
      stale: 10_000,
      retries: { retries: 60, minTimeout: 20, maxTimeout: 300, randomize: true },
      onCompromised: (error) => {
        lost = error;
      },
    });
    try {
      const tests = await readRecordings(this.suiteFile);
      for (const key of this.replacedKeys) tests.delete(key);
      const changes = [...this.unsaved];
      // Parsing puts each object's keys in the schema's order, and keeps out whatever could not be read back.
      for (const [key, lines] of changes) tests.set(key, testRecordingSchema.parse(keepPassed(tests.get(key), lines)));
      if (lost) throw lost;
      const sorted = [...tests].sort(([a], [b]) => (a < b ? -1 : 1));
      const text = stringifyCompactly(
        { version: RECORDING_VERSION, tests: Object.fromEntries(sorted) },
        { maxLength: 400 },
      );
      await writeFileAtomic(file, `${text}\n`);
      for (const [key, lines] of changes) if (this.unsaved.get(key) === lines) this.unsaved.delete(key);
    } finally {
      if (!lost) await release();
    }
  }
}

/** Another data row or process may have passed a line since this test began. A failure does not replace that. */
function keepPassed(old: TestRecording | undefined, fresh: TestRecording): TestRecording {
  return fresh.map((entry) => {
    if (!entry.failed && isBound(entry)) return entry;
    const { line, occurrence } = entry;
    // A version 1 entry may have lost a check, so one that has been read does replace it.
    const outranks = (other: RecordedLine): boolean => (entry.reading ? hasPassed(other) : !other.failed);
    return old?.find((other) => other.line === line && other.occurrence === occurrence && outranks(other)) ?? entry;
  });
}
