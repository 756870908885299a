import pLimit from 'p-limit';
import { BudgetError, type Outcome } from '../../program/job.ts';
import { type Ask, ModelError } from '../../program/question.ts';
import type { Runtime } from '../runtime.ts';
import { type AnswerResult, type FollowUp, type FromWorker, HEARTBEAT_MS, type RunRequest } from './protocol.ts';

const PART_LENGTH = 1024 * 1024;
/** Frees a worker whose coordinator died unnoticed while a question was open. */
const ANSWER_WAIT_MS = 30 * 60_000;

interface Session {
  watched: boolean;
  openQuestions: Map<number, (result: AnswerResult) => void>;
}

/** The worker's side of the protocol, whatever carries the messages. */
export interface JobHost {
  /** Emits heartbeats, events and questions, and last the outcome. Aborting ends the job and emits no outcome. */
  run(request: RunRequest, emit: (message: FromWorker) => void, signal: AbortSignal): Promise<void>;
  /** False if the session does not run here. */
  receive(message: FollowUp): boolean;
  has(session: string): boolean;
  isBusy(): boolean;
}

export function createJobHost(runJob: Runtime['run'], parallel: number): JobHost {
  const limit = pLimit(parallel);
  const sessions = new Map<string, Session>();
  return {
    async run(request, emit, signal) {
      const session: Session = { watched: request.watched, openQuestions: new Map() };
      sessions.set(request.session, session);
      emit({ type: 'heartbeat' });
      const heartbeat = setInterval(() => emit({ type: 'heartbeat' }), HEARTBEAT_MS);
      try {
        const outcome = await limit(() =>
          runJob(request.job, {
            signal,
            ask: request.canAsk ? relayQuestions(session, emit) : undefined,
            onEvent: (event) => emit({ type: 'event', event }),
            isWatched: () => session.watched,
          }),
        );
        // Only the coordinator cancels a test. If this worker did, by shutting down, silence sends the job elsewhere.
        if (outcome.verdict.status !== 'cancelled') emitOutcome(outcome, emit);
      } finally {
        clearInterval(heartbeat);
        sessions.delete(request.session);
      }
    },
    receive(message) {
      const session = sessions.get(message.session);
      if (!session) return false;
      if (message.type === 'watch') session.watched = message.watched;
      else session.openQuestions.get(message.questionId)?.(message.result);
      return true;
    },
    has: (session) => sessions.has(session),
    isBusy: () => sessions.size > 0,
  };
}

function relayQuestions({ openQuestions }: Session, emit: (message: FromWorker) => void): Ask {
  let asked = 0;
  return async (question, signal) => {
    signal.throwIfAborted();
    const questionId = ++asked;
    const result = await new Promise<AnswerResult>((resolve) => {
      const giveUp = () => settle({ kind: 'budget', message: 'The coordinator did not answer a question.' });
      const timer = setTimeout(giveUp, ANSWER_WAIT_MS);
      function settle(result: AnswerResult) {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
        openQuestions.delete(questionId);
        resolve(result);
      }
      signal.addEventListener('abort', giveUp);
      openQuestions.set(questionId, settle);
      emit({ type: 'question', questionId, question });
    });
    signal.throwIfAborted();
    if (result.kind === 'budget') throw new BudgetError(result.message);
    if (result.kind === 'model-error') throw new ModelError(result.message, result.usage);
    return { answer: result.answer, usage: result.usage };
  };
}

function emitOutcome(outcome: Outcome, emit: (message: FromWorker) => void) {
  for (const { name, base64 } of outcome.attachments) {
    for (let start = 0; start < base64.length; start += PART_LENGTH) {
      emit({ type: 'attachment-part', name, base64: base64.slice(start, start + PART_LENGTH) });
    }
  }
  const attachments = outcome.attachments.map((file) => ({ ...file, base64: '' }));
  emit({ type: 'outcome', outcome: { ...outcome, attachments } });
}
