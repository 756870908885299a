import { closest, nameKey, nameOf } from '../../../sight/names.ts';
import { nearest } from '../../../sight/nearest.ts';
import { doubtAbout, soleField } from '../../../sight/read.ts';
import { normalise } from '../../../sight/text.ts';
import { descendants, has, isToggle, type PageNode } from '../../../sight/tree.ts';
import { ActionError } from '../../action-error.ts';
import { callProbe, frameOf } from '../probe-client.ts';
import type { Session } from '../session.ts';
import { click, GONE, type Obstacle } from './pointer.ts';

/** An option by its whole label or, failing that, by one side of a label such as "Y - Active". */
export function matchOption(options: string[], value: string): string | undefined {
  const key = nameKey(value);
  const [best, ...others] = new Set(
    closest(options, (option) => {
      if (normalise(option) === normalise(value)) return 0;
      if (nameKey(option) === key) return 1;
      return option.split(/ [-–—=:|] | ?[=(]/).some((part) => nameKey(part) === key) ? 2 : undefined;
    }),
  );
  return others.length ? undefined : best;
}

export async function chooseNative(session: Session, node: PageNode, value: string): Promise<Obstacle> {
  const option = value && matchOption(node.options ?? [], value);
  const frame = frameOf(node);
  if (option === undefined || !frame) return { obstacle: noSuchOption(value, node.options ?? []) };
  if (has(node, 'disabled')) return { obstacle: 'it is disabled' };
  const reachable = await session.responsive(callProbe(frame, 'aim', node.key, { press: false }));
  if (!reachable || 'obstacle' in reachable) return reachable ?? GONE;
  session.beginAction();
  const chosen = await session.responsive(callProbe(frame, 'choose', node.key, option));
  return chosen === false ? { obstacle: 'that option is disabled or has left the page' } : undefined;
}

export const NO_SUCH_OPTION = 'it has no option';

export function noSuchOption(value: string, options: string[]): string {
  return `${NO_SUCH_OPTION} "${value}". Nearest options: ${
    nearest(value, options, 6)
      .map((option) => `"${option}"`)
      .join(', ') || 'none'
  }`;
}

export async function toggle(session: Session, element: PageNode, checked: boolean): Promise<Obstacle> {
  const node = soleField(element, isToggle) ?? (element.role === 'button' ? element : undefined);
  if (!node) return { obstacle: 'it is not a checkbox' };
  if (!checked && doubtAbout(node, 'checked'))
    throw new ActionError(
      'ambiguous',
      `Nothing says whether "${nameOf(node)}" is on or off. Click it, and check the result.`,
      { node },
    );
  if (has(node, 'checked') === checked) return undefined;
  const url = session.page.url();
  const obstacle = await click(session, node);
  if (obstacle) return obstacle;
  const took = await session.until((sight) => {
    const after = descendants(sight.root).find(({ ref, tag }) => ref === node.ref && tag === node.tag);
    return !after || sight.url !== url || !isToggle(after) || has(after, 'checked') === checked || undefined;
  });
  if (!took)
    throw new ActionError('blocked', `"${nameOf(node)}" was clicked, but stayed ${checked ? 'unticked' : 'ticked'}.`, {
      node,
      acted: true,
    });
  return undefined;
}
