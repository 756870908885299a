import { z } from 'zod';

const text = z.string().trim().min(1);
const list = z.preprocess((value) => (typeof value === 'string' ? [value] : value), z.array(text.max(200)).max(20));

/** The arguments of `generate_suite` and the flags of `generate`, apart from settings. */
export const generateOptionsSchema = z.strictObject({
  focus: text.max(1000).optional().describe('Such as "the login flow". By default, the whole app'),
  spec: z.string().optional().describe('What the app should do'),
  specFile: text.optional().describe('The same, in a text or Markdown file'),
  modules: list.optional().describe('Areas to cover'),
  secrets: list.optional().describe('NAMEs of PLAINPROOF_SECRET_NAME variables. By default, the passwords'),
  allowWrites: z.boolean().optional().describe("Also run tests that change the app's data. Only if the user allows it"),
  path: text.optional().describe('The file to write. By default, a new one in tests/'),
  extend: text.optional().describe('A suite file to add to'),
  overwrite: z.boolean().optional().describe('Replace the file at path'),
});
export type GenerateOptions = z.infer<typeof generateOptionsSchema>;
