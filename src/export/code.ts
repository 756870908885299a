import { relativeDate } from '../agent/dates.ts';
import { replaceExpressions, SECRET_PREFIX } from '../program/expression.ts';

/** A line that has no faithful Playwright form. Its step then fails with this message. */
export class NotExportable extends Error {}

const MAX_DEPTH = 10;
const BUILT_IN = new Map([
  ['unique', 'fresh.unique'],
  ['now', 'new Date().toISOString()'],
  ['app.url', 'appUrl()'],
  ['app.origin', 'appOrigin()'],
]);

const escaped = (text: string): string =>
  JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)/g, (pair, sign) => (sign === '"' ? sign : pair));

/** A string literal. Every text of a suite or a page enters the code through this or `Names.text`. */
export const quote = (text: string): string => `'${escaped(text).replaceAll("'", "\\'")}'`;

export const indent = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);

export const block = (head: string, body: string[], tail: string): string[] => [head, ...indent(body), tail];

/** An object literal of the entries that have a value, each of which is code already. */
export function object(entries: Record<string, string | number | boolean | undefined>): string {
  const key = (name: string): string => (/^[a-z]\w*$/i.test(name) ? name : quote(name));
  const parts = Object.entries(entries).flatMap(([name, code]) => (code === undefined ? [] : `${key(name)}: ${code}`));
  return parts.length ? `{ ${parts.join(', ')} }` : '';
}

export const call = (name: string, ...args: (string | undefined | false)[]): string =>
  `${name}(${args.filter(Boolean).join(', ')})`;

export const slotOf = (name: string): string =>
  /^[a-z]\w*$/i.test(name) ? `remembered.${name}` : `remembered[${quote(name)}]`;

/** What the {{expressions}} of a test stand for, in code. Variables are written out; the rest is worked out on each run. */
export class Names {
  /** The `with` values of the line in hand. */
  local: Record<string, string> = {};
  readonly captured: Set<string>;

  constructor(
    private readonly variables: Record<string, string>,
    captured: Iterable<string> = [],
    private readonly timezone?: string,
  ) {
    this.captured = new Set(captured);
  }

  /** The text with its variables written out. */
  fill(text: string, depth = 0): string {
    return replaceExpressions(text, (name) => {
      const local = depth === 0 && Object.hasOwn(this.local, name) ? this.local[name] : undefined;
      const isDeclared = !this.captured.has(name) && Object.hasOwn(this.variables, name);
      const value = local ?? (isDeclared ? this.variables[name] : undefined);
      return value === undefined || depth > MAX_DEPTH ? `{{${name}}}` : this.fill(value, depth + 1);
    });
  }

  readonly text = (written: string): string => {
    const parts = this.fill(written).split(/\{\{([^{}]+)\}\}/);
    const [before = '', only = '', after] = parts;
    if (parts.length === 1) return quote(before);
    if (parts.length === 3 && !before && !after) return this.codeOf(only);
    const pieces = parts.map((part, at) =>
      at % 2 ? `\${${this.codeOf(part)}}` : escaped(part).replace(/`|\$(?=\{)/g, '\\$&'),
    );
    return `\`${pieces.join('')}\``;
  };

  private codeOf(name: string): string {
    if (name.startsWith(SECRET_PREFIX)) return call('secret', quote(name.slice(SECRET_PREFIX.length)));
    if (this.captured.has(name)) return slotOf(name);
    const builtIn = BUILT_IN.get(name);
    if (builtIn) return builtIn;
    if (!relativeDate(name, undefined)) throw new NotExportable(`{{${name}}} has no value.`);
    return `String(relativeDate(${quote(name)}, ${this.timezone ? quote(this.timezone) : 'undefined'}))`;
  }
}
