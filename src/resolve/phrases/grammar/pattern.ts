/**
 * The notation of the tables: `(a|b c)` is a choice, `[a|b]` an optional choice, `{slot}` one or more tokens for the
 * reader of that name, and `click~` a verb in any of its forms (click, clicks, clicked). `{slot:other}` fills the slot
 * from another reader, which must give the same type.
 */
export type Part = { words: string[] } | { slot: string; readBy: string } | { choices: Part[][] };

export function compile(pattern: string): Part[] {
  const pieces = pattern.match(/[()[\]|]|[^\s()[\]|]+/g) ?? [];

  function choicesUntil(closer: string | undefined): Part[][] {
    const sequence: Part[] = [];
    for (let piece = pieces.shift(); piece !== closer; piece = pieces.shift()) {
      if (piece === undefined || piece === ')' || piece === ']') throw new Error(`Unbalanced pattern: ${pattern}`);
      if (piece === '|') return [sequence, ...choicesUntil(closer)];
      if (piece === '(') sequence.push({ choices: choicesUntil(')') });
      else if (piece === '[') sequence.push({ choices: [...choicesUntil(']'), []] });
      else if (piece.startsWith('{'))
        sequence.push({ slot: piece.replace(/[{}]|:\w+/g, ''), readBy: piece.replace(/[{}]|\w+:/g, '') });
      else sequence.push({ words: piece.endsWith('~') ? inflect(piece.slice(0, -1)) : [piece] });
    }
    return [sequence];
  }

  return [{ choices: choicesUntil(undefined) }];
}

/** Sets of words. Whatever matches the pattern has a word of each. */
export function wordsNeededBy(parts: Part[]): Set<string>[] {
  return parts.flatMap((part) => {
    if ('slot' in part) return [];
    if ('words' in part) return new Set(part.words);
    const needs = part.choices.map(wordsNeededBy);
    if (needs.length === 1) return needs.flat();
    return needs.every(({ length }) => length) ? new Set(needs.flatMap(([first = []]) => [...first])) : [];
  });
}

function inflect(verb: string): string[] {
  if (/[^aeiou]y$/.test(verb)) return [verb, `${verb.slice(0, -1)}ies`, `${verb.slice(0, -1)}ied`];
  return [verb, /(s|sh|ch|o)$/.test(verb) ? `${verb}es` : `${verb}s`, verb.endsWith('e') ? `${verb}d` : `${verb}ed`];
}

/** Every phrase that a pattern without slots stands for. */
export function phrasesOf(parts: Part[]): string[] {
  const [part, ...rest] = parts;
  if (!part) return [''];
  if ('slot' in part) throw new Error(`A vocabulary can't hold the slot {${part.slot}}`);
  const heads = 'words' in part ? part.words : part.choices.flatMap(phrasesOf);
  const tails = phrasesOf(rest);
  return heads.flatMap((head) => tails.map((tail) => `${head} ${tail}`.trim()));
}
