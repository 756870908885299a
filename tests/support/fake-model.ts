import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { MODEL_APIS } from './model-apis.ts';

class Scripted {
  constructor(readonly play) {}
}

const completion = (parts) => new Scripted((out) => out.complete({ inputs: [], stop: 'tool', ...parts }));

/** What a script may return instead of an answer. */
export const fault = {
  http: (status, message = 'Scripted failure', headers = {}) =>
    new Scripted((out) => out.fail(status, message, headers)),
  throttle: (retryAfter = '0') => fault.http(429, 'Too many requests', { 'retry-after': retryAfter }),
  /** The part that arrived is well-formed, as it can be with real APIs. */
  truncated: (partial = {}) => completion({ inputs: [partial], stop: 'cut' }),
  malformed: (input = '{"actions": [') => completion({ inputs: [input] }),
  several: (...inputs) => completion({ inputs }),
  text: (words) => completion({ words, stop: 'end' }),
  declined: () => completion({ stop: 'declined' }),
  /** A well-formed call in a reply with this stop reason, in the API's own word. */
  stopped: (stop, input) => completion({ inputs: [input], stop }),
  raw: (status, body, headers = {}) => new Scripted((out) => out.response.writeHead(status, headers).end(body)),
  hang: () => new Scripted(() => {}),
  stall: () => new Scripted((out) => out.response.writeHead(200).write('{')),
  drop: () => new Scripted((out) => out.response.destroy()),
};

/** A script that gives these replies in turn, and then repeats the last. */
export function inTurn(...replies) {
  return () => (replies.length > 1 ? replies.shift() : replies[0]);
}

/**
 * A strict loopback fake of one model API. `script(questionText, request)` returns an answer object or a `fault`.
 * Run the CLI with `--model ${fake.model}` and `fake.env`. `requests` holds every request that kept the API's rules,
 * with its bytes as `raw`; any other gets the API's error, as does a script that throws.
 * `refuses` lists what this model does not take: 'cache', 'image' or 'max_tokens'.
 */
export async function startFakeModel(kind: keyof typeof MODEL_APIS, script, { refuses = [] } = {}) {
  const apiAt = (path) => MODEL_APIS[kind === 'openai' && MODEL_APIS.responses.path.test(path) ? 'responses' : kind];
  const requests = [];

  async function handle(api, incoming, out) {
    const { method, url, headers } = incoming;
    const raw = await readText(incoming);
    if (method !== 'POST' || !api.path.test(url)) return out.fail(404, `No route for ${method} ${url}`);
    if (!api.authorized(headers))
      return out.fail(403, `Bad credentials: ${headers['x-api-key'] ?? headers.authorization}`);
    if (headers['content-type'] !== 'application/json') return out.fail(400, 'The body must be JSON');
    const request = { ...api.read(JSON.parse(raw), url), path: url, headers, raw, closed: once(out.response, 'close') };
    requests.push(request);
    const carried = { cache: request.cached, image: request.image, max_tokens: request.oldLimitName };
    const refused = refuses.find((extra) => carried[extra]);
    if (refused) return out.fail(...api.refusals[refused]);
    const reply = await script(request.text, request);
    (reply instanceof Scripted ? reply : completion({ inputs: [reply] })).play(out);
  }

  const server = createServer((incoming, response) => {
    const api = apiAt(incoming.url);
    const send = (status, body, headers) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    const out = {
      response,
      complete: (parts) => send(200, api.reply(parts)),
      fail(status, message, headers = {}) {
        const error = api.error(status, message);
        send(status, error.body, { ...error.headers, ...headers });
      },
    };
    handle(api, incoming, out).catch((error) => out.fail(400, error.message));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    url,
    model: `${MODEL_APIS[kind].provider ?? kind}:fake-model:1`,
    env: MODEL_APIS[kind].env(url),
    requests,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
