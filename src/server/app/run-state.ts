import { z } from 'zod';
import { lineEvidenceSchema, runResultSchema, summarySchema, testResultSchema } from '../../program/result.ts';

const testSchema = testResultSchema.pick({
  id: true,
  title: true,
  module: true,
  status: true,
  cause: true,
  reason: true,
  flaky: true,
  healed: true,
  weak: true,
  line: true,
  expected: true,
  observed: true,
});
export type ShownTest = z.infer<typeof testSchema>;

/** What the App reads of a reply about a run, a generation or a proof. A field of another kind of work is left out. */
export const standingSchema = z.object({
  runId: z.string(),
  state: runResultSchema.shape.state,
  kind: z.string().optional(),
  name: z.string().optional(),
  url: z.string().optional(),
  progress: z.string().optional(),
  failure: z.string().optional(),
  durationMs: z.number().optional(),
  summary: summarySchema.optional().catch(undefined),
  tests: z.array(testSchema).catch([]),
  warnings: z.array(z.string()).optional(),
  nextOffset: z.number().optional(),
  lastRun: z.object({ runId: z.string() }).optional(),
  link: z.string().optional(),
});
export type Standing = z.infer<typeof standingSchema>;

export const stepsSchema = z.object({
  lines: z.array(lineEvidenceSchema.pick({ text: true, status: true }).extend({ number: z.number() })).catch([]),
});

export interface ShownEvidence extends z.infer<typeof stepsSchema> {
  /** A data address. */
  picture?: string;
}

/** What the page asks of the host. */
export interface Actions {
  evidenceOf(runId: string, testId: string): Promise<ShownEvidence>;
  showMore(): void;
  /** Missing where the host opens no links. */
  openLink?(url: string): void;
}
