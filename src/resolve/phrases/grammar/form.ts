import { compile, type Part, phrasesOf, wordsNeededBy } from './pattern.ts';
import type { Reader, Span } from './span.ts';

export type Readers = Record<string, Reader<unknown>>;
/** What each slot was read as. A slot that the match went round is undefined. */
export type Slots<R extends Readers> = { [Name in keyof R]: NonNullable<ReturnType<R[Name]>> };
/** False and undefined both decline. */
type Builder<From, Meaning> = (from: From, span: Span) => Meaning | false | undefined;

const accepted = <Meaning>(built: Meaning | false | undefined) => (built === false ? undefined : built);

/**
 * A reader for a pattern. It matches all of a span or none of it, shortest slots first. A builder that declines sends
 * the matcher on to the next way of matching.
 */
export function readerOf<R extends Readers, Meaning>(
  readers: R,
  pattern: string,
  build: Builder<Slots<R>, Meaning>,
): Reader<Meaning> {
  let parts: Part[] | undefined;
  let needed: Set<string>[] | undefined;
  return (span) => {
    parts ??= compile(pattern);
    needed ??= wordsNeededBy(parts);
    // Most forms are ruled out so, which is far quicker than trying every place for their slots.
    if (!needed.every((words) => span.has(words))) return undefined;
    return match(parts, span, readers, (slots) => accepted(build(slots as Slots<R>, span)));
  };
}

/** Names the slots of a list of forms, and gives the function that defines each: a reader with an example. */
export function formsOf<Meaning>() {
  return <R extends Readers>(readers: R) =>
    (pattern: string, example: string, build: Builder<Slots<R>, Meaning>) =>
      Object.assign(readerOf(readers, pattern, build), { example });
}

/** The reader of a slot that takes any words. */
export const anyWords = (span: Span): Span => span;

/** The first meaning that one of the ways gives. Those after it are not tried. */
function firstOf<Way, Meaning>(ways: Way[], meaningBy: (way: Way) => Meaning | undefined): Meaning | undefined {
  for (const way of ways) {
    const meaning = meaningBy(way);
    if (meaning !== undefined) return meaning;
  }
  return undefined;
}

export function oneOf<Meaning>(readers: Reader<Meaning>[]): Reader<Meaning> {
  return (span) => firstOf(readers, (read) => read(span));
}

/** A reader that changes or declines what another has read. */
export function refine<From, Meaning>(reader: Reader<From>, build: Builder<From, Meaning>): Reader<Meaning> {
  const read = (span: Span) => {
    const from = span.read(reader);
    return from === undefined ? undefined : accepted(build(from, span));
  };
  return Object.assign(read, { longest: reader.longest });
}

/** A reader for one word or quotation of this shape. It gives the group `value`, or else all of it. */
export function shaped(shape: RegExp): Reader<string> {
  return ({ word }) => (shape.test(word) ? (shape.exec(word)?.groups?.value ?? word) : undefined);
}

/** A reader for a closed set of phrases, from patterns and what each means. */
export function vocabulary<const Meaning>(entries: Record<string, Meaning>): Reader<Meaning> {
  const phrases = Object.entries(entries).flatMap(([pattern, meaning]) =>
    phrasesOf(compile(pattern)).map((phrase) => [phrase, meaning] as const),
  );
  // The first meaning of a phrase wins.
  const meanings = new Map(phrases.reverse());
  const longest = Math.max(...phrases.map(([phrase]) => phrase.split(' ').length));
  return Object.assign((span: Span) => meanings.get(span.keys), { longest });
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
      // The second would take the place of the first, whose words would be lost.
      if (slot in slots) return undefined;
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
    if ('choices' in part) return firstOf(part.choices, (choice) => walk(choice, 0, at, next));
    const reader = readers[part.readBy];
    if (!reader) throw new Error(`No reader for the slot {${part.readBy}}`);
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
