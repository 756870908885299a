import { once } from 'node:events';
import { createServer } from 'node:http';
import { exportJWK, generateKeyPair } from 'jose';
import Provider from 'oidc-provider';
import { onCleanup } from '../support/cleanups.ts';

export const SCOPES = 'plainproof/read plainproof/run';
export const CI_SECRET = 'the-secret-of-the-ci-client';

/** A real OpenID provider on loopback. It answers 503 until `open` tells it where its client lives. */
export async function startProvider() {
  const { privateKey } = await generateKeyPair('RS256', { extractable: true });
  const state = { signedIn: 'ann', challenges: [] };
  let handle = (_, response) => response.writeHead(503).end();
  const server = createServer((request, response) => handle(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onCleanup(() => server.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${server.address().port}`;

  async function open(viewUrl: string) {
    const machine = { grant_types: ['client_credentials'], redirect_uris: [], response_types: [] };
    const provider = new Provider(issuer, {
      jwks: { keys: [await exportJWK(privateKey)] },
      clients: [
        { client_id: 'view', token_endpoint_auth_method: 'none', redirect_uris: [`${viewUrl}/sign-in/callback`] },
        { client_id: 'ci', client_secret: CI_SECRET, ...machine },
      ],
      pkce: { required: () => true },
      findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
      ttl: { ClientCredentials: 600, AccessToken: 600, IdToken: 600, Grant: 600, Interaction: 600, Session: 600 },
      features: {
        // Its built-in pages load a font from the internet.
        devInteractions: { enabled: false },
        clientCredentials: { enabled: true },
        resourceIndicators: {
          enabled: true,
          getResourceServerInfo: (_, audience) => ({ audience, scope: `${SCOPES} other`, accessTokenFormat: 'jwt' }),
        },
      },
    });
    const callback = provider.callback();
    handle = async (request, response) => {
      if (!request.url.startsWith('/interaction/')) return callback(request, response);
      const { params } = await provider.interactionDetails(request, response);
      const accountId = state.signedIn;
      state.challenges.push(params.code_challenge_method);
      const grant = new provider.Grant({ accountId, clientId: params.client_id });
      grant.addOIDCScope('openid');
      grant.addResourceScope(params.resource, accountId === 'reader' ? 'plainproof/read' : SCOPES);
      if (accountId === 'reader') grant.rejectResourceScope(params.resource, 'plainproof/run');
      await provider.interactionFinished(request, response, {
        login: { accountId },
        consent: { grantId: await grant.save() },
      });
    };
  }

  async function tokenFor(resource: string, scope: string) {
    const response = await fetch(`${issuer}/token`, {
      method: 'POST',
      headers: { authorization: `Basic ${btoa(`ci:${CI_SECRET}`)}` },
      body: new URLSearchParams({ grant_type: 'client_credentials', resource, scope }),
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()).access_token;
  }

  return { issuer, privateKey, state, open, tokenFor };
}
