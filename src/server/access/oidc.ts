import { createRemoteJWKSet, errors, type JWTPayload, jwtVerify } from 'jose';
import * as client from 'openid-client';
import type { Settings } from '../../config/settings.ts';
import type { Right } from './rights.ts';
import type { Grant } from './sessions.ts';

const CLOCK_TOLERANCE_S = 5;

/** Faults of the token, as against trouble in reaching the provider. */
const BAD_TOKEN = [
  errors.JWTExpired,
  errors.JWTClaimValidationFailed,
  errors.JWTInvalid,
  errors.JWSInvalid,
  errors.JWSSignatureVerificationFailed,
  errors.JWKSNoMatchingKey,
  errors.JOSENotSupported,
];

/** What a browser carries from the start of a sign-in to its end. */
interface SignInChecks {
  pkceCodeVerifier: string;
  expectedState: string;
}

/** An OpenID provider whose access tokens are JWTs. It is first contacted when it is first needed. */
export class OidcProvider {
  private discovered: ReturnType<OidcProvider['discover']> | undefined;

  constructor(
    private readonly issuer: URL,
    private readonly settings: Settings,
    /** The address of this server's MCP endpoint, for which tokens are asked. */
    private readonly resource: string,
  ) {}

  /** Undefined for a token that is not valid here. Rejects when the provider can't be reached. */
  async grantOf(token: string): Promise<Grant | undefined> {
    const { keys, issuer } = await this.provider();
    try {
      const checks = { issuer, requiredClaims: ['exp'], clockTolerance: CLOCK_TOLERANCE_S };
      const { payload } = await jwtVerify(token, keys, checks);
      const expiresAt = (Number(payload.exp) + CLOCK_TOLERANCE_S) * 1000;
      return this.isMeantForUs(payload) ? { rights: this.rightsIn(payload), expiresAt } : undefined;
    } catch (error) {
      if (BAD_TOKEN.some((kind) => error instanceof kind)) return undefined;
      throw error;
    }
  }

  async startSignIn(redirectUri: string): Promise<{ url: URL; checks: SignInChecks }> {
    const checks = { pkceCodeVerifier: client.randomPKCECodeVerifier(), expectedState: client.randomState() };
    const url = client.buildAuthorizationUrl((await this.provider()).config, {
      redirect_uri: redirectUri,
      scope: ['openid', this.settings.oidcReadScope, this.settings.oidcRunScope, this.settings.oidcSettingsScope]
        .filter(Boolean)
        .join(' '),
      resource: this.resource,
      state: checks.expectedState,
      code_challenge: await client.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
      code_challenge_method: 'S256',
    });
    return { url, checks };
  }

  /** Gives the access token. */
  async finishSignIn(callback: URL, checks: SignInChecks): Promise<string> {
    const { config } = await this.provider();
    return (await client.authorizationCodeGrant(config, callback, checks, { resource: this.resource })).access_token;
  }

  private isMeantForUs(payload: JWTPayload): boolean {
    const accepted = this.settings.oidcAudience ?? [this.resource];
    // Cognito's access tokens have no audience unless a resource was asked for. They name their client.
    const named = payload.aud ?? (payload.token_use === 'access' ? payload.client_id : []);
    return [named].flat().some((name) => typeof name === 'string' && accepted.includes(name));
  }

  private rightsIn({ scope, scp }: JWTPayload): Right[] {
    const scopes = [scope ?? scp ?? []].flat().join(' ').split(' ');
    if (scopes.some((each) => each === this.settings.oidcSettingsScope)) return ['read', 'run', 'settings'];
    if (scopes.includes(this.settings.oidcRunScope)) return ['read', 'run'];
    return scopes.includes(this.settings.oidcReadScope) ? ['read'] : [];
  }

  private provider() {
    this.discovered ??= this.discover().catch((error: unknown) => {
      this.discovered = undefined;
      throw error;
    });
    return this.discovered;
  }

  private async discover() {
    const { oidcClientId = 'plainproof', oidcClientSecret } = this.settings;
    const authentication = oidcClientSecret ? client.ClientSecretBasic(oidcClientSecret) : client.None();
    const config = await client.discovery(this.issuer, oidcClientId, undefined, authentication, {
      timeout: 10,
      execute: this.issuer.protocol === 'http:' ? [client.allowInsecureRequests] : [],
    });
    const { issuer, jwks_uri: keysUrl } = config.serverMetadata();
    if (!keysUrl) throw new Error('The provider publishes no signing keys.');
    return { config, issuer, keys: createRemoteJWKSet(new URL(keysUrl)) };
  }
}
