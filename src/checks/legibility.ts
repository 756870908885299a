import { isOutOfSight, REASONS, whyUnreadable } from '../sight/legible.ts';
import type { Unreadable } from '../sight/node.ts';
import type { PageNode } from '../sight/tree.ts';
import { holds } from './compare.ts';
import type { Past } from './past.ts';
import type { Property } from './property.ts';
import { decided, isHeld, type Result, unknown } from './result.ts';
import type { TextTest } from './text-test.ts';

/** For a claim that some text is shown, when that text is there but may not be read. */
export const unread = (why: Unreadable['why'], observed: string): Result =>
  why === 'in doubt' ? unknown(`${observed} ${REASONS[why]}`) : decided(false, `${observed} ${REASONS[why]}`);

/** Text that is there, but that nobody could read, shows nothing. */
export function ifLegible(result: Result, node: PageNode, claim: Property & TextTest): Result {
  if (!isHeld(result) || claim.not || claim.read !== 'text') return result;
  const why = whyUnreadable(node, (text) => holds(text, claim.values[0] ?? '', { is: 'contains' }));
  return why ? unread(why, `${result.observed}, but`) : result;
}

/** Hidden text is absent only if it is hidden by design. A layer that the last action brought may be one of waiting. */
export function isHiddenForGood(root: PageNode, { before }: Past, shows: (text: string) => boolean): boolean {
  const pages = before && before.document?.url === root.document?.url ? [root, before] : [root];
  return pages.every((page) => isOutOfSight(whyUnreadable(page, shows)));
}
