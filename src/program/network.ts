import { z } from 'zod';

const url = z.string().min(1).describe('A glob, such as **/api/users');
const method = z.string().optional();
const status = z.number().int().min(100).max(599).optional();
const covers = z.string().optional();

/** `json` is the whole body, a part of it, or a JSON Schema for it. */
const bodySchema = z.strictObject({ match: z.enum(['exact', 'subset', 'schema']), json: z.string() });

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
  /** A check on the requests made since the last action. `wait` allows the longer wait, or this many seconds. */
  z.strictObject({
    op: z.literal('request'),
    url,
    method,
    status,
    requestBody: bodySchema.optional(),
    responseBody: bodySchema.optional(),
    not: z.boolean().optional(),
    wait: z.union([z.boolean(), z.number().positive().max(3600)]).optional(),
    covers,
  }),
  /** A check on the last download. With neither `name` nor `contains`, that there was one. */
  z.strictObject({ op: z.literal('download'), name: z.string().optional(), contains: z.string().optional(), covers }),
] as const;
