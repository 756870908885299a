import { z } from 'zod';
import { itemsIn } from './items.ts';
import { LIMITS } from './limits.ts';
import { isMapping, type Place, placedList, placeOf, plainKey, setPlace } from './places.ts';
import { isSlipForExpect } from './quote-prose.ts';
import { stepSchema } from './schema.ts';
import { type Problem, quoted, refuse, suggest } from './suite-error.ts';
import { SYNONYMS } from './synonyms.ts';

const COMMA_LISTS = ['tags', 'needs', 'allowedOrigins'];
const SWITCHES = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);
/** These take a reason, and any reason keeps something from running. A denial must not pass for one. */
const REASON_KEYS = ['skip', 'waive', 'unsupported'];
const DENIAL =
  /^(n|no|not|nope|never|false|f|off|0|null|nil|none|undefined|n\/?a|~|-+|nein|non|nee|nej|nie|não|нет|falsch|faux|falso|(do not|don['’]t|not) skip(ped)?)[.!]?$/i;

type Schema = z.core.$ZodType;
interface Spot extends Place {
  key: string;
  depth: number;
  problems: Problem[];
}

/**
 * Makes data as people type it fit a schema: keys in any case, text for numbers and switches, one item for a list.
 * What can't fit is reported and left out, so that one pass finds every problem.
 */
export function fit<Type extends z.ZodType>(
  schema: Type,
  value: unknown,
  problems: Problem[],
): z.infer<Type> | undefined {
  return fitValue(schema, value, { key: 'suite', depth: 0, problems }) as z.infer<Type> | undefined;
}

function complain({ line, problems }: Spot, cause: string, fix: string): undefined {
  problems.push({ line, cause, fix });
}

function inside(spot: Spot, container: object, entry: PropertyKey, key = spot.key): Spot {
  return { ...spot, quoted: undefined, block: undefined, ...placeOf(container, entry), key, depth: spot.depth + 1 };
}

function isBlank(value: unknown): boolean {
  return value === null || value === undefined || (typeof value === 'string' && !value.trim());
}

function fitValue(schema: Schema, value: unknown, spot: Spot): unknown {
  if (spot.depth > LIMITS.nesting)
    refuse(`This is nested more than ${LIMITS.nesting} levels deep.`, 'Flatten it.', spot.line);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodLazy) return fitValue(schema.unwrap(), value, spot);
  if (value === null || value === undefined) return undefined;
  if (typeof value === 'string' && holdsLines(schema, value, spot))
    return fitValue(schema, linesOfBlock(value, spot, schema instanceof z.ZodArray), spot);
  if (schema instanceof z.ZodUnion) return fitUnion(schema, value, spot);
  if (isBlank(value)) return z.safeParse(schema, value).data;
  if (schema instanceof z.ZodArray) return fitList(schema, value, spot);
  if (schema instanceof z.ZodObject || schema instanceof z.ZodRecord) {
    if (isMapping(value))
      return schema instanceof z.ZodObject ? fitObject(schema, value, spot) : fitRecord(schema, value, spot);
    const keys = schema instanceof z.ZodObject ? ` Its keys are: ${Object.keys(schema.shape).join(', ')}.` : '';
    const found = Array.isArray(value) ? 'a list' : quoted(String(value));
    return complain(
      spot,
      `"${spot.key}" has ${found} where keys and values belong.`,
      `Write "key: value" lines.${keys}`,
    );
  }
  return fitScalar(schema, value, spot);
}

/** Text where a list of steps belongs, or a block of expectations. One item of a list may have several lines. */
function holdsLines(schema: Schema, text: string, { block, key }: Spot): boolean {
  if (schema instanceof z.ZodArray) return schema.element === stepSchema && (block || text.trim().includes('\n'));
  return schema instanceof z.ZodUnion && Boolean(block) && /^expect(ed)?$/.test(key);
}

function linesOfBlock(text: string, { line, block }: Spot, areSteps: boolean): unknown[] {
  const items = itemsIn(block ? text.replace(/^ *# .*/gm, '') : text);
  return placedList(
    items.map(({ text, offset, isResult }) => [
      isResult && areSteps ? { expect: text } : text,
      line && block ? line + 1 + offset : line,
    ]),
  );
}

function fitScalar(schema: Schema, value: unknown, spot: Spot): unknown {
  const text = schema instanceof z.ZodString ? asText(value) : typeof value === 'object' ? undefined : String(value);
  if (text === undefined) {
    return complain(spot, `"${spot.key}" needs one value, not a list or keys.`, 'Write it on one line, in quotes.');
  }
  const result = readScalar(schema, text);
  if (result !== undefined) return result;
  const cause = `"${spot.key}" can't be ${quoted(text)}.`;
  if (schema instanceof z.ZodBoolean) return complain(spot, cause, 'Write true or false.');
  if (schema instanceof z.ZodEnum) return complain(spot, cause, suggest(text, schema.options.map(String)));
  const isNumber = schema instanceof z.ZodNumber;
  if (isNumber && Number.isNaN(Number(text))) return complain(spot, cause, 'Write a plain number, with no unit.');
  return complain(spot, cause, `${z.safeParse(schema, isNumber ? Number(text) : text).error?.issues[0]?.message}.`);
}

function readScalar(schema: Schema, text: string): unknown {
  const word = text.trim().toLowerCase();
  const readings = [text, word, SWITCHES.get(word), word ? Number(word) : undefined];
  for (const reading of readings) {
    const result = z.safeParse(schema, reading);
    if (result.success) return result.data;
  }
  return undefined;
}

/** An unquoted `Total: 5` arrives as a mapping. */
function asText(value: unknown): string | undefined {
  if (typeof value !== 'object') return String(value);
  const [entry, ...more] = isMapping(value) ? Object.entries(value) : [];
  if (!entry || more.length > 0 || (typeof entry[1] === 'object' && entry[1] !== null)) return undefined;
  return `${entry[0]}: ${entry[1] ?? ''}`.trim();
}

function fitList(schema: z.ZodArray, value: unknown, spot: Spot): unknown[] {
  const single = typeof value === 'string' && COMMA_LISTS.includes(spot.key) ? value.split(',') : [value];
  const list: unknown[] = [];
  const add = (items: unknown[], outer: Spot) => {
    for (const [index, item] of items.entries()) {
      const itemSpot = inside(outer, items, index);
      // An alias of a list of steps arrives as a list in the list.
      if (Array.isArray(item) && itemSpot.depth < LIMITS.nesting) add(item, itemSpot);
      else {
        const fitted = fitValue(schema.element, item, itemSpot);
        if (fitted !== undefined) setPlace(list, list.push(fitted) - 1, { line: itemSpot.line });
      }
    }
  };
  add(Array.isArray(value) ? value : single, spot);
  return list;
}

function fitRecord(schema: z.ZodRecord, value: Record<string, unknown>, spot: Spot): unknown {
  const entries = Object.entries(value).map(([key, item]) => {
    const blank = schema.valueType instanceof z.ZodArray ? [] : '';
    return [key, fitValue(schema.valueType, item, inside(spot, value, key, key)) ?? blank] as const;
  });
  const record = Object.fromEntries(entries);
  for (const [key] of entries) setPlace(record, key, placeOf(value, key));
  return record;
}

function keyFor(written: string, schema: z.ZodObject): string | undefined {
  if (Object.hasOwn(schema.shape, written)) return written;
  const plain = plainKey(written);
  const keys = Object.keys(schema.shape);
  return keys.find((key) => plainKey(key) === plain) ?? keys.find((key) => SYNONYMS[key]?.includes(plain));
}

function fitObject(schema: z.ZodObject, value: Record<string, unknown>, spot: Spot): unknown {
  const fitted: Record<string, unknown> = {};
  const given = new Set<string>();
  const before = spot.problems.length;
  for (const [written, item] of Object.entries(value)) {
    const key = keyFor(written, schema);
    const itemSpot = inside(spot, value, written, key);
    if (item === undefined || written === '$schema') continue;
    if (!key && schema.def.catchall instanceof z.ZodUnknown) {
      // Another tool's file may have keys that we don't know. Its importer names those that hold something.
      if (!isBlank(item)) Object.defineProperty(fitted, written, { value: item, enumerable: true });
    } else if (!key) complain(itemSpot, `Unknown key ${quoted(written)}.`, suggest(written, Object.keys(schema.shape)));
    else if (given.has(key))
      complain(itemSpot, `The key "${key}" is given twice, here as ${quoted(written)}.`, 'Keep one.');
    else {
      given.add(key);
      const fit = REASON_KEYS.includes(key) ? fitReason : fitValue;
      const result = fit(schema.shape[key], item, itemSpot);
      if (result !== undefined) fitted[key] = result;
      setPlace(fitted, key, { line: itemSpot.line, quoted: itemSpot.quoted });
    }
  }
  const missing = Object.keys(schema.shape).filter(
    (key) =>
      !(key in fitted) && !(schema.shape[key] instanceof z.ZodOptional || schema.shape[key] instanceof z.ZodDefault),
  );
  if (missing.length === 0) return fitted;
  if (spot.problems.length > before) return undefined;
  return complain(spot, `This entry of "${spot.key}" has no "${missing.join('" or "')}".`, 'Add it, with a value.');
}

function fitReason(schema: Schema, value: unknown, spot: Spot): unknown {
  const text = typeof value === 'object' ? '' : String(value).trim();
  if (DENIAL.test(text)) return z.safeParse(schema, false).data;
  if (!/^\$?\{\{[^{}]*\}\}$|^\$\{\w+\}$/.test(text)) return fitValue(schema, value, spot);
  const cause = `"${spot.key}" takes no variable: ${quoted(text)} would count as a reason, whatever its value.`;
  return complain(spot, cause, 'Write the reason out, or choose tests with tags.');
}

function fitUnion(schema: z.ZodUnion, value: unknown, spot: Spot): unknown {
  const { options } = schema;
  const text = options.find((option) => option instanceof z.ZodString);
  const objects = options.filter((option) => option instanceof z.ZodObject);
  if (Array.isArray(value))
    return fitValue(options.find((option) => option instanceof z.ZodArray) ?? z.string(), value, spot);
  if (!isMapping(value)) {
    const others =
      text && typeof value === 'string' && spot.quoted !== false ? [] : options.filter((option) => option !== text);
    const reading = others.map((option) => readScalar(option, String(value))).find((each) => each !== undefined);
    return reading ?? fitValue(text ?? options.at(-1) ?? z.string(), value, spot);
  }
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const tag = schema.def.discriminator;
    const name = String(Object.entries(value).find(([key]) => plainKey(key) === tag)?.[1] ?? '');
    const names = (option: z.ZodObject): string[] => [...option.shape[tag].values];
    const chosen = objects.find((option) => names(option).includes(name.toLowerCase()));
    if (chosen) return fitObject(chosen, value, spot);
    return complain(spot, `Unknown ${tag} ${quoted(name)}.`, suggest(name, objects.flatMap(names)));
  }
  const keys = Object.keys(value);
  const known = (option: z.ZodObject) => keys.filter((key) => keyFor(key, option)).length;
  const best = objects.toReversed().toSorted((a, b) => known(b) - known(a))[0];
  const isSentence = text && (!best || (known(best) === 0 && asText(value) && !isSlipForExpect(keys[0])));
  return fitValue((isSentence ? text : best) ?? z.string(), value, spot);
}
