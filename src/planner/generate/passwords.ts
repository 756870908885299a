import { mentionsPassword, PASSWORD_TERM } from '../../evidence/credentials.ts';
import type { Secrets } from '../../evidence/secrets.ts';
import { expressionsIn, mapStrings, replaceExpressions, SECRET_PREFIX } from '../../program/expression.ts';
import type { HiddenValue } from '../../program/hidden-value.ts';
import { escapeRegExp } from '../../program/pattern.ts';
import { parsePhrase } from '../../resolve/phrases/parse.ts';
import { nameKey } from '../../sight/names.ts';
import { humanise } from '../../sight/text.ts';

/** Such as "xxx" or "Xxxxxxx7": it shows a length and kinds of character, and is nobody's password. */
const PATTERN_ONLY = /^[xX7! ]*$/;
const UNIQUE_LENGTH = 8;
/** "password: hunter2", in prose. A plain word after "password" is more likely the rest of the sentence. */
const STATED = new RegExp(
  `(?:${PASSWORD_TERM})(?: is| ist| es)?[ :=]+["'“]?(?<value>(?=\\S*[\\d_@#$%*+])[^\\s"'”{}]{3,}[^\\s"'”{}.,;)])`,
  'gi',
);

const asToken = (value: string): RegExp =>
  new RegExp(`(?<![\\p{L}\\p{N}])${escapeRegExp(value)}(?![\\p{L}\\p{N}])`, 'gu');

/** A value that is new in each run, with the kinds of character and at least the length of the one that it replaces. */
function standInFor(value: string, nth: number): string {
  const marks = [/\p{Lu}/u.test(value) && 'X', /\d/.test(value) && '7', /[^\p{L}\d]/u.test(value) && '!'].filter(
    Boolean,
  );
  return `{{unique}}${marks.join('').padEnd(value.length - UNIQUE_LENGTH, 'x')}${'y'.repeat(nth)}`;
}

/**
 * Keeps what is typed into password fields out of a suite. A real password becomes a variable that points at a secret,
 * whose value stays in memory. One that a model made up becomes a value that is new in each run.
 */
export class Passwords {
  /** The secret behind each variable that was made so. */
  readonly adopted = new Map<string, string>();
  /** Whether the fields of each name take a password. */
  private readonly fields = new Map<string, boolean>();
  private readonly seenTyped = new Set<string>();

  constructor(
    private readonly variables: Record<string, string>,
    private readonly secrets: Secrets,
  ) {
    for (const name of Object.keys(variables).filter(mentionsPassword)) this.adoptVariable(name);
  }

  learnField(name: string, takesPassword: boolean): void {
    if (!this.fields.get(nameKey(name))) this.fields.set(nameKey(name), takesPassword);
  }

  /** A run shows what went into a password field, in free wording too, and on pages that the crawl never saw. */
  learnFrom(hidden: HiddenValue[] = []): void {
    for (const { name, value, source } of hidden)
      if (name === 'password' && source !== 'received') this.seenTyped.add(value);
  }

  adoptStated(text: string): void {
    for (const { groups } of text.matchAll(STATED)) if (groups?.value) this.adopt(groups.value);
  }

  /** Takes in the passwords of some lines. `isReal` tells those that someone gave from those that were made up. */
  clean<Value>(value: Value, lines: string[], isReal: (typed: string) => boolean): Value {
    const typed = [...new Set(lines.flatMap((line) => this.typedIn(line)))];
    for (const name of typed.flatMap(expressionsIn)) this.adoptVariable(name);
    const literals = typed.filter((text) => !PATTERN_ONLY.test(text) && !text.includes('{{'));
    const madeUp = literals.filter((text) => !isReal(text) && !this.secrets.occurIn(text));
    for (const text of literals) if (!madeUp.includes(text)) this.adopt(text);
    const replaced = mapStrings(value, (text) =>
      madeUp.reduce((rest, password, nth) => {
        // A made-up password such as "wrong" is a word of titles and messages too.
        const isOnlyWord = /^\p{L}+$/u.test(password) && !this.typedIn(text).includes(password);
        const quoted = rest.includes(`"${password}"`) && !isOnlyWord;
        if (quoted) return rest.replace(`"${password}"`, () => `"${standInFor(password, nth)}"`);
        return isOnlyWord ? rest : rest.replace(asToken(password), () => standInFor(password, nth));
      }, text),
    );
    return this.hide(replaced);
  }

  /** Each adopted password becomes its variable, so that a later run can be given it either way. */
  hide<Value>(value: Value): Value {
    const variableOf = new Map([...this.adopted].map(([variable, secret]) => [SECRET_PREFIX + secret, variable]));
    return mapStrings(this.secrets.redactAll(value), (text) =>
      replaceExpressions(text, (expression) => `{{${variableOf.get(expression) ?? expression}}}`),
    );
  }

  /** A title without what may yet prove to be a password, since its id goes into recordings and the names of folders. */
  plainTitle(title: string, lines: string[]): string {
    const doubtful = lines.flatMap(
      (line) =>
        parsePhrase(line, 'step')?.flatMap((op) =>
          op.op === 'fill' && !this.fields.has(nameKey(op.target?.name ?? op.target?.label ?? '')) ? op.value : [],
        ) ??
        line.match(/[^\s"']*\d[^\s"']*/g) ??
        [],
    );
    const bare = doubtful.filter(Boolean).reduce((rest, text) => rest.replace(asToken(text), ''), title);
    return replaceExpressions(bare, () => '');
  }

  private typedIn(line: string): string[] {
    const program = parsePhrase(line, 'step');
    const wasSeen = (text: string): boolean =>
      this.seenTyped.has(replaceExpressions(text, (name) => this.variables[name] ?? `{{${name}}}`));
    if (!program) {
      return [
        ...[...this.seenTyped].filter((text) => asToken(text).test(line)),
        ...expressionsIn(line)
          .map((name) => `{{${name}}}`)
          .filter(wasSeen),
        ...[...line.matchAll(STATED)].flatMap(({ groups }) => groups?.value ?? []),
      ];
    }
    return program.flatMap((op) => {
      if (op.op !== 'fill') return [];
      const name = op.target?.name ?? op.target?.label ?? '';
      return mentionsPassword(name) || (this.fields.get(nameKey(name)) ?? wasSeen(op.value)) ? op.value : [];
    });
  }

  private adopt(value: string): void {
    if (Object.values(this.secrets.values).includes(value)) return;
    let name = Object.keys(this.variables).find((key) => this.variables[key] === value && mentionsPassword(key));
    for (let count = 1; !name; count++) {
      const free = `password${count > 1 ? count : ''}`;
      if (!(free in this.variables)) name = free;
    }
    this.variables[name] = value;
    this.adoptVariable(name);
  }

  private adoptVariable(variable: string): void {
    const value = this.variables[variable];
    if (!value || value.includes('{{')) return;
    const { values } = this.secrets;
    const wanted = humanise(variable).toUpperCase().replace(/\W+/g, '_');
    let name = Object.keys(values).find((key) => values[key] === value);
    for (let count = 1; !name; count++) {
      const free = `${/[A-Z]/.test(wanted) ? wanted : 'PASSWORD'}${count > 1 ? `_${count}` : ''}`;
      if (!(free in values)) name = free;
    }
    if (!(name in values)) {
      values[name] = value;
      this.secrets.watchFor(name, value);
      this.adopted.set(variable, name);
    }
    this.variables[variable] = `{{${SECRET_PREFIX}${name}}}`;
  }
}
