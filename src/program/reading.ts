import { z } from 'zod';
import { STATES } from './check.ts';
import { emailSchemas } from './email.ts';
import { networkSchemas } from './network.ts';

// What a free-worded line says, fixed before any page is seen.

const text = z.string().min(1);
const texts = z.array(text);
const flag = z.boolean().optional();

/** The words that a clause has for the thing that it is about. */
const subject = {
  /** Names of the record that it belongs to. */
  of: texts.min(1).optional(),
  /** The part of the page that it is in. */
  in: text.optional(),
  /** A place in a list: 1 is first, -1 is last. */
  at: z.number().int().optional(),
};

export const stepSchema = z.strictObject({
  do: z.enum([
    ...(['click', 'double-click', 'right-click', 'hover', 'tick', 'untick', 'drag', 'scroll', 'submit'] as const),
    ...(['fill', 'select', 'upload', 'press', 'accept', 'dismiss', 'remember', 'count', 'wait', 'viewport'] as const),
    ...(['goto', 'back', 'forward', 'reload', 'switch-tab', 'close-tab', 'email-link', 'email-code'] as const),
    ...(['long-press', 'swipe', 'hide-keyboard', 'restart'] as const),
  ]),
  /** What its control may be called. */
  on: texts.optional(),
  ...subject,
  value: z.string().optional(),
  /** A fill keeps what the field has. */
  append: flag,
  optional: flag,
});
export type PlannedStep = z.infer<typeof stepSchema>;

export const actionClauseSchema = z.strictObject({
  words: text,
  steps: z.array(stepSchema).max(40),
  /** The words give an aim, so the steps are a guess. */
  goal: flag,
  /** It may be so already, and then nothing is done. */
  ensure: flag,
  /** It deletes something. */
  removes: flag,
  /** It leaves the data to whoever runs it: "a wrong password". */
  invents: flag,
});
export type ActionClause = z.infer<typeof actionClauseSchema>;

export const LIST_RELATIONS = ['listed', 'only', 'in-order', 'ascending', 'descending'] as const;
export const OPINIONS = ['means', 'page', 'looks'] as const;
const COMPARISONS = ['equals', 'greater', 'less', 'at-least', 'at-most', 'between'] as const;
const TEXT_RELATIONS = ['contains', 'starts-with', 'ends-with', 'format', 'empty'] as const;

export const claimSchema = z.strictObject({
  words: text,
  about: text.optional(),
  ...subject,
  kind: z
    .enum(['entry', 'heading', 'message', 'dialog', 'button', 'link', 'tab', 'checkbox', 'field', 'columnheader'])
    .optional(),
  read: z.enum(['count', 'url', 'title', 'alert', 'colour', 'background', 'href', 'placeholder']).optional(),
  is: z.enum([...COMPARISONS, ...TEXT_RELATIONS, ...LIST_RELATIONS, ...STATES, ...OPINIONS]),
  value: texts.min(1).optional(),
  /** For an opinion: what the page might say in its place. */
  or: texts.max(4).optional(),
  not: flag,
  every: flag,
  /** Only the page as it is counts, not a message that came and went. */
  now: flag,
  /** Of a list in pages, only the page that is shown is meant. */
  onePage: flag,
});
export type Claim = z.infer<typeof claimSchema>;

const [, , request, , , , download, cleanConsole] = networkSchemas;
export const serviceClauseSchema = z.strictObject({
  words: text,
  check: z.discriminatedUnion('op', [emailSchemas[0], request, download, cleanConsole]),
});

/** Words that ask for nothing. Reports show them as not checked. */
export const asideSchema = z.strictObject({ words: text, aside: z.literal(true) });

export const readingSchema = z.array(z.union([actionClauseSchema, claimSchema, serviceClauseSchema, asideSchema]));
export type Reading = z.infer<typeof readingSchema>;
export type Clause = Reading[number];

export const isOneOf = <Item extends string>(items: readonly Item[], item: string): item is Item =>
  items.some((known) => known === item);

export const isOpinion = ({ is }: Claim): boolean => isOneOf(OPINIONS, is);

/** It speaks of one part of each entry, such as its price. */
export const isOfParts = ({ about, read, every, at, is }: Claim): boolean =>
  about !== undefined && !read && (Boolean(every) || at !== undefined || is === 'ascending' || is === 'descending');

/** It speaks of a list's entries, and not of one thing. */
export function isOfEntries({ is, kind, read, every, at, of }: Claim): boolean {
  if (isOneOf(LIST_RELATIONS, is) || read === 'count' || every || at !== undefined) return true;
  return kind === 'entry' && !of;
}
