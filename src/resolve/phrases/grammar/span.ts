import { type Token, tokenize } from './tokens.ts';

/** Gives the meaning of some words, or declines them. */
export type Reader<Meaning> = ((span: Span) => Meaning | undefined) & {
  /** Set for a closed vocabulary: no phrase of it has more tokens. */
  longest?: number;
};

const MOST_STEPS = 400_000;

/** Thrown to abandon a line that can be read in too many ways. */
export class TooMuchWork extends Error {}

interface Source {
  text: string;
  tokens: Token[];
  spans: Map<number, Span>;
  steps: number;
}

/** A run of a line's tokens. Each run exists once, so no reader has to read it twice. */
export class Span {
  readonly tokens: Token[];
  readonly #source: Source;
  readonly #from: number;
  readonly #meanings = new Map<Reader<unknown>, unknown>();

  static of(text: string): Span {
    const tokens = tokenize(text);
    return new Span({ text, tokens, spans: new Map(), steps: 0 }, 0, tokens.length);
  }

  private constructor(source: Source, from: number, to: number) {
    this.#source = source;
    this.#from = from;
    this.tokens = source.tokens.slice(from, to);
  }

  get length(): number {
    return this.tokens.length;
  }

  /** Exactly as written. */
  get text(): string {
    return this.#source.text.slice(this.tokens[0]?.start ?? 0, this.tokens.at(-1)?.end ?? 0);
  }

  /** Its words as a pattern has them, with a quote mark for each quotation. */
  get keys(): string {
    return this.tokens.map((token) => token.key || '"').join(' ');
  }

  /** The text inside the quotes, when the span is one quotation. */
  get quotation(): string | undefined {
    return this.length === 1 && this.tokens[0]?.kind === 'quoted' ? this.tokens[0].text : undefined;
  }

  /** The text of one token, quoted or not. Empty for anything else. */
  get word(): string {
    return this.quotation ?? (this.length === 1 && !this.hasQuotes ? this.text : '');
  }

  /** It holds a quotation or a stray quote mark. An apostrophe after a letter is neither. */
  get hasQuotes(): boolean {
    return this.tokens.some(
      (token) => token.kind === 'quoted' || /["“”„«»「」『』`‘]|(?<![\p{L}\p{N}}])['’]/u.test(token.text),
    );
  }

  key(index: number): string {
    return this.tokens.at(index)?.key ?? '';
  }

  has(words: ReadonlySet<string> | string): boolean {
    return this.tokens.some(({ key }) => (typeof words === 'string' ? key === words : words.has(key)));
  }

  slice(from: number, to = this.length): Span {
    if (from < 0) return this.slice(Math.max(0, this.length + from), to);
    const { spans, tokens } = this.#source;
    const id = (this.#from + from) * (tokens.length + 2) + this.#from + to;
    const span = spans.get(id) ?? new Span(this.#source, this.#from + from, this.#from + to);
    spans.set(id, span);
    return span;
  }

  read<Meaning>(reader: Reader<Meaning>): Meaning | undefined {
    this.spend();
    if (this.length === 0) return undefined;
    if (!this.#meanings.has(reader)) this.#meanings.set(reader, reader(this));
    return this.#meanings.get(reader) as Meaning | undefined;
  }

  spend(): void {
    if (++this.#source.steps > MOST_STEPS) throw new TooMuchWork();
  }
}
