import { Composer, type CST, isAlias, isMap, isNode, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import { LIMITS, limitText } from './limits.ts';
import { isMapping, placeOf, setPlace } from './places.ts';
import { quoteProse } from './quote-prose.ts';
import { type Problem, quoted, refuse, SuiteError } from './suite-error.ts';

/** After this many, the rest of the file is not worth reading. */
const SYNTAX_ERRORS = 100;
const SYNTAX_FIXES: Record<string, string> = {
  BAD_INDENT: 'Line it up with its neighbours, and close any bracket above it.',
  BAD_DQ_ESCAPE: 'Use single quotes, or double the backslash.',
  TAB_AS_INDENT: 'Indent with spaces.',
};

/** Reads YAML or JSON. Every scalar stays the text that was written, and every entry's line is noted. */
export function readYaml(text: string, problems: Problem[]): unknown {
  const isJson = /^\s*[[{]/.test(text);
  const comment = isJson || text.startsWith('//') ? text.split('\n').findIndex((line) => /^\s*\/[/*]/.test(line)) : -1;
  if (comment >= 0) refuse('JSON has no comments.', 'Remove this line.', comment + 1);
  const source = isJson ? text : quoteProse(text, problems);
  const counter = new LineCounter();
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const [document, ...others] = composer.compose(boundedTokens(source, counter), true, source.length);
  if (!document) return null;
  const lineAt = (offset: number) => counter.linePos(offset).line;

  const reported = new Set(problems.map((problem) => problem.line));
  const fallback = isJson
    ? 'Check the commas, quotes and brackets here.'
    : 'Check the indentation and the "- " before each item. Inside [ ] or { }, put text in quotes.';
  const errors = [document, ...others].flatMap((each) => each.errors);
  for (const { pos, code, message } of errors) {
    const line = lineAt(pos[0]);
    const cause = `This is not valid ${isJson ? 'JSON' : 'YAML'}: ${message.slice(0, 200)}.`;
    if (!reported.has(line)) problems.push({ line, cause, fix: SYNTAX_FIXES[code] ?? fallback });
    reported.add(line);
  }
  const second = others.find(({ contents }) => !isScalar(contents) || contents.source);
  if (second) {
    const fix = 'Remove the "---", or keep each suite in a file of its own.';
    problems.push({ line: lineAt(second.range[0]), cause: 'A second YAML document starts here.', fix });
  }
  if (errors.length > 0) throw new SuiteError(problems);
  return toData(document.contents, lineAt, isJson, problems);
}

/** Feeds the parser piece by piece, so that a huge or deep file is refused before it is held in memory. */
function* boundedTokens(source: string, counter: LineCounter): Generator<CST.Token> {
  const parser = new Parser(counter.addNewLine);
  counter.addNewLine(0);
  let count = 0;
  let errors = 0;
  for (const lexeme of new Lexer().lex(source)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error' && ++errors > SYNTAX_ERRORS) return;
    }
    if (++count > LIMITS.tokens) {
      refuse(`The file has more than ${limitText('tokens')} values and marks.`, 'Split it into several suites.');
    }
    if (parser.stack.length > LIMITS.nesting) refuseNesting(counter.lineStarts.length);
  }
  yield* parser.end();
}

function refuseNesting(line: number | undefined): never {
  refuse(`This is nested more than ${LIMITS.nesting} levels deep.`, 'Flatten it. An alias may not hold itself.', line);
}

function toData(root: unknown, lineAt: (offset: number) => number, isJson: boolean, problems: Problem[]): unknown {
  const anchors = new Map<string, unknown>();
  const spent = { aliasedValues: 0, characters: 0 };
  const lineOfNode = (node: unknown) => (isNode(node) && node.range ? lineAt(node.range[0]) : undefined);
  const isQuoted = (node: unknown) => isScalar(node) && node.type !== 'PLAIN';

  function convert(node: unknown, depth: number, aliasLine?: number): unknown {
    if (depth > LIMITS.nesting) refuseNesting(aliasLine ?? lineOfNode(node));
    if (aliasLine) {
      spent.characters += isScalar(node) ? (node.source?.length ?? 0) : 0;
      if (++spent.aliasedValues > LIMITS.aliasedValues || spent.characters > LIMITS.characters) {
        const most = `${limitText('aliasedValues')} values or ${limitText('characters')} characters`;
        refuse(`YAML aliases add more than ${most}.`, 'Use flows for steps that repeat.', aliasLine);
      }
    } else if (isNode(node) && node.anchor) anchors.set(node.anchor, node);

    if (isAlias(node)) {
      if (anchors.has(node.source)) return convert(anchors.get(node.source), depth + 1, aliasLine ?? lineOfNode(node));
      const cause = `YAML takes ${quoted(`*${node.source}`)} for an alias, and no anchor has that name.`;
      problems.push({ line: lineOfNode(node), cause, fix: 'If it is text, put it in quotes.' });
    }
    if (isScalar(node)) {
      const isEmpty = !isQuoted(node) && (!node.source || (isJson && node.source === 'null'));
      return isEmpty ? null : node.source;
    }
    if (isSeq(node)) {
      const list = node.items.map((item) => convert(item, depth + 1, aliasLine));
      for (const [index, item] of node.items.entries()) {
        setPlace(list, index, { line: lineOfNode(item), quoted: isQuoted(item) });
      }
      return list;
    }
    if (!isMap(node)) return null;

    const mapping: Record<string, unknown> = Object.create(null);
    const written = new Set<string>();
    for (const pair of node.items) {
      const key = convert(pair.key, depth + 1, aliasLine);
      const value = convert(pair.value, depth + 1, aliasLine);
      const line = lineOfNode(pair.key);
      if (typeof key !== 'string') {
        problems.push({ line, cause: 'YAML takes this for a mapping.', fix: 'Put text that holds {{ }} in quotes.' });
      } else if (key === '<<' && !isQuoted(pair.key) && [value].flat().some(isMapping)) {
        for (const merged of [value].flat().filter(isMapping)) mergeInto(mapping, merged);
      } else if (written.has(key)) {
        const fix = 'Keep one. If a new item starts here, put "- " before it.';
        problems.push({ line, cause: `The key ${quoted(key)} is given twice.`, fix });
      } else {
        written.add(key);
        mapping[key] = value;
        const block = isScalar(pair.value) && pair.value.type === 'BLOCK_LITERAL';
        setPlace(mapping, key, { line, quoted: isQuoted(pair.value), block });
      }
    }
    return mapping;
  }
  return convert(root, 0);
}

function mergeInto(mapping: Record<string, unknown>, merged: Record<string, unknown>): void {
  for (const key of Object.keys(merged).filter((each) => !(each in mapping))) {
    mapping[key] = merged[key];
    setPlace(mapping, key, placeOf(merged, key));
  }
}
