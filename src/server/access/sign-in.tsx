import { type Context, Hono } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { messageOf } from '../../program/user-error.ts';
import { Document, renderPage } from '../../reports/pages/document.tsx';
import { ASSETS } from '../assets-path.ts';
import type { OidcProvider } from './oidc.ts';
import type { Grant, Sessions } from './sessions.ts';
import type { SharedToken } from './shared-token.ts';

export const SESSION_COOKIE = 'plainproof-session';
const PENDING_COOKIE = 'plainproof-sign-in';
const PENDING_SECONDS = 600;
const CALLBACK_PATH = '/sign-in/callback';

interface SignInOptions {
  origin: string;
  sessions: Sessions;
  token?: SharedToken;
  oidc?: OidcProvider;
}

export function signInRoutes({ origin, sessions, token, oidc }: SignInOptions): Hono {
  const app = new Hono();
  const cookie = { httpOnly: true, sameSite: 'Lax', secure: origin.startsWith('https:') } as const;
  const page = (c: Context, next: string, problem?: string) => {
    const form = <SignInPage next={next} problem={problem} withToken={!!token} withProvider={!!oidc} />;
    return c.html(renderPage(form), problem ? 401 : 200);
  };
  const enter = (c: Context, grant: Grant, next: string) => {
    sessions.end(getCookie(c, SESSION_COOKIE));
    setCookie(c, SESSION_COOKIE, sessions.start(grant), cookie);
    return c.redirect(ownPath(next), 303);
  };

  app.get('/sign-in', (c) => page(c, c.req.query('next') ?? '/'));

  app.post('/sign-in', async (c) => {
    const { token: given, next = '/' } = await c.req.parseBody();
    const grant = token?.grantOf(`${given}`.trim());
    if (!grant) return page(c, `${next}`, "That is not this server's token.");
    return enter(c, grant, `${next}`);
  });

  app.post('/sign-out', (c) => {
    sessions.end(getCookie(c, SESSION_COOKIE));
    deleteCookie(c, SESSION_COOKIE, cookie);
    return c.redirect('/sign-in', 303);
  });

  if (!oidc) return app;

  app.get('/sign-in/start', async (c) => {
    const next = c.req.query('next') ?? '/';
    try {
      const { url, checks } = await oidc.startSignIn(origin + CALLBACK_PATH);
      setCookie(c, PENDING_COOKIE, `${new URLSearchParams({ ...checks, next })}`, {
        ...cookie,
        maxAge: PENDING_SECONDS,
      });
      return c.redirect(url);
    } catch (error) {
      return page(c, next, `The sign-in provider could not be reached: ${messageOf(error)}`);
    }
  });

  app.get(CALLBACK_PATH, async (c) => {
    const {
      pkceCodeVerifier,
      expectedState,
      next = '/',
    } = Object.fromEntries(new URLSearchParams(getCookie(c, PENDING_COOKIE)));
    deleteCookie(c, PENDING_COOKIE, cookie);
    if (!pkceCodeVerifier || !expectedState) return page(c, next, 'That sign-in has expired. Start again.');
    try {
      // Behind a proxy, the request's own address is not the one that the provider knows.
      const callback = new URL(CALLBACK_PATH + new URL(c.req.url).search, origin);
      const accessToken = await oidc.finishSignIn(callback, { pkceCodeVerifier, expectedState });
      const grant = await oidc.grantOf(accessToken);
      if (!grant) return page(c, next, "The provider's token is not a JWT for this server. Check oidcAudience.");
      if (grant.rights.length === 0)
        return page(c, next, 'Your account has none of the scopes that this server needs.');
      return enter(c, grant, next);
    } catch (error) {
      return page(c, next, `Sign-in failed: ${messageOf(error)}`);
    }
  });
  return app;
}

/** So that a crafted link can't send someone to another site once they have signed in. */
function ownPath(path: string): string {
  return /^\/(?![/\\])[!-~]*$/.test(path) ? path : '/';
}

function SignInPage(props: { next: string; problem?: string; withToken: boolean; withProvider: boolean }) {
  const { next, problem, withToken, withProvider } = props;
  return (
    <Document title="Sign in" assets={ASSETS}>
      <div class="card form narrow">
        <h1>Sign in</h1>
        {problem && (
          <p class="notice failed" role="alert">
            {problem}
          </p>
        )}
        {withProvider && (
          <a class="button primary" href={`/sign-in/start?${new URLSearchParams({ next })}`}>
            Continue with your account
          </a>
        )}
        {withToken && (
          <form method="post" action="/sign-in">
            <input type="hidden" name="next" value={next} />
            <label>
              Access token
              <input type="password" name="token" required autocomplete="current-password" />
            </label>
            <button type="submit" class="primary">
              Sign in
            </button>
          </form>
        )}
        {!withToken && !withProvider && <p>This server takes only bearer tokens. Set oidcClientId to let people in.</p>}
      </div>
    </Document>
  );
}
