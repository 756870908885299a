import { z } from 'zod';
import { targetSchema } from './target.ts';

/** Skipped when its target is not there, as with a cookie banner. */
const optional = z.boolean().optional();
const target = targetSchema;
/** Fractions of the target's width and height, from its top left corner. */
const position = z.strictObject({ x: z.number().min(0).max(1), y: z.number().min(0).max(1) });

export const readSchema = z.enum([
  /** Shown text. With no target, the page's. Of a form field, its value. */
  'text',
  /** A form field's value or chosen option. */
  'value',
  /** How many elements the target matches. */
  'count',
  /** One of STATES. */
  'state',
  'url',
  'title',
  /** Text colour, and the background behind it: compared with a CSS colour name or a hex value. */
  'colour',
  'background',
  /** The attribute given in `name`, such as href, placeholder, type or maxlength. */
  'attribute',
  /** The message of the last alert, confirm or prompt. */
  'dialog',
  /** The variable or capture given in `name`. */
  'variable',
]);
export type Read = z.infer<typeof readSchema>;

const swipeDirectionSchema = z.enum(['left', 'right', 'up', 'down']);
export type SwipeDirection = z.infer<typeof swipeDirectionSchema>;

export const actionSchemas = [
  /** A path resolves against the suite's url. */
  z.strictObject({ op: z.literal('goto'), url: z.string() }),
  z.strictObject({ op: z.literal(['back', 'forward', 'reload']) }),
  z.strictObject({
    op: z.literal('click'),
    target,
    how: z.enum(['double', 'right']).optional(),
    at: position.optional(),
    optional,
  }),
  /** Opens each entry of a menu in turn, by hovering or clicking, and clicks the last. */
  z.strictObject({ op: z.literal('menu'), path: z.array(z.string()).min(2) }),
  z.strictObject({ op: z.literal('hover'), target, optional }),
  /** Replaces the field's content; "" clears it. Also sets sliders and dates. No target means the focused field. */
  z.strictObject({
    op: z.literal('fill'),
    target: target.optional(),
    value: z.string(),
    /** Keeps the content, and types after it. */
    append: z.boolean().optional(),
    optional,
  }),
  z.strictObject({ op: z.literal(['tick', 'untick']), target, optional }),
  /** Native and custom dropdowns, autocompletes and radio groups. No target means the one that offers the value. */
  z.strictObject({ op: z.literal('select'), target: target.optional(), value: z.string(), optional }),
  /** A Playwright key name or chord, such as Enter, F3 or Control+A. */
  z.strictObject({ op: z.literal('press'), key: z.string(), target: target.optional(), optional }),
  /** With a target, scrolls until it is there, through virtual lists and infinite scroll too. */
  z.strictObject({
    op: z.literal('scroll'),
    target: target.optional(),
    to: z.enum(['top', 'bottom', 'up', 'down']).optional(),
  }),
  z.strictObject({ op: z.literal('drag'), target, onto: target }),
  /** Files are named relative to the suite. No target means the page's only file input. */
  z.strictObject({ op: z.literal('upload'), target: target.optional(), files: z.array(z.string()).min(1) }),
  /** Answers an alert, confirm or prompt. With `asks`, an alert will not do. */
  z.strictObject({
    op: z.literal('dialog'),
    accept: z.boolean(),
    value: z.string().optional(),
    asks: z.boolean().optional(),
    optional,
  }),
  /** A browser tab by position (-1 is the newest) or by text in its title or URL. A tab the app opens is followed. */
  z.strictObject({ op: z.literal('switch-tab'), tab: z.union([z.number().int(), z.string()]) }),
  z.strictObject({ op: z.literal('close-tab') }),
  z.strictObject({ op: z.literal('long-press'), target }),
  /** The way that the finger moves. No target means across the screen. */
  z.strictObject({ op: z.literal('swipe'), direction: swipeDirectionSchema, target: target.optional() }),
  /** A restart ends a native app and starts it again, with its data. */
  z.strictObject({ op: z.literal(['hide-keyboard', 'restart']) }),
  z.strictObject({ op: z.literal('viewport'), width: z.number().int().min(1), height: z.number().int().min(1) }),
  z.strictObject({ op: z.literal('wait'), seconds: z.number().min(0).max(3600) }),
  /** Captures a reading as the variable `as`. `pattern` keeps its first group, or else its whole match. */
  z.strictObject({
    op: z.literal('remember'),
    as: z.string(),
    read: readSchema,
    target: target.optional(),
    name: z.string().optional(),
    pattern: z.string().optional(),
  }),
] as const;

export type Action = z.infer<(typeof actionSchemas)[number]>;
