import { type Dispatcher, fetch } from 'undici';
import { z } from 'zod';
import { type Advice, type Env, Fault, httpFault } from './adapter.ts';
import { parseJson } from './answer.ts';

const messageSchema = z.object({ message: z.string() }).transform((error) => error.message);
const errorSchema = z.union([
  z.object({ error: z.union([z.string(), messageSchema]) }).transform((body) => body.error),
  messageSchema,
]);
const noCreditSchema = z.object({ error: z.object({ code: z.literal('insufficient_quota') }) });

export const tokenCount = z.number().catch(0);

export interface Server {
  url: URL;
  headers: Record<string, string>;
  dispatcher: Dispatcher;
  advice: Advice;
}

export function readBaseUrl(env: Env, name: string, fallback: string): URL {
  const url = URL.parse(env[name]?.trim() || fallback);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Fault('fatal', `needs ${name} to be an http:// or https:// address with no user name or password.`);
  }
  return url;
}

export function readKey(env: Env, name: string): string | undefined {
  const key = env[name]?.trim();
  if (key && /[^ -~]/.test(key)) throw new Fault('fatal', `cannot use ${name}: it holds a character no key has.`);
  return key || undefined;
}

export async function postJson<T>(
  server: Server,
  body: object,
  replySchema: z.ZodType<T>,
  signal: AbortSignal,
): Promise<T> {
  const { response, text } = await exchange(server, body, signal);
  const json = parseJson(text);
  const detail = errorSchema.safeParse(json).data ?? text;
  if (noCreditSchema.safeParse(json).success) throw new Fault('fatal', 'has no credit left.', { detail });
  if (!response.ok) {
    throw httpFault(response.status, detail, response.headers.get('retry-after') ?? undefined, server.advice);
  }
  const reply = replySchema.safeParse(json);
  if (reply.success) return reply.data;
  throw new Fault('unavailable', `sent something that is not a model's reply. ${server.advice.notFound}`, { detail });
}

async function exchange({ url, headers, dispatcher }: Server, body: object, signal: AbortSignal) {
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
      // A redirect would carry the key and the page's text to another address.
      redirect: 'manual',
      dispatcher,
      signal,
    });
    return { response, text: await response.text() };
  } catch (error) {
    const cause = rootCause(error);
    throw new Fault('unavailable', `could not be reached at ${url.origin} (${cause}).`);
  }
}

/** Only the innermost error names the refused connection, or the proxy's answer. */
function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? rootCause(error.cause) : error.message || error.name;
}
