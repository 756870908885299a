import { z } from 'zod';
import { appOrAddressSchema, type Settings } from '../config/settings.ts';
import { modelChoiceSchema } from '../models/choice.ts';

export const runIdArgument = z.string().trim();

export const urlArgument = appOrAddressSchema.optional();

export const modelArgument = modelChoiceSchema
  .optional()
  .describe('Usually left out. "host": you answer the questions. Or none, bedrock:ID, anthropic:ID, openai:ID');

export const variablesArgument = z
  .record(
    z.string(),
    z.preprocess((value) => (typeof value === 'object' ? value : String(value)), z.string()),
  )
  .optional()
  .describe('Values for {{name}}');

/** Under MCP the host's own assistant is the model, unless another is chosen or nobody is there to answer. */
export function modelUnderHost(chosen: string | undefined, settings: Settings): string {
  return chosen ?? settings.model ?? (process.env.CI ? 'none' : 'host');
}
