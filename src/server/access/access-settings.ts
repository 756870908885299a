import type { Settings } from '../../config/settings.ts';
import { isLoopback } from '../../program/loopback.ts';
import { UserError } from '../../program/user-error.ts';

export function needsSignIn({ token, oidcIssuer }: Settings): boolean {
  return token !== undefined || oidcIssuer !== undefined;
}

/** Refuses, before anything listens, the settings that would leave a server open or unusable. */
export function checkAccessSettings(settings: Settings): void {
  const { host, publicUrl, oidcIssuer } = settings;
  const exposed = [host, publicUrl && new URL(publicUrl).hostname].find((name) => name && !isLoopback(name));
  if (exposed && !needsSignIn(settings)) {
    throw new UserError(
      `Serving at ${exposed} needs authentication. Set PLAINPROOF_TOKEN or PLAINPROOF_OIDC_ISSUER (see docs/access.md).`,
    );
  }
  if (!oidcIssuer) return;
  const issuer = new URL(oidcIssuer);
  if (issuer.protocol !== 'https:' && !isLoopback(issuer.hostname)) throw new UserError('oidcIssuer must use https.');
  if (exposed && !publicUrl)
    throw new UserError('OIDC needs publicUrl: the address at which people reach this server.');
}

/** The address at which this machine reaches a server that listens on `host`. */
export function ownUrl(host: string, port: number): string {
  const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}
