import stringify from 'json-stringify-pretty-compact';
import { z } from 'zod';
import { CONFIG_VERSION, describeSettings, settingsSchema } from '../src/config/settings.ts';
import { moduleSchema, suiteSchema, testSchema } from '../src/suite/schema.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

// The loader fills in ids and names, and puts tests with no module into one.
const tests = z.array(testSchema.partial({ id: true, steps: true }));
const suite = suiteSchema.extend({ modules: z.array(moduleSchema.extend({ tests })), tests }).partial();

const inFile = describeSettings().filter(({ notFrom }) => notFrom !== 'file');
const config = z
  .strictObject({
    version: z.literal(CONFIG_VERSION),
    ...Object.fromEntries(inFile.map(({ key }) => [key, settingsSchema.shape[key]])),
  })
  .partial();

/** The loaders take one item for a list, and read a number or a switch as text where text belongs. */
function asPeopleWrite(_key: string, schema: JsonSchema | null): unknown {
  if (schema?.type === 'array' && schema.items) {
    const { description, ...list } = schema;
    return { description, anyOf: [list, schema.items] };
  }
  const isFreeText = schema?.type === 'string' && !schema.enum && schema.const === undefined;
  return isFreeText ? { ...schema, type: ['string', 'number', 'boolean'] } : schema;
}

function schemaText(title: string, schema: z.ZodType): string {
  const strict = z.toJSONSchema(schema, { io: 'input', target: 'draft-7', reused: 'ref' });
  return `${stringify(JSON.parse(JSON.stringify({ title, ...strict }), asPeopleWrite), { maxLength: 120 })}\n`;
}

/** The JSON Schemas that give editors completion, by path. */
export const SCHEMA_FILES = {
  'docs/schemas/suite.json': schemaText('A plainproof suite', suite),
  'docs/schemas/config.json': schemaText('plainproof.yaml', config),
};
