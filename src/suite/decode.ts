import { isUtf8 } from 'node:buffer';
import { LIMITS } from './limits.ts';

/** What editors and Excel write. Left to choose among all encodings, a detector misreads short files. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'];

/** The text, with its byte order mark if it has one. Undefined for bytes that are not text. */
export async function decode(bytes: Buffer): Promise<{ text: string; encoding: string } | undefined> {
  // The detector always looks for binary formats first, so it takes text that starts with "BM" for a bitmap.
  const plain = isUtf8(bytes) ? bytes.toString() : '';
  if (plain && !/[^\P{Cc}\t\n\r]/u.test(plain)) return { text: plain, encoding: 'utf-8' };
  const [{ chardet }, { default: iconv }] = await Promise.all([import('jschardet'), import('iconv-lite')]);
  const options = { includeEncodings: ENCODINGS, maxBytes: LIMITS.fileBytes };
  const encoding = chardet.detect(bytes, options).encoding?.replace(/-sig$/i, '');
  return encoding ? { text: iconv.decode(bytes, encoding, { stripBOM: false }), encoding } : undefined;
}
