import { type PageNode, textOf } from '../sight/tree.ts';
import type { Past } from './past.ts';

export const linesOf = (root: PageNode): string[] => textOf(root).split('\n').filter(Boolean);

/** The lines that the last action brought, with the messages that it repeated or that have gone again. */
export function newLines(root: PageNode, { before, appeared, reaction }: Past): string[] {
  const old = new Set(before && linesOf(before));
  const told = [...appeared.map(({ text }) => text), ...(reaction?.repeated ?? [])];
  return [...new Set([...linesOf(root).filter((line) => !old.has(line)), ...told])];
}

export const isUnchanged = (root: PageNode, past: Past): boolean =>
  past.before !== undefined && textOf(past.before) === textOf(root) && !newLines(root, past).length;
