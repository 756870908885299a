import { z } from 'zod';

const actionTrialSchema = z.object({
  /** Its line's place in the test. */
  line: z.number(),
  op: z.string(),
  /** The name of the control or the key that was pressed. */
  name: z.string().optional(),
  /** It followed a link. */
  link: z.boolean().optional(),
  /** It sent a request that may change data. */
  wrote: z.boolean().optional(),
  /** The path and hash of the page just before it. */
  from: z.string(),
  /** The path and hash that it asked for, when it opened an address. */
  to: z.string().optional(),
});
export type ActionTrial = z.infer<typeof actionTrialSchema>;

/** `title`: a heading or message that begins with the text. `notice`: one that has it further on. */
const placeSchema = z.enum(['furniture', 'title', 'notice', 'content']);
export type Place = z.infer<typeof placeSchema>;

const checkTrialSchema = z.object({
  line: z.number(),
  /** Such as `the heading to be "Reports"`. */
  check: z.string(),
  read: z.string(),
  absence: z.boolean(),
  /** The path and hash of the page that it read. */
  at: z.string(),
  /** For each action so far, whether it held on the page just before. Null where that can't be told. */
  heldBefore: z.array(z.boolean().nullable()),
  /** It went on holding whatever was put in place of what it read. */
  survives: z.boolean().optional(),
  /** It compared a reading with a copy of itself. */
  circular: z.boolean().optional(),
  /** What it read is a form field, or a message. */
  source: z.enum(['field', 'message']).optional(),
  /** For text sought anywhere: what had to be taken off the page before it failed, now and before the last action. */
  places: z.array(placeSchema).optional(),
  placesBefore: z.array(placeSchema).optional(),
});
export type CheckTrial = z.infer<typeof checkTrialSchema>;

/** How a test's checks fared on other pages than the ones that they passed on. */
export const trialSchema = z.object({
  actions: z.array(actionTrialSchema),
  checks: z.array(checkTrialSchema),
  /** A rehearsal held back a request that might have changed data. */
  heldBack: z.boolean().optional(),
});
export type Trial = z.infer<typeof trialSchema>;
