import type { MiddlewareHandler } from 'hono';
import type { Settings } from '../../config/settings.ts';
import { isLoopback } from '../../program/loopback.ts';
import { needsSignIn } from './access-settings.ts';

/** Keeps other sites' pages out, whether they call across origins or point their own name at this address. */
export function sameOrigin(settings: Settings): MiddlewareHandler {
  const publicUrl = settings.publicUrl ? new URL(settings.publicUrl) : undefined;
  const isOurName = (name: string) => {
    if (isLoopback(name)) return true;
    // A container or a load balancer has names that we can't know. Credentials guard those.
    return publicUrl ? name === publicUrl.hostname : needsSignIn(settings);
  };
  return async (c, next) => {
    const host = c.req.header('host')?.toLowerCase() ?? '';
    if (!isOurName(host.replace(/:\d+$/, ''))) return c.text('This server does not answer to that Host.', 403);
    const origin = c.req.header('origin');
    // The port counts: the app under test is often a neighbour on localhost.
    const ours = [undefined, publicUrl?.origin, `http://${host}`, `https://${host}`];
    if (!ours.includes(origin)) return c.text('This server does not accept requests from that Origin.', 403);
    await next();
  };
}
