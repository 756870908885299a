import { z } from 'zod';

// Apart from compute.ts, so that reading a program does not load the date and arithmetic libraries.

/** Each operation's arguments. A question mark makes one optional. */
export const OPERATIONS = {
  math: ['expression'],
  round: ['value', 'digits?'],
  floor: ['value'],
  ceil: ['value'],
  abs: ['value'],
  min: ['values'],
  max: ['values'],
  to_number: ['value'],
  to_int: ['value'],
  to_string: ['value'],
  upper: ['value'],
  lower: ['value'],
  trim: ['value'],
  length: ['value'],
  concat: ['values'],
  replace: ['value', 'old', 'new'],
  substring: ['value', 'start', 'end?'],
  regex_extract: ['value', 'pattern', 'group?'],
  format: ['template', 'args?'],
  parse_date: ['value', 'format?'],
  format_date: ['iso_value', 'format'],
  add_duration: ['iso_value', 'amount', 'unit'],
  date_diff: ['a', 'b', 'unit'],
  to_epoch: ['value', 'unit?'],
} as const;
export type Operation = keyof typeof OPERATIONS;

export const SECONDS_IN = new Map([
  ['seconds', 1],
  ['minutes', 60],
  ['hours', 3600],
  ['days', 86_400],
  ['weeks', 604_800],
]);

/** Works out a value from its arguments and captures it as the variable `as`. */
export const computeSchema = z.strictObject({
  op: z.literal('compute'),
  as: z.string(),
  operation: z.enum(Object.keys(OPERATIONS) as Operation[]),
  args: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
});
export type ComputeArgs = z.infer<typeof computeSchema>['args'];

export function missingArguments(operation: Operation, args: ComputeArgs): string[] {
  return OPERATIONS[operation].filter((name) => !name.endsWith('?') && args[name] === undefined);
}
