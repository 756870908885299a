import { z } from 'zod';
import { programSchema } from './program.ts';
import { readingSchema } from './reading.ts';

/** Version 2 added readings. A version 1 entry is one of version 2 that has none. */
export const RECORDING_VERSION = 2;

export const recordedLineSchema = z.object({
  /** The line as written, with its {{expressions}}. */
  line: z.string(),
  /** Which time this text comes up in the test. Left out for the first. */
  occurrence: z.number().int().optional(),
  /** How the line is read, for people. Nothing runs from it. */
  says: z.string().optional(),
  by: z.enum(['phrases', 'model']),
  /** The line failed with this program. Such an entry never replaces one that passed. */
  failed: z.boolean().optional(),
  /** Words that the entry took from earlier lines. It is stale once those no longer have them. */
  borrows: z.array(z.string()).optional(),
  /** The kind of page that the line began on. */
  page: z.string().optional(),
  reading: readingSchema.optional(),
  /** The reading of a version 1 entry, until the line has run with it. */
  nextReading: readingSchema.optional(),
  /** Where each clause's ops end in the program. The clauses after these have not been bound yet. */
  ends: z.array(z.number().int().min(0)).optional(),
  program: programSchema,
});
export type RecordedLine = z.infer<typeof recordedLineSchema>;

/** Whether the program is the whole line. It is not when the test ended before the line's last clause. */
export const isBound = ({ reading, ends = [] }: RecordedLine): boolean => !reading || ends.length >= reading.length;

/** A model wrote it before lines had readings, so it may have lost a check. */
export const isUnread = ({ by, reading }: RecordedLine): boolean => by === 'model' && !reading;

/** A failure does not replace such an entry. */
export const hasPassed = (entry: RecordedLine): boolean => !entry.failed && isBound(entry) && !isUnread(entry);

export const testRecordingSchema = z.array(recordedLineSchema);
export type TestRecording = z.infer<typeof testRecordingSchema>;

/** `<suite file name>.recording.json` */
export const recordingFileSchema = z.object({
  version: z.literal([1, RECORDING_VERSION]),
  tests: z.record(z.string(), testRecordingSchema),
});
export type RecordingFile = z.infer<typeof recordingFileSchema>;
