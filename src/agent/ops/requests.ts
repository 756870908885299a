import { parse as parseForm } from 'node:querystring';
import { ActionError } from '../../drivers/action-error.ts';
import { type Exchange, need } from '../../drivers/capabilities.ts';
import { clip } from '../../program/clip.ts';
import type { OpOf } from '../../program/program.ts';
import { conclude } from '../run-check.ts';
import type { Step } from '../step.ts';
import { type BodyTest, bodyTest } from './json.ts';
import { pollOffClock, waitMs, watchFor } from './poll.ts';
import type { ServiceAttempt } from './services.ts';
import { describeRoute, expandUrl, fitsRequest } from './url-pattern.ts';

const LISTED = 5;
const TELLING_TYPES = new Set(['fetch', 'xhr', 'document']);
/** Rails and ASP.NET send a hidden "off" along with each ticked checkbox. */
const TICKED = new Map([
  ['0,1', '1'],
  ['true,false', 'true'],
]);

/** A form's fields are read as an object of strings, and a repeated one as a list. */
function sentBody(request: Exchange, test: BodyTest): unknown {
  const text = request.body ?? '';
  if (!request.headers['content-type']?.includes('x-www-form-urlencoded')) return test.read(text);
  const fields = Object.entries(parseForm(text)).map(([name, value]) => [
    name,
    (Array.isArray(value) && TICKED.get(value.join())) || value,
  ]);
  return test.read(text) ?? Object.fromEntries(fields);
}

export async function checkRequest(attempt: ServiceAttempt, step: Step, written: OpOf<'request'>): Promise<void> {
  const { services, variables, driver, secrets } = attempt;
  need(driver.network, 'see requests');
  const check = { ...variables.expand(written), url: expandUrl(variables, written.url) };
  if (check.not) services.mocks.excuse(check.url);
  const sent = written.requestBody && (await bodyTest(variables, written.requestBody));
  const received = written.responseBody && (await bodyTest(variables, written.responseBody));
  const needsResponse = check.status !== undefined || received !== undefined;
  const candidates = (): Exchange[] =>
    (check.not ? services.effects.ofLine : services.effects.ofAction).filter((request) => fitsRequest(check, request));
  /** How the body of each request that was looked at compares. */
  const remarks = new Map<Exchange, string>();
  let unreadable: string | undefined;

  function bodyFits(exchange: Exchange, test: BodyTest, kind: string, body: unknown): boolean {
    const fault = body === undefined ? 'it is not JSON' : test.faultIn(body);
    const shown = clip(secrets.redact(JSON.stringify(body) ?? ''), 300);
    remarks.set(exchange, `, ${kind} ${shown}${fault ? ` (${fault})` : ''}`);
    return !fault;
  }

  async function fits(exchange: Exchange): Promise<boolean> {
    if (!check.not && exchange.status === undefined && exchange.failure?.kind === 'lost') return false;
    if (sent && exchange.headers['content-type']?.startsWith('multipart/')) unreadable = 'is a multipart form';
    if (sent && !bodyFits(exchange, sent, 'body', sentBody(exchange, sent))) return false;
    if (!needsResponse) return true;
    if (exchange.status === undefined || (check.status !== undefined && exchange.status !== check.status)) return false;
    if (!received) return true;
    const text = await exchange.responseBody();
    if (text === undefined) unreadable = 'was no longer held by the browser';
    return text !== undefined && bodyFits(exchange, received, 'response', received.read(text));
  }

  async function find(): Promise<Exchange | undefined> {
    for (const exchange of candidates().reverse()) if (await fits(exchange)) return exchange;
    return undefined;
  }

  function describe(exchange: Exchange): string {
    const url = clip(secrets.redact(exchange.url).replace(new URL(attempt.job.url).origin, ''), 150);
    const ending = exchange.status ?? exchange.failure?.text ?? 'no response yet';
    const mocked = services.mocks.hasAnswered(exchange) ? ' (mocked)' : '';
    return `${exchange.method} ${url} → ${ending}${mocked}${remarks.get(exchange) ?? ''}`;
  }

  const found = await (check.not
    ? watchFor(attempt, check.wait, find)
    : pollOffClock(attempt, waitMs(attempt, check.wait), find));
  if (!found && unreadable) throw new ActionError('precondition', `The body could not be read: it ${unreadable}.`);
  const others = services.effects.ofAction.filter((request) => TELLING_TYPES.has(request.type));
  const seen = (found ? [found] : candidates().length ? candidates() : others).slice(-LISTED).map(describe).join('; ');
  const details = [
    sent && `a body ${sent.expected}`,
    check.status && `status ${check.status}`,
    received && `a response ${received.expected}`,
  ].filter(Boolean);
  conclude(attempt, step, {
    kind: 'computed',
    subject: `a ${describeRoute(check)}`,
    expected: `${check.not ? 'not ' : ''}be sent${details.length ? `, with ${details.join(' and ')}` : ''}`,
    observed: found ? seen : seen ? `only ${seen}` : 'no such request since the last action',
    held: Boolean(found) !== Boolean(check.not),
  });
  if (!found) return;
  services.reply = {
    to: describeRoute(check),
    status: () => found.ended().then(() => found.status),
    text: () => found.ended().then(() => found.responseBody()),
  };
}
