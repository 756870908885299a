export type Env = Record<string, string | undefined>;

export const TOOL = { name: 'answer', description: 'Give your whole answer to the question, in one call.' };

/** Parts of a request that some models refuse and that a question can do without. `chat` is OpenAI's older API. */
export type Extra = 'cache' | 'image' | 'max_tokens' | 'chat';

export interface ModelRequest {
  system: string;
  text: string;
  /** A JPEG, in base64. */
  image?: string;
  schema: Record<string, unknown>;
  maxTokens: number;
  refused: ReadonlySet<Extra>;
}

export interface Completion {
  /** The input of each tool call: an object, or JSON text. */
  toolInputs: unknown[];
  text: string;
  stop: 'done' | 'truncated' | 'malformed' | 'declined' | 'context-full';
  /** Cache reads and writes included. */
  inputTokens: number;
  outputTokens: number;
}

/** One API. `send` makes exactly one call, and rejects with a Fault. */
export interface Adapter {
  extras: Extra[];
  send(request: ModelRequest, signal: AbortSignal): Promise<Completion>;
}

/** `unreadable`: the API held back a reply that was either malformed or cut off, and does not say which. */
export type FaultKind =
  'throttled' | 'unavailable' | 'timeout' | 'truncated' | 'malformed' | 'unreadable' | 'adjusted' | 'fatal';

export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    message: string,
    readonly response?: { detail: string; retryAfterMs?: number },
  ) {
    super(message);
  }
}

/** What the user should check when the API refuses the caller, or does not know the model. */
export interface Advice {
  denied: string;
  notFound: string;
}

export function httpFault(status: number, detail: string, retryAfter: string | undefined, advice: Advice): Fault {
  const response = { detail, retryAfterMs: parseRetryAfter(retryAfter) };
  const fault = (kind: FaultKind, what: string, hint = '') =>
    new Fault(kind, `${what} (HTTP ${status}).${hint && ` ${hint}`}`, response);
  if (status === 429) return fault('throttled', 'was throttled', 'Lower --parallel or raise the quota.');
  if (status >= 500 || status === 408) return fault('unavailable', 'is unavailable');
  if (status === 401 || status === 403) return fault('fatal', 'denied access', advice.denied);
  if (status === 404 || status < 400) return fault('fatal', 'was not found', advice.notFound);
  return fault('fatal', 'refused the request');
}

function parseRetryAfter(header: string | undefined): number | undefined {
  if (!header) return undefined;
  const ms = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * 1000;
  return ms > 0 ? ms : undefined;
}
