import { randomBytes } from 'node:crypto';
import type { Right } from './rights.ts';

/** Timers overflow at about 24 days. */
const MAX_SESSION_MS = 24 * 24 * 3_600_000;

/** What a credential allows, and until when. */
export interface Grant {
  rights: Right[];
  expiresAt: number;
}

export interface Session extends Grant {
  ended: AbortSignal;
}

/** The browsers that are signed in. A cookie holds only a random id, so a copy of it is useless after signing out. */
export class Sessions {
  private readonly open = new Map<string, Session & { end(): void }>();

  start(grant: Grant): string {
    const id = randomBytes(32).toString('base64url');
    const ending = new AbortController();
    const timer = setTimeout(() => this.end(id), Math.min(grant.expiresAt - Date.now(), MAX_SESSION_MS)).unref();
    const end = () => {
      clearTimeout(timer);
      ending.abort();
    };
    this.open.set(id, { ...grant, ended: ending.signal, end });
    return id;
  }

  find(id = ''): Session | undefined {
    const session = this.open.get(id);
    // A timer stands still while the machine sleeps.
    return session && session.expiresAt > Date.now() ? session : undefined;
  }

  end(id = ''): void {
    this.open.get(id)?.end();
    this.open.delete(id);
  }
}
