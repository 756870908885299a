import { z } from 'zod';
import { jobEventSchema, jobSchema, outcomeSchema } from '../../program/job.ts';
import { usageSchema } from '../../program/question.ts';

export const PROTOCOL_VERSION = 1;
/** AgentCore keeps a session on one machine by this header, and a load balancer can do the same. */
export const SESSION_HEADER = 'X-Amzn-Bedrock-AgentCore-Runtime-Session-Id';
export const HEARTBEAT_MS = 5_000;
/** A worker that says nothing for this long is lost. */
export const SILENCE_MS = 12 * HEARTBEAT_MS;

const runRequestSchema = z.object({
  type: z.literal('run'),
  version: z.literal(PROTOCOL_VERSION),
  /** New for each attempt. */
  session: z.uuid(),
  job: jobSchema,
  /** Whether the coordinator has a model to put questions to. */
  canAsk: z.boolean(),
  watched: z.boolean(),
});
export type RunRequest = z.infer<typeof runRequestSchema>;

const answerSchema = z.object({
  type: z.literal('answer'),
  session: z.uuid(),
  questionId: z.number(),
  result: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('reply'), answer: z.unknown().optional(), usage: usageSchema }),
    z.object({ kind: z.literal('budget'), message: z.string() }),
    z.object({ kind: z.literal('model-error'), message: z.string(), usage: usageSchema.optional() }),
  ]),
});
export type AnswerResult = z.infer<typeof answerSchema>['result'];

const watchSchema = z.object({ type: z.literal('watch'), session: z.uuid(), watched: z.boolean() });

export const toWorkerSchema = z.discriminatedUnion('type', [runRequestSchema, answerSchema, watchSchema]);
export type ToWorker = z.infer<typeof toWorkerSchema>;
export type FollowUp = Exclude<ToWorker, RunRequest>;

export const fromWorkerSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('heartbeat') }),
  z.object({ type: z.literal('event'), event: jobEventSchema }),
  z.object({
    type: z.literal('question'),
    questionId: z.number(),
    question: z.object({
      instructions: z.string(),
      text: z.string(),
      image: z.string().optional(),
      answerSchema: z.record(z.string(), z.unknown()),
      maxOutputTokens: z.number().optional(),
    }),
  }),
  /** A slice of an attachment's base64, sent ahead of the outcome, since AgentCore limits a message to 10 MB. */
  z.object({ type: z.literal('attachment-part'), name: z.string(), base64: z.string() }),
  z.object({ type: z.literal('outcome'), outcome: outcomeSchema }),
]);
export type FromWorker = z.infer<typeof fromWorkerSchema>;
