import type { Exchange } from '../drivers/capabilities.ts';
import type { Driver } from '../drivers/driver.ts';
import { credentialOf, looksOpaque } from './credentials.ts';
import type { Secrets } from './secrets.ts';

const LONGEST_BODY = 50_000;
const API_TYPES = new Set(['fetch', 'xhr']);
/** Other answers are not fetched from the browser, which would slow every test. */
const MAY_GRANT = /auth|token|sess|log.?in|key|cred|secret|account|\bme\b/i;

function noteHeaders(headers: Record<string, string>, secrets: Secrets): void {
  for (const [name, value] of Object.entries(headers))
    if (!name.endsWith('cookie')) secrets.receive(credentialOf(name, value));
}

async function noteAnswer(exchange: Exchange, secrets: Secrets): Promise<void> {
  await exchange.ended();
  noteHeaders(exchange.responseHeaders, secrets);
  secrets.notice((await exchange.responseBody())?.slice(0, LONGEST_BODY) ?? '');
}

/** Learns the credentials in a page's requests and their answers, so that they are known wherever the page shows them. */
export function watchCredentials({ network }: Driver, secrets: Secrets): void {
  network?.watch((exchange) => {
    const { type, url, method } = exchange;
    if (type !== 'document' && !API_TYPES.has(type)) return;
    secrets.notice(`${url} ${exchange.body?.slice(0, LONGEST_BODY) ?? ''}`);
    noteHeaders(exchange.headers, secrets);
    // An answer that never comes holds no credential.
    if (API_TYPES.has(type) && (method !== 'GET' || MAY_GRANT.test(new URL(url).pathname)))
      noteAnswer(exchange, secrets).catch(() => {});
  });
}

export async function noteCookies({ storage }: Driver, secrets: Secrets): Promise<void> {
  // A browser that has gone shows nothing more.
  for (const { name, value, httpOnly } of (await storage?.cookies().catch(() => undefined)) ?? [])
    secrets.receive(httpOnly && looksOpaque(value) ? [{ name, value }] : credentialOf(name, value));
}
