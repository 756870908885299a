import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';

/** Serves a Hono app without replacing the global Request and Response, which other libraries use. */
export function requestListener(
  fetch: (request: Request, env: unknown) => Response | Promise<Response>,
): RequestListener {
  return getRequestListener((request, env) => fetch(hasUnknownLength(request) ? asNative(request) : request, env), {
    overrideGlobalObjects: false,
  });
}

function hasUnknownLength({ method, headers }: Request): boolean {
  return method !== 'GET' && method !== 'HEAD' && !headers.has('content-length');
}

/** To count such a body, `bodyLimit` copies the request, and Node's Request can't copy the adapter's stand-in. */
function asNative({ url, method, headers, body, signal }: Request): Request {
  const init = { method, headers, body, signal, duplex: 'half' };
  return new Request(url, init);
}
