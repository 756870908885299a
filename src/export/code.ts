const escaped = (text: string): string =>
  JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)/g, (pair, sign) => (sign === '"' ? sign : pair));

/** Code that is written out as it is. */
export class Code {
  constructor(readonly text: string) {}
}

/** A JSON value as TypeScript. Every text of a suite enters the code through this. */
export function literal(value: unknown): string {
  if (value instanceof Code) return value.text;
  if (typeof value === 'string') return `'${escaped(value).replaceAll("'", "\\'")}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const parts = Object.entries(value).flatMap(([name, item]) => {
    if (item === undefined) return [];
    const key = /^[a-z]\w*$/i.test(name) ? name : literal(name);
    return item instanceof Code && item.text === key ? key : `${key}: ${literal(item)}`;
  });
  return parts.length ? `{ ${parts.join(', ')} }` : '{}';
}

/** Arguments that say nothing are left out. */
export function call(name: string, ...values: unknown[]): string {
  const given = values.map(literal).filter((code) => code !== '{}');
  return `${name}(${given.join(', ')})`;
}

export const block = (head: string, body: string[], tail: string): string[] => [
  head,
  ...body.map((line) => line && `  ${line}`),
  tail,
];

/** With an empty line between the parts. */
export const spaced = (parts: string[][]): string[] =>
  parts.filter(({ length }) => length).flatMap((part, at) => (at ? ['', ...part] : part));
