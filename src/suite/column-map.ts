import { z } from 'zod';

const meaningSchema = z.enum([
  'id',
  'title',
  'description',
  'module',
  'preconditions',
  'number',
  'steps',
  'data',
  'expected',
  'tags',
  'start',
  'ignore',
]);
const MEANINGS = meaningSchema.options.join(', ');

/** The `columns` setting, the `--column` flag and the tools' `columns`. */
export const columnMapSchema = z
  .record(
    z.string(),
    z
      .string()
      .trim()
      .toLowerCase()
      .pipe(z.enum(meaningSchema.options, `Give a header, then one of: ${MEANINGS}`)),
  )
  .describe(`What a test sheet's headers mean, such as Schritte=steps. Meanings: ${MEANINGS}`);
export type ColumnMap = z.infer<typeof columnMapSchema>;

export function howToMap(header: string, meaning: z.infer<typeof meaningSchema>): string {
  return `--column ${JSON.stringify(`${header.slice(0, 60)}=${meaning}`)}`;
}
export const WHERE_TO_MAP = 'The "columns" setting and argument do the same.';
