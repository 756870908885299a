import { plainKey } from './places.ts';
import { nearest, type Problem, quoted } from './suite-error.ts';

const LINE_LISTS = /^(steps?|preconditions?|setup|teardown|expect|expected|expectedresults?)$/;
const STEP_OPENERS = /^(do|use|expect|expected)$/;
const SENTENCES = /^(do|title|login|use)$/;

const KEY = /^("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s"'[{#](?:(?! #).)*?):(?:[ \t]+|$)/s;
const WORD_KEY = /^[\w-]+:(\s|$)/;
const ITEM = /^-(\s+|$)/;
const WHOLLY_QUOTED = /^("(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(\s+#.*)?$/s;
const BLOCK_TEXT = /^[|>][-+\d]{0,2}(\s+#.*)?$/s;
const NOT_PLAIN = /^[-?,\]}{["'*&!|>%@`#]|:(\s|$)|\s#/;

interface Row {
  index: number;
  indent: number;
  text: string;
}

/**
 * People write steps as sentences, and YAML reads `Total: 5`, `{{name}} is shown` or `order #12` as something else.
 * This puts quotes around such values before YAML sees them. Every line keeps its number.
 */
export function quoteProse(source: string, problems: Problem[]): string {
  // Text copied from a web page has no-break spaces where YAML wants plain ones.
  const lines = source
    .split('\n')
    .map((line) => line.replace(/^\s*(-\s+)?(\w+:\s)?/, (start) => start.replaceAll('\u00a0', ' ')));
  const rows = lines
    .map((line, index) => ({ index, indent: line.search(/\S/), text: line.trim() }))
    .filter((row) => row.text && !row.text.startsWith('#'));
  const aliases = new Set(source.match(/(?<=\*)[\w-]+/g));
  const parents: { indent: number; key: string }[] = [];

  for (let at = 0, row = rows[0]; row; row = rows[++at]) {
    if (/^ *\t/.test(lines[row.index] ?? '')) {
      problems.push({ line: row.index + 1, cause: 'This line is indented with a tab.', fix: 'Indent with spaces.' });
      continue;
    }
    const dash = ITEM.exec(row.text)?.[0] ?? '';
    while ((parents.at(-1)?.indent ?? -1) >= row.indent + (dash ? 1 : 0)) parents.pop();
    const column = row.indent + dash.length;
    const content = row.text.slice(dash.length);
    const inLines = Boolean(dash) && (LINE_LISTS.test(parents.at(-1)?.key ?? '') || parents.at(-2)?.key === 'flows');

    let key = KEY.exec(content);
    if (key && inLines && !opensStep(key, column, rows[at + 1])) key = null;
    if (!key && !dash && (parents.length === 0 || !isSentence(parents.at(-1)?.key))) continue;
    const name = plainKey(key?.[1] ?? '');
    const value = content.slice(key?.[0].length ?? 0);
    const owner = key ? column : dash ? row.indent : (parents.at(-1)?.indent ?? 0);
    const next = rows[at + 1];
    const hasChildren = next && (next.indent > owner || (key && next.indent === owner && ITEM.test(next.text)));
    if (/^(&\S+\s*)?(#\s.*|#)?$/s.test(value) || (hasChildren && value.startsWith('#'))) {
      if (key) parents.push({ indent: column, key: name });
      continue;
    }

    const first = at;
    while ((rows[at + 1]?.indent ?? -1) > owner) at++;
    const wrapped = rows.slice(first + 1, at + 1);
    const whole = [value, ...wrapped.map((each) => each.text)].join(' ');
    const below = lines.slice(row.index + 1, rows[at + 1]?.index);
    const withComments = [value, ...below].join('\n').trimEnd();
    if (BLOCK_TEXT.test(value) || WHOLLY_QUOTED.test(withComments) || isYamlSyntax(value, inLines && !key, aliases))
      continue;
    const stray = wrapped.find((each) => ITEM.test(each.text) || WORD_KEY.test(each.text));
    if (stray) {
      const cause = `${quoted(stray.text)} is indented as if it were part of the line above.`;
      problems.push({
        line: stray.index + 1,
        cause,
        fix: 'Line it up with its neighbours. A step with "expect" under it starts with "do:".',
      });
    }
    const isProse = key ? isSentence(name) : inLines || !dash;
    const cut = below.findIndex((line) => /^ *#\d/.test(line) && line.indexOf('#') > owner);
    if (isProse && cut >= 0) problems.push(cutShort(below[cut] ?? '', row.index + cut + 2));
    if (!stray && !NOT_PLAIN.test(whole)) continue;

    const text = withoutComment(whole, isProse, row.index + 1, problems);
    if (text !== whole && !NOT_PLAIN.test(text) && !stray) continue;
    lines[row.index] = `${' '.repeat(row.indent)}${dash}${key?.[0] ?? ''}${JSON.stringify(text)}`;
    for (const each of wrapped) lines[each.index] = '';
  }
  return lines.join('\n');
}

/** `- expcet: Saved` must not run as a sentence, while `- Export: CSV` is one. */
export function isSlipForExpect(key = ''): boolean {
  return /^e[xpec]{2,5}ts?$/i.test(key) && nearest(key, ['expect']) !== undefined;
}

function isSentence(key = ''): boolean {
  return LINE_LISTS.test(key) || SENTENCES.test(key);
}

/** `- do: …` opens a step with keys, and so does any key that has more under it. `- Total: 5` is a sentence. */
function opensStep(key: RegExpExecArray, column: number, next: Row | undefined): boolean {
  const name = plainKey(key[1] ?? '').replace(/["']/g, '');
  if (STEP_OPENERS.test(name) || isSlipForExpect(name)) return true;
  return next !== undefined && next.indent >= column && (KEY.test(next.text) || ITEM.test(next.text));
}

function isYamlSyntax(value: string, isLine: boolean, aliases: Set<string>): boolean {
  if (value.startsWith('{{')) return false;
  if (value.startsWith('[')) return !isLine && !/^\[[^[\]"']*\] +[^\s#]/.test(value);
  if (value.startsWith('&')) return aliases.has(/^&([\w-]+)/.exec(value)?.[1] ?? '');
  return /^(\{|!!\w|- |\*[\w-]+(\s+#.*)?$)/s.test(value);
}

/** `#12` is text and `  # why` is a comment. In a sentence, a lone ` # ` could be either. */
function withoutComment(value: string, isProse: boolean, line: number, problems: Problem[]): string {
  const outsideQuotes = value.replace(/"[^"]*"/g, (part) => '_'.repeat(part.length));
  const start = outsideQuotes.search(/\s#(\s|$)|\s\s#/);
  if (start < 0) return value;
  if (isProse && !/^\s\s/.test(value.slice(start))) problems.push(cutShort(value.slice(start), line));
  return value.slice(0, start).trimEnd();
}

function cutShort(comment: string, line: number): Problem {
  return {
    line,
    cause: `YAML takes ${quoted(comment.trim())} for a comment, which would cut the text short.`,
    fix: 'Put the whole text in quotes. If it is a comment, put two spaces before the # and one after it.',
  };
}
