import { HIDDEN_PREFIX, SECRET_PREFIX } from '../program/expression.ts';
import type { HiddenValue } from '../program/hidden-value.ts';
import { type Credential, credentialsIn } from './credentials.ts';
import { cluesIn, cluesTo, isCommon, isTiny, patternOf } from './secret-pattern.ts';
import { dataRangesOf, type Voice, voiceOf } from './voices.ts';

export interface Secret {
  /** What stands in for it, such as `secret.PASSWORD` or `hidden.token`. */
  expression: string;
  value: string;
  /** `given` as a {{secret.NAME}}, or else how it came to be known. */
  source: 'given' | HiddenValue['source'];
  clues?: string[];
  pattern?: RegExp;
}

export interface SecretMatch {
  start: number;
  end: number;
  secret: Secret;
}

const STAND_IN = /\{\{(?:(?:secret|hidden)\.[\p{L}\p{N}_]+|hidden#[\da-f]{4})\}\}/gu;

const REMEMBERED_CHARACTERS = 500_000;

/** Texts that need not be searched again. One page or line comes by many times, in evidence, events and pictures. */
class KnownTexts {
  private readonly texts = new Set<string>();
  private characters = 0;

  has(text: string): boolean {
    return this.texts.has(text);
  }

  add(text: string): void {
    if (this.characters + text.length > REMEMBERED_CHARACTERS) this.clear();
    this.texts.add(text);
    this.characters += text.length;
  }

  clear(): void {
    this.texts.clear();
    this.characters = 0;
  }
}

/** The secrets of a test or a run, and the one place that takes them out of text. */
export class Secrets {
  readonly all: Secret[] = [];
  /** The names of other fields that a secret was typed into. */
  readonly secretFields = new Set<string>();
  /** The names of fields that were seen to take a password. */
  readonly passwordFields = new Set<string>();
  private readonly givenOnes: Secret[] = [];
  private readonly byValue = new Map<string, Secret>();
  private readonly byExpression = new Map<string, Secret>();
  private readonly byClue = new Map<string, Secret[]>();
  private readonly rewritten = new Map<string, string>();
  private readonly isLearning: boolean;
  private readonly noticed = new KnownTexts();
  /** They hold no clue to any secret so far. */
  private readonly clean = new KnownTexts();
  /** The test's own near misses of a secret. Masked as that secret, they would be typed as it. */
  private nearMisses = new Set<string>();

  /** With `hidden`, as a test has, it also learns the credentials that it meets in any text. */
  constructor(
    readonly values: Record<string, string> = {},
    hidden?: HiddenValue[],
  ) {
    this.isLearning = hidden !== undefined;
    for (const [name, value] of Object.entries(values)) this.watchFor(name, value);
    for (const { name, value, source } of hidden ?? []) this.hide(name, value, source);
  }

  get isEmpty(): boolean {
    return this.all.length === 0;
  }

  /** Whether it has any that a test brought or typed, and so may have had the app draw. */
  get hasOwn(): boolean {
    return this.all.some(({ source }) => source !== 'received');
  }

  /** Those that were not given as secrets, for the rest of the run to mask too. */
  get hidden(): HiddenValue[] {
    return this.all.flatMap(({ expression, value, source }) =>
      source === 'given' ? [] : { name: expression.slice(HIDDEN_PREFIX.length).replace(/_\d+$/, ''), value, source },
    );
  }

  watchFor(name: string, value: string): void {
    if (value) this.add({ expression: SECRET_PREFIX + name, value, source: 'given' });
  }

  /** What a field made of a secret, such as its first digits. */
  addForm({ expression, source }: Secret, value: string): void {
    this.add({ expression, source, value });
  }

  hide(name: string, value: string, source: HiddenValue['source']): void {
    const known = this.byValue.get(value);
    if (known && source === 'written' && known.source !== 'given') known.source = source;
    // What holds a given secret must not travel with the hidden ones: that may be set on a worker alone.
    if (known || !value.trim() || this.holdsGiven(value)) return;
    const stem = HIDDEN_PREFIX + (name.replace(/[^\p{L}\p{N}]+/gu, '_').replace(/^_|_$/g, '') || 'value');
    const expression = this.byExpression.has(stem) ? `${stem}_${this.all.length + 1}` : stem;
    this.add({ expression, value, source });
  }

  /** A test may spell a password wrongly on purpose, as in other capitals. That is a value of its own. */
  noteNearMisses(line: string): void {
    for (const { start, end, secret } of this.matchesIn(line, 'author')) {
      const value = line.slice(start, end);
      if (value !== secret.value)
        this.add({ expression: `${HIDDEN_PREFIX}value_${this.all.length + 1}`, value, source: 'written' });
      if (this.named(value)?.source !== 'given') this.nearMisses.add(value);
    }
  }

  readonly receive = (credentials: Credential[]): void => {
    for (const { name, value } of credentials) this.hide(name, value, 'received');
  };

  /** Learns the credentials that a text gives away. */
  notice(text: string): void {
    if (!this.isLearning || this.noticed.has(text)) return;
    this.receive(credentialsIn(text));
    this.noticed.add(text);
  }

  /** For a value too short to search for: masks it in this one text, where it is known to stand. */
  hideIn(text: string, value: string): void {
    const secret = this.byValue.get(value);
    const at = [`"${value}"`, `'${value}'`, ` ${value} `].map((form) => `${text} `.indexOf(form)).find((i) => i >= 0);
    if (secret && at !== undefined && isTiny(value))
      this.rewritten.set(text, `${text.slice(0, at + 1)}{{${secret.expression}}}${text.slice(at + 1 + value.length)}`);
  }

  valueFor(expression: string): string | undefined {
    return this.byExpression.get(expression)?.value;
  }

  /** The secret that is this very value, however short. */
  named(value: string): Secret | undefined {
    return this.byValue.get(value);
  }

  /** A copy that masks only some of the secrets, and learns none. */
  only(secrets: Secret[]): Secrets {
    const some = new Secrets();
    for (const secret of secrets) some.add(secret);
    return some;
  }

  /** Those that were given as {{secret.NAME}}, which are the same from one run to the next. */
  get given(): Secrets {
    const given = this.only(this.givenOnes);
    given.nearMisses = this.nearMisses;
    return given;
  }

  /** Where secrets stand in a text, in order. Those that overlap count as one. */
  matchesIn(text: string, voice: Voice = 'data'): SecretMatch[] {
    this.notice(text);
    const found = this.candidatesFor(text).flatMap((secret) => {
      secret.pattern ??= patternOf(secret.value);
      return [...text.matchAll(secret.pattern)].flatMap(({ 0: written, index: start }) => {
        const exact = written === secret.value ? secret : this.named(written);
        // In "admin / adminadmin", the user's name is no part of a password that was regrouped.
        const inner = exact ? -1 : text.indexOf(secret.value, start);
        if (inner > start && inner < start + written.length)
          return { start: inner, end: inner + secret.value.length, secret };
        if (!exact && this.nearMisses.has(written)) return [];
        return { start, end: start + written.length, secret: exact ?? secret };
      });
    });
    if (!found.length) return found;
    const ours = [...text.matchAll(STAND_IN)];
    const data = dataRangesOf(text, voice);
    const counts = ({ start, end, secret }: SecretMatch): boolean => {
      if (ours.some(({ 0: { length }, index }) => start >= index && end <= index + length)) return false;
      if (!isCommon(secret.value) || (voice === 'author' && secret.source === 'written')) return true;
      return data.some(([from, to]) => start >= from && start < to);
    };
    const merged: SecretMatch[] = [];
    for (const match of found.filter(counts).sort((a, b) => a.start - b.start || b.end - a.end)) {
      const last = merged.at(-1);
      if (last && match.start < last.end) last.end = Math.max(last.end, match.end);
      else merged.push(match);
    }
    return merged;
  }

  readonly occurIn = (text: string): boolean => this.matchesIn(text).length > 0;

  /** For what comes from the app, a model or a program. Each secret becomes its expression. */
  readonly redact = (text: string): string => this.redactAs('data', text);

  /** For a sentence of ours, which quotes its data. */
  readonly redactMessage = (text: string): string => this.redactAs('ours', text);

  redactAs(voice: Voice, given: string): string {
    const text = this.rewritten.get(given) ?? given;
    if (voice === 'author' && this.isLearning) this.noteNearMisses(text);
    return replaceMatches(text, this.matchesIn(text, voice), ({ secret }) => `{{${secret.expression}}}`);
  }

  /** Masks every text of a program, or of other data. */
  redactAll<Value>(value: Value): Value {
    return this.isEmpty
      ? value
      : mapTexts(value, (text, voice) => this.redactAs(voice === 'name' ? voice : 'data', text));
  }

  /** Masks every text of a verdict, of evidence or of an event, each according to whose words it holds. */
  redactResult<Value>(value: Value): Value {
    // A credential that only a later text gives away is masked in the earlier ones too.
    if (this.isLearning) this.notice(JSON.stringify(value).replaceAll('\\n', ' '));
    return this.isEmpty ? value : mapTexts(value, (text, voice) => this.redactAs(voice, text));
  }

  private holdsGiven(value: string): boolean {
    return (
      this.givenOnes.length > 0 &&
      this.only(this.givenOnes)
        .matchesIn(value)
        .some(({ secret }) => !isCommon(secret.value))
    );
  }

  private add(secret: Secret): void {
    this.all.push(secret);
    this.clean.clear();
    if (secret.source === 'given') this.givenOnes.push(secret);
    if (!this.byValue.has(secret.value)) this.byValue.set(secret.value, secret);
    if (!this.byExpression.has(secret.expression)) this.byExpression.set(secret.expression, secret);
    if (isTiny(secret.value)) return;
    secret.clues ??= cluesTo(secret.value) ?? [''];
    for (const clue of secret.clues) {
      const others = this.byClue.get(clue);
      if (others) others.push(secret);
      else this.byClue.set(clue, [secret]);
    }
  }

  /** Each test of a long run may get a session of its own, and no text is searched for them all. */
  private candidatesFor(text: string): Secret[] {
    if (this.isEmpty || this.clean.has(text)) return [];
    const clues = cluesIn(text, this.byClue);
    if (!clues.length) this.clean.add(text);
    return [...new Set(clues.flatMap((clue) => this.byClue.get(clue) ?? []))];
  }
}

export function replaceMatches(text: string, matches: SecretMatch[], replace: (match: SecretMatch) => string): string {
  const parts = matches.map((match, index) => text.slice(matches[index - 1]?.end ?? 0, match.start) + replace(match));
  return parts.join('') + text.slice(matches.at(-1)?.end ?? 0);
}

/** A copy of a JSON value with each text changed, other than the fixed words of our schemas. */
export function mapTexts<Value>(value: Value, change: (text: string, voice: Voice) => string): Value {
  // The entries of a list are read under the list's own key.
  const visit = (key: string, item: unknown): unknown => {
    if (typeof item === 'string') {
      const voice = voiceOf(key);
      return voice ? change(item, voice) : item;
    }
    if (Array.isArray(item)) return item.map((part) => visit(typeof part === 'string' ? key : '', part));
    if (typeof item !== 'object' || item === null) return item;
    const defined = Object.entries(item).filter(([, part]) => part !== undefined);
    return Object.fromEntries(defined.map(([name, part]) => [name, visit(name, part)]));
  };
  return visit('', value) as Value;
}
