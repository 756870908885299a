import type { Target } from '../program/target.ts';
import { steadyText } from './changing.ts';
import { isWholeAt, normalise, says } from './text.ts';
import { contentOf, elementsOf, type PageNode } from './tree.ts';

// Words that a model copied from a part of the page whose structure the engine can't follow.

function leastWith(node: PageNode, words: string): PageNode {
  const inner = elementsOf(node).find((part) => says(contentOf(part), words));
  return inner ? leastWith(inner, words) : node;
}

/** Whether the text has them all: whole, in this order, and none straight after a "not". */
function hasCopies(text: string, copies: string[]): boolean {
  const whole = normalise(text);
  let from = 0;
  return copies.every((copy) => {
    const words = normalise(copy);
    let at = words ? whole.indexOf(words, from) : -1;
    while (at >= 0 && !isWholeAt(whole, words, at)) at = whole.indexOf(words, at + 1);
    from = at + words.length;
    return at >= 0 && says(text, copy);
  });
}

/** An element for each copy. They are what the page says only while that part of it says nothing new. */
export function copiesIn(holders: PageNode[], { from, words }: NonNullable<Target['copies']>): PageNode[] | undefined {
  const [holder, ...others] = holders;
  const text = holder && !others.length ? contentOf(holder) : '';
  if (!holder || steadyText(text, '') !== steadyText(from, '') || !hasCopies(text, words)) return undefined;
  const plain = { role: undefined, value: undefined, options: undefined, shownText: undefined };
  return words.map((copy) => ({ ...leastWith(holder, copy), ...plain, children: [copy] }));
}
