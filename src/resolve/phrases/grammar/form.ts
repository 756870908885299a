import { compile, type Part, phrasesOf } from './pattern.ts';
import type { Reader, Span } from './span.ts';

type Readers = Record<string, Reader<unknown>>;
/** What each slot was read as. A slot that the match went round is undefined. */
type Slots<R extends Readers> = { [Name in keyof R]: NonNullable<ReturnType<R[Name]>> };

export interface Form<Meaning> {
  pattern: string;
  example: string;
  read: Reader<Meaning>;
}

/**
 * Names the slots of a table and gives the function that defines its forms. A form matches all of a span or none of
 * it, shortest slots first. A builder that gives undefined sends the matcher on to the next way of matching.
 */
export function formsOf<Meaning>() {
  return <R extends Readers>(readers: R) =>
    (pattern: string, example: string, build: (slots: Slots<R>, span: Span) => Meaning | undefined): Form<Meaning> => {
      let parts: Part[] | undefined;
      const read = (span: Span) => {
        parts ??= compile(pattern);
        return match(parts, span, readers, (slots) => build(slots as Slots<R>, span));
      };
      return { pattern, example, read };
    };
}

/** The meaning that the first matching form gives. */
export function firstOf<Meaning>(forms: Form<Meaning>[], span: Span): Meaning | undefined {
  for (const form of forms) {
    const meaning = form.read(span);
    if (meaning !== undefined) return meaning;
  }
  return undefined;
}

/** A reader for a closed set of phrases, from patterns and what each means. */
export function vocabulary<const Meaning>(entries: Record<string, Meaning>): Reader<Meaning> {
  const meanings = new Map<string, Meaning>();
  let longest = 0;
  for (const [pattern, meaning] of Object.entries(entries)) {
    for (const phrase of phrasesOf(compile(pattern))) {
      if (!meanings.has(phrase)) meanings.set(phrase, meaning);
      longest = Math.max(longest, phrase.split(' ').length);
    }
  }
  const read = (span: Span) => meanings.get(span.tokens.map((token) => token.key || '"').join(' '));
  return Object.assign(read, { longest });
}

function match<Meaning>(
  pattern: Part[],
  span: Span,
  readers: Readers,
  build: (slots: Record<string, unknown>) => Meaning | undefined,
): Meaning | undefined {
  const taken: { slot: string; reader: Reader<unknown>; from: number; to: number }[] = [];

  // Open slots are costly to read, so they wait until the words around them have matched.
  function finish(at: number): Meaning | undefined {
    if (at < span.length) return undefined;
    const slots: Record<string, unknown> = {};
    for (const { slot, reader, from, to } of taken) {
      slots[slot] = span.slice(from, to).read(reader);
      if (slots[slot] === undefined) return undefined;
    }
    return build(slots);
  }

  function walk(parts: Part[], index: number, at: number, done: typeof finish): Meaning | undefined {
    const part = parts[index];
    if (!part) return done(at);
    if ('words' in part) return part.words.includes(span.key(at)) ? walk(parts, index + 1, at + 1, done) : undefined;
    span.spend();
    const next = (to: number) => walk(parts, index + 1, to, done);
    if ('choices' in part) {
      for (const choice of part.choices) {
        const meaning = walk(choice, 0, at, next);
        if (meaning !== undefined) return meaning;
      }
      return undefined;
    }
    const reader = readers[part.slot];
    if (!reader) throw new Error(`No reader for the slot {${part.slot}}`);
    const most = Math.min(span.length - at, reader.longest ?? span.length);
    for (let size = 1; size <= most; size++) {
      // A vocabulary takes its longest phrase first, so that "is not" is never "is" and a value.
      const to = at + (reader.longest ? most + 1 - size : size);
      if (reader.longest && span.slice(at, to).read(reader) === undefined) continue;
      taken.push({ slot: part.slot, reader, from: at, to });
      const meaning = next(to);
      taken.pop();
      if (meaning !== undefined) return meaning;
    }
    return undefined;
  }

  return walk(pattern, 0, 0, finish);
}
