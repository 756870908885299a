import { createHash, timingSafeEqual } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import type { Right } from './rights.ts';

const SESSION_LENGTH = '12h';

/** The one token of the settings, which gives every right. */
export class SharedToken {
  private readonly digest: Buffer;

  constructor(token: string) {
    this.digest = digestOf(token);
  }

  matches(given: string): boolean {
    return timingSafeEqual(digestOf(given), this.digest);
  }

  /** What a browser keeps in place of the token. It expires, and dies when the token is changed. */
  newSession(): Promise<string> {
    return new SignJWT().setProtectedHeader({ alg: 'HS256' }).setExpirationTime(SESSION_LENGTH).sign(this.digest);
  }

  async rightsOf(credential: string, from: 'header' | 'cookie'): Promise<Right[] | undefined> {
    const isValid =
      from === 'header' ? this.matches(credential) : await jwtVerify(credential, this.digest).catch(() => false);
    return isValid ? ['read', 'run'] : undefined;
  }
}

function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
