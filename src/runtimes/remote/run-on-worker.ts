import { randomUUID } from 'node:crypto';
import { BudgetError, type Job, type JobHooks, type Outcome } from '../../program/job.ts';
import { ModelError, type Question } from '../../program/question.ts';
import { firstLineOf, LostError, runWithAttempts } from '../attempts.ts';
import { packFiles } from './pack-files.ts';
import {
  type AnswerResult,
  type FollowUp,
  fromWorkerSchema,
  PROTOCOL_VERSION,
  type RunRequest,
  SILENCE_MS,
} from './protocol.ts';

/** The way to one worker, for one attempt at one job. */
export interface WorkerLink {
  /** Resolves once a worker has the job. Rejects with a LostError if another attempt is worthwhile. */
  open(request: RunRequest, signal: AbortSignal): Promise<AsyncIterable<unknown>>;
  send(message: FollowUp, signal: AbortSignal): Promise<void>;
  /** Called however the attempt ends. Never rejects. */
  close(lost: boolean): Promise<void>;
}

/**
 * Runs a job on a worker, and on another if that one is lost. The worker's questions come back to `hooks.ask`,
 * so a run has one model and one budget wherever its tests run, and a worker needs no model key.
 */
export function runOnWorker(job: Job, hooks: JobHooks, linkFor: (session: string) => WorkerLink): Promise<Outcome> {
  return runWithAttempts('worker', hooks.signal, async () => {
    const request: RunRequest = {
      type: 'run',
      version: PROTOCOL_VERSION,
      session: randomUUID(),
      job: await packFiles(job),
      canAsk: hooks.ask !== undefined,
      watched: hooks.isWatched?.() ?? false,
    };
    const link = linkFor(request.session);
    const attempt = new AbortController();
    const cancel = () => attempt.abort();
    hooks.signal.addEventListener('abort', cancel);
    let lost = true;
    try {
      hooks.signal.throwIfAborted();
      const outcome = await follow(request, link, hooks, attempt);
      lost = false;
      return outcome;
    } finally {
      hooks.signal.removeEventListener('abort', cancel);
      attempt.abort();
      await link.close(lost && !hooks.signal.aborted);
    }
  });
}

async function follow(request: RunRequest, link: WorkerLink, hooks: JobHooks, attempt: AbortController) {
  const { session } = request;
  const { signal } = attempt;
  const messages = await link.open(request, signal);
  const send = (message: FollowUp) => link.send(message, signal).catch((error) => attempt.abort(error));
  const silence = setTimeout(() => attempt.abort(new Error(`no word for ${SILENCE_MS / 1000} s`)), SILENCE_MS);
  const parts = new Map<string, string>();
  let watched = request.watched;
  try {
    for await (const data of messages) {
      silence.refresh();
      const message = fromWorkerSchema.parse(data);
      if (message.type === 'outcome') return withParts(message.outcome, parts);
      if (message.type === 'attachment-part') parts.set(message.name, (parts.get(message.name) ?? '') + message.base64);
      if (message.type === 'event') hooks.onEvent?.(message.event);
      if (message.type === 'question') {
        const { questionId, question } = message;
        void answer(question, hooks, signal).then((result) => send({ type: 'answer', session, questionId, result }));
      }
      if (watched !== (hooks.isWatched?.() ?? false)) {
        watched = !watched;
        // Missing a few frames is no reason to give up on a worker.
        link.send({ type: 'watch', session, watched }, signal).catch(() => {});
      }
    }
    throw new Error('it ended without a verdict');
  } catch (error) {
    const why = signal.aborted ? signal.reason : error;
    const detail =
      why instanceof Error && why.name === 'ZodError' ? 'its message was not understood' : firstLineOf(why);
    throw new LostError(`The worker was lost: ${detail}.`, true);
  } finally {
    clearTimeout(silence);
  }
}

function withParts(outcome: Outcome, parts: Map<string, string>): Outcome {
  const attachments = outcome.attachments.map((file) => ({ ...file, base64: parts.get(file.name) ?? file.base64 }));
  return { ...outcome, attachments };
}

async function answer(question: Question, { ask }: JobHooks, signal: AbortSignal): Promise<AnswerResult> {
  try {
    if (!ask) throw new ModelError('This run has no model.');
    return { kind: 'reply', ...(await ask(question, signal)) };
  } catch (error) {
    const message = firstLineOf(error);
    if (error instanceof BudgetError) return { kind: 'budget', message };
    return { kind: 'model-error', message, usage: error instanceof ModelError ? error.usage : undefined };
  }
}
