import { z } from 'zod';

/** What an element looked like when it was recorded, so that it can be found again after a redesign. */
export const fingerprintSchema = z.object({
  tag: z.string(),
  role: z.string().optional(),
  /** Its name, label or column header as the page spelled it. */
  name: z.string().optional(),
  id: z.string().optional(),
  testId: z.string().optional(),
  /** The `name` attribute of a form control. */
  formName: z.string().optional(),
  inputType: z.string().optional(),
  /** Where a link or a submit button leads, without the origin. */
  href: z.string().optional(),
  classes: z.string().optional(),
  /** Its nearest ancestors, outermost first, such as `main > form#login`. */
  trail: z.string().optional(),
  /** Its place among the elements that nothing else here tells apart, such as `2/3`. */
  place: z.string().optional(),
  /** Names of the similar elements around it, joined by ` | `. None of those is ever taken for it. */
  peers: z.string().optional(),
});
export type Fingerprint = z.infer<typeof fingerprintSchema>;

/** How the entries of a list are marked up, and how many levels down they lie. In a tree, that varies. */
const entryMarksSchema = z.strictObject({
  tag: z.string(),
  classes: z.array(z.string()).optional(),
  depth: z.number().int().min(0).optional(),
  /** How the like elements that stand around the entries, or caption them, begin, such as `div>p`. */
  except: z.array(z.string()).optional(),
  /** With any other number of them, a position means something else. */
  count: z.number().int().optional(),
});
export type EntryMarks = z.infer<typeof entryMarksSchema>;

/**
 * Which element. The parts narrow in this order: `within`, `row`, `column`, then `label`, or `role`, `name`, `testId` and `css`, then
 * `nth`. Every string may hold {{expressions}}.
 */
export const targetSchema = z.strictObject({
  /**
   * An ARIA role (button, link, tab, option, checkbox, radio, heading, dialog, table, row, listitem, columnheader, img,
   * navigation…), or `field` (any form control), `dropdown`, or `message` (an alert, status, toast or error).
   * Without a name it means every such element: `{role: 'row'}` is all data rows.
   */
  role: z.string().optional(),
  /** The element's own text or accessible name. It must match whole, apart from case, spacing and decoration. */
  name: z.string().optional(),
  /** The value shown beside this label: a form field, a definition, a two-column row, or `Label: value`. */
  label: z.string().optional(),
  /** The table row, list item or card that holds all these texts, or its position (1 is first, -1 is last). */
  row: z.union([z.array(z.string()).min(1), z.number().int()]).optional(),
  /** The cell under this header. Without `row`, every cell of the column. */
  column: z.string().optional(),
  /** Its `data-testid` (or `data-test-id`, `data-test`, `data-cy`, `data-qa`). Only a suite's author may use it. */
  testId: z.string().optional(),
  /** A CSS selector, applied in every frame and shadow root. Only a suite's author may use it. */
  css: z.string().optional(),
  /** 1 is first, -1 is last. */
  nth: z.number().int().optional(),
  /** The texts of `row` may stand among other words. */
  partly: z.boolean().optional(),
  /** For a container: its rows are these, whatever else may look like one. */
  entries: entryMarksSchema.optional(),
  /** Only the words between these two: "Serves " and ". " for the 4 of "Serves 4." */
  between: z.array(z.string()).length(2).optional(),
  /** Words that a model copied from `within`, each an entry or a value, and all that it said then. */
  copies: z.strictObject({ from: z.string(), words: z.array(z.string()) }).optional(),
  /** A container: a dialog, table, form or section by role, by name or by the heading above it. */
  get within() {
    return targetSchema.optional();
  },
  /** The test quoted the name, so its absence is the app's fault. */
  quoted: z.boolean().optional(),
  /**
   * All the words of the phrase as one name ("Save in Drafts", "New tab"). An element of exactly that name wins.
   * When it repeats `css`, an element that shows those characters does.
   */
  whole: z.string().optional(),
  /** An element of the page view in a question. Only answers hold it; it never reaches a recording. */
  ref: z.string().optional(),
  seen: fingerprintSchema.optional(),
});
export type Target = z.infer<typeof targetSchema>;

/** Whether it names an element, or a container, by markup that no person sees. */
export const usesSelector = (target: Target | undefined): boolean =>
  target !== undefined && (target.testId !== undefined || target.css !== undefined || usesSelector(target.within));

/** Those that a look must be asked for, before the target can be found. */
export const selectorsIn = (target: Target | undefined): string[] =>
  target ? [...(target.css === undefined ? [] : [target.css]), ...selectorsIn(target.within)] : [];

export function describeTarget(target: Target | undefined): string {
  if (!target) return 'the page';
  if (target.between)
    return `"${target.between.join('…').trim()}" in ${describeTarget({ ...target, between: undefined })}`;
  const { role, name, label, row, column, nth, within, seen, testId, css } = target;
  if (target.copies) return `${nth ? `the ${ordinal(nth)} of ` : ''}what a model copied from ${describeTarget(within)}`;
  const parts: string[] = [];
  const markup = testId === undefined ? css && `matching "${css}"` : `with the test id "${testId}"`;
  if (markup)
    parts.push(['the', nth && ordinal(nth), name && `"${name}"`, role ?? 'element', markup].filter(Boolean).join(' '));
  else if (label || (name && !role && !nth)) parts.push(`"${label ?? name}"`);
  else if (name || (role && role !== 'generic'))
    parts.push(['the', nth && ordinal(nth), name && `"${name}"`, role].filter(Boolean).join(' '));
  else if (seen && !column) parts.push(`the <${markupOf(seen)}> element`);
  if (column) parts.push(`the "${column}" column`);
  if (typeof row === 'number') parts.push(`the ${ordinal(row)} row`);
  else if (row) parts.push(`the ${row.map((key) => `"${key}"`).join(' + ')} row`);
  if (within) parts.push(describeTarget(within));
  return parts.join(' in ') || (target.entries ? 'the page' : 'the element');
}

function markupOf({ tag, id, classes }: Fingerprint): string {
  return id ? `${tag} id="${id}"` : classes ? `${tag} class="${classes}"` : tag;
}

function ordinal(position: number): string {
  return { [-1]: 'last', 1: 'first', 2: 'second', 3: 'third' }[position] ?? `#${position}`;
}

export function namesIn(target: Target | undefined): string[] {
  if (!target) return [];
  const { name, label, column, row, within } = target;
  return [name, label, column, ...(Array.isArray(row) ? row : []), ...namesIn(within)].flatMap((text) => text ?? []);
}
