import { createHash, timingSafeEqual } from 'node:crypto';
import type { Grant } from './sessions.ts';

const SESSION_MS = 12 * 3_600_000;

/** The one token of the settings, which gives every right. */
export class SharedToken {
  private readonly digest: Buffer;

  constructor(token: string) {
    this.digest = digestOf(token);
  }

  grantOf(given: string): Grant | undefined {
    const matches = timingSafeEqual(digestOf(given), this.digest);
    return matches ? { rights: ['read', 'run', 'settings'], expiresAt: Date.now() + SESSION_MS } : undefined;
  }
}

function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
