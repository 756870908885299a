import { z } from 'zod';
import { waitSchema } from './network.ts';

/** Where the app's email can be read. A path resolves against the app's address. */
export const mailboxSchema = z.object({ kind: z.enum(['mailpit', 'letter-opener']), url: z.string() });
export type Mailbox = z.infer<typeof mailboxSchema>;

/** A line without one of these words can't use email, so other tests never touch the mailbox. */
export const EMAIL_CUE =
  /mail|inbox|correo|postfach|posteingang|メール|\b(link|code)\b.*\b(sen[dt]|receiv)|\b(sen[dt]|receiv).*\b(link|code)\b/i;

const words = z.string().min(1).optional();

export const emailSchemas = [
  /** A check that such a message has arrived during the test. With no `to`, to an address that the test has used. */
  z.strictObject({
    op: z.literal('email'),
    to: words,
    from: words,
    subject: words,
    subjectContains: words,
    contains: words,
    lacks: words,
    /** The line names the body, so a denial leaves the subject out. */
    bodyOnly: z.boolean().optional(),
    /** It is about the message in hand, not a further one. */
    same: z.boolean().optional(),
    /** "Another", "a new": no line has taken it, and it came after the last click. */
    another: z.boolean().optional(),
    not: z.boolean().optional(),
    wait: waitSchema,
    covers: z.string().optional(),
  }),
  /** Opens a link of the message in hand: by its text in `name`, by what it is `about`, or else its only one. */
  z.strictObject({ op: z.literal('email-link'), name: words, about: words }),
  /** Captures the message's code as the variable `as`. `pattern` keeps its first group, or else its whole match. */
  z.strictObject({ op: z.literal('email-code'), as: z.string(), pattern: words }),
] as const;
