import type { MiddlewareHandler } from 'hono';

const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/**
 * Refuses what a web page could send: another name that resolves here (DNS rebinding), or a request from another
 * origin. The app under test is such a page, so another port of this machine is refused too.
 */
export const sameOrigin: MiddlewareHandler = async (context, next) => {
  const host = LOOPBACK.exec(context.req.header('host') ?? '');
  if (!host) return context.text('This server answers only to localhost and 127.0.0.1.', 403);
  const origin = context.req.header('origin');
  if (origin === undefined) return next();
  const from = origin.startsWith('http://') ? LOOPBACK.exec(origin.slice('http://'.length)) : null;
  return from && from[1] === host[1] ? next() : context.text('Requests from other origins are refused.', 403);
};
