import { isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { plainKey } from '../places.ts';
import { quoteProse } from '../quote-prose.ts';
import { SYNONYMS } from '../synonyms.ts';

/** Keys and list positions, from the top of the file. A key also finds the other names that it may be written as. */
export type Path = (string | number)[];

/** A key with its value, or an item of a list. Lines and columns count from 0. */
export interface Entry {
  key?: string;
  node?: Node;
  line: number;
  /** Of the key or the dash. */
  column: number;
  /** It stands inside [ ] or { }. */
  isInline: boolean;
}

export const isComment = (line = ''): boolean => line.trimStart().startsWith('#');
export const indentOf = (line = ''): number => line.search(/\S/);

/** A suite's YAML as it is written, with the place of every entry. It also runs in the editor's page. */
export class SuiteText {
  readonly lines: string[];
  /** The same lines as YAML reads them, with sentences in quotes. */
  readonly quotedLines: string[];
  readonly isYaml: boolean;
  private readonly root: Entry;
  private readonly counter = new LineCounter();
  private readonly children = new Map<Entry, Entry[]>();

  constructor(readonly text: string) {
    const quoted = /^\s*[[{]/.test(text) ? text : quoteProse(text, []);
    const document = parseDocument(quoted, { schema: 'failsafe', uniqueKeys: false, lineCounter: this.counter });
    this.lines = text.split('\n');
    this.quotedLines = quoted.split('\n');
    this.root = { node: document.contents ?? undefined, line: -1, column: -2, isInline: false };
    this.isYaml = document.errors.length === 0 && !this.textAt([]);
  }

  at(path: Path): Entry | undefined {
    let entry: Entry | undefined = this.root;
    for (const step of path) {
      const entries: Entry[] = entry ? this.entriesIn(entry) : [];
      if (typeof step === 'number') entry = isSeq(entry?.node) ? entries[step] : undefined;
      else if (path.some((key) => key === 'variables' || key === 'flows') && entry?.key?.match(/^(variables|flows)$/i))
        entry = entries.find(({ key }) => key === step);
      else entry = entries.find(({ key }) => key !== undefined && isNameFor(step, key));
    }
    return entry;
  }

  textAt(path: Path): string | undefined {
    const node = this.at(path)?.node;
    return isScalar(node) ? String(node.value ?? '') : undefined;
  }

  keysAt(path: Path): string[] {
    const entry = this.at(path);
    return entry ? this.entriesIn(entry).flatMap(({ key }) => key ?? []) : [];
  }

  /** The paths of a list's items. One value may stand for a list of one. */
  itemsAt(path: Path): Path[] {
    const node = this.at(path)?.node;
    if (isSeq(node)) return node.items.map((_, index) => [...path, index]);
    return isEmpty(node) ? [] : [path];
  }

  entriesIn(parent: Entry): Entry[] {
    const entries = this.children.get(parent) ?? this.readEntries(parent);
    this.children.set(parent, entries);
    return entries;
  }

  placeOf(offset = 0): { line: number; column: number } {
    const { line, col } = this.counter.linePos(offset);
    return { line: line - 1, column: col - 1 };
  }

  /** The line after an entry's last. What is indented under it belongs to it, comments too. */
  endOf({ node, key, line, column }: Entry): number {
    let end = line + 1;
    for (let at = end; at < this.lines.length; at++) {
      const text = this.lines[at] ?? '';
      const indent = indentOf(text);
      const goesOn = indent === column && key !== undefined && node && /^\s*(-(\s|$)|[\]}])/.test(text);
      if (indent > column || goesOn) end = at + 1;
      else if (indent >= 0 && !isComment(text)) break;
    }
    return end;
  }

  /** An entry's first line, counting the comment that stands right above it. */
  startOf({ line, column }: Entry): number {
    let start = line;
    while (isComment(this.lines[start - 1]) && indentOf(this.lines[start - 1]) === column) start--;
    return start;
  }

  private readEntries({ node }: Entry): Entry[] {
    if (isMap(node)) {
      return node.items.map(({ key, value }) => ({
        key: isScalar(key) ? String(key.value) : '',
        node: isNode(value) ? value : undefined,
        ...this.placeOf(isNode(key) ? key.range?.[0] : undefined),
        isInline: node.flow ?? false,
      }));
    }
    if (!isSeq(node)) return [];
    const { column } = this.placeOf(node.range?.[0]);
    return node.items.filter(isNode).map((item) => {
      let { line } = this.placeOf(item.range?.[0]);
      while (!node.flow && line > 0 && this.lines[line]?.[column] !== '-') line--;
      return { node: item, line, column, isInline: node.flow ?? false };
    });
  }
}

/** Nothing is written after the key or the dash. */
export function isEmpty(node: Node | undefined): boolean {
  return !node || (isScalar(node) && node.type === 'PLAIN' && !node.source);
}

export function isNameFor(key: string, written: string): boolean {
  return plainKey(written) === plainKey(key) || (SYNONYMS[key]?.includes(plainKey(written)) ?? false);
}
