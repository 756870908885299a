import { ActionError } from '../../drivers/action-error.ts';
import { need } from '../../drivers/capabilities.ts';
import { clip } from '../../program/clip.ts';
import type { OpOf } from '../../program/program.ts';
import { Stop } from '../ending.ts';
import { conclude } from '../run-check.ts';
import { capture, type Step, Undecided } from '../step.ts';
import { bodyTest, expandJson, readExactJson, readJson } from './json.ts';
import { programOf } from './lookahead.ts';
import type { Reply, ServiceAttempt } from './services.ts';
import { expandUrl } from './url-pattern.ts';

/** A call that is meant to be refused says so on its own line or the next. */
function isStatusChecked({ job }: ServiceAttempt, { line }: Step, call: OpOf<'call'>): boolean {
  const at = job.lines.indexOf(line);
  const ops = (at < 0 ? [line] : job.lines.slice(at, at + 2)).flatMap((near) => programOf(near) ?? []);
  const own = ops.findIndex(
    (op) => op.op === 'call' && op.method === call.method && op.url === call.url && op.json === call.json,
  );
  const next = own < 0 ? undefined : ops[own + 1];
  return next?.op === 'reply' && next.status !== undefined;
}

export async function callApi(attempt: ServiceAttempt, step: Step, written: OpOf<'call'>): Promise<void> {
  const { job, driver, variables, secrets, services } = attempt;
  const { method, headers } = variables.expand(written);
  const url = expandUrl(variables, written.url);
  const address = variables.address(url);
  if (!driver.options.origins.allows(address))
    throw new ActionError('origin', `${address} was not called, as it is outside the allowed origins.`);
  const json = written.json && expandJson(variables, written.json);
  if (json && readJson(json) === undefined)
    throw new ActionError('precondition', `The body is not valid JSON: ${json}`);
  await services.beforeAction(step, { entered: json, submits: method.toUpperCase() !== 'GET' });
  const response = await need(driver.network, 'call an API').call({
    method,
    url: address,
    body: json,
    headers: {
      ...(json && { 'content-type': 'application/json' }),
      ...variables.expand(job.browser.headers),
      ...headers,
    },
  });
  const { status } = response;
  secrets.notice(await response.text());
  step.evidence.actions.push(`Called ${method} ${url}, which answered ${status}`);
  services.reply = { to: `${method} ${url}`, status: async () => status, text: () => response.text() };
  if (status < 400 || isStatusChecked(attempt, step, written)) return;
  const reason = `${method} ${url} answered with HTTP ${status}: ${clip(secrets.redact(await response.text()), 300)}`;
  throw new Stop({ status: 'failed', cause: 'check', reason });
}

function lastReply({ services }: ServiceAttempt): Reply {
  if (services.reply) return services.reply;
  throw new Undecided('needs-model', 'The line speaks of a response, but follows no API call or check of a request.');
}

async function textOf(reply: Reply): Promise<string> {
  const text = await reply.text();
  if (text === undefined)
    throw new ActionError('precondition', 'The browser no longer holds the body of that response.');
  return text;
}

export async function checkReply(attempt: ServiceAttempt, step: Step, { status, body }: OpOf<'reply'>): Promise<void> {
  const reply = lastReply(attempt);
  const check = { kind: 'computed', subject: `the response to the ${reply.to}` } as const;
  if (status !== undefined) {
    const seen = await reply.status();
    const observed = seen ? `status ${seen}` : 'no response';
    conclude(attempt, step, { ...check, expected: `have status ${status}`, observed, held: seen === status });
  }
  if (!body) return;
  const test = await bodyTest(attempt.variables, body);
  const text = await textOf(reply);
  const value = test.read(text);
  const fault = value === undefined ? 'it is not JSON' : test.faultIn(value);
  const observed = `${clip(attempt.secrets.redact(text), 300)}${fault ? ` (${fault})` : ''}`;
  conclude(attempt, step, { ...check, expected: `have a body ${test.expected}`, observed, held: !fault });
}

export async function rememberReply(
  attempt: ServiceAttempt,
  step: Step,
  { as, field }: OpOf<'remember-reply'>,
): Promise<void> {
  const reply = lastReply(attempt);
  const value = (field.match(/[^.[\]]+/g) ?? []).reduce<unknown>(
    (inside, key) => (inside instanceof Object && Object.hasOwn(inside, key) ? Reflect.get(inside, key) : undefined),
    readExactJson(await textOf(reply)),
  );
  if (value === undefined || value === null)
    throw new Stop({ status: 'failed', cause: 'check', reason: `The response to the ${reply.to} has no "${field}".` });
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  capture(attempt, step, as, text, { source: field });
}
