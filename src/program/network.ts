import { z } from 'zod';

const url = z.string().min(1).describe('A path, a host or a glob, such as **/api/users');
const method = z.string().optional();
const status = z.number().int().min(100).max(599).optional();
const covers = z.string().optional();
/** Allows the longer wait, or this many seconds. */
export const waitSchema = z.union([z.boolean(), z.number().positive().max(3600)]).optional();

/** `json` is the whole body, a part of it, or a JSON Schema for it. */
const bodySchema = z.strictObject({ match: z.enum(['exact', 'subset', 'schema']), json: z.string() });
export type ExpectedBody = z.infer<typeof bodySchema>;

export const networkSchemas = [
  /**
   * Answers later requests; the newest mock that matches wins. With `passthrough` the app's own response is fetched
   * and only the given parts are replaced, so one that gives no part lifts an earlier mock.
   */
  z.strictObject({
    op: z.literal('mock'),
    url,
    method,
    status,
    body: z.string().optional(),
    headers: z.record(z.string(), z.string()).optional(),
    passthrough: z.boolean().optional(),
  }),
  z.strictObject({ op: z.literal('block'), url, method }),
  /** A check on the requests made since the last action. */
  z.strictObject({
    op: z.literal('request'),
    url,
    method,
    status,
    requestBody: bodySchema.optional(),
    responseBody: bodySchema.optional(),
    not: z.boolean().optional(),
    wait: waitSchema,
    covers,
  }),
  /** Calls an API with the browser's cookies. An error status fails the line, unless a `reply` check follows. */
  z.strictObject({
    op: z.literal('call'),
    method: z.string(),
    url: z.string(),
    json: z.string().optional(),
    headers: z.record(z.string(), z.string()).optional(),
  }),
  /** A check on the reply to the last call, or to the request that was last checked. */
  z.strictObject({ op: z.literal('reply'), status, body: bodySchema.optional(), covers }),
  /** Captures a field of that reply, such as `items[0].id`, as the variable `as`. */
  z.strictObject({ op: z.literal('remember-reply'), as: z.string(), field: z.string() }),
  /** A check on what the last line that acted has downloaded. `name` may hold a `*`. */
  z.strictObject({
    op: z.literal('download'),
    name: z.string().optional(),
    contains: z.string().optional(),
    lacks: z.string().optional(),
    not: z.boolean().optional(),
    wait: waitSchema,
    covers,
  }),
  /** The test has logged no console error so far, apart from those that hold the words of `except`. */
  z.strictObject({ op: z.literal('clean-console'), except: z.string().optional(), covers }),
] as const;
