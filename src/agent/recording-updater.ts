import { expectedValues } from '../checks/relation.ts';
import type { Line } from '../program/job.ts';
import type { Program } from '../program/program.ts';
import type { RecordedLine, TestRecording } from '../program/recording.ts';
import { namesIn } from '../resolve/model/coverage.ts';
import { mentions } from '../sight/text.ts';
import type { Attempt } from './attempt.ts';

type Key = Pick<RecordedLine, 'line' | 'occurrence'>;
type Resolved = Pick<RecordedLine, 'by' | 'program' | 'failed'>;

/** Looks up a test's lines in its recording, and works out what the recording should become. */
export class RecordingUpdater {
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
    const entry = this.recording.find(({ line, occurrence }) => line === key?.line && occurrence === key.occurrence);
    return (entry?.borrows ?? []).every((term) => mentions(this.linesBefore(index), term)) ? entry : undefined;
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
      const { by, failed } = fresh;
      const program = this.data.secrets.redactAll(this.data.variables.portable(fresh.program));
      return [{ ...key, by, failed, borrows: by === 'model' ? this.borrowedBy(program, index) : undefined, program }];
    });
    return JSON.stringify(entries) === JSON.stringify(this.recording) ? undefined : entries;
  }

  private linesBefore(index: number): string {
    return this.keys
      .slice(0, index)
      .map(({ line }) => line)
      .join('\n');
  }

  private borrowedBy(program: Program, index: number): string[] | undefined {
    const terms = program.flatMap((op) => [
      ...(op.op === 'check' && op.read !== 'state' ? expectedValues(op) : []),
      ...(op.op === 'fill' || op.op === 'select' ? [op.value] : []),
      ...('target' in op ? namesIn({ ...op.target, label: undefined, column: undefined }) : []),
    ]);
    const borrowed = [...new Set(terms)].filter(
      (term) => mentions(this.linesBefore(index), term) && !mentions(this.keys[index]?.line ?? '', term),
    );
    return borrowed.length ? borrowed : undefined;
  }

  private isRecordable(index: number): boolean {
    const line = this.lines[index];
    return line !== undefined && line.record !== false && !line.program;
  }
}
