import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  type Pair,
  parseDocument,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { plainKey } from '../places.ts';
import { quoteProse } from '../quote-prose.ts';
import type { Suite } from '../schema.ts';
import { toYaml } from '../write.ts';
import { type Insertion, linesAfter } from './insertion.ts';

const TESTS = ['tests', 'testcases'];
type Collection = YAMLMap | YAMLSeq;

function pairOf(map: unknown, names: string[]): Pair | undefined {
  return isMap(map)
    ? map.items.find(({ key }) => isScalar(key) && names.includes(plainKey(String(key.value))))
    : undefined;
}

/** Where new tests go in YAML or JSON, by the same reading that loads it. Undefined if they have no place. */
export function insertionsInData(source: string, existing: Suite, added: Suite): Insertion[] | undefined {
  const editor = new DataEditor(source);
  const { root } = editor;
  if (isSeq(root)) {
    const tests = added.modules.flatMap((module) => module.tests);
    const variables = (own?: object) => (added.variables || own ? { ...added.variables, ...own } : undefined);
    editor.append(
      root,
      tests.map((test) => ({ ...test, variables: variables(test.variables) })),
    );
    return editor.insertions;
  }
  if (!isMap(root)) return undefined;

  const modules = pairOf(root, ['modules'])?.value;
  const written = (isSeq(modules) ? modules.items : [modules]).filter(isMap);
  const firstWritten = existing.modules.length - written.length;
  const testsKey = written.some((module) => pairOf(module, ['testcases'])) ? 'testCases' : 'tests';
  const fresh: object[] = [];
  const atRoot: Record<string, unknown> = { url: added.url };
  const addUnder = (owner: YAMLMap, key: string, value: object, names = [key]): boolean => {
    const pair = pairOf(owner, names);
    if (pair) return editor.addUnder(owner, pair, value);
    if (owner === root) atRoot[key] = value;
    else editor.append(owner, { [key]: value });
    return true;
  };
  for (const { name, tests } of added.modules) {
    const index = existing.modules.findIndex((module) => module.name === name);
    const owner = index < 0 ? undefined : (written[index - firstWritten] ?? root);
    if (!owner || !addUnder(owner, testsKey, tests, TESTS)) fresh.push({ name, [testsKey]: tests });
  }
  const parts = { variables: added.variables, flows: added.flows, modules: fresh.length > 0 ? fresh : undefined };
  if (!Object.entries(parts).every(([key, value]) => !value || addUnder(root, key, value))) return undefined;
  if (Object.values(atRoot).some(Boolean)) editor.append(root, atRoot);
  return editor.insertions;
}

class DataEditor {
  readonly root: unknown;
  readonly insertions: Insertion[] = [];
  private readonly counter = new LineCounter();
  private readonly lines: string[];

  constructor(source: string) {
    this.lines = source.split('\n');
    // Putting quotes in keeps every line's number, and leaves the lines inside [ ] and { } alone.
    const readable = /^\s*[[{]/.test(source) ? source : quoteProse(source, []);
    this.root = parseDocument(readable, { schema: 'failsafe', uniqueKeys: false, lineCounter: this.counter }).contents;
  }

  /** False if the key holds something that takes no more, such as an alias or a lone item. */
  addUnder(owner: YAMLMap, { key, value }: Pair, added: object): boolean {
    if (Array.isArray(added) ? isSeq(value) : isMap(value)) this.append(value as Collection, added);
    else if (owner.flow || !isScalar(value) || value.source || !isNode(key)) return false;
    else {
      const { line, column } = this.startOf(key);
      this.insertions.push(linesAfter(line, block(added, column + 2)));
    }
    return true;
  }

  append(collection: Collection, added: object): void {
    const last = collection.items.at(-1);
    const [first, end] = isSeq(collection)
      ? [last, last]
      : [(last as Pair | undefined)?.key, (last as Pair | undefined)?.value];
    if (!collection.flow) {
      const { column } = this.startOf(collection);
      this.insertions.push(linesAfter(this.lastLineOf(collection, column), block(added, column)));
    } else if (isNode(first) && isNode(end) && end.range) {
      this.insertions.push({ ...this.placeOf(end.range[1]), text: `,${this.flow(added, first)}` });
    } else {
      const { line, column } = this.startOf(collection);
      this.insertions.push({ line, column: column + 1, text: JSON.stringify(added).slice(1, -1) });
    }
  }

  /** JSON, on lines of its own if its neighbour is. */
  private flow(added: object, neighbour: Node): string {
    const { line, column } = this.startOf(neighbour);
    const before = this.lines[line]?.slice(0, column) ?? '';
    if (before.trim()) return ` ${JSON.stringify(added).slice(1, -1)}`;
    const lines = JSON.stringify(added, null, 2).split('\n').slice(1, -1);
    return lines.map((each) => `\n${before}${each.slice(2)}`).join('');
  }

  /** The lines of a wrapped sentence are blank in what YAML read, so indentation has the last word. */
  private lastLineOf(node: Node, indent: number): number {
    const isContent = (line: number) => /^\s*[^\s#]/.test(this.lines[line] ?? '');
    let last = this.placeOf(Math.max(0, (node.range?.[1] ?? 0) - 1)).line;
    while (last > 0 && !isContent(last)) last--;
    for (let line = last + 1; line < this.lines.length; line++) {
      if ((this.lines[line] ?? '').search(/\S/) > indent) last = line;
      else if (isContent(line)) break;
    }
    return last;
  }

  private startOf(node: Node): { line: number; column: number } {
    return this.placeOf(node.range?.[0] ?? 0);
  }

  private placeOf(offset: number): { line: number; column: number } {
    const { line, col } = this.counter.linePos(offset);
    return { line: line - 1, column: col - 1 };
  }
}

function block(value: object, indent: number): string[] {
  return toYaml(value)
    .trimEnd()
    .split('\n')
    .map((line) => ' '.repeat(indent) + line);
}
