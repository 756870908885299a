import type { Line } from '../program/job.ts';
import type { RecordedLine, TestRecording } from '../program/recording.ts';
import type { Attempt } from './attempt.ts';

type Key = Pick<RecordedLine, 'line' | 'occurrence'>;
type Resolved = Pick<RecordedLine, 'by' | 'program' | 'failed'>;

/** Looks up a test's lines in its recording, and works out what the recording should become. */
export class Recorder {
  private readonly keys: Key[];
  private readonly fresh = new Map<number, Resolved>();

  constructor(
    private readonly lines: Line[],
    private readonly recording: TestRecording,
    private readonly data: Pick<Attempt, 'variables' | 'secrets'>,
  ) {
    const counts = new Map<string, number>();
    this.keys = lines.map(({ text }) => {
      const line = data.secrets.redact(data.variables.portable(text));
      const occurrence = (counts.get(line) ?? 0) + 1;
      counts.set(line, occurrence);
      return { line, occurrence: occurrence > 1 ? occurrence : undefined };
    });
  }

  recorded(index: number): RecordedLine | undefined {
    const key = this.keys[index];
    if (!this.isRecordable(index)) return undefined;
    return this.recording.find(({ line, occurrence }) => line === key?.line && occurrence === key.occurrence);
  }

  note(index: number, resolved: Resolved | undefined): void {
    if (resolved && this.isRecordable(index)) this.fresh.set(index, resolved);
  }

  /** Nothing, when it is as it was. An entry that passed gives way only to one with which the whole test passed. */
  updated(testPassed: boolean): TestRecording | undefined {
    const entries = this.keys.flatMap((key, index): RecordedLine[] => {
      const old = this.recorded(index);
      const fresh = this.fresh.get(index);
      if (!fresh || (old && !old.failed && !testPassed)) return old ? [old] : [];
      const { by, failed, program } = fresh;
      return [{ ...key, by, failed, program: this.data.secrets.redactAll(this.data.variables.portable(program)) }];
    });
    return JSON.stringify(entries) === JSON.stringify(this.recording) ? undefined : entries;
  }

  private isRecordable(index: number): boolean {
    const line = this.lines[index];
    return line !== undefined && line.record !== false && !line.program;
  }
}
