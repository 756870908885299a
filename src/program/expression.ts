const EXPRESSION = /\{\{([^{}]+)\}\}/g;

export const SECRET_PREFIX = 'secret.';
/** Stands for a password or credential that was not given as a secret. */
export const HIDDEN_PREFIX = 'hidden.';
export const TOTP_PREFIX = 'totp.';

/** The contents of each {{expression}} in a text. */
export function expressionsIn(text: string): string[] {
  return [...text.matchAll(EXPRESSION)].map((match) => match[1]?.trim() ?? '');
}

export function replaceExpressions(text: string, replace: (expression: string) => string): string {
  return text.replace(EXPRESSION, (_, expression: string) => replace(expression.trim()));
}

const SUM = /^(?<left>[\p{L}_][\p{L}\p{N}_]*) ?(?<sign>[-+*]) ?(?<right>[\p{L}_][\p{L}\p{N}_]*|\p{Sc}?\d[\d.,]*)$/u;

/** The parts of an expression such as `before - 20`. */
export function sumIn(expression: string): { left: string; sign: string; right: string } | undefined {
  const { left, sign, right } = SUM.exec(expression)?.groups ?? {};
  return left && sign && right ? { left, sign, right } : undefined;
}

/** The NAME of a {{secret.NAME}} or a {{totp.NAME}}. */
export function secretNameOf(expression: string): string | undefined {
  const prefix = [SECRET_PREFIX, TOTP_PREFIX].find((start) => expression.startsWith(start));
  return prefix && expression.slice(prefix.length);
}

/** The NAME of each secret that is used anywhere in a value. */
export function secretNamesIn(value: unknown): string[] {
  return [...new Set(expressionsIn(JSON.stringify(value)).flatMap((expression) => secretNameOf(expression) ?? []))];
}

/** A copy of a JSON value with every string changed. */
export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (_, item: unknown) => (typeof item === 'string' ? change(item) : item));
}
