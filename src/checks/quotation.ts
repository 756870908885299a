import { type Stance, stanceOf } from '../sight/denial.ts';
import { isWholeAt, normalise } from '../sight/text.ts';
import { descendants, innermost, isControl, isElement, type PageNode, textOf } from '../sight/tree.ts';
import { decided, quote, type Result, unknown } from './result.ts';

/** A word in bold is a part of the sentence around it. A cell, a button or a badge among badges is not. */
function sentenceAround(node: PageNode): PageNode {
  const { parent } = node;
  const isInRunningText =
    parent && !node.gap && !isControl(node) && parent.children.some((part) => !isElement(part) && /\p{L}/u.test(part));
  return isInRunningText ? sentenceAround(parent) : node;
}

/** The sentences in a node that have the words, whatever they say of them. */
export function sentencesWith(node: PageNode, words: string): string[] {
  const needle = normalise(words);
  const hasIt = (part: PageNode): boolean => normalise(textOf(part)).includes(needle);
  const holders = innermost(descendants(node, hasIt).filter(hasIt));
  return holders.flatMap((holder) => textOf(sentenceAround(holder)).split('\n'));
}

function stancesIn(sentence: string, words: string): Stance[] {
  const [text, needle] = [normalise(sentence), normalise(words)];
  const stances: Stance[] = [];
  for (let at = text.indexOf(needle); needle && at >= 0; at = text.indexOf(needle, at + 1)) {
    if (isWholeAt(text, needle, at)) stances.push(stanceOf(text.slice(0, at), needle, text.slice(at + needle.length)));
  }
  return stances;
}

/** What becomes of a check for these words when every sentence that has them denies them, or may. */
export function ifDenied(sentences: string[], words: string, nodes: PageNode[] = []): Result | undefined {
  const stances = sentences.flatMap((sentence) => stancesIn(sentence, words).map((stance) => ({ sentence, stance })));
  const [first] = stances;
  if (!first || stances.some(({ stance }) => stance === 'affirms')) return undefined;
  const unclear = stances.find(({ stance }) => stance === 'unclear');
  return unclear
    ? unknown(`the words stand only in ${quote(unclear.sentence)}, which may deny them`, nodes)
    : decided(false, `only ${quote(first.sentence)}, which denies it`, nodes);
}
