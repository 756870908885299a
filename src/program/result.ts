import { z } from 'zod';
import { usageSchema } from './question.ts';

export const statusSchema = z.enum(['passed', 'failed', 'inconclusive', 'error', 'skipped', 'cancelled']);
export type Status = z.infer<typeof statusSchema>;

export const checkEvidenceSchema = z.object({
  kind: z.enum(['computed', 'pinned', 'judged']),
  /** What was read, such as `the "Stock" column in the "Floor Lamp" row`. */
  subject: z.string(),
  expected: z.string(),
  observed: z.string(),
  held: z.boolean(),
});
export type CheckEvidence = z.infer<typeof checkEvidenceSchema>;

export const requestEvidenceSchema = z.object({
  method: z.string(),
  url: z.string(),
  status: z.number().optional(),
  error: z.string().optional(),
  /** By its status, for want of an answer, or by what the answer says. Only such a request has its bodies. */
  failed: z.boolean().optional(),
  sent: z.string().optional(),
  body: z.string().optional(),
});
export type RequestEvidence = z.infer<typeof requestEvidenceSchema>;

/** How one attempt at a test ended. */
export const endingSchema = z.object({
  status: statusSchema,
  /** An open list: see docs/verdicts.md. */
  cause: z.string().optional(),
  /** One sentence: what was expected and what was seen. */
  reason: z.string(),
  /** The line that ended the test, if one did. */
  line: z.string().optional(),
  sourceLine: z.number().optional(),
  expected: z.string().optional(),
  observed: z.string().optional(),
  durationMs: z.number(),
  usage: usageSchema,
});
export type Ending = z.infer<typeof endingSchema>;

export const lineEvidenceSchema = z.object({
  text: z.string(),
  role: z.enum(['precondition', 'step', 'expect']),
  /** Its line in the suite file, when known. */
  sourceLine: z.number().optional(),
  /** `skipped`: optional and not needed, or waived. `not-run`: an earlier line ended the test. */
  status: z.enum(['passed', 'failed', 'inconclusive', 'error', 'skipped', 'cancelled', 'not-run']),
  resolvedBy: z.enum(['recording', 'relocation', 'phrases', 'model', 'suite']).optional(),
  /** How the line was read, as a plain sentence. */
  reading: z.string().optional(),
  /** What the engine did, a sentence each. */
  actions: z.array(z.string()),
  checks: z.array(checkEvidenceSchema),
  waivers: z.array(z.object({ words: z.string(), why: z.string() })).optional(),
  healed: z.array(z.object({ before: z.string(), after: z.string() })).optional(),
  /** A model's reasons, in runs stored by earlier releases. */
  reasons: z.array(z.string()).optional(),
  usage: usageSchema.optional(),
  url: z.string().optional(),
  /** The page as bounded text after the line. Left out when it is the same as after the line before. */
  page: z.string().optional(),
  /** The name of an attachment. */
  screenshot: z.string().optional(),
  /** The picture was drawn from a copy of the page, made before the line's last action or after it. */
  drawn: z.enum(['before', 'after']).optional(),
  /** The next three are kept only for a test that has a timeline. */
  messages: z.array(z.string()).optional(),
  consoleErrors: z.array(z.string()).optional(),
  requests: z.array(requestEvidenceSchema).optional(),
  durationMs: z.number(),
});
export type LineEvidence = z.infer<typeof lineEvidenceSchema>;

export const evidenceSchema = z.object({
  lines: z.array(lineEvidenceSchema),
  consoleErrors: z.array(z.string()),
  failedRequests: z.array(requestEvidenceSchema),
  /** What a trace or a video leaves out, or why it could not be made. */
  notes: z.array(z.string()).optional(),
  /** The name of the attachment that shows the page at the end, with a failing element outlined. */
  screenshot: z.string().optional(),
  /** Stored with an attempt that was retried. */
  ending: endingSchema.optional(),
});
export type Evidence = z.infer<typeof evidenceSchema>;

export const verdictSchema = endingSchema.extend({
  healed: z.boolean(),
  /** It passed, but none of its checks could have failed. `reason` says why. */
  weak: z.boolean().optional(),
  /** How many checks of each kind were evaluated. */
  checks: z.object({ computed: z.number(), pinned: z.number(), judged: z.number() }).optional(),
});
export type Verdict = z.infer<typeof verdictSchema>;

export const testResultSchema = verdictSchema.extend({
  id: z.string(),
  title: z.string(),
  module: z.string(),
  /** The suite's name, and its file if it has one. */
  suite: z.string(),
  file: z.string().optional(),
  /** Left out in a run with the default browser alone. With several, `id` ends in "@" and this. */
  browser: z.string().optional(),
  tags: z.array(z.string()).optional(),
  startedAt: z.iso.datetime().optional(),
  attempts: z.number().optional(),
  /** It passed, but only on a retry. */
  flaky: z.boolean().optional(),
  /** The folder that holds this test's evidence. */
  evidence: z.string().optional(),
});
export type TestResult = z.infer<typeof testResultSchema>;

export const summarySchema = z.object({
  total: z.number(),
  passed: z.number(),
  failed: z.number(),
  inconclusive: z.number(),
  error: z.number(),
  skipped: z.number(),
  cancelled: z.number(),
  /** Those of `passed` that needed a retry. */
  flaky: z.number().optional(),
  /** Those of `passed` that could not have failed. */
  weak: z.number().optional(),
});
export type Summary = z.infer<typeof summarySchema>;

export const runResultSchema = z.object({
  runId: z.string(),
  state: z.enum(['running', 'waiting', 'finished', 'cancelled', 'interrupted']),
  /** The names of its suites. */
  name: z.string(),
  url: z.string().optional(),
  model: z.string(),
  startedAt: z.iso.datetime(),
  durationMs: z.number(),
  /** `total` counts every test of the run; the others count those that have ended. */
  summary: summarySchema,
  usage: usageSchema,
  tests: z.array(testResultSchema),
  /** Trouble that changed no verdict, such as a teardown or an upload that failed. */
  warnings: z.array(z.string()).optional(),
  /** The path of the static report. */
  report: z.string().optional(),
});
export type RunResult = z.infer<typeof runResultSchema>;
