import { expectedValues } from '../checks/relation.ts';
import type { Line } from '../program/job.ts';
import type { Program } from '../program/program.ts';
import { isOpinion, type Reading } from '../program/reading.ts';
import {
  hasPassed,
  isUnread,
  type RecordedLine,
  type TestRecording,
  testRecordingSchema,
} from '../program/recording.ts';
import { namesIn } from '../program/target.ts';
import type { Dialogue } from '../resolve/bind/asker.ts';
import type { Read, Script } from '../resolve/read/read-lines.ts';
import { faultInRole, spansOf } from '../resolve/read/rules.ts';
import { sayProgram, sayReading } from '../resolve/read/sentence.ts';
import { isDoubtful, phraseOf } from '../resolve/read/wanted.ts';
import { hasSpan } from '../resolve/words.ts';
import type { Attempt } from './attempt.ts';
import { isMisread } from './old-entries.ts';

type Key = Pick<RecordedLine, 'line' | 'occurrence'>;
export type Resolved = Pick<RecordedLine, 'by' | 'program' | 'failed' | 'page' | 'reading' | 'ends'>;

const MAX_LINES_READ = 40;

/** What is known of a test's lines, from recordings and from this run, and what its recording should become. */
export class RecordingUpdater {
  readonly early: Dialogue['early'] = new Map();
  private readonly keys: Key[];
  private readonly fresh = new Map<number, Resolved>();
  private readonly reads = new Map<number, Read>();

  /** `others` are entries of the suite's other tests. */
  constructor(
    readonly lines: Line[],
    private readonly recording: TestRecording,
    private readonly data: Pick<Attempt, 'variables' | 'secrets'>,
    private readonly others: TestRecording = [],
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
    const entry = this.recording.find(({ line, occurrence }) => line === key?.line && occurrence === key.occurrence);
    return entry && this.fits(entry, index) ? entry : undefined;
  }

  /** Another test's entry for the same words, which owes nothing to that test. With `page`, one made on such a page. */
  shared(index: number, page?: string): RecordedLine | undefined {
    const standsAlone = ({ borrows, reading }: RecordedLine): boolean =>
      !borrows && reading !== undefined && !reading.some((clause) => 'is' in clause && isOpinion(clause));
    const isOfPage = (entry: RecordedLine): boolean =>
      entry.page === page && hasPassed(entry) && !entry.program.some(({ op }) => op === 'pin');
    return this.others.find(
      (entry) =>
        entry.line === this.keys[index]?.line &&
        standsAlone(entry) &&
        this.fits(entry, index) &&
        (page === undefined || isOfPage(entry)),
    );
  }

  reading(index: number): Read | undefined {
    const entry = this.recorded(index);
    return entry?.reading ?? entry?.nextReading ?? this.reads.get(index) ?? this.shared(index)?.reading;
  }

  /**
   * The lines to read in one question: `needed` and those after it. If any needs a model, so may one whose wording
   * the grammar only guessed at, and reading that now saves a question.
   */
  script({ job, secrets }: Pick<Attempt, 'job' | 'secrets'>, needed?: number): Script {
    const masked = (text = ''): string => secrets.redactAs('author', text);
    const lines = this.lines.map((line, index) => ({ ...line, text: masked(this.keys[index]?.line) }));
    const needs = this.lines.map((line, index) => {
      if (index < (needed ?? 0) || line.program || line.waive || line.unsupported || this.reading(index)) return 'no';
      const entry = this.recorded(index);
      const phrase = phraseOf(line);
      if (index === needed || (entry ? isUnread(entry) : !phrase)) return 'yes';
      return !entry && phrase && isDoubtful(phrase, line) ? 'maybe' : 'no';
    });
    const wanted = needs.includes('yes') ? needs.flatMap((need, index) => (need === 'no' ? [] : index)) : [];
    return { title: masked(job.title), lines, wanted: wanted.slice(0, MAX_LINES_READ) };
  }

  noteReadings(reads: Map<number, Read> | undefined): void {
    for (const [index, read] of reads ?? [])
      this.reads.set(index, read instanceof Error ? read : this.data.variables.withoutHidden(read));
  }

  /** The clauses that are still to be bound: `rest` of this line, and those of the lines after it. */
  ahead(index: number, rest: Reading): Dialogue['ahead'] {
    let afterAction = false;
    const listed = (reading: Reading): Dialogue['ahead'] =>
      reading.flatMap((clause) => {
        const item = 'steps' in clause || 'is' in clause ? { clause, afterAction } : [];
        afterAction ||= 'steps' in clause;
        return item;
      });
    return this.lines.slice(index).flatMap((line, distance) => {
      if (!distance) return listed(rest);
      const [entry, reading] = [this.recorded(index + distance), this.reading(index + distance)];
      // A flow's line has variables of its own, which are not known yet.
      if (Array.isArray(reading) && !(entry && hasPassed(entry)) && !line.variables) return listed(reading);
      afterAction = true;
      return [];
    });
  }

  note(index: number, resolved: Resolved | undefined): void {
    if (resolved) this.fresh.set(index, resolved);
  }

  /** Nothing, when it is as it was. An entry that passed gives way only to one with which the whole test passed. */
  updated(testPassed: boolean): TestRecording | undefined {
    const entries = this.keys.flatMap((key, index): RecordedLine[] => {
      if (!this.isRecordable(index)) return [];
      const old = this.recorded(index);
      const read = this.reads.get(index);
      const onlyRead: Resolved | undefined =
        !old && Array.isArray(read) ? { by: 'model', reading: read, ends: [], program: [] } : undefined;
      // An entry from before readings keeps its program until the line has run with its reading.
      const toBind = old && isUnread(old) && Array.isArray(read) ? { ...old, nextReading: read } : undefined;
      if (toBind && !this.fresh.has(index)) return [toBind];
      const fresh = this.fresh.get(index) ?? onlyRead;
      if (!fresh || (old && hasPassed(old) && !testPassed)) return old ? [old] : [];
      const { by, failed, page, reading, ends, program } = this.data.secrets.redactAll(
        this.data.variables.portable(fresh),
      );
      const borrows = by === 'model' ? this.borrowedBy(program, reading ?? [], index) : undefined;
      return [{ ...key, by, failed, borrows, page, reading, ends, program }];
    });
    const gist = (recording: TestRecording): string =>
      JSON.stringify(testRecordingSchema.parse(recording), (key, value: unknown) =>
        key === 'says' ? undefined : value,
      );
    if (gist(entries) === gist(this.recording)) return undefined;
    return entries.map((entry) => ({
      ...entry,
      says: entry.reading ? sayReading(entry.reading) : sayProgram(entry.program),
    }));
  }

  private fits(entry: RecordedLine, index: number): boolean {
    const { borrows = [], nextReading, reading = nextReading } = entry;
    const line = this.lines[index];
    if (!line || !this.isRecordable(index) || (reading && faultInRole(reading, line))) return false;
    return !isMisread(entry, line) && borrows.every((term) => hasSpan(this.linesBefore(index), term));
  }

  private linesBefore(index: number): string {
    return this.keys
      .slice(0, index)
      .map(({ line }) => line)
      .join('\n');
  }

  private borrowedBy(program: Program, reading: Reading, index: number): string[] | undefined {
    const terms = [
      ...reading.flatMap((clause) => [...spansOf(clause), ...('is' in clause && clause.about ? [clause.about] : [])]),
      ...program.flatMap((op) => [
        ...(op.op === 'check' && op.read !== 'state' ? expectedValues(op) : []),
        ...(op.op === 'fill' || op.op === 'select' ? [op.value] : []),
        ...('target' in op ? namesIn({ ...op.target, label: undefined, column: undefined }) : []),
      ]),
    ];
    const borrowed = [...new Set(terms)].filter(
      (term) => hasSpan(this.linesBefore(index), term) && !hasSpan(this.keys[index]?.line ?? '', term),
    );
    return borrowed.length ? borrowed : undefined;
  }

  private isRecordable(index: number): boolean {
    const line = this.lines[index];
    return line !== undefined && line.record !== false && !line.program;
  }
}
