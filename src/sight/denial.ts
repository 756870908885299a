import { anywhere, DENIAL_WORD, UNSPACED, WORD_START, wordsFor } from './languages/index.ts';

// What the words around a quotation make of it. All texts here are normalised.

/** `unclear`: its clause has a "not" that may or may not be about it. */
export type Stance = 'affirms' | 'denies' | 'unclear';

/** Words after which a state is denied, or only offered: "not yet paid", "non-refundable", "mark as paid". */
const DENIAL = new RegExp(
  `${WORD_START}(${wordsFor('denials')}( ${wordsFor('denialFillers')}){0,2} |${wordsFor('denialPrefixes')}|no |mark( all| it)? as )$`,
  'iu',
);

/** A search that found nothing repeats what was looked for. */
const FRUITLESS =
  /\b(no|0|nothing) ((\p{L}+ )?(results?|matches|hits|found) (\p{L}+ )?for|(\p{L}+ ){0,2}match(es|ed|ing)?):? ["']?$/u;

/** A state of one word is not reached after these. A longer quotation may well be the end of such a sentence. */
const NOT_QUITE = /\b(partially|partly|will be|to be) $/i;

const CLAUSE_BREAK = new RegExp(`[.,;:!?](?= |$)|[。、]| [-|·•/] |[()]| ${wordsFor('conjunctions')} `, 'iu');
const LOOSE_DENIAL = anywhere('looseDenials');
const FINAL_DENIAL = new RegExp(`${anywhere('denialsAfter').source}$`, 'iu');
const [SUCCESS, FAILURE] = [anywhere('success'), anywhere('failure')];

const hasDenial = (words: string): boolean => DENIAL_WORD.test(words) || LOOSE_DENIAL.test(words);

/** The words at the end of `before` that deny what is `found` straight after them. */
export const denialBefore = (before: string, found: string): string | undefined =>
  (DENIAL.exec(before) ?? FRUITLESS.exec(before) ?? (found.includes(' ') ? null : NOT_QUITE.exec(before)))?.[0];

/** `before` and `after` are the rest of the sentence that `found` stands in. */
export function stanceOf(before: string, found: string, after: string): Stance {
  if (denialBefore(before, found) !== undefined) return 'denies';
  // What is quoted with its own "not" is the denial itself.
  if (hasDenial(found)) return 'affirms';
  const lead = before.split(CLAUSE_BREAK).at(-1) ?? '';
  const [tail = ''] = (found.slice(-1) + after).split(CLAUSE_BREAK).map((clause) => clause.slice(1));
  const isOutcome = SUCCESS.test(found);
  if (hasDenial(lead)) return isOutcome ? 'denies' : 'unclear';
  const isUndone = hasDenial(tail) || FAILURE.test(tail);
  // Japanese and Korean deny at the end of the sentence, and German may.
  if (UNSPACED.test(tail) ? isUndone : FINAL_DENIAL.test(tail)) return isOutcome ? 'denies' : 'unclear';
  // "Lamp is not in stock" still shows "Lamp". "Payment received: no" does not show that it was.
  return isOutcome && (isUndone || /^ ?[:?] ?(no|false|nein|non)\W*$/i.test(after)) ? 'unclear' : 'affirms';
}
