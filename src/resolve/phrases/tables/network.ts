import type { OpOf } from '../../../program/program.ts';
import { refine, shaped, vocabulary } from '../grammar/form.ts';
import { detailsOf } from '../grammar/list.ts';
import type { Span } from '../grammar/span.ts';
import { readQuotation } from '../parts/literals.ts';
import { REQUEST, readBody, readJson, readMethod, readRoute, readStatus, readUrlPattern } from '../parts/requests.ts';
import { type Built, type Read, tableOf } from './table.ts';

const RETURNS = '(returns|returned|gets|(responds|responded|answers|replies) with|should (return|respond with))';
const BODY = '[a|an|the] [request] [json] (body|payload)';
const RESPONSE = '[a|the|its] [api|json] (response|reply)';

const readSeen = detailsOf<Partial<OpOf<'request'>>>(
  { status: readStatus, body: readBody, subset: refine(readJson, (json) => ({ match: 'subset', json })) },
  `[with|has|[it] ${RETURNS}|(succeeds|fails) with] {status}`,
  `[with|has] ${BODY} {requestBody:body}|(with|containing) {requestBody:subset}`,
  `([with|has|${RETURNS}] ${RESPONSE} [body]|[it] ${RETURNS} [${BODY}]) {responseBody:body}`,
);

const readAnswer = detailsOf<Partial<OpOf<'mock'>>>(
  { status: readStatus, json: readJson, body: readQuotation, empty: vocabulary({ 'an empty (list|array)': '[]' }) },
  `[with] ({status}|[${BODY}|[the] json] [:] {body:json}|(${BODY}|the text) [:] {body}|{body:empty})`,
);

const readHeader = refine(readQuotation, (header) => {
  const [, name, value] = /^([\w-]+):\s*(.+)$/.exec(header) ?? [];
  return name && value ? { [name.toLowerCase()]: value } : undefined;
});
const readBearer = refine(shaped(/./), (token) => ({ authorization: `Bearer ${token}` }));
const readSending = detailsOf<Partial<OpOf<'call'>>>(
  { json: readJson, headers: readHeader, bearer: readBearer },
  `[with] [${BODY}|[the] json] [:] {json}`,
  '[with|using] [the] bearer token {headers:bearer}|[with] [the] header {headers}',
);

const slots = {
  status: readStatus,
  body: readBody,
  route: readRoute,
  method: readMethod,
  url: readUrlPattern,
  seen: readSeen,
  answer: readAnswer,
  sending: readSending,
  path: shaped(/^[\w$-]+(\.[\w$-]+|\[\d+\])*$|^\[\d+\][\w$.[\]-]*$/),
};
const form = tableOf(slots);
type Said = Read<typeof slots>;

const routeOf = ({ route, url, method }: Said) => route ?? { url, method };

function call({ method = 'GET', url, sending, status }: Said): Built {
  return !url.includes('*') && [{ op: 'call', method, url, ...sending }, status ? { op: 'reply', status } : []];
}

/** It finds one request, which says nothing of "all", nor of what "any" returns. */
const request = (s: Said, span: Span): Built =>
  span.key(0) !== 'all' &&
  !(span.key(0) === 'any' && s.seen) && { ...s.seen, ...routeOf(s), op: 'request', not: s.mood.not };

const ROUTE = '({route}|{url})';
const SENDING = '{url} [{sending}] [[,] [and] (expect~|expecting) {status}]';

export const NETWORK_ACTIONS = [
  form(
    `(mock~|stub|stubs|intercept~) [the response (of|to|for|from)] ${ROUTE} (with|(to|and) (return|respond with|reply with|answer with|fail with)|returning|so that it returns) {answer}`,
    'Mock GET /api/orders with status 500',
    (s) => ({ op: 'mock', ...routeOf(s), ...s.answer }),
  ),
  form(`(block~|abort~) ${ROUTE}`, 'Block requests to /api/ads', (s) =>
    // "Block spam.example" is something to do in the app.
    s.route || /^[/*]/.test(s.url) ? { op: 'block', ...routeOf(s) } : undefined,
  ),
  form(
    `(stop~ (mocking|stubbing|blocking|intercepting)|unmock~|(remove~|lift~) the (mock|stub) (of|for|on)) ${ROUTE}|unblock~ {route}`,
    'Stop mocking /api/orders',
    (s) => ({ op: 'mock', ...routeOf(s), passthrough: true }),
  ),
  form(
    `(call~ [the api] [:] [{method}]|(send~|make~) [a|an] {method} [${REQUEST}] [to]) ${SENDING}`,
    'Call POST /api/reset',
    // "Call {{name}}" is something to do in the app.
    (s) => (s.method || s.url.includes('/')) && call(s),
  ),
  form(`{method} ${SENDING}`, 'POST /api/reset', (s) => s.url.includes('/') && call(s)),
  form(
    `(remember~|store~|save~|capture~) [the] [field] {path} [field] (of|from|in) ${RESPONSE} [body] as {variable}`,
    'Remember the "id" of the response as orderId',
    (s) => ({ op: 'remember-reply', as: s.variable, field: s.path }),
  ),
];

const IS_SENT = '({be}|was|were|has been|have been) (sent|made|fired|triggered|issued|called)';
const KIND = `([{method}] ${REQUEST}|{method})`;
const NO_ERRORS = '((javascript|js) [console]|[browser] console) errors';
const EXCEPT = '[[,] (except [for]|other than|apart from) {words}]';

export const NETWORK_CHECKS = [
  form(`{route} ${IS_SENT} [{seen}]`, 'A POST request to /api/orders is sent', request),
  form(`[a|an] ${KIND} ${IS_SENT} to {url} [{seen}]`, 'A POST is sent to /api/orders with status 201', request),
  form(`the (page|app|browser) (sends|makes) [a|an] ${KIND} to {url} [{seen}]`, 'The app sends a POST to /a', request),
  form(`{no} ({route} ${IS_SENT}|${KIND} ${IS_SENT} to {url})`, 'No request is sent to /api/orders', request),
  form('{route} [{seen}]', 'POST /api/orders returns 201', (s, span) =>
    s.seen || s.route.url.includes('/') ? request(s, span) : undefined,
  ),
  form(
    `${RESPONSE} (status [code]|code) (is|equals|should be) {status}|${RESPONSE} (has|should have|is) {status}|the api ${RETURNS} {status}|the (http status [code]|status code) (is|should be) {status}`,
    'The response status is 201',
    ({ status }) => ({ op: 'reply', status }),
  ),
  form(`${RESPONSE} [body] {body}`, 'The response contains {"ok":true}', ({ body }) => ({ op: 'reply', body })),
  form(
    `([there (are|were|should be)|the page (has|logs)] no ${NO_ERRORS} [(are|were|should be) (logged|shown|reported|thrown|present)|appear|occur|occurred]
      |[there (are|were|should be)] no [javascript|js] errors [(are|were) (logged|shown|reported)|appear] (in|to) the [browser] console
      |the [browser] console ((has|shows|contains|should (have|show)) no errors|is free of errors)) ${EXCEPT}`,
    'There are no console errors',
    (s) => ({ op: 'clean-console', except: s.words }),
  ),
];
