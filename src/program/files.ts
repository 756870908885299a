import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { z } from 'zod';
import { UserError } from './user-error.ts';

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}

/** The file's text, or undefined when there is no such file. */
export async function readText(file: string): Promise<string | undefined> {
  try {
    return new TextDecoder().decode(await readFile(file));
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) return undefined;
    throw error;
  }
}

interface Format<Data> {
  version: number;
  schema: z.ZodType<Data>;
  /** What to do about a damaged file. */
  advice: string;
}

/** Reads a JSON file that carries a format version. A newer or damaged one is a UserError. */
export async function readVersioned<Data>(file: string, format: Format<Data>): Promise<Data | undefined> {
  const text = await readText(file);
  if (text === undefined) return undefined;
  const damaged = (why: string) => new UserError(`${file} is damaged (${why}). ${format.advice}`);
  let data: { version?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    throw damaged(/^<{7} /m.test(text) ? 'it holds an unresolved merge conflict' : 'it is not valid JSON');
  }
  if (typeof data?.version === 'number' && data.version > format.version) {
    throw new UserError(
      `${file} has format version ${data.version}, from a newer plainproof; this one reads version ${format.version}. Upgrade plainproof.`,
    );
  }
  const parsed = format.schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw damaged([issue?.path.join('.'), issue?.message].filter(Boolean).join(': '));
}

export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

const PLAIN_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z\d][\w-]{0,63}$/i;

/** A folder name for any id. It has no dot or slash, so it can neither leave its parent nor hide a file there. */
export function safeName(id: string): string {
  if (PLAIN_NAME.test(id)) return id;
  const words = id.match(/[a-z\d]+/gi) ?? [];
  return [words.join('-').slice(0, 56), shortHash(id)].filter(Boolean).join('-');
}
