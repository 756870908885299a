import { whyUnreadable } from '../sight/legible.ts';
import type { PageNode } from '../sight/tree.ts';
import { holds } from './compare.ts';
import type { Property } from './property.ts';
import { decided, isHeld, type Result } from './result.ts';
import type { TextTest } from './text-test.ts';

/** Text that is there, but that nobody could read, shows nothing. */
export function ifLegible(result: Result, node: PageNode, claim: Property & TextTest): Result {
  if (!isHeld(result) || claim.not || claim.read !== 'text') return result;
  const why = whyUnreadable(node, (text) => holds(text, claim.values[0] ?? '', { is: 'contains' }));
  return why ? decided(false, `${result.observed}, but ${why}`) : result;
}
