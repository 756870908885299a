import { DECISIVE, FILLER, MEANINGS, QUALIFIERS } from './languages/controls.ts';
import { coreName } from './names.ts';
import { hasWords, normalise, wordsOf } from './text.ts';

const SPELLINGS = Object.entries(MEANINGS).map(([meaning, words]) => ({ meaning, words: words.split(', ') }));

const spoken = (name: string): string => wordsOf(coreName(name)).join(' ');

export function meaningsOf(text: string): string[] {
  const words = spoken(text);
  return SPELLINGS.filter((entry) => entry.words.some((word) => hasWords(words, word))).map(({ meaning }) => meaning);
}

/** Whatever they name, they differ in a number or by an "un": "Tax in 2024" and "Tax in 2025", Follow and Unfollow. */
export function contradicts(before: string, after: string): boolean {
  const [old = [], now = []] = [before, after].map((name) => wordsOf(coreName(name)));
  const figures = (words: string[]): string => String(words.join(' ').match(/\d+/g));
  const undone = (word: string): string => /^(?:un|dis|de|in|non)(\p{L}{3,})$/u.exec(word)?.[1] ?? '';
  const undoes = (words: string[], others: string[]): boolean =>
    words.some((word) => !others.includes(word) && others.includes(undone(word)));
  return figures(old) !== figures(now) || undoes(old, now) || undoes(now, old);
}

/** Whether two names can't be the same control: Save and Delete, "Edit 7" and "Edit 70", Delete and "Delete all". */
export function conflicts(before: string, after: string): boolean {
  if (contradicts(before, after)) return true;
  const [old, now] = [meaningsOf(before), meaningsOf(after)];
  const changed = [...old, ...now].filter((meaning) => old.includes(meaning) !== now.includes(meaning));
  const bothLeave = [old, now].every((meanings) => meanings.includes('cancel') || meanings.includes('retreat'));
  if (changed.some((meaning) => DECISIVE.has(meaning)) && (!bothLeave || changed.includes('delete'))) return true;
  const shared = bothLeave || old.some((meaning) => now.includes(meaning));
  // A form's button may be named for the form or just say Save.
  const submits = (a: string[], b: string[]): boolean =>
    a.includes('commit') && b.some((meaning) => ['create', 'pay', 'send', 'run', 'signIn', 'signUp'].includes(meaning));
  return old.length > 0 && now.length > 0 && !shared && !submits(old, now) && !submits(now, old);
}

/** "Delete" and "Delete all", "Password" and "Confirm password". */
export function differsInReach(before: string, after: string): boolean {
  const reach = (name: string): string => {
    const qualifiers = normalise(name).match(QUALIFIERS) ?? [];
    return qualifiers.filter((word) => word !== 'confirm' || /password|e-?mail/i.test(name)).join();
  };
  return reach(before) !== reach(after);
}

function termsOf(name: string): Set<string> {
  let words = ` ${spoken(name)} `;
  for (const { meaning, words: spellings } of SPELLINGS)
    for (const word of spellings) words = words.replaceAll(` ${word} `, ` #${meaning} `);
  const terms = words.split(' ').filter((word) => word && !FILLER.has(word));
  return new Set(terms.map((term) => term.replace(/(?<=...)s$/, '')));
}

/** From 0 to 1: how many terms two names share, counting words of one meaning as one term. */
export function likeness(before: string, after: string): number {
  const [old, now] = [termsOf(before), termsOf(after)];
  const shared = [...old].filter((term) => now.has(term)).length;
  return (2 * shared) / (old.size + now.size || 1);
}

const IDENTIFIER = /^(id|number|nr|code)$/;

function isSameTerm(a: string, b: string): boolean {
  if (a.slice(0, 5) === b.slice(0, 5) || (IDENTIFIER.test(a) && IDENTIFIER.test(b))) return true;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const mayAbbreviate = short.length > 2 && (long.startsWith(short) || !/[aeiou]/.test(short));
  return mayAbbreviate && new RegExp(`^${[...short].join('.*')}`, 'u').test(long);
}

/** Whether one name only adds words to the other, or spells them otherwise. "Amount due" is not "Amount paid". */
export function restates(before: string, after: string): boolean {
  const [fewer = [], more = []] = [before, after]
    .map((name) => [...termsOf(name.replace(/\bno\.|#/gi, ' number'))])
    .sort((a, b) => a.length - b.length);
  return fewer.length > 0 && fewer.every((term) => more.some((other) => isSameTerm(term, other)));
}
