import { isDeepStrictEqual } from 'node:util';
import { ActionError, firstLine } from '../../drivers/action-error.ts';
import { replaceExpressions } from '../../program/expression.ts';
import type { ExpectedBody } from '../../program/network.ts';
import type { Variables } from '../variables.ts';

/** Nothing, when the text is not JSON. */
export function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Callers only ask whether it is JSON.
    return undefined;
  }
}

/** An id too long for a number is read as its digits. */
export function readExactJson(text: string): unknown {
  if (readJson(text) === undefined) return undefined;
  const stringOrId = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g;
  return readJson(text.replace(stringOrId, (token) => (token.startsWith('"') ? token : `"${token}"`)));
}

/** A value with a quote mark in it must stay inside its JSON string. */
export function expandJson(variables: Variables, json: string): string {
  return replaceExpressions(json, (name) => JSON.stringify(variables.expand(`{{${name}}}`)).slice(1, -1));
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Each listed item needs an item of its own, in the same order. An empty list asks for an empty one. */
function includes(whole: unknown, part: unknown): boolean {
  if (isRecord(part))
    return (
      isRecord(whole) &&
      Object.entries(part).every(([key, value]) => Object.hasOwn(whole, key) && includes(whole[key], value))
    );
  if (!Array.isArray(part) || !part.length) return isDeepStrictEqual(whole, part);
  if (!Array.isArray(whole)) return false;
  return (
    whole.reduce((found, item) => (found < part.length && includes(item, part[found]) ? found + 1 : found), 0) ===
    part.length
  );
}

async function schemaTest(schema: unknown): Promise<(value: unknown) => string | undefined> {
  if (!isRecord(schema)) throw new ActionError('precondition', 'A JSON Schema must be an object.');
  const Ajv = /2020-12/.test(String(schema.$schema))
    ? (await import('ajv/dist/2020.js')).default.Ajv2020
    : (await import('ajv')).default.Ajv;
  // Strict about keywords, since a misspelt one would let every body through.
  const ajv = new Ajv({ strictTypes: false, strictTuples: false });
  (await import('ajv-formats')).default.default(ajv);
  try {
    const validate = ajv.compile(schema.required || schema.properties ? { type: 'object', ...schema } : schema);
    return (value) => (validate(value) ? undefined : ajv.errorsText(validate.errors, { dataVar: 'body' }));
  } catch (error) {
    throw new ActionError('precondition', `The JSON Schema can't be used: ${firstLine(error)}.`);
  }
}

export interface BodyTest {
  expected: string;
  read(text: string): unknown;
  /** How a body falls short, if it does. */
  faultIn(body: unknown): string | undefined;
}

export async function bodyTest(variables: Variables, { match, json }: ExpectedBody): Promise<BodyTest> {
  const text = expandJson(variables, json);
  const read = match === 'schema' ? readJson : readExactJson;
  const wanted = read(text);
  if (wanted === undefined) throw new ActionError('precondition', `The expected body is not valid JSON: ${text}`);
  if (match === 'schema') return { expected: `that fits the schema ${text}`, read, faultIn: await schemaTest(wanted) };
  const fits = match === 'exact' ? isDeepStrictEqual : includes;
  return {
    expected: `${match === 'exact' ? 'of exactly' : 'that includes'} ${text}`,
    read,
    faultIn: (body) => (fits(body, wanted) ? undefined : 'it differs'),
  };
}
