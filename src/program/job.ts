import { z } from 'zod';
import { browserOptionsSchema } from './browser-options.ts';
import { mailboxSchema } from './email.ts';
import { hiddenValueSchema } from './hidden-value.ts';
import { programSchema } from './program.ts';
import type { Ask } from './question.ts';
import { heldRequestSchema, readOnlySchema } from './read-only.ts';
import { testRecordingSchema } from './recording.ts';
import { evidenceSchema, verdictSchema } from './result.ts';
import { trialSchema } from './trial.ts';

/** One line of a test, with its flows written out. */
export const lineSchema = z.object({
  text: z.string(),
  role: z.enum(['precondition', 'step', 'expect']),
  sourceLine: z.number().optional(),
  /** Skipped when what it acts on is not there. */
  optional: z.boolean().optional(),
  /** false: resolved afresh on every run. */
  record: z.boolean().optional(),
  /** The author's reason for not running it. */
  waive: z.string().optional(),
  /** The `with` values of the flows that it came from. */
  variables: z.record(z.string(), z.string()).optional(),
  /** Given by the suite, as typed steps of other tools are, so that it needs no resolving. */
  program: programSchema.optional(),
  /** It must end by capturing this variable. */
  captures: z.string().optional(),
  /** It can't be run, for this reason. Reaching it makes the test inconclusive. */
  unsupported: z.string().optional(),
});
export type Line = z.infer<typeof lineSchema>;

/** A signed-in browser. It holds credentials, so it stays in memory and is never stored or reported. */
export const savedLoginSchema = z.object({ url: z.string(), state: z.string() });
export type SavedLogin = z.infer<typeof savedLoginSchema>;

/** Everything needed to run one test. It is plain JSON, so it runs the same on any runtime. */
export const jobSchema = z.object({
  id: z.string(),
  title: z.string(),
  /** The app's address. Paths resolve against it, and the test starts there unless `start` says otherwise. */
  url: z.string(),
  start: z.string().optional(),
  /** The suite's own url, when `--url` replaced it: steps that spell it out are sent to `url`. */
  writtenUrl: z.string().optional(),
  /** Besides the origin of `url` and those that the lines spell out. */
  allowedOrigins: z.array(z.string()).default([]),
  /** When set, no other origin is opened, whatever the test says. For callers who are not trusted. */
  onlyOrigins: z.array(z.string()).optional(),
  lines: z.array(lineSchema),
  /** `routine`: setup, teardown or a login, which needs no check to pass. */
  purpose: z.enum(['test', 'routine']).default('test'),
  /** Return the browser's signed-in state as `login`. */
  saveLogin: z.boolean().optional(),
  /** Start from this state. Should the app no longer accept it, `lines` and `recording` sign in afresh. */
  login: z
    .object({ saved: savedLoginSchema, lines: z.array(lineSchema), recording: testRecordingSchema.optional() })
    .optional(),
  variables: z.record(z.string(), z.string()).default({}),
  /** Values by NAME, for each {{secret.NAME}} that the suite mentions and that is set. */
  secrets: z.record(z.string(), z.string()).default({}),
  /** What the run has learnt to be secret so far. */
  hidden: z.array(hiddenValueSchema).optional(),
  browser: browserOptionsSchema.default({}),
  /** The suite's folder, under which files to upload must lie. */
  folder: z.string().optional(),
  /** Files to upload, in base64 by name, for a runtime that can't see `folder`. */
  files: z.record(z.string(), z.string()).optional(),
  mailbox: mailboxSchema.optional(),
  /** The test's accepted screenshots: PNGs in base64, by file name. */
  baselines: z.record(z.string(), z.string()).optional(),
  /** A screenshot that differs from its baseline replaces it. */
  updateBaselines: z.boolean().optional(),
  recording: testRecordingSchema.optional(),
  /** What the suite's other tests recorded for the same words. */
  shared: testRecordingSchema.optional(),
  /** No model and no healing. */
  frozen: z.boolean().default(false),
  /** Return a `trial` of the checks. A rehearsal also holds back requests that may change the app's data. */
  trial: z.enum(['observe', 'rehearse']).optional(),
  /** Requests that may change the app's data are held back, and listed in the outcome. */
  readOnly: readOnlySchema.optional(),
  /** Time spent waiting for a model's answer does not count. */
  timeoutMs: z.number().default(120_000),
  /** How long an action waits for its element, and a check for its value. */
  stepTimeoutMs: z.number().default(5_000),
  maxQuestions: z.number().default(30),
  maxTokens: z.number().default(300_000),
  capture: z
    .object({
      stepScreenshots: z.boolean().optional(),
      trace: z.boolean().optional(),
      video: z.boolean().optional(),
      timeline: z.enum(['failures', 'all']).optional(),
    })
    .default({}),
});
export type Job = z.infer<typeof jobSchema>;

export const attachmentSchema = z.object({
  /** A plain file name, such as final.jpg. */
  name: z.string().regex(/^\w[\w.-]*$/),
  contentType: z.string(),
  base64: z.string(),
});
export type Attachment = z.infer<typeof attachmentSchema>;

/** What comes back from a job. Apart from `login`, `captures` and `hidden`, it holds no secret. */
export const outcomeSchema = z.object({
  verdict: verdictSchema,
  evidence: evidenceSchema,
  attachments: z.array(attachmentSchema),
  /** The test's whole new recording, already merged with the old one. Left out when nothing changed. */
  recording: testRecordingSchema.optional(),
  /** Screenshots to keep as baselines. */
  baselines: z.record(z.string().regex(/^\w[\w-]*\.png$/), z.string()).optional(),
  /** What the lines remembered, so that a setup can hand values to its tests. */
  captures: z.record(z.string(), z.string()),
  login: savedLoginSchema.optional(),
  /** What the job learnt to be secret, for the run to mask in every test. */
  hidden: z.array(hiddenValueSchema).optional(),
  /** The text that its pictures show, by which the run can tell that a later secret is in one. */
  pictured: z.string().optional(),
  trial: trialSchema.optional(),
  heldBack: z.array(heldRequestSchema).optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

export const jobEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('line'), index: z.number(), text: z.string() }),
  /** A JPEG in base64, with secrets masked. */
  z.object({ type: z.literal('frame'), jpeg: z.string() }),
  z.object({ type: z.literal('live-view'), url: z.string() }),
]);
export type JobEvent = z.infer<typeof jobEventSchema>;

export interface JobHooks {
  /** Aborting ends the job as `cancelled`. */
  signal: AbortSignal;
  /** Left out when there is no model. Rejecting with a BudgetError ends the test as inconclusive. */
  ask?: Ask;
  /** Whether a line may go to the model. By default, any may. */
  mayAsk?: (line: Line) => boolean;
  onEvent?: (event: JobEvent) => void;
  /** Frames are captured only while this is true. */
  isWatched?: () => boolean;
}

/** A run's budget of questions or tokens is spent, or a question expired unanswered. */
export class BudgetError extends Error {}

/** The outcome of a job that never got a page. */
export function outcomeWithoutPage(status: Outcome['verdict']['status'], reason: string, cause?: string): Outcome {
  const usage = { modelCalls: 0, inputTokens: 0, outputTokens: 0 };
  return {
    verdict: { status, cause, reason, healed: false, durationMs: 0, usage },
    evidence: { lines: [], consoleErrors: [], failedRequests: [] },
    attachments: [],
    captures: {},
  };
}
