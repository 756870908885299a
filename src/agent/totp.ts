import { Secret, TOTP, URI } from 'otpauth';
import { ActionError } from '../drivers/action-error.ts';

/** What an authenticator app shows now for a key in Base32, as set-up pages print it, or for an otpauth:// address. */
export function oneTimeCode(name: string, key: string): string {
  try {
    const text = key.trim();
    const generator = text.startsWith('otpauth://')
      ? URI.parse(text)
      : new TOTP({ secret: Secret.fromBase32(text.replace(/[\s-]/g, '')) });
    if (generator instanceof TOTP && generator.secret.bytes.length) return generator.generate();
  } catch {
    // The library's message would quote the key.
  }
  throw new ActionError('precondition', `{{totp.${name}}} needs a key in Base32, or an otpauth://totp/ address.`);
}
