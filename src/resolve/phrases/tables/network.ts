import type { OpOf, Program } from '../../../program/program.ts';
import { detailsOf, merge } from '../grammar/details.ts';
import { formsOf } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';
import { readQuotation } from '../parts/literals.ts';
import {
  REQUEST,
  type Route,
  readBody,
  readJson,
  readMethod,
  readRoute,
  readStatus,
  readUrlPattern,
} from '../parts/requests.ts';
import { readBe } from '../parts/verbs.ts';
import { readVariableName } from './input.ts';

const pieces = { status: readStatus, json: readJson, body: readBody, quotation: readQuotation };
const RETURNS = '(returns|returned|gets|(responds|responded|answers|replies) with|should (return|respond with))';
const BODY = '[a|an|the] [request] [json] (body|payload)';
const RESPONSE = '[a|the|its] [api|json] (response|reply)';

const seen = formsOf<Partial<OpOf<'request'>>>()(pieces);
const readSeen = detailsOf([
  seen(`[with|has|[it] ${RETURNS}|(succeeds|fails) with] {status}`, 'with status 201', (s) => ({ status: s.status })),
  seen(`[with|has] ${BODY} {body}`, 'with a body containing {}', (s) => ({ requestBody: s.body })),
  seen('(with|containing) {json}', 'with {}', ({ json }) => ({ requestBody: { match: 'subset', json } })),
  seen(`[with|has|${RETURNS}] ${RESPONSE} [body] {body}`, 'with a response containing {}', (s) => ({
    responseBody: s.body,
  })),
  seen(`[it] ${RETURNS} [${BODY}] {body}`, 'returns {}', (s) => ({ responseBody: s.body })),
]);

const answer = formsOf<Partial<OpOf<'mock'>>>()(pieces);
const readAnswer = detailsOf([
  answer('[with] {status}', 'status 500', (s) => ({ status: s.status })),
  answer(`[with] [${BODY}|[the] json] [:] {json}`, 'the body []', (s) => ({ body: s.json })),
  answer(`[with] (${BODY}|the text) [:] {quotation}`, 'the body "Down"', (s) => ({ body: s.quotation })),
  answer('[with] an empty (list|array)', 'an empty list', () => ({ body: '[]' })),
]);

const sending = formsOf<Partial<OpOf<'call'>>>()({
  ...pieces,
  word: (span: Span) => (span.length === 1 ? (span.quotation ?? span.text) : undefined),
});
const readSending = detailsOf([
  sending(`[with] [${BODY}|[the] json] [:] {json}`, 'with {}', (s) => ({ json: s.json })),
  sending('[with|using] [the] bearer token {word}', 'with the bearer token {{token}}', (s) => ({
    headers: { authorization: `Bearer ${s.word}` },
  })),
  sending('[with] [the] header {quotation}', 'with the header "X-Key: 1"', ({ quotation }) => {
    const [, name, value] = /^([\w-]+):\s*(.+)$/.exec(quotation) ?? [];
    return name && value ? { headers: { [name.toLowerCase()]: value } } : undefined;
  }),
]);

const form = formsOf<Program>()({
  ...pieces,
  route: readRoute,
  method: readMethod,
  url: readUrlPattern,
  be: readBe,
  seen: readSeen,
  answer: readAnswer,
  sending: readSending,
  variable: readVariableName,
  field: (span: Span) => /^[\w$-]+(\.[\w$-]+|\[\d+\])*$|^\[\d+\][\w$.[\]-]*$/.exec(span.quotation ?? span.text)?.[0],
});

const ROUTE = '({route}|{url})';
const routeOf = (s: { route?: Route; url: string }): Route => s.route ?? { url: s.url };
const EXPECTING = '[[,] [and] (expect~|expecting) {status}]';

function call(s: {
  method?: string;
  url: string;
  sending?: Partial<OpOf<'call'>>;
  status?: number;
}): Program | undefined {
  if (s.url.includes('*')) return undefined;
  const op: OpOf<'call'> = { op: 'call', method: s.method ?? 'GET', url: s.url, ...s.sending };
  return s.status ? [op, { op: 'reply', status: s.status }] : [op];
}

export const NETWORK_ACTIONS = [
  form(
    `(mock~|stub|stubs|intercept~) [the response (of|to|for|from)] ${ROUTE} (with|(to|and) (return|respond with|reply with|answer with|fail with)|returning|so that it returns) {answer}`,
    'Mock GET /api/orders with status 500',
    (s) => [{ op: 'mock', ...routeOf(s), ...s.answer }],
  ),
  // "Block spam.example" is something to do in the app.
  form('(block~|abort~) ({route}|{url})', 'Block requests to /api/ads', (s) =>
    s.route || /^[/*]/.test(s.url) ? [{ op: 'block', ...routeOf(s) }] : undefined,
  ),
  form(
    `(stop~ (mocking|stubbing|blocking|intercepting)|unmock~|(remove~|lift~) the (mock|stub) (of|for|on)) ${ROUTE}|unblock~ {route}`,
    'Stop mocking /api/orders',
    (s) => [{ op: 'mock', ...routeOf(s), passthrough: true }],
  ),
  form(
    `(call~ [the api] [:] [{method}]|(send~|make~) [a|an] {method} [${REQUEST}] [to]) {url} [{sending}] ${EXPECTING}`,
    'Call POST /api/reset',
    // "Call {{name}}" is something to do in the app.
    (s) => (s.method || s.url.includes('/') ? call(s) : undefined),
  ),
  form(`{method} {url} [{sending}] ${EXPECTING}`, 'POST /api/reset', (s) =>
    s.url.includes('/') ? call(s) : undefined,
  ),
  form(
    `(remember~|store~|save~|capture~) [the] [field] {field} [field] (of|from|in) ${RESPONSE} [body] as {variable}`,
    'Remember the "id" of the response as orderId',
    (s) => [{ op: 'remember-reply', as: s.variable, field: s.field }],
  ),
];

const SENT = '(sent|made|fired|triggered|issued|called)';
const WAS = '({be}|was|were|has been|have been)';
const NO_ERRORS = '((javascript|js) [console]|[browser] console) errors';
const EXCEPT = '[[,] (except [for]|other than|apart from) {quotation}]';

function request(route: Route, details: Partial<OpOf<'request'>> | undefined, not?: boolean): Program | undefined {
  const fields = merge(route, details);
  return fields && [{ ...fields, ...route, op: 'request', not }];
}

export const NETWORK_CHECKS = [
  form(`{route} ${WAS} ${SENT} [{seen}]`, 'A POST request to /api/orders is sent', (s) =>
    request(s.route, s.seen, s.be?.not),
  ),
  form(
    `[a|an] ([{method}] ${REQUEST}|{method}) ${WAS} ${SENT} to {url} [{seen}]|the (page|app|browser) (sends|makes) [a|an] [{method}] ${REQUEST} to {url} [{seen}]`,
    'A POST request is sent to /api/orders with status 201',
    (s) => request({ url: s.url, method: s.method }, s.seen, s.be?.not),
  ),
  form(`no {route} ${WAS} ${SENT}`, 'No POST request to /api/orders is sent', (s) =>
    s.be?.not ? undefined : request(s.route, {}, true),
  ),
  form(`no ([{method}] ${REQUEST}|{method}) ${WAS} ${SENT} to {url}`, 'No request is sent to /api/orders', (s) =>
    s.be?.not ? undefined : request({ url: s.url, method: s.method }, {}, true),
  ),
  form('{route} [{seen}]', 'The POST /api/orders request returns 201', (s) =>
    s.seen || s.route.url.includes('/') ? request(s.route, s.seen) : undefined,
  ),
  form(
    `${RESPONSE} (status [code]|code) (is|equals|should be) {status}|${RESPONSE} (has|should have|is) {status}|the api ${RETURNS} {status}|the (http status [code]|status code) (is|should be) {status}`,
    'The response status is 201',
    ({ status }) => [{ op: 'reply', status }],
  ),
  form(`${RESPONSE} [body] {body}`, 'The response contains {"ok":true}', ({ body }) => [{ op: 'reply', body }]),
  form(
    `([there (are|were|should be)|the page (has|logs)] no ${NO_ERRORS} [(are|were|should be) (logged|shown|reported|thrown|present)|appear|occur|occurred]
      |[there (are|were|should be)] no [javascript|js] errors [(are|were) (logged|shown|reported)|appear] (in|to) the [browser] console
      |the [browser] console ((has|shows|contains|should (have|show)) no errors|is free of errors)) ${EXCEPT}`,
    'There are no console errors',
    (s) => (s.quotation?.trim() === '' ? undefined : [{ op: 'clean-console', except: s.quotation }]),
  ),
];
