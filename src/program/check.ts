import { z } from 'zod';
import { readSchema } from './action.ts';
import { targetSchema } from './target.ts';

export const STATES = [
  'visible',
  'enabled',
  'disabled',
  'checked',
  'selected',
  'focused',
  'expanded',
  'editable',
  'required',
  'invalid',
  'masked',
] as const;

export const comparatorSchema = z.enum([
  /** The whole text, or the same number or date: "1250.5" equals "$1,250.50". For a URL, the path is enough. */
  'equals',
  /** As whole words and numbers: "12" is not in "120". */
  'contains',
  'starts-with',
  'ends-with',
  /** A regular expression. Only a suite's author may use it. */
  'matches',
  /** Numbers or dates. */
  'greater',
  'at-least',
  'less',
  'at-most',
  'empty',
  /** These read every match of the target, such as a column. */
  'ascending',
  'descending',
  /** The matches hold the listed values and there is no other, in any order. */
  'only',
  /** The listed values appear in this order. */
  'in-order',
]);
export type Comparator = z.infer<typeof comparatorSchema>;

/** The words of the line that this answers, when a model wrote it. */
const covers = z.string().optional();

/** The page on which a model's denial in its own words was true: all that it remarked, and what had just left it. */
const pageRemarksSchema = z.strictObject({ said: z.array(z.string()), gone: z.array(z.string()) });
export type PageRemarks = z.infer<typeof pageRemarksSchema>;

/**
 * Subject (`target`), field (`read`), comparator (`is`) and `value`.
 * Text is shown: `{read: 'text', is: 'contains', value}`. Text is absent: the same with `not`.
 * An element is there: `{read: 'state', target, is: 'equals', value: 'visible'}`. It is absent: the same with `not`.
 */
export const computedCheckSchema = z.strictObject({
  op: z.literal('check'),
  read: readSchema,
  target: targetSchema.optional(),
  name: z.string().optional(),
  /** A comparator, or the name of another relation in src/checks/relations. */
  is: comparatorSchema.or(z.string().regex(/^[a-z][a-z-]*$/)),
  value: z.union([z.string(), z.array(z.string())]).optional(),
  not: z.boolean().optional(),
  /** It must hold for every match of the target, and there must be at least one. */
  every: z.boolean().optional(),
  /** Shown text is otherwise compared in any letter case, and a field's value in its own. */
  matchCase: z.boolean().optional(),
  /** What a list is sorted by, when the line says: "A to Z", "high to low". */
  order: z.enum(['alphabet', 'size']).optional(),
  /** A remembered URL is compared with its query. */
  whole: z.boolean().optional(),
  /** "Is selected": the value is one of a dropdown's choices, which may be several. */
  chosen: z.boolean().optional(),
  /** "Is gone", "no longer", "still": only the page as it is now counts, not a message that came and went. */
  now: z.boolean().optional(),
  /** Of a list in pages, only the page that is shown is meant. */
  onePage: z.boolean().optional(),
  /** "Wait for": allows the longer wait, or this many seconds. */
  wait: z.union([z.boolean(), z.number().positive().max(3600)]).optional(),
  /** The unquoted words may be a description, not literal text. Unless the page bears them out, a model decides. */
  tentative: z.boolean().optional(),
  amid: pageRemarksSchema.optional(),
  covers,
});
export type ComputedCheck = z.infer<typeof computedCheckSchema>;

/** A model's opinion on a text that the engine read. With no target, that text is the page's messages. */
export const pinnedCheckSchema = z.strictObject({
  op: z.literal('pin'),
  target: targetSchema.optional(),
  holds: z.boolean(),
  /** Filled in by the engine. */
  text: z.string().optional(),
  /** The icons in and beside the text, which may be what the opinion rests on. */
  icons: z.string().optional(),
  /** The last action brought the text, and the line is about that. */
  isNew: z.boolean().optional(),
  /** The opinion holds only on this kind of page. */
  page: z.string().optional(),
  amid: pageRemarksSchema.optional(),
  covers,
});
export type PinnedCheck = z.infer<typeof pinnedCheckSchema>;

/** A model's opinion of a screenshot. It is asked for on every run. */
export const judgedCheckSchema = z.strictObject({ op: z.literal('judge'), holds: z.boolean(), covers });

/** Words that need no check. `context` is for preconditions only, `author` for a suite's own waivers. */
export const waiverSchema = z.strictObject({
  op: z.literal('waive'),
  why: z.enum(['example', 'reference', 'context', 'author']),
  covers,
});

/** The line needs a control that the page lacks. The engine looks for it before it believes so. */
export const missingControlSchema = z.strictObject({ op: z.literal('missing'), target: targetSchema, covers });
