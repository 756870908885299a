import { describeTarget, type Target } from '../../program/target.ts';
import { disambiguate, find } from '../../sight/find.ts';
import { nameOf } from '../../sight/names.ts';
import { missingMessage } from '../../sight/nearest.ts';
import type { Detail } from '../../sight/node.ts';
import { rowAround } from '../../sight/rows.ts';
import { descendants, outermost, type PageNode, type Sight, statesOn, textOf } from '../../sight/tree.ts';
import { doubtAboutMissing } from '../../sight/unmarked-control.ts';
import { ActionError } from '../action-error.ts';
import type { Driver } from '../driver.ts';
import type { Obstacle } from '../obstacle.ts';

export interface Located {
  node: PageNode;
  sight: Sight;
}

/** Finds one element on a sight, or says why it can't. */
export type Picker = (sight: Sight) => PageNode | ActionError;

/** The one element that a target means on a sight, or why there is not exactly one. */
export function pickOne(sight: Sight, target: Target): PageNode | ActionError {
  const found = find(sight.root, target);
  if (found.unapplied !== undefined)
    return new ActionError('precondition', `"${found.unapplied}" is not a valid selector.`);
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
      { obstacle: 'dialog' },
    );
  const missing = found.missingScope ?? target;
  return new ActionError('missing', missingMessage(sight.root, missing), { target: missing });
}

/** The one element of that name in a part of the page. */
export function pickAmong(sight: Sight, part: PageNode[], name: string): PageNode | ActionError {
  const [node, ...others] = outermost(part).flatMap((top) => find(top, { name }).nodes);
  if (others.length)
    return new ActionError('ambiguous', `${others.length + 1} elements match "${name}".`, { target: { name } });
  return node ?? new ActionError('missing', missingMessage(sight.root, { name }), { target: { name } });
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

function ifUnmarked(error: ActionError, { root }: Sight): ActionError {
  const { target } = error.about;
  const doubt = error.kind === 'missing' && target && doubtAboutMissing(root, target);
  return doubt ? new ActionError('ambiguous', `${doubt}.`, { target }) : error;
}

/**
 * Waits for a target and tries `use` on it until that works. `use` gives back an obstacle only when it has done
 * nothing, so no action is ever repeated.
 */
export async function withElement(
  driver: Driver,
  pick: Target | Picker,
  use: (node: PageNode, sight: Sight) => Promise<Obstacle | undefined>,
  detail?: Detail,
): Promise<Located> {
  const located = await driver.until(
    async (sight, isLast) => {
      const node = typeof pick === 'function' ? pick(sight) : pickOne(sight, pick);
      if (node instanceof ActionError) {
        if (isLast || sight.dialog) throw ifUnmarked(node, sight);
        return undefined;
      }
      const result = await use(node, sight);
      if (!result) return { node, sight };
      const subject = typeof pick === 'function' ? `"${nameOf(node)}"` : describeTarget(pick);
      const { obstacle, why } = result;
      const kind = obstacle === 'wrong-kind' ? 'ambiguous' : 'blocked';
      if (isLast) throw new ActionError(kind, `Could not use ${subject}: ${why}.`, { node, obstacle });
      return undefined;
    },
    { detail },
  );
  if (!located) throw new ActionError('browser', 'The page could not be read.');
  return located;
}
