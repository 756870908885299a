import { z } from 'zod';
import { targetSchema } from './target.ts';

/** A budget for a fresh load of the page. LCP and TTFB are in milliseconds, and accessibility runs from 0 to 100. */
export const auditSchema = z.strictObject({
  op: z.literal('audit'),
  metric: z.enum(['LCP', 'CLS', 'TTFB', 'accessibility']),
  is: z.enum(['less', 'at-most', 'at-least', 'greater', 'equals']),
  value: z.number().min(0),
});
export type Audit = z.infer<typeof auditSchema>;

/** A check that the whole page, or the target, looks as it does in its accepted screenshot. */
export const baselineSchema = z.strictObject({
  op: z.literal('baseline'),
  name: z.string().optional(),
  target: targetSchema.optional(),
  /** Painted over, as it changes from run to run. */
  ignore: targetSchema.optional(),
  /** The percentage of pixels that may differ. */
  tolerance: z.number().min(0).lt(100).optional(),
});
