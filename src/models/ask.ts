import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { type Ask, addUsage, ModelError, NO_USAGE, type Reply } from '../program/question.ts';
import { untilAborted } from '../program/waiting.ts';
import { type Adapter, Fault, type FaultKind } from './adapter.ts';
import { readAnswer } from './answer.ts';
import { buildRequest, findOutputLimit, findRefusal, type ModelTraits, outputLimit } from './request.ts';

/** Retries of one question. Throttling gets enough to outlast a quota that is counted by the minute. */
const RETRIES: Record<FaultKind, number> = {
  throttled: 7,
  unavailable: 3,
  adjusted: 4,
  malformed: 2,
  unreadable: 2,
  truncated: 2,
  timeout: 1,
  fatal: 0,
};
const MAX_RETRIES = 9;
const MAX_BACKOFF_MS = 30_000;
const MAX_RETRY_AFTER_MS = 60_000;
const MAX_DETAIL_LENGTH = 300;

interface Settings {
  /** Names the model in errors. */
  label: string;
  timeoutMs: number;
  backoffMs: number;
  outputTokens?: number;
  /** Values that no error may hold. */
  keys: string[];
}

/** Turns an API's single calls into an Ask: bounded retries, usage, and errors fit to show. */
export function askThrough(load: () => Promise<Adapter>, settings: Settings): Ask {
  const traits: ModelTraits = { refused: new Set(), outputTokens: settings.outputTokens, outputCeiling: Infinity };
  let loading: Promise<Adapter> | undefined;

  return async (question, signal) => {
    const faults: FaultKind[] = [];
    let usage = NO_USAGE;
    let lastLimit = 0;

    async function attempt(): Promise<Reply> {
      loading ??= load();
      const adapter = await untilAborted(loading, signal);
      const request = buildRequest(question, traits, faults);
      lastLimit = request.maxTokens;
      const questionCharacters = question.instructions.length + question.text.length;
      usage = addUsage(usage, { ...NO_USAGE, modelCalls: 1, questionCharacters });
      const completion = await withinTime(settings.timeoutMs, signal, (limited) =>
        adapter.send(request, limited),
      ).catch((error: unknown) => {
        if (!(error instanceof Fault)) throw error;
        const ceiling = findOutputLimit(error, request);
        const extra = findRefusal(error, request, adapter.extras);
        if (ceiling) traits.outputCeiling = ceiling;
        else if (extra) traits.refused.add(extra);
        else throw error;
        throw new Fault('adjusted', error.message, error.response);
      });
      usage = addUsage(usage, {
        ...NO_USAGE,
        inputTokens: completion.inputTokens,
        outputTokens: completion.outputTokens,
      });
      return { answer: readAnswer(completion), usage, ...(question.image && !request.image && { imageUnseen: true }) };
    }

    async function shouldRetry({ error }: { error: Error }): Promise<boolean> {
      if (!(error instanceof Fault)) return false;
      faults.push(error.kind);
      if (error.kind === 'truncated' && outputLimit(question, traits, faults) <= lastLimit) return false;
      const wait = error.response?.retryAfterMs ?? 0;
      const spent = faults.filter((kind) => kind === error.kind).length > RETRIES[error.kind];
      if (spent || wait > MAX_RETRY_AFTER_MS) return false;
      await sleep(wait, undefined, { signal });
      return true;
    }

    try {
      const backoff = { minTimeout: settings.backoffMs, maxTimeout: MAX_BACKOFF_MS, randomize: true };
      return await pRetry(attempt, { retries: MAX_RETRIES, ...backoff, shouldRetry, signal });
    } catch (error) {
      signal.throwIfAborted();
      throw new ModelError(describe(error, usage.modelCalls, settings), usage);
    }
  };
}

async function withinTime<T>(ms: number, signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const clock = new AbortController();
  const timer = setTimeout(() => clock.abort(), ms);
  const limited = AbortSignal.any([signal, clock.signal]);
  try {
    return await untilAborted(work(limited), limited);
  } catch (error) {
    throw clock.signal.aborted ? new Fault('timeout', `did not answer within ${ms / 1000} s (modelTimeout).`) : error;
  } finally {
    clearTimeout(timer);
  }
}

function describe(error: unknown, calls: number, { label, keys }: Settings): string {
  const clean = (text: string) =>
    keys
      .reduce((rest, key) => rest.replaceAll(key, '[key]'), text)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim();
  const fault = error instanceof Fault ? error : new Fault('fatal', `could not be called: ${error}`);
  const { detail = '', retryAfterMs = 0 } = fault.response ?? {};
  const parts = [
    clean(`The model ${label} ${fault.message}`),
    calls > 1 && `Tried ${calls} times.`,
    retryAfterMs > MAX_RETRY_AFTER_MS && `It asks for a wait of ${Math.ceil(retryAfterMs / 1000)} s.`,
    detail && `The server said: ${clean(detail).slice(0, MAX_DETAIL_LENGTH)}`,
  ];
  return parts.filter(Boolean).join(' ');
}
