import { claimOf } from '../checks/evaluate.ts';
import { expectedValues } from '../checks/relation.ts';
import type { Read } from '../program/action.ts';
import type { ComputedCheck, PinnedCheck } from '../program/check.ts';
import { expressionsIn } from '../program/expression.ts';
import type { Target } from '../program/target.ts';
import { block, call, type Names, NotExportable, object, quote, slotOf } from './code.ts';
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
  if (read === 'count') return call('countOf', locator(), target?.role === 'row' && 'true');
  if (read === 'attribute') return `${locator()}.getAttribute(${names.text(name)})`;
  if (read !== 'text' && read !== 'value') throw new NotExportable(`A reading of ${read} has no Playwright form.`);
  return target?.label !== undefined && !isFieldTarget(target) && target.nth === undefined
    ? call('valueBeside', scopeOf(target, names), names.text(target.label))
    : call('read', locator());
}

function patternOf({ is, not, matchCase, chosen }: ComputedCheck, value: string): string {
  if (is === 'empty') return '/^[\\s–—-]*$/';
  // It may be one of several choices.
  if (chosen && not) return call('words', value);
  if (is === 'matches') return call('matching', value, matchCase && 'true');
  if (is === 'equals' && not) return call('sameAs', value, matchCase && 'true');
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
  const guard = [
    ...emptyCaptureGuards(check, names),
    ...(claimOf(check).rulesOut && !['url', 'title', 'dialog', 'variable'].includes(read)
      ? ['await expectReady(page);']
      : []),
    ...(scope === 'page' ? [] : [`await expect(${scope}.first()).toBeVisible();`]),
    ...(deniesDialog(check) ? ['expect(lastDialog(page)).toBeUndefined();'] : []),
  ];
  if (target && ['only', 'in-order', 'ascending', 'descending'].includes(is))
    return [...guard, ...writeList(check, locatorOf(target, names), values)];
  if (target && read === 'state') return [...guard, ...writeState(check, target, names)];
  return [...guard, ...(values.length ? values : ["''"]).flatMap((value) => writeComparison(check, value, names))];
}

/** "No dialog is shown" rules out the browser's own too. */
export const deniesDialog = ({ target, value, not, now }: ComputedCheck): boolean =>
  target?.role === 'dialog' && target.name === undefined && value === 'visible' && Boolean(not) && !now;

/** Only a comparison of whole values can do with an empty capture. */
function emptyCaptureGuards(check: ComputedCheck, names: Names): string[] {
  const parts = expectedValues(check).filter((value) => check.is !== 'equals' || !/^\{\{[^{}]*\}\}$/.test(value));
  const used = new Set(expressionsIn(names.fill(parts.join(' '))));
  return [...used].filter((name) => names.captured.has(name)).map((name) => `filled(${slotOf(name)});`);
}

function scopeFor(target: Target, names: Names): string {
  const endsThere = [target.name, target.label].every((part) => part === undefined) && (target.role ?? 'row') === 'row';
  return scopeOf(endsThere ? { within: target.within } : target, names);
}

function writeState(check: ComputedCheck, target: Target, names: Names): string[] {
  const { value, not, every } = check;
  const options = object({ timeout: timeoutOf(check) });
  if (value === 'visible' && not)
    return [`await ${call('expectNone', 'page', `(page) => ${locatorOf(target, names, true)}`, options)};`];
  const locator = locatorOf(target, names);
  if (value === 'visible')
    return [
      `${call('await expect.poll', `() => readAll(${locator}.filter({ visible: true }))`, options)}.not.toEqual([]);`,
    ];
  const [matcher, ...args] = STATES[String(value)] ?? [];
  // These two have other forms than an attribute, so the lack of the attribute shows nothing.
  if (!matcher || (not && (value === 'selected' || value === 'required')))
    throw new NotExportable(`A check for ${not ? 'not ' : ''}"${value}" has no Playwright form.`);
  const isUsable = value === (not ? 'disabled' : 'enabled');
  const assert = (subject: string): string[] => [
    // A box that is partly ticked is not unticked, and nor is a panel closed for lack of a mark.
    value === 'expanded' && not
      ? `await expect(${subject}).${call(matcher, "'aria-expanded'", "'false'", options)};`
      : `await expect(${subject})${not ? '.not' : ''}.${call(matcher, ...args, options)};`,
    ...(value === 'checked' && not ? [`await expect(${subject}).not.toHaveAttribute('aria-checked', 'mixed');`] : []),
    ...(isUsable ? [`await expect(switchedOff(${subject})).${call('toHaveCount', '0', options)};`] : []),
  ];
  if (!every) return assert(locator);
  return [
    `await expect(${locator}.first()).toBeVisible();`,
    ...block(`for (const each of await ${locator}.all()) {`, assert('each'), '}'),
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
  if (read === 'attribute' || not) throw new NotExportable('This check of a list has no Playwright form.');
  const wanted = `const wanted = [${values.join(', ')}];`;
  const statements: Record<string, string[]> = {
    only: [
      wanted,
      'const entries = wanted.map((value) => entriesOf(texts, value));',
      'expect(entries).not.toContainEqual([]);',
      'expect(texts.filter((each) => !entries.flat().includes(each))).toEqual([]);',
    ],
    'in-order': [
      wanted,
      'const places = wanted.map((value) => placeOf(texts, value));',
      'expect(places).not.toContain(-1);',
      'expect(places).toEqual([...places].sort((a, b) => a - b));',
    ],
  };
  return onTexts(check, locator, statements[is] ?? [`expect(texts).toEqual(sorted(texts, ${quote(is)}));`]);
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
    const how = object({ matchCase, now: (not && (check.now || Boolean(timeout))) || undefined, timeout });
    return [`await ${call(not ? 'expectNoText' : 'expectText', 'page', value, how)};`];
  }
  const poll = (reading: string): string => call('await expect.poll', reading, options);
  if (read === 'count' && target && is === 'equals') {
    const count = /^'\d+'$/.test(value) ? String(Number(value.slice(1, -1))) : call('amount', value);
    if (count === '0' && !not) return assert(locatorOf(target, names, true), 'toHaveCount', count, options);
    return [`${poll(`() => ${readingOf(check, names)}`)}${negation}.toMatch(exactly(String(${count})));`];
  }
  if (
    target &&
    (every || (!isOne && read !== 'count' && (not || target.column !== undefined) && !(is === 'contains' && !not)))
  ) {
    if (!isText) throw new NotExportable(`A check of every ${read} has no Playwright form.`);
    const each = size
      ? `expect(amount(each, ${value})).${size}(amount(${value}))`
      : `expect(each)${negation}.toMatch(${pattern})`;
    return onTexts(
      check,
      locatorOf(target, names),
      [`for (const each of texts) ${each};`],
      not && target.role === 'message',
    );
  }
  if (size)
    return [`${poll(`async () => amount(await ${readingOf(check, names)}, ${value})`)}.${size}(amount(${value}));`];
  if (target && check.name === 'href' && is === 'equals' && /^'\/[^?#]*'$/.test(value))
    return [`${poll(`() => destinationOf(${locatorOf(target, names)})`)}${negation}.toBe(${value});`];
  if (read === 'title') return assert('page', 'toHaveTitle', pattern, options);
  if (read === 'url')
    return assert(
      'page',
      'toHaveURL',
      is === 'matches' || is === 'empty' ? pattern : call('address', quote(is), value, not && 'true'),
      options,
    );

  if (target && isText && target.label === undefined && !isFieldTarget(target)) {
    const locator = locatorOf(target, names);
    // "The heading is" and "a message says" speak of any one of them.
    const meansAny = !isOne && (is === 'contains' || target.role === 'heading' || target.role === 'message');
    const reading = target.row !== undefined && !not && read === 'text' ? 'statedIn' : 'readAll';
    const texts = poll(`() => ${reading}(${locator})`);
    if (meansAny) return [`${texts}.toContainEqual(expect.stringMatching(${pattern}));`];
    if (read === 'text') return [`${texts}.toEqual([expect${negation}.stringMatching(${pattern})]);`];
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
  return text.split('\n').map((line) => `await expectText(page, ${names.text(line)});`);
}
