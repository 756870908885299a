import { ADDS, wordsIn } from './words.ts';

const COMMON_WORDS = new Set(['the', 'and', 'for', 'with', 'that', 'flow', 'test', 'app']);

/** "Create" in a focus is "Add" or "New" in an app, and "pages" is "page". */
const stemsOf = (text: string): string[] =>
  wordsIn(text)
    .filter((word) => !COMMON_WORDS.has(word) && (word.length > 2 || /\P{sc=Latin}/u.test(word)))
    .map((word) => (ADDS.test(word) ? 'add' : word.replace(/s$/, '').slice(0, 5)));

/** How much of the focus a text speaks of. Adding something counts only where the thing is in focus too. */
export function relevanceTo(focus: string): (text: string) => number {
  const wanted = new Set(stemsOf(focus));
  return (text) => {
    const shared = [...new Set(stemsOf(text))].filter((stem) => wanted.has(stem));
    return shared.some((stem) => stem !== 'add') ? shared.length : 0;
  };
}
