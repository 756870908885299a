import { replaceExpressions } from '../../../program/expression.ts';
import type { ExpectedBody } from '../../../program/network.ts';
import { firstOf, formsOf, vocabulary } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';

const readVerb = vocabulary({
  get: 'GET',
  post: 'POST',
  put: 'PUT',
  patch: 'PATCH',
  delete: 'DELETE',
  head: 'HEAD',
  options: 'OPTIONS',
});

/** In capitals, as "Delete notes.txt" is something to do in the app. */
export const readMethod = Object.assign((span: Span) => (span.read(readVerb) === span.text ? span.text : undefined), {
  longest: 1,
});

/** A path, a URL, a glob or a host. */
export function readUrlPattern(span: Span): string | undefined {
  if (span.length > 1 || (span.quotation === undefined && span.hasQuotes)) return undefined;
  const text = span.quotation ?? span.text;
  return /^(?!.*[\s@])(.*[/*].*|\{\{[^{}]+\}\}|([\w-]+\.)+[a-z]{2,}|[\w.-]+:\d+)$/i.test(text) ? text : undefined;
}

function readCode(span: Span): number | undefined {
  const [, code] =
    /^([1-5]\d\d)( (OK|Created|Accepted|No Content|Bad Request|Unauthorized|Forbidden|Not Found|Conflict|Internal Server Error))?$/i.exec(
      span.quotation ?? span.text,
    ) ?? [];
  return code ? Number(code) : undefined;
}

const statusForm = formsOf<number>()({ code: readCode });
const STATUSES = [
  statusForm(
    '[a|an|the] [http|response] [status [code]|code] [of] {code} [status [code]|error|response]',
    'status 200',
    (s) => s.code,
  ),
];
export const readStatus = (span: Span): number | undefined => firstOf(STATUSES, span);

/** An object or a list, bare or in quotes. */
export function readJson(span: Span): string | undefined {
  const text = (span.quotation ?? span.text).trim();
  if (!/^[[{].*[\]}]$/s.test(text)) return undefined;
  try {
    return typeof JSON.parse(replaceExpressions(text, () => '0')) === 'object' ? text : undefined;
  } catch {
    return undefined;
  }
}

const bodyForm = formsOf<ExpectedBody>()({ json: readJson });
const BODIES = [
  bodyForm(
    '[that|which] (containing|including|contains|includes|should (contain|include)|has|with|matching|matches) {json}',
    'containing {}',
    (s) => ({ match: 'subset', json: s.json }),
  ),
  bodyForm(
    '[that|which] (matching|matches|fitting|fits|should match|conforms to|conforming to) [the] [json] schema [:] {json}',
    'matching the schema {}',
    (s) => ({ match: 'schema', json: s.json }),
  ),
  bodyForm('[of|is|equals|equal to|should (be|equal)] [exactly] [:] {json}', 'is {}', (s) => ({
    match: 'exact',
    json: s.json,
  })),
];
/** What is said of a body: it is, contains, or matches a schema. */
export const readBody = (span: Span): ExpectedBody | undefined => firstOf(BODIES, span);

export interface Route {
  url: string;
  method?: string;
}

export const REQUEST = '[api|network|http|xhr] (request|requests|call|calls)';
const routeForm = formsOf<Route>()({ method: readMethod, verb: readVerb, url: readUrlPattern });
const ROUTES = [
  routeForm(
    `[a|an|the|any|all] ([{verb}] ${REQUEST}|{method}) (to|for) {url}`,
    'a POST request to /api/orders',
    (s) => ({ url: s.url, method: s.method ?? s.verb }),
  ),
  routeForm(`[a|an|the|any|all] ({method} {url} [${REQUEST}]|{url} ${REQUEST})`, 'POST /api/orders', (s) => ({
    url: s.url,
    method: s.method,
  })),
];
/** Requests, named as such or by their method. */
export const readRoute = (span: Span): Route | undefined => firstOf(ROUTES, span);
