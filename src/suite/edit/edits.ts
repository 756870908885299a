// Each edit rewrites only the lines that it must, so the comments and layout of the rest stay as they are.

import { Document, isCollection, isMap, isScalar, isSeq, stringify } from 'yaml';
import { itemsIn } from '../items.ts';
import { type Entry, indentOf, isComment, isEmpty, isNameFor, type Path, SuiteText } from './suite-text.ts';

/** Where a new key goes among its neighbours. */
const KEY_ORDER =
  'id title name description url tags needs skip start variables flows login setup teardown preconditions steps expected tests modules'.split(
    ' ',
  );
const WRITING = { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true, flowCollectionPadding: false } as const;

const indented = (lines: string[], by: number): string[] => lines.map((line) => line && ' '.repeat(by) + line);
const linesOf = (value: unknown): string[] => stringify(value, WRITING).trimEnd().split('\n');

function splice(suite: SuiteText, start: number, end: number, lines: string[]): SuiteText {
  return new SuiteText(suite.lines.toSpliced(start, end - start, ...lines).join('\n'));
}

function entryAt(suite: SuiteText, path: Path): Entry {
  const entry = suite.at(path);
  if (!entry) throw new Error(`The suite has nothing at ${path.join('.')}.`);
  return entry;
}

/** The lines of a value: what stands before it on its first, and the comments beside and among them. */
function around(suite: SuiteText, entry: Entry) {
  const { node } = entry;
  const { line, column } = suite.placeOf(node?.range?.[0]);
  const last = suite.placeOf(node?.range?.[1]);
  const written = suite.lines[line] ?? '';
  const isAsRead = written === suite.quotedLines[line];
  const head = written.slice(0, column);
  if (isAsRead && last.line === line) return { line, end: line + 1, head, tail: written.slice(last.column), below: [] };
  const end = Math.max(suite.endOf(entry), line + 1);
  const rest = written.slice(column);
  const value = isScalar(node) ? String(node.value) : '';
  const tail = rest.startsWith(value) && value ? rest.slice(value.length) : (/\s+#\s.*$/.exec(rest)?.[0] ?? '');
  return { line, end, head, tail, below: suite.lines.slice(line + 1, end).filter(isComment) };
}

/** Writes each [ ] or { } on the way to a path as a block, in which an entry has lines of its own. */
function asBlocks(given: SuiteText, path: Path): SuiteText {
  let suite = given;
  for (let depth = 0; depth <= path.length; depth++) {
    const entry = suite.at(path.slice(0, depth));
    if (!entry || !isCollection(entry.node) || !entry.node.flow) continue;
    const { line, column } = suite.placeOf(entry.node.range?.[0]);
    const last = suite.placeOf(entry.node.range?.[1]);
    const bare = { flow: false, anchor: undefined, comment: undefined, commentBefore: undefined, spaceBefore: false };
    const document = new Document(Object.assign(entry.node.clone(), bare), { schema: 'failsafe' });
    const written = document.toString({ ...WRITING, verifyAliasOrder: false });
    const body = entry.node.items.length ? written.trimEnd().split('\n') : [];
    const opening = suite.lines[line]?.slice(0, column).trimEnd() + (suite.lines[last.line]?.slice(last.column) ?? '');
    const block = indented(body, entry.column + 2);
    const isBareDash = opening.trim() === '-' && body.length > 0 && !isComment(body[0]);
    const lines = isBareDash ? [`${opening} ${body[0]}`, ...block.slice(1)] : [...(opening ? [opening] : []), ...block];
    suite = splice(suite, line, last.line + 1, lines);
  }
  return suite;
}

/** Adds the keys of a path that are not written yet, with no value. */
function withKey(given: SuiteText, path: Path): SuiteText {
  const key = path.at(-1);
  if (given.at(path) || typeof key !== 'string') return given;
  const suite = asBlocks(withKey(given, path.slice(0, -1)), path.slice(0, -1));
  const parent = entryAt(suite, path.slice(0, -1));
  const siblings = suite.entriesIn(parent);
  const rank = (written = ''): number => KEY_ORDER.findIndex((each) => isNameFor(each, written));
  // The first key of a list's item shares its line with the dash, so it stays first.
  const first = path.length > 1 ? 1 : 0;
  const isOurs = !['variables', 'flows'].includes(String(path.at(-2)));
  const next = isOurs ? siblings.slice(first).find((each) => rank(each.key) > KEY_ORDER.indexOf(key)) : undefined;
  const before = next ? siblings[siblings.indexOf(next) - 1] : siblings.at(-1);
  const at = before ? suite.endOf(before) : (next?.line ?? suite.endOf(parent));
  return splice(suite, at, at, indented([`${linesOf(key)[0]}:`], siblings[0]?.column ?? parent.column + 2));
}

/** A file that is only a list of tests gets the key under which it can have neighbours. */
export function withTestsKey(given: SuiteText): SuiteText {
  if (!isSeq(given.at([])?.node)) return given;
  const suite = asBlocks(given, []);
  const first = suite.at([0]);
  const at = first?.line ?? 0;
  return splice(suite, at, at, ['tests:']);
}

export function setText(given: SuiteText, path: Path, value: string | true): SuiteText {
  let suite = withKey(given, path);
  const { node, isInline } = entryAt(suite, path);
  const isSplit = suite.placeOf(node?.range?.[0]).line !== suite.placeOf(node?.range?.[1]).line;
  if (isInline && (isEmpty(node) || isSplit)) suite = asBlocks(suite, path.slice(0, -1));
  const entry = entryAt(suite, path);
  const needsQuotes = value !== true && (value.includes('\n') || (entry.isInline && /[,[\]{}]/.test(value)));
  const written = needsQuotes ? JSON.stringify(value) : linesOf(value).join(' ');
  const { line, end, head, tail, below } = around(suite, entry);
  const gap = (side: string): string => (side && isEmpty(entry.node) ? ' ' : '');
  const text = `${isEmpty(entry.node) ? head.trimEnd() : head}${gap(head)}${written}${gap(tail)}${tail}`;
  return splice(suite, line, end, [text, ...below]);
}

/** Writes a list with a dash before each item, whether it was one value, a block of text, or not there. */
export function asList(given: SuiteText, path: Path): SuiteText {
  const suite = asBlocks(withKey(given, path), path);
  const entry = entryAt(suite, path);
  const { node, column } = entry;
  if (isSeq(node) || isEmpty(node)) return suite;
  if (isMap(node)) {
    const [first = '', ...rest] = suite.lines.slice(suite.placeOf(node.range?.[0]).line, suite.endOf(entry));
    const start = suite.endOf(entry) - rest.length - 1;
    return splice(suite, start, suite.endOf(entry), [first.replace(/^ */, '$&- '), ...indented(rest, 2)]);
  }
  const { line, end, head, tail, below } = around(suite, entry);
  const value = isScalar(node) ? String(node.value) : '';
  const items = (): unknown[] =>
    itemsIn(value.replace(/^ *# .*/gm, '')).map(({ text, isResult }) =>
      isResult && path.at(-1) !== 'expected' ? { expect: text } : text,
    );
  const isBlock = isScalar(node) && node.type === 'BLOCK_LITERAL';
  const body = isScalar(node) ? linesOf(isBlock ? items() : [value]) : [`- ${node}`];
  return splice(suite, line, end, [head.trimEnd() + tail, ...below, ...indented(body, column + 2)]);
}

/** `lines` start at column 0. */
function put(given: SuiteText, list: Path, index: number, lines: string[]): SuiteText {
  const suite = asList(given, list);
  const entry = entryAt(suite, list);
  const items = suite.entriesIn(entry);
  const [before, next] = [items[Math.min(index, items.length) - 1], items[index]];
  const at = next ? suite.startOf(next) : suite.endOf(before ?? entry);
  const block = indented(lines, items[0]?.column ?? entry.column + 2);
  const isSpaced = items[1] !== undefined && !suite.lines[suite.startOf(items[1]) - 1]?.trim();
  return splice(suite, at, at, !isSpaced ? block : next ? [...block, ''] : ['', ...block]);
}

function linesOfItem(suite: SuiteText, item: Entry, start = suite.startOf(item)): string[] {
  const lines = suite.lines.slice(start, suite.endOf(item));
  return lines.map((line) => line.slice(Math.min(item.column, Math.max(indentOf(line), 0))));
}

function cut(suite: SuiteText, start: number, end: number): SuiteText {
  const leavesTwoGaps = start > 0 && !suite.lines[start - 1]?.trim() && suite.lines[end]?.trim() === '';
  return splice(suite, leavesTwoGaps ? start - 1 : start, end, []);
}

export function insertItem(suite: SuiteText, list: Path, index: number, value: unknown): SuiteText {
  return put(suite, list, index, linesOf([value]));
}

/** A comment above the item stays, since it may speak of more than that item. */
export function removeItem(given: SuiteText, list: Path, index: number): SuiteText {
  const suite = asList(given, list);
  const item = entryAt(suite, [...list, index]);
  return cut(suite, item.line, suite.endOf(item));
}

export function copyItem(given: SuiteText, list: Path, index: number): SuiteText {
  const suite = asList(given, list);
  const item = entryAt(suite, [...list, index]);
  return put(suite, list, index + 1, linesOfItem(suite, item, item.line));
}

/** Changes an item's place with the next one's. Each takes its comments along. */
export function swapItems(given: SuiteText, list: Path, index: number): SuiteText {
  const suite = asList(given, list);
  const [first, second] = [entryAt(suite, [...list, index]), entryAt(suite, [...list, index + 1])];
  const [start, gap, middle, end] = [
    suite.startOf(first),
    suite.endOf(first),
    suite.startOf(second),
    suite.endOf(second),
  ];
  const part = (from: number, to: number): string[] => suite.lines.slice(from, to);
  return splice(suite, start, end, [...part(middle, end), ...part(gap, middle), ...part(start, gap)]);
}

/** To the end of another list. */
export function moveItem(given: SuiteText, list: Path, index: number, to: Path): SuiteText {
  const suite = asList(given, list);
  const item = entryAt(suite, [...list, index]);
  const without = cut(suite, suite.startOf(item), suite.endOf(item));
  return put(without, to, without.itemsAt(to).length, linesOfItem(suite, item));
}

/** Its comments stay, each on a line of its own. */
export function removeKey(given: SuiteText, path: Path): SuiteText {
  if (!given.at(path)) return given;
  const suite = asBlocks(given, path.slice(0, -1));
  const entry = entryAt(suite, path);
  const dash = suite.lines[entry.line]?.slice(0, entry.column) ?? '';
  const end = suite.endOf(entry);
  const outsideQuotes = (line: string): string => line.replace(/"[^"]*"/g, (part) => '_'.repeat(part.length));
  const comments = suite.lines.slice(entry.line, end).flatMap((line) => {
    const start = outsideQuotes(line).search(/(?<=^\s*|\s\s)#|(?<=\s)#\s/);
    return start < 0 ? [] : indented([line.slice(start)], indentOf(suite.lines[entry.line]));
  });
  if (!dash.trim()) return splice(suite, entry.line, end, comments);
  const next = suite.lines[end];
  const takesDash = indentOf(next) === entry.column && !isComment(next);
  return takesDash
    ? splice(suite, entry.line, end + 1, [...comments, dash + next?.slice(entry.column)])
    : splice(suite, entry.line, end, [...comments, dash.trimEnd()]);
}
