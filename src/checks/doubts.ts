import type { ComputedCheck } from '../program/check.ts';
import { find } from '../sight/find.ts';
import { resembles, says } from '../sight/text.ts';
import { has, type PageNode, textOf } from '../sight/tree.ts';
import { linesOf } from './changes.ts';
import type { Past } from './past.ts';

/** Parts of a page that apps often draw with no mark of what they are. */
const OFTEN_UNMARKED = ['dialog', 'complementary', 'menu', 'tooltip'];

/** "Anna Berg" is not "Anna Bergman" once it has been seen whole. "Payment Fail" may mean "Payment Failure". */
const beginsLongerName = (words: string, nodes: PageNode[], { appeared, earlier }: Past): boolean =>
  [...nodes.map(textOf), ...appeared.map(({ text }) => text)].some(
    (text) => resembles(text, words.toLowerCase()) && !resembles(text, words),
  ) && !earlier.some((page) => says(textOf(page), words));

/** Why a check that holds may still not show what its line says. */
export function doubtAboutPass(
  { target, read, is, value, not, now, matchCase }: ComputedCheck,
  nodes: PageNode[],
  root: PageNode,
  past: Past,
): string | undefined {
  const { earlier } = past;
  const before = earlier.at(-1);
  const isOld = (node: PageNode): boolean => before !== undefined && textOf(before).includes(textOf(node));
  if (
    not &&
    !matchCase &&
    read === 'text' &&
    is === 'contains' &&
    beginsLongerName(`${value}`, target ? nodes : [root], past)
  )
    return 'a longer word begins so, and the test has not seen the two apart';
  if (!target) return undefined;
  if (read === 'text' && is === 'contains' && not && nodes.some(({ role }) => role === 'tab'))
    return nodes.some((node) => node.role === 'tabpanel') ? undefined : 'there is no open panel to look in';
  if (value !== 'visible' || target.name !== undefined || !OFTEN_UNMARKED.includes(target.role ?? '')) return undefined;
  if (!not) {
    if (target.role === 'menu' && nodes.every((node) => node.role === 'navigation' && isOld(node)))
      return 'there is only the navigation that was there before';
    const isConsent = (node: PageNode): boolean => /\bcookies?\b/i.test(textOf(node)) && !has(node, 'modal');
    return target.role === 'dialog' && nodes.every(isConsent) ? 'there is only a notice about cookies' : undefined;
  }
  // "No dialog is shown" may be said of one that never opened. "Is closed" may not.
  const pages = earlier.filter(textOf);
  if (!pages.length || (target.role === 'dialog' && !now)) return undefined;
  if (pages.some((page) => find(page, target).nodes.length)) return undefined;
  const shown = new Set(linesOf(root));
  const hasLostText = pages.some((page) => linesOf(page).filter((line) => !shown.has(line)).length > 1);
  return hasLostText ? undefined : 'it has never been found, and next to nothing has left the page';
}
