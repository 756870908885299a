import type { Context, Hono } from 'hono';
import { getCookie } from 'hono/cookie';
import type { Settings } from '../../config/settings.ts';
import { OidcProvider } from './oidc.ts';
import type { AccessEnv, Right } from './rights.ts';
import { type Grant, Sessions } from './sessions.ts';
import { SharedToken } from './shared-token.ts';
import { SESSION_COOKIE, signInRoutes } from './sign-in.tsx';

const MCP_PATH = '/mcp';
const METADATA_PATH = '/.well-known/oauth-protected-resource';

interface AccessOptions {
  settings: Settings;
  /** Where people and clients reach this server. */
  origin: string;
  /** The tools that the read right is enough for. */
  readOnlyTools: string[];
}

/** Guards every route that is added to the app after this call. */
export function requireSignIn(app: Hono<AccessEnv>, { settings, origin, readOnlyTools }: AccessOptions): void {
  const resource = origin + MCP_PATH;
  const scopes = { read: settings.oidcReadScope, run: settings.oidcRunScope };
  const token = settings.token ? new SharedToken(settings.token) : undefined;
  const oidc = settings.oidcIssuer ? new OidcProvider(new URL(settings.oidcIssuer), settings, resource) : undefined;
  const sessions = new Sessions();

  // After signing out, neither the Back button nor a shared cache may show a page or a picture.
  app.use(async (c, next) => {
    await next();
    c.header('cache-control', 'no-store');
  });

  const refuse = (c: Context, status: 401 | 403, message: string, details: Record<string, string | undefined>) => {
    const fields = { realm: 'plainproof', ...details, resource_metadata: oidc && origin + METADATA_PATH + MCP_PATH };
    const pairs = Object.entries(fields).flatMap(([name, value]) => (value ? `${name}="${value}"` : []));
    return c.text(message, status, { 'www-authenticate': `Bearer ${pairs.join(', ')}` });
  };

  if (oidc) {
    app.on('GET', [METADATA_PATH, METADATA_PATH + MCP_PATH], (c) =>
      c.json({
        resource,
        resource_name: 'plainproof',
        authorization_servers: [settings.oidcIssuer],
        scopes_supported: Object.values(scopes),
        bearer_methods_supported: ['header'],
      }),
    );
  }
  app.route('/', signInRoutes({ origin, sessions, token, oidc: settings.oidcClientId ? oidc : undefined }));

  app.use(async (c, next) => {
    const bearer = /^Bearer +(\S+)$/i.exec(c.req.header('authorization') ?? '')?.[1];
    const session = bearer || c.req.path === MCP_PATH ? undefined : sessions.find(getCookie(c, SESSION_COOKIE));
    let grant: Grant | undefined = session;
    try {
      if (bearer) grant = token?.grantOf(bearer) ?? (await oidc?.grantOf(bearer));
    } catch {
      return c.text('The sign-in provider could not be reached, so the token was not checked.', 503);
    }
    if (!grant) {
      if (!bearer && c.req.method === 'GET' && c.req.header('accept')?.includes('text/html')) {
        const { pathname, search } = new URL(c.req.url);
        return c.redirect(`/sign-in?${new URLSearchParams({ next: pathname + search })}`);
      }
      const message = bearer ? 'That token is not valid here.' : 'This server needs a bearer token.';
      return refuse(c, 401, message, { error: bearer && 'invalid_token' });
    }
    const { rights } = grant;
    const needed = await rightNeeded(c, readOnlyTools);
    if (!rights.includes(needed)) {
      const scope = scopes[needed];
      return refuse(c, 403, `That needs the ${scope} scope.`, { error: 'insufficient_scope', scope });
    }
    c.set('rights', rights);
    c.set('signedIn', !bearer);
    await next();
    // A live page in another tab stops with the session too.
    if (session && c.res.body && c.res.headers.get('content-type')?.startsWith('text/event-stream')) {
      c.res = new Response(untilAborted(c.res.body, session.ended), c.res);
    }
  });
}

function untilAborted(body: ReadableStream, signal: AbortSignal): ReadableStream {
  const { readable, writable } = new TransformStream();
  body
    .pipeTo(writable, { signal, preventAbort: true })
    .catch(() => writable.close())
    // The browser left first, so nothing is left to close.
    .catch(() => {});
  return readable;
}

async function rightNeeded(c: Context, readOnlyTools: string[]): Promise<Exclude<Right, 'settings'>> {
  if (c.req.method === 'GET' || c.req.method === 'HEAD') return 'read';
  if (c.req.path !== MCP_PATH) return 'run';
  // MCP posts everything, so there the message decides. One that is not JSON is refused further on.
  const body = await c.req.raw
    .clone()
    .json()
    .catch(() => []);
  const calls = [body].flat().filter((message) => message?.method === 'tools/call');
  return calls.every((call) => readOnlyTools.includes(call.params?.name)) ? 'read' : 'run';
}
