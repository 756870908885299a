import type { Exchange } from '../drivers/capabilities.ts';
import { clip } from '../program/clip.ts';
import type { RequestEvidence } from '../program/result.ts';
import { untilAborted } from '../program/waiting.ts';
import { isCredentialName } from './credentials.ts';
import type { Secrets } from './secrets.ts';

const API_TYPES = new Set(['fetch', 'xhr']);
const URL_LENGTH = 1000;
const BODY_LENGTH = 2000;
const READ_LENGTH = 200_000;
const READ_MS = 2000;
const NAMED_VALUE = /"([^"\\]{1,60})"\s*:\s*(?:"(?:[^"\\]|\\.)*"?|\d+)|(?<=^|&)([^=&\s]{1,60})=[^&]*/g;

export const hasFailed = ({ status = 0, failure, url }: Exchange): boolean =>
  (status >= 400 || (failure !== undefined && failure.kind !== 'cancelled')) && !url.endsWith('/favicon.ico');

/** Styles, scripts and images matter only when they fail. */
export const isWorthListing = (exchange: Exchange): boolean =>
  exchange.type === 'document' || API_TYPES.has(exchange.type) || hasFailed(exchange);

/** A request as the evidence lists it. One that failed has both of its bodies, masked. */
export async function describeExchange(exchange: Exchange, secrets: Secrets): Promise<RequestEvidence> {
  const { method, status, failure, type } = exchange;
  const listed = { method, url: clip(secrets.redact(exchange.url), URL_LENGTH), status, error: failure?.text };
  const isWrite = API_TYPES.has(type) && method !== 'GET';
  if (!hasFailed(exchange) && !isWrite) return listed;
  const answer = type === 'document' || API_TYPES.has(type) ? await answerTo(exchange) : undefined;
  if (!hasFailed(exchange) && !tellsOfError(answer)) return listed;
  const sent = /json|urlencoded/.test(exchange.headers['content-type'] ?? '') ? exchange.body : undefined;
  return { ...listed, failed: true, sent: masked(sent, secrets), body: masked(answer, secrets) };
}

async function answerTo(exchange: Exchange): Promise<string | undefined> {
  const type = exchange.responseHeaders['content-type'] ?? 'text';
  if (!/json|text|xml/.test(type)) return undefined;
  // An answer that the browser has dropped, or that never ends, is listed without its body.
  const text = await untilAborted(exchange.responseBody(), AbortSignal.timeout(READ_MS)).catch(() => undefined);
  const start = text?.slice(0, READ_LENGTH);
  if (!start || !type.includes('html')) return start;
  const { parse } = await import('node-html-parser');
  const page = parse(start.replace(/^\s*<!doctype[^>]*>/i, ''), { blockTextElements: { script: false, style: false } });
  return (page.querySelector('body') ?? page).structuredText;
}

/** GraphQL and many other APIs refuse a write with HTTP 200. */
function tellsOfError(answer = ''): boolean {
  try {
    const { errors, error, success, ok } = JSON.parse(answer);
    return Object.keys(errors || error || {}).length > 0 || success === false || ok === false;
  } catch {
    // It is no JSON object.
    return false;
  }
}

/** A password may be too short to search for, so a value is also masked by its name. */
function masked(body: string | undefined, secrets: Secrets): string | undefined {
  const text = secrets.redact(body?.slice(0, READ_LENGTH) ?? '').replace(NAMED_VALUE, (pair, key = '', field = '') => {
    if (!isCredentialName(key || field) || pair.includes('{{')) return pair;
    return key ? `"${key}":"{{hidden.value}}"` : `${field}={{hidden.value}}`;
  });
  return clip(text.trim(), BODY_LENGTH) || undefined;
}
