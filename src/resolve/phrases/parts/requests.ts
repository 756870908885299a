import { parseJson } from '../../../models/answer.ts';
import { replaceExpressions } from '../../../program/expression.ts';
import { readerOf, refine, shaped, vocabulary } from '../grammar/form.ts';
import type { Span } from '../grammar/span.ts';

const readVerb = refine(vocabulary({ 'get|post|put|patch|delete|head|options': true }), (_, { text }) =>
  text.toUpperCase(),
);

/** In capitals, as "Delete notes.txt" is something to do in the app. */
export const readMethod = refine(readVerb, (method, { text }) => method === text && method);

/** A path, a URL, a glob or a host. */
export const readUrlPattern = shaped(/^(?!.*[\s@])(.*[/*].*|\{\{[^{}]+\}\}|([\w-]+\.)+[a-z]{2,}|[\w.-]+:\d+)$/i);

const CODE =
  /^[1-5]\d\d( (OK|Created|Accepted|No Content|Bad Request|Unauthorized|Forbidden|Not Found|Conflict|Internal Server Error))?$/i;
export const readStatus = readerOf(
  { code: (span: Span) => CODE.exec(span.quotation ?? span.text)?.[0] },
  '[a|an|the] [http|response] [status [code]|code] [of] {code} [status [code]|error|response]',
  (s) => Number.parseInt(s.code, 10),
);

/** An object or a list, bare or in quotes. */
export function readJson(span: Span): string | undefined {
  const text = (span.quotation ?? span.text).trim();
  if (!/^[[{].*[\]}]$/s.test(text)) return undefined;
  return typeof parseJson(replaceExpressions(text, () => '0')) === 'object' ? text : undefined;
}

const match = vocabulary({
  '[that|which] (containing|including|contains|includes|should (contain|include)|has|with|matching|matches)': 'subset',
  '[that|which] (matching|matches|fitting|fits|should match|(conforms|conforming) to) [the] [json] schema': 'schema',
  '[of|is|equals|equal to|should (be|equal)] [exactly]': 'exact',
});
/** What is said of a body: it is, contains, or matches a schema. */
export const readBody = readerOf({ match, json: readJson }, '[{match}] [:] {json}', (s) => ({
  ...s,
  match: s.match ?? 'exact',
}));

export const REQUEST = '[api|network|http|xhr] (request|requests|call|calls)';
/** Requests, named as such or by their method. */
export const readRoute = readerOf(
  { method: readMethod, verb: readVerb, url: readUrlPattern },
  `[a|an|the|any|all] (([{method:verb}] ${REQUEST}|{method}) (to|for) {url}|{method} {url} [${REQUEST}]|{url} ${REQUEST})`,
  ({ url, method }) => ({ url, method }),
);
