import { z } from 'zod';
import { programSchema } from './program.ts';

export const RECORDING_VERSION = 1;

export const recordedLineSchema = z.object({
  /** The line as written, with its {{expressions}}. */
  line: z.string(),
  /** Which time this text comes up in the test. Left out for the first. */
  occurrence: z.number().int().optional(),
  by: z.enum(['phrases', 'model']),
  /** The line failed with this program. Such an entry never replaces one that passed. */
  failed: z.boolean().optional(),
  /** Words that the program took from earlier lines. It is stale once those no longer have them. */
  borrows: z.array(z.string()).optional(),
  program: programSchema,
});
export type RecordedLine = z.infer<typeof recordedLineSchema>;

export const testRecordingSchema = z.array(recordedLineSchema);
export type TestRecording = z.infer<typeof testRecordingSchema>;

/** `<suite file name>.recording.json` */
export const recordingFileSchema = z.object({
  version: z.literal(RECORDING_VERSION),
  tests: z.record(z.string(), testRecordingSchema),
});
export type RecordingFile = z.infer<typeof recordingFileSchema>;
