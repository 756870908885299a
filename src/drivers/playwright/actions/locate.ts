import { describeTarget, type Target } from '../../../program/target.ts';
import { disambiguate, find } from '../../../sight/find.ts';
import { nameOf } from '../../../sight/names.ts';
import { missingMessage } from '../../../sight/nearest.ts';
import type { Detail } from '../../../sight/node.ts';
import { rowAround } from '../../../sight/rows.ts';
import { descendants, type PageNode, type Sight, statesOn, textOf } from '../../../sight/tree.ts';
import { ActionError } from '../../action-error.ts';
import type { Driver } from '../../driver.ts';

export interface Located {
  node: PageNode;
  sight: Sight;
}

/** The one element that a target means on a sight, or why there is not exactly one. */
export function pickOne(sight: Sight, target: Target): PageNode | ActionError {
  const found = find(sight.root, target);
  const [node, ...others] = disambiguate(found.nodes, sight.root);
  if (node && !others.length && !found.unclear) return node;
  if (node) {
    const places = [node, ...others]
      .slice(0, 4)
      .map((match) => `"${textOf(rowAround(match) ?? match).replaceAll('\n', ' ') || nameOf(match)}"`);
    const matches = others.length ? `${others.length + 1} elements match` : 'More than one row or table could hold';
    const advice = 'Say which one: by its row, by its section, or as the first or last.';
    return new ActionError('ambiguous', `${matches} ${describeTarget(target)}: ${places.join(', ')}. ${advice}`, {
      target,
    });
  }
  if (sight.dialog)
    return new ActionError(
      'blocked',
      `A browser dialog is open, saying "${textOf(sight.root).split('\n')[0]}". Accept or dismiss it first.`,
    );
  const missing = found.missingScope ?? target;
  return new ActionError('missing', missingMessage(sight.root, missing), { target: missing });
}

/** Whether the page differs at all from an earlier sight of it, the focus aside. */
export function hasChanged(before: Sight, after: Sight): boolean {
  const outline = ({ url, root }: Sight): string =>
    JSON.stringify([
      url,
      textOf(root),
      descendants(root).map((node) => [
        [node.ref, node.parent?.ref, node.value, node.classes],
        statesOn(node).filter((state) => state !== 'focused'),
      ]),
    ]);
  return outline(before) !== outline(after);
}

/**
 * Waits for a target and tries `use` on it until that works. `use` gives back an obstacle only when it has done
 * nothing, so no action is ever repeated.
 */
export async function withElement(
  driver: Driver,
  pick: Target | ((sight: Sight) => PageNode | ActionError),
  use: (node: PageNode) => Promise<{ obstacle: string } | undefined>,
  detail?: Detail,
): Promise<Located> {
  const located = await driver.until(
    async (sight, isLast) => {
      const node = typeof pick === 'function' ? pick(sight) : pickOne(sight, pick);
      if (node instanceof ActionError) {
        if (isLast || sight.dialog) throw node;
        return undefined;
      }
      const result = await use(node);
      if (!result) return { node, sight };
      const subject = typeof pick === 'function' ? `"${nameOf(node)}"` : describeTarget(pick);
      if (isLast) throw new ActionError('blocked', `Could not use ${subject}: ${result.obstacle}.`, { node });
      return undefined;
    },
    { detail },
  );
  if (!located) throw new ActionError('browser', 'The page could not be read.');
  return located;
}
