import type { ComputedCheck } from '../program/check.ts';
import { find } from './find.ts';
import { has, type PageNode, textOf } from './tree.ts';

/** Parts of a page that apps often draw with no mark of what they are. */
const OFTEN_UNMARKED = ['dialog', 'complementary', 'menu', 'tooltip'];

const linesOf = (root: PageNode): string[] => textOf(root).split('\n');

/** Why a check that holds may still not show what its line says. `earlier` are the pages before the last actions. */
export function doubtAboutPass(
  { target, read, is, value, not, now }: ComputedCheck,
  nodes: PageNode[],
  root: PageNode,
  earlier: PageNode[],
): string | undefined {
  if (!target) return undefined;
  if (read === 'text' && is === 'contains' && not && nodes.some(({ role }) => role === 'tab'))
    return nodes.some((node) => node.role === 'tabpanel') ? undefined : 'no open panel to look in';
  if (value !== 'visible' || target.name !== undefined || !OFTEN_UNMARKED.includes(target.role ?? '')) return undefined;
  if (!not) {
    const isConsent = (node: PageNode): boolean => /\bcookies?\b/i.test(textOf(node)) && !has(node, 'modal');
    return target.role === 'dialog' && nodes.every(isConsent) ? 'only a notice about cookies' : undefined;
  }
  // "No dialog is shown" may be said of one that never opened. "Is closed" may not.
  const pages = earlier.filter(textOf);
  if (!pages.length || (target.role === 'dialog' && !now)) return undefined;
  if (pages.some((page) => find(page, target).nodes.length)) return undefined;
  const shown = new Set(linesOf(root));
  const hasLostText = pages.some((page) => linesOf(page).some((line) => !shown.has(line)));
  return hasLostText ? undefined : 'never been found, and nothing has left the page';
}
