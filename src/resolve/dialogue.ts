import { z } from 'zod';

/** An answer that the engine will not use. Its message tells the model what would be accepted. */
export class Refusal extends Error {}

/** A model gave no usable answer, so the test says nothing of the app. */
export class Unresolved extends Error {}

/** The answer was not in the shape asked for. */
export class Malformed extends Refusal {}

export const MAX_REFUSALS = 3;

/** Nothing in place of a refusal or a doubt, for when a model can still be asked. */
export function unlessInDoubt<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal || error instanceof Unresolved) return undefined;
    throw error;
  }
}

const LISTS = new Set(['on', 'of', 'or']);
const TEXTS = new Set(['value', 'ref', 'onto', 'part', 'text', 'shows']);

/** Models write one item for a list, a number for a text, and null or false for nothing. */
export function parseAnswer<Shape>(schema: z.ZodType<Shape>, given: unknown): Shape {
  const loose: unknown = JSON.parse(JSON.stringify(given ?? {}), function (key, value: unknown) {
    if (value === null || value === false || (value === '' && (key !== 'value' || 'is' in this))) return undefined;
    if (LISTS.has(key) || (key === 'value' && 'is' in this)) {
      const items = [value].flat().map(String);
      return items.length ? items : undefined;
    }
    return TEXTS.has(key) && typeof value === 'number' ? String(value) : value;
  });
  const parsed = schema.safeParse(loose);
  if (parsed.success) return parsed.data;
  throw new Malformed(z.prettifyError(parsed.error).replace(/\s+/g, ' ').slice(0, 400));
}

export const jsonSchemaOf = (schema: z.ZodType): Record<string, unknown> =>
  z.toJSONSchema(schema.meta({ $schema: undefined }));
