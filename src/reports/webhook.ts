import { createHmac } from 'node:crypto';
import pRetry, { AbortError } from 'p-retry';
import type { RunResult } from '../program/result.ts';
import { groupFailures, needsAttention } from './failure-groups.ts';
import { oneLine } from './printable.ts';
import { count, describeDuration, describeTallies, headline, statusOfRun } from './wording.ts';

const TIMEOUT_MS = 5000;
const GROUPS_IN_TEXT = 5;
const LISTED_FAILURES = 50;
const BASE64_SECRET = 'whsec_';

export const RUN_ENDED = 'run.ended';

interface Webhook {
  url: string;
  secret?: string;
}

/** Posts the end of a run. Errors never quote the address, since a chat service's is a credential. */
export async function sendWebhook({ url, secret }: Webhook, result: RunResult, link?: string): Promise<void> {
  const body = JSON.stringify(payload(result, link));
  const send = async () => {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...standardHeaders(result.runId, body, secret) },
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(() => {
      throw new Error('it did not answer');
    });
    await response.body?.cancel();
    if (response.ok) return;
    const refusal = `it answered ${response.status}`;
    throw response.status >= 500 || response.status === 429 ? new Error(refusal) : new AbortError(refusal);
  };
  await pRetry(send, { retries: 2, minTimeout: 500 });
}

/** As the Standard Webhooks specification has them. */
function standardHeaders(id: string, body: string, secret: string | undefined): Record<string, string> {
  const timestamp = `${Math.floor(Date.now() / 1000)}`;
  const headers = { 'webhook-id': id, 'webhook-timestamp': timestamp };
  if (!secret) return headers;
  const key = secret.startsWith(BASE64_SECRET) ? Buffer.from(secret.slice(BASE64_SECRET.length), 'base64') : secret;
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  return { ...headers, 'webhook-signature': `v1,${signature}` };
}

function payload(result: RunResult, link: string | undefined) {
  return { type: RUN_ENDED, text: chatText(result, link), mrkdwn: false, data: describeEnd(result, link) };
}

export function describeEnd(result: RunResult, link: string | undefined) {
  const { runId, name, state, url, startedAt, durationMs, summary, usage } = result;
  const failures = result.tests
    .filter(needsAttention)
    .slice(0, LISTED_FAILURES)
    .map(({ id, title, status, cause, reason }) => ({ id, title, status, cause, reason }));
  const status = statusOfRun(result);
  return { runId, name, state, status, url, link, startedAt, durationMs, summary, usage, failures };
}

function chatText(result: RunResult, link: string | undefined): string {
  const groups = groupFailures(result.tests);
  const lines = [
    `${oneLine(result.name, 200)}: ${headline(result)} (${describeTallies(result)}; ${describeDuration(result.durationMs)})`,
    ...groups.slice(0, GROUPS_IN_TEXT).map(([first, ...others]) => {
      const rest = others.length > 0 ? ` and ${others.length} more` : '';
      return `• ${oneLine(first.title, 100)}${rest}: ${oneLine(first.reason, 300)}`;
    }),
    groups.length > GROUPS_IN_TEXT && `… and ${count(groups.length - GROUPS_IN_TEXT, 'more cause')}`,
    link,
  ];
  // Slack reads these three as mentions and links even with formatting off.
  return lines.filter(Boolean).join('\n').replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
