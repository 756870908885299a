import type { Unreadable } from './node.ts';
import { descendants, isElement, lineage, type PageNode, textOf } from './tree.ts';

export const REASONS: Record<Unreadable['why'], string> = {
  covered: 'behind a layer that covers it',
  'painted over': 'behind a layer that covers it',
  clipped: 'outside the shape that its box is cut to',
  'in doubt': 'very pale, or under something that may hide it',
  camouflaged: 'in the colour of what lies behind it',
  blurred: 'blurred',
  masked: 'masked as dots',
  reversed: 'written backwards',
  'cut off': 'cut off by the edge of its box',
};

const isAmong = (word: string, tails: string[]): boolean => tails.some((tail) => tail.split(/\s/).includes(word));

function without(node: PageNode, lost: Set<PageNode>): PageNode {
  const { why, tails = [] } = (lost.has(node) && node.unreadable) || {};
  const rest = (run: string): string => {
    if (why !== 'cut off' && !tails.length) return why ? '…' : run;
    if (why !== 'cut off') return run.replace(/\S+/g, (word) => (isAmong(word, tails) ? '…' : word));
    // A labelled value is a stretch of its element's text.
    if (run.trim() && tails.some((end) => end.includes(run.trim()))) return '…';
    const tail = tails.find((end) => run.endsWith(end));
    return tail ? `${run.slice(0, -tail.length)}…` : run;
  };
  const children = node.children.map((child) => (isElement(child) ? without(child, lost) : rest(child)));
  return { ...node, shownText: undefined, children };
}

/** What a view of the page says of an element's own text. */
export function noteOn({ unreadable }: PageNode): string {
  if (!unreadable) return '';
  return unreadable.why === 'cut off' ? ' (its end is cut off)' : ` (unreadable: ${REASONS[unreadable.why]})`;
}

/** Why a person could not read the words that a node's text has. */
export function whyUnreadable(node: PageNode, shows: (text: string) => boolean): Unreadable['why'] | undefined {
  const parts = descendants(node).filter(({ unreadable }) => unreadable);
  if (!parts.length) return undefined;
  // Words that begin in sight may end in an ellipsis, and a dialog may blur the page behind it.
  const beginsUnseen = shows(
    parts.flatMap(({ unreadable }) => (unreadable?.why === 'cut off' && unreadable.tails) || []).join(' '),
  );
  const hasDialog = descendants(lineage(node).at(-1) ?? node).some(({ role }) => role === 'dialog');
  const excused = [!beginsUnseen && 'cut off', hasDialog && 'blurred'];
  const lost = parts.filter(({ unreadable }) => !excused.includes(unreadable?.why ?? false));
  if (!lost.length || !shows(textOf(node)) || shows(textOf(without(node, new Set(lost))))) return undefined;
  const hiding = lost.filter((part) => shows(textOf(part)));
  const whys = (hiding.length ? hiding : lost).flatMap(({ unreadable }) => unreadable?.why ?? []);
  // Of several places with the words, the one that is hidden least surely counts.
  return whys.find((why) => why === 'in doubt') ?? whys.find((why) => !isOutOfSight(why)) ?? whys[0];
}

/** Nothing of such text is seen, not even that there is some. */
export const isOutOfSight = (why: Unreadable['why'] | undefined): boolean =>
  why === 'painted over' || why === 'clipped';
