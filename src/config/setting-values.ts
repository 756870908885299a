import { z } from 'zod';
import { UserError } from '../program/user-error.ts';
import { type SettingInfo, settingsSchema } from './settings.ts';

/** Checks a setting's value, naming where it came from in the error. Text is read as the setting's type. */
export function readSetting(info: SettingInfo, given: unknown, source: string): unknown {
  const value = typeof given === 'string' || Array.isArray(given) ? fromText(info.type, given, source) : given;
  const parsed = settingsSchema.shape[info.key].safeParse(value);
  if (parsed.success) return parsed.data;
  const isWord = info.type === 'number' && typeof value === 'string';
  throw new UserError(`${source}: ${isWord ? `give a number, not "${value}".` : describeIssues(parsed.error)}`);
}

export function describeIssues(error: z.ZodError): string {
  const issues = error.issues.slice(0, 5);
  return issues.map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message)).join('; ');
}

function fromText(type: string, given: string | unknown[], source: string): unknown {
  if (type === 'record') return readPairs(typeof given === 'string' ? given.split(',') : given, source);
  if (typeof given !== 'string') return given;
  const text = given.trim();
  if (type === 'number') return text && Number.isFinite(Number(text)) ? Number(text) : text;
  if (type === 'boolean') return z.stringbool().safeParse(text).data ?? text;
  if (type === 'array') return splitList(text);
  if (type === 'enum') return text.toLowerCase();
  return text;
}

export function splitList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

function readPairs(pairs: unknown[], source: string): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, name, value] = /^\s*([^=\s][^=]*?)\s*=(.*)$/s.exec(String(pair)) ?? [];
      if (name === undefined || value === undefined) throw new UserError(`${source}: write name=value.`);
      return [name, value];
    }),
  );
}
