import { z } from 'zod';
import { programSchema } from '../../program/program.ts';

const MAX_OPS = 40;

const fields = {
  status: z.enum(['done', 'look', 'needs', 'unsure']),
  reason: z.string().optional(),
  search: z.string().optional(),
  screenshot: z.boolean().optional(),
  needs: z.string().optional(),
};

const answerSchema = z.object({ ops: programSchema.max(MAX_OPS).default([]), ...fields });
export type Answer = z.infer<typeof answerSchema>;

/** The ops are left open here: the instructions describe them in a fifth of the space. */
export const ANSWER_JSON_SCHEMA = z.toJSONSchema(
  z.object({ ops: z.array(z.looseObject({ op: z.string() })), ...fields }).meta({ $schema: undefined }),
);

/** Only the engine may set these. */
export const ENGINE_KEYS = new Set([
  'seen',
  'whole',
  'quoted',
  'tentative',
  'text',
  'matchCase',
  'chosen',
  'amid',
  'isNew',
]);

/** Writes out the short forms that the instructions allow. */
function longhand(key: string, value: unknown): unknown {
  if (ENGINE_KEYS.has(key) || value === null) return undefined;
  const isScalar = typeof value === 'string' || typeof value === 'number';
  if (['target', 'within', 'onto'].includes(key) && isScalar) return { ref: String(value) };
  if (key === 'row' && typeof value === 'string') return [value];
  if ((key === 'value' || key === 'ref') && typeof value === 'number') return String(value);
  if (key === 'value' && Array.isArray(value)) return value.map(String);
  if (typeof value === 'object' && 'op' in value && (value.op === 'check' || value.op === 'remember'))
    return { read: 'text', ...value };
  return value;
}

/** The answer, or what is wrong with its shape. */
export function readAnswer(given: unknown): Answer | string {
  const parsed = answerSchema.safeParse(JSON.parse(JSON.stringify(given ?? {}), longhand));
  return parsed.success ? parsed.data : z.prettifyError(parsed.error).slice(0, 600);
}
