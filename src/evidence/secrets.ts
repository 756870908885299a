import { SECRET_PREFIX } from '../program/expression.ts';

/** Values of these keys are the product's own words, which a secret such as "click" must not disturb. */
const STRUCTURAL_KEYS = new Set([
  'op',
  'read',
  'is',
  'status',
  'role',
  'kind',
  'by',
  'resolvedBy',
  'cause',
  'why',
  'how',
  'tag',
  'inputType',
  'screenshot',
]);
const ENTITIES: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot', "'": 'apos' };

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** One character as itself, or as a URL, JSON or HTML would write it. */
function spellings(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  const code = character.codePointAt(0) ?? 0;
  const anyCase = (hex: string): string => hex.replace(/[a-f]/g, (digit) => `[${digit}${digit.toUpperCase()}]`);
  const percent = [...Buffer.from(character)]
    .map((byte) => `%(?:25)*${anyCase(byte.toString(16).padStart(2, '0'))}`)
    .join('');
  const unicode = character
    .split('')
    .map((unit) => `\\\\+u${anyCase(unit.charCodeAt(0).toString(16).padStart(4, '0'))}`)
    .join('');
  const forms = [percent, unicode, `&#0*${code};`, `&#x0*${anyCase(code.toString(16))};`];
  if (ENTITIES[character]) forms.push(`&${ENTITIES[character]};`);
  if (/\s/.test(character)) forms.push('\\+', '\\\\+[nrt]', '\\s');
  return `(?:${[...forms, `\\\\{0,7}${escapeRegExp(character)}`].join('|')})`;
}

/** Base64 of a text depends on where it starts in the whole, so there are three forms of its certain middle. */
function base64Forms(bytes: Buffer): string[] {
  const middles = [0, 1, 2].map((shift) => {
    const encoded = Buffer.concat([Buffer.alloc(shift), bytes]).toString('base64');
    return encoded.slice(Math.ceil((shift * 4) / 3), Math.floor(((shift + bytes.length) * 4) / 3));
  });
  const anyAlphabet = (form: string): string =>
    form.replace(/[+/]/g, (sign) => (sign === '+' ? '(?:[+-]|%2[bB])' : '(?:[/_]|%2[fF])'));
  return middles.filter(({ length }) => length >= 6).map((form) => `${anyAlphabet(form)}[A-Za-z\\d]?`);
}

function patternOf(value: string): RegExp {
  const bytes = Buffer.from(value);
  // A page that declares no charset shows UTF-8 as this.
  const misread = new TextDecoder('windows-1252').decode(bytes);
  const written = [...new Set([value, misread, value.trim().replace(/\s+/g, ' ')])]
    .filter(Boolean)
    .map((form) => [...form].map(spellings).join(''));
  const encoded =
    bytes.length < 4 ? [] : [bytes.toString('hex'), bytes.toString('hex').toUpperCase(), ...base64Forms(bytes)];
  const edge = /^[a-z\d]{1,3}$/i.test(value) ? '\\b' : '';
  // A secret that is a plain word, such as PASSWORD, must not take the label "Password" with it.
  return new RegExp(
    `${edge}(?:${[...written, ...encoded].join('|')})${edge}`,
    /^[a-z]{1,11}$/i.test(value) ? 'g' : 'gi',
  );
}

/** A test's secrets, and the one place that takes them out of text. */
export class Secrets {
  private readonly patterns: { name: string; length: number; pattern: RegExp }[] = [];

  constructor(readonly values: Record<string, string>) {
    for (const [name, value] of Object.entries(values)) this.watchFor(name, value);
  }

  get isEmpty(): boolean {
    return this.patterns.length === 0;
  }

  watchFor(name: string, value: string): void {
    if (!value) return;
    this.patterns.push({ name, length: value.length, pattern: patternOf(value) });
    this.patterns.sort((a, b) => b.length - a.length);
  }

  readonly occurIn = (text: string): boolean => this.redact(text) !== text;

  /** Each secret becomes its expression. */
  readonly redact = (text: string): string =>
    this.patterns.reduce((rest, { name, pattern }) => {
      const parts = rest.split(/(\{\{secret\.[^{}]*\}\})/);
      const isKnown = (part: string): boolean =>
        this.patterns.some((secret) => part === `{{${SECRET_PREFIX}${secret.name}}}`);
      return parts
        .map((part) => (isKnown(part) ? part : part.replace(pattern, () => `{{${SECRET_PREFIX}${name}}}`)))
        .join('');
    }, text);

  redactAll<Value>(value: Value): Value {
    if (this.isEmpty) return value;
    return JSON.parse(JSON.stringify(value), (key, item: unknown) =>
      typeof item === 'string' && !STRUCTURAL_KEYS.has(key) ? this.redact(item) : item,
    );
  }
}
