import { isListComparator } from '../../page/lists.ts';
import { expectedValues } from '../../page/observation.ts';
import type { Read } from '../../program/action.ts';
import type { ComputedCheck, PinnedCheck } from '../../program/check.ts';
import type { Target } from '../../program/target.ts';
import { block, call, type Names, NotExportable, object, quote } from './code.ts';
import { isFieldTarget, locatorOf, scopeOf } from './write-target.ts';

const LONG_WAIT_MS = 30_000;
const PATTERNS: Record<string, string> = {
  equals: 'exactly',
  'starts-with': 'startingWith',
  'ends-with': 'endingWith',
};
/** Each with its opposite: what is no number must fail both, so `.not` won't do. */
const SIZES: Record<string, [string, string]> = {
  greater: ['toBeGreaterThan', 'toBeLessThanOrEqual'],
  'at-least': ['toBeGreaterThanOrEqual', 'toBeLessThan'],
  less: ['toBeLessThan', 'toBeGreaterThanOrEqual'],
  'at-most': ['toBeLessThanOrEqual', 'toBeGreaterThan'],
};
const STATES: Record<string, [matcher: string, ...args: string[]]> = {
  enabled: ['toBeEnabled'],
  disabled: ['toBeDisabled'],
  checked: ['toBeChecked'],
  focused: ['toBeFocused'],
  editable: ['toBeEditable'],
  selected: ['toHaveAttribute', "'aria-selected'", "'true'"],
  expanded: ['toHaveAttribute', "'aria-expanded'", "'true'"],
  required: ['toHaveJSProperty', "'required'", 'true'],
  masked: ['toHaveAttribute', "'type'", "'password'"],
};

const timeoutOf = ({ wait }: ComputedCheck): number | undefined =>
  typeof wait === 'number' ? wait * 1000 : wait ? LONG_WAIT_MS : undefined;

/** Code that gives one reading as text, or a promise of it. */
export function readingOf(
  { read, target, name = '' }: { read: Read; target?: Target; name?: string },
  names: Names,
): string {
  const locator = (): string => locatorOf(target ?? {}, names);
  if (read === 'url' || read === 'title') return `page.${read}()`;
  if (read === 'dialog') return 'lastDialog(page)';
  if (read === 'variable') return names.text(`{{${name}}}`);
  if (read === 'count') return `${locator()}.count().then(String)`;
  if (read === 'attribute') return `${locator()}.getAttribute(${names.text(name)})`;
  if (read !== 'text' && read !== 'value') throw new NotExportable(`A reading of ${read} has no Playwright form.`);
  return target?.label !== undefined && !isFieldTarget(target) && target.nth === undefined
    ? call('valueBeside', scopeOf(target, names), names.text(target.label))
    : call('read', locator());
}

function patternOf({ is, not, matchCase, chosen }: ComputedCheck, value: string): string {
  if (is === 'empty') return '/^\\s*$/';
  // It may be one of several choices.
  if (chosen && not) return call('words', value);
  if (is === 'matches') return call('new RegExp', value, !matchCase && "'i'");
  return call(PATTERNS[is] ?? (not ? 'loosely' : 'words'), value, matchCase && 'true');
}

export function writeCheck(check: ComputedCheck, names: Names): string[] {
  const { read, is, not, target } = check;
  if (not && check.tentative)
    throw new NotExportable(
      'Its words may be a description, not text. Put the text in quotes, or run the suite first.',
    );
  const values = expectedValues(check).map(names.text);
  // Nothing is missing from a place that is not there.
  const scope = target && (read === 'count' || (not && read === 'state')) ? scopeFor(target, names) : 'page';
  const guard = scope === 'page' ? [] : [`await expect(${scope}.first()).toBeVisible();`];
  if (target && isListComparator(is)) return writeList(check, locatorOf(target, names), values);
  if (target && read === 'state') return [...guard, ...writeState(check, target, names)];
  return [...guard, ...(values.length ? values : ["''"]).flatMap((value) => writeComparison(check, value, names))];
}

function scopeFor(target: Target, names: Names): string {
  const endsThere = [target.name, target.label].every((part) => part === undefined) && (target.role ?? 'row') === 'row';
  return scopeOf(endsThere ? { within: target.within } : target, names);
}

function writeState(check: ComputedCheck, target: Target, names: Names): string[] {
  const { value, not, every } = check;
  const options = object({ timeout: timeoutOf(check) });
  if (value === 'visible' && not)
    return [`await expect(${locatorOf(target, names, true)}).${call('toHaveCount', '0', options)};`];
  const locator = locatorOf(target, names);
  if (value === 'visible') return [`await expect(${locator}.first()).${call('toBeVisible', options)};`];
  const [matcher, ...args] = STATES[String(value)] ?? [];
  // These two have other forms than an attribute, so the lack of the attribute shows nothing.
  if (!matcher || (not && (value === 'selected' || value === 'required')))
    throw new NotExportable(`A check for ${not ? 'not ' : ''}"${value}" has no Playwright form.`);
  const assert = (subject: string): string =>
    `await expect(${subject})${not ? '.not' : ''}.${call(matcher, ...args, options)};`;
  if (!every) return [assert(locator)];
  return [
    `await expect(${locator}.first()).toBeVisible();`,
    `for (const each of await ${locator}.all()) ${assert('each')}`,
  ];
}

/** Tries the statements again until they hold for the texts of all matches, of which there must be one. */
function onTexts(check: ComputedCheck, locator: string, statements: string[], mayBeNone = false): string[] {
  const some = mayBeNone ? [] : ['expect(texts).not.toHaveLength(0);'];
  const body = [`const texts = await readAll(${locator});`, ...some, ...statements];
  return block('await expect(async () => {', body, `}).toPass(${object({ timeout: timeoutOf(check) })});`);
}

function writeList(check: ComputedCheck, locator: string, values: string[]): string[] {
  const { is, not, read } = check;
  if (read === 'attribute' || (not && (is === 'only' || is === 'in-order')))
    throw new NotExportable('This check of a list has no Playwright form.');
  const wanted = `const wanted = [${values.map((value) => call('words', value)).join(', ')}];`;
  const statements: Record<string, string[]> = {
    only: [
      wanted,
      'expect(texts.filter((each) => !wanted.some((value) => value.test(each)))).toEqual([]);',
      'expect(wanted.filter((value) => !texts.some((each) => value.test(each)))).toEqual([]);',
    ],
    'in-order': [
      wanted,
      "const places = wanted.map((value) => texts.join('\\n').search(value));",
      'expect(places).not.toContain(-1);',
      'expect(places).toEqual([...places].sort((a, b) => a - b));',
    ],
  };
  return onTexts(
    check,
    locator,
    statements[is] ?? [`expect(texts)${not ? '.not' : ''}.toEqual(sorted(texts, ${quote(is)}));`],
  );
}

function writeComparison(check: ComputedCheck, value: string, names: Names): string[] {
  const { read, is, not, target, matchCase, every } = check;
  const timeout = timeoutOf(check);
  const options = object({ timeout });
  const negation = not ? '.not' : '';
  const size = SIZES[is]?.[not ? 1 : 0];
  const pattern = patternOf(check, value);
  const assert = (subject: string, ...matcher: Parameters<typeof call>): string[] => [
    `await expect(${subject})${negation}.${call(...matcher)};`,
  ];
  const isText = read === 'text' || read === 'value';
  const isOne = target && [target.name, target.label, target.row, target.nth].some((part) => part !== undefined);

  if (!target && read === 'text' && is === 'contains') {
    if (!not)
      return [`await expect(${call('text', 'page', matchCase ? pattern : value)}).${call('toBeVisible', options)};`];
    if (!timeout) return [`await ${call('expectNoText', 'page', value, matchCase && 'true')};`];
    return [`await expect(${call('text', 'page', pattern)}).${call('toBeHidden', options)};`];
  }
  if (read === 'count' && target && is === 'equals') {
    const count = /^'\d+'$/.test(value) ? String(Number(value.slice(1, -1))) : call('amount', value);
    return assert(locatorOf(target, names, count === '0' && !not), 'toHaveCount', count, options);
  }
  if (
    target &&
    (every || (!isOne && read !== 'count' && (not || target.column !== undefined) && !(is === 'contains' && !not)))
  ) {
    if (!isText) throw new NotExportable(`A check of every ${read} has no Playwright form.`);
    const each = size
      ? `expect(amount(each)).${size}(amount(${value}))`
      : `expect(each)${negation}.toMatch(${pattern})`;
    return onTexts(
      check,
      locatorOf(target, names),
      [`for (const each of texts) ${each};`],
      not && target.role === 'message',
    );
  }
  const poll = (reading: string): string => call('await expect.poll', reading, options);
  if (size) return [`${poll(`async () => amount(await ${readingOf(check, names)})`)}.${size}(amount(${value}));`];
  if (read === 'title') return assert('page', 'toHaveTitle', pattern, options);
  if (read === 'url')
    return assert(
      'page',
      'toHaveURL',
      is === 'matches' || is === 'empty' ? pattern : call('address', quote(is), value),
      options,
    );

  if (target && isText && target.label === undefined && !isFieldTarget(target)) {
    const locator = locatorOf(target, names);
    // "The heading is" and "a message says" speak of any one of them.
    const meansAny = !isOne && (is === 'contains' || target.role === 'heading' || target.role === 'message');
    if (meansAny && target.role === 'heading' && target.column === undefined)
      return assert(
        `${scopeOf(target, names)}.getByRole('heading', { name: ${pattern} }).first()`,
        'toBeVisible',
        options,
      );
    if (meansAny) return [`${poll(`() => readAll(${locator})`)}.toContainEqual(expect.stringMatching(${pattern}));`];
    if (read === 'text') return assert(locator, 'toHaveText', pattern, object({ useInnerText: true, timeout }));
  }
  const isTyped = target && isText && isFieldTarget(target) && is === 'equals' && !not && target.seen?.tag !== 'select';
  // What was typed is compared in its own letter case.
  const wanted = isTyped ? patternOf({ ...check, matchCase: matchCase ?? target.seen !== undefined }, value) : pattern;
  if (isTyped && ['input', 'textarea'].includes(target.seen?.tag ?? ''))
    return assert(locatorOf(target, names), 'toHaveValue', wanted, options);
  return [`${poll(`() => ${readingOf(check, names)}`)}${negation}.toMatch(${wanted});`];
}

/** The text that a model approved. Any other fails, where plainproof would ask again. */
export function writePin({ target, text, holds }: PinnedCheck, names: Names): string[] {
  if (!holds || !text) throw new NotExportable('Its recording holds no text that a model approved.');
  if (target)
    return [
      `await expect.poll(async () => (await readAll(${locatorOf(target, names)})).join(' ')).toMatch(exactly(${names.text(text)}));`,
    ];
  return text.split('\n').map((line) => `await expect(text(page, ${names.text(line)})).toBeVisible();`);
}
