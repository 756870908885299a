import { type Item, saysNothing, withoutMarkup } from '../items.ts';

/** One value of a Test Data cell: `peter`, `Username: peter` or `2. peter`. */
interface Datum {
  written: string;
  value: string;
  name?: string;
  number?: number;
}

const PAIR = /^(\p{L}[\p{L}\p{N} _-]{0,40}?)\s*[:=](?!\/\/)\s*(.*)$/u;
const PLACEHOLDER = /(["']?)(?:\{\{([^{}]+)\}\}|\$?\{([^{}]+)\}|<{1,3}([^<>]+)>{1,3})\1/g;
const TYPING = /^(?:enter|type|input|insert|fill(?: in| out)?|provide|set)\s+(.+?)\.?$/i;
const CHOOSING = /^(?:select|choose|pick)\s+(.+?)\.?$/i;
const SEARCHING = /^search(?: for)?(?: (?:an?|the) \p{L}+(?: \p{L}+)?)?\.?$/iu;
const OPENING = /^(?:go to|navigate to|open|visit|browse to) (?:the )?[\p{L} -]+\.?$/iu;
const QUALITY = '(?:in)?valid|(?:in)?correct|wrong|(?:un)?registered|existing|random|any';
const LEADING = new RegExp(`^(?:(?:an?|the|your|${QUALITY})\\s+)+`, 'i');
const DESCRIPTION = new RegExp(`^(?:an? )?(?:${QUALITY}) \\p{L}`, 'iu');
const KIND = /\s+(?:(?:text|input) ?)?(?:field|box|input|drop-?down(?: list)?|list|menu)$/i;
const EMPTY = /^(?:[(<[]?(?:blank|empty)[)>\]]?|)$/i;

const plain = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const isAmong = (name: string, text: string): boolean => {
  const words = text.split(/[^\p{L}\p{N}]+/u).map(plain);
  return words.some((_, at) => [1, 2, 3, 4].some((count) => words.slice(at, at + count).join('') === plain(name)));
};

function dataIn(cell: string): Datum[] {
  const lines = withoutMarkup(cell).split('\n');
  return lines
    .map((line) => line.trim())
    .flatMap((line) => {
      const parts = line.split(/\s*[,;|]\s*(?=\p{L}[\p{L}\p{N} _-]{0,40}[:=])|\s+\/\s+(?=\p{L}[\p{L} ]{0,40}[:=])/u);
      return parts.every((part) => PAIR.test(part)) ? parts : [line];
    })
    .filter((line) => !saysNothing(line))
    .map((line) => {
      const [mark = '', number] = /^(?:step ?)?(\d{1,3})[.):]\s+/i.exec(line) ?? [];
      const written = line.slice(mark.length);
      const [, name, value = written] = PAIR.exec(written) ?? [];
      return { written, name, value: value.replace(/^["“](.*)["”]$/, '$1'), number: Number(number) || undefined };
    });
}

/**
 * Gives the steps the values of a Test Data cell. Where it is plain which value a step wants, the step is written out
 * with it. Any other value goes under its step for a model to read, so that no value is dropped or guessed.
 */
export function withTestData(cell: string, actions: Item[], results: Item[]): { actions: Item[]; results: Item[] } {
  const data = dataIn(cell);
  const left = new Set(data);
  const isLone = data.length === 1 && !data[0]?.name;
  const filledIn = (item: Item): Item => ({
    ...item,
    text: item.text.replace(PLACEHOLDER, (whole, _, variable, ...names: (string | undefined)[]) => {
      const name = plain(variable ?? names[0] ?? names[1] ?? '');
      const datum = data.find((each) => (each.name ? plain(each.name) === name : isLone && !variable));
      const value = datum && inQuotes(datum.value);
      if (value) left.delete(datum);
      return value ?? whole;
    }),
  });
  const steps = actions.map(filledIn);
  const checks = results.map(filledIn);

  const own = new Map<Item, Datum[]>();
  const wanting = steps.filter(({ text, isResult }) => !isResult && (fieldsOf(text) ?? SEARCHING.test(text)));
  const loose = [...left].filter(({ name, number }) => !name && !number);
  for (const datum of left) {
    const { name, number, value } = datum;
    const naming = wanting.filter(({ text }) => name && isAmong(name, text));
    const exact = naming.filter(({ text }) => fieldsOf(text)?.some((field) => plain(field) === plain(name ?? '')));
    const namesakes = data.filter((each) => each.name === name);
    const candidates = exact.length > 0 ? exact : naming;
    const takers =
      found(steps.filter((step) => number && step.number === number)) ??
      found(namesakes.length > 1 ? [candidates[namesakes.indexOf(datum)]] : candidates) ??
      found([steps.find(({ text }) => says(text, value))]) ??
      found([steps.find(({ text }) => isAddress(value) && OPENING.test(text))]) ??
      found([wanting.length === loose.length ? wanting[loose.indexOf(datum)] : undefined]) ??
      found(wanting.filter((step) => !own.has(step))) ??
      found([
        steps.find(({ text, isResult }) => !isResult && !/^(go to|navigate|open|visit)\b/i.test(text)) ?? steps[0],
      ]) ??
      checks.slice(0, 1);
    // A value that several steps might want is left to a model at each.
    const isSure = takers.length === 1 || takers.every((step) => naming.includes(step));
    for (const step of takers) own.set(step, [...(own.get(step) ?? []), isSure ? datum : { ...datum, name: '?' }]);
  }
  const written = (item: Item) => writeOut(item.text, own.get(item) ?? []).map((text) => ({ ...item, text }));
  return { actions: steps.flatMap(written), results: checks.flatMap(written) };
}

function found(items: (Item | undefined)[]): Item[] | undefined {
  const present = items.filter((item) => item !== undefined);
  return present.length > 0 ? present : undefined;
}

const isAddress = (value: string): boolean => /^(https?:\/\/|\/)\S*$/.test(value);

/** The step spells the value out already. */
function says(step: string, value: string): boolean {
  if (!value || fieldsOf(step)?.some((field) => isAmong(value, field))) return false;
  return [`"${value}"`, `'${value}'`, `“${value}”`, ` ${value} `].some((form) => `${step} `.includes(form));
}

function inQuotes(value: string): string | undefined {
  const mark = ['"', "'"].find((each) => !value.includes(each));
  return mark && mark + value + mark;
}

/** The fields that a step names, if it gives them no value: "Enter a valid email", "Type it into the Name field". */
function fieldsOf(step: string): string[] | undefined {
  const rest = (TYPING.exec(step) ?? CHOOSING.exec(step))?.[1];
  if (!rest || rest.length > 200) return undefined;
  const [, what = '', where] = /^(?:(.*?)\s+)??(?:in|into|from)\s+(.+)$/i.exec(rest) ?? [];
  if (/["'“\d@{]/.test(what)) return undefined;
  const fields = (where ?? rest).split(/\s*(?:,\s*and\b|,|\band\b|&)\s*/i).map((part) => {
    const name = part
      .replace(LEADING, '')
      .replace(KIND, '')
      .replace(/^(?:field|box)\s+(?=["'“])/i, '');
    const isNamed = where !== undefined || KIND.test(part);
    const inside = isNamed ? /^["'“]([^"'“”]+)["'”]$/.exec(name)?.[1] : undefined;
    const isPlain = /^\p{L}[\p{L}-]*( [\p{L}\p{N}-]+){0,2}$/u.test(name);
    const isSentence =
      /\b(click|press|submit|then|to|with|as|for|on|of|details|credentials|data|values?|form|fields)\b/i.test(name);
    return inside ?? (isPlain && !isSentence ? name : '');
  });
  return fields.every(Boolean) ? fields : undefined;
}

function writeOut(step: string, all: Datum[]): string[] {
  const data = all.filter(({ value }) => !says(step, value));
  const [first] = data;
  if (!first) return [step];
  const isLone = data.length === 1 && first.name !== '?';
  if (isLone && isAddress(first.value) && OPENING.test(step)) return [`Go to ${first.value}`];
  if (isLone && SEARCHING.test(step) && !DESCRIPTION.test(first.value) && inQuotes(first.value))
    return [`Search for ${inQuotes(first.value)}`];

  const fields = fieldsOf(step) ?? [];
  const lines = fields.map((field) => {
    const datum = data.find(({ name }) =>
      name ? plain(name) && (isAmong(name, field) || (fields.length === 1 && isAmong(name, step))) : isLone,
    );
    if (!datum || DESCRIPTION.test(datum.value)) return undefined;
    const value = inQuotes(datum.value);
    if (CHOOSING.test(step)) return value && `Select ${value} from the "${field}" dropdown`;
    return EMPTY.test(datum.value) ? `Clear the "${field}" field` : value && `Type ${value} into the "${field}" field`;
  });
  const literal = lines.filter((line) => line !== undefined);
  if (literal.length === fields.length && fields.length === data.length) return literal;
  return [`${step}\nUse this test data:\n"""\n${data.map(({ written }) => written).join('\n')}\n"""`];
}
