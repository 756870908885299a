const EXPRESSION = /\{\{([^{}]+)\}\}/g;

export const SECRET_PREFIX = 'secret.';

/** The contents of each {{expression}} in a text. */
export function expressionsIn(text: string): string[] {
  return [...text.matchAll(EXPRESSION)].map((match) => match[1]?.trim() ?? '');
}

export function replaceExpressions(text: string, replace: (expression: string) => string): string {
  return text.replace(EXPRESSION, (_, expression: string) => replace(expression.trim()));
}

/** The NAME of each {{secret.NAME}} anywhere in a value. */
export function secretNamesIn(value: unknown): string[] {
  const secrets = expressionsIn(JSON.stringify(value)).filter((expression) => expression.startsWith(SECRET_PREFIX));
  return [...new Set(secrets.map((expression) => expression.slice(SECRET_PREFIX.length)))];
}

/** A copy of a JSON value with every string changed. */
export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (_, item: unknown) => (typeof item === 'string' ? change(item) : item));
}
