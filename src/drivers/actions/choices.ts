import { closest, nameKey, nameOf } from '../../sight/names.ts';
import { nearest } from '../../sight/nearest.ts';
import { doubtAbout, soleField } from '../../sight/read.ts';
import { normalise } from '../../sight/text.ts';
import { descendants, has, isToggle, type PageNode } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import type { Obstacle } from '../obstacle.ts';
import type { Actor } from './actor.ts';
import { click } from './click.ts';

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

export const SEPARATOR = /,? and |, ?/;

/** "Red, Green and Blue" as the options that it lists, unless it is one itself. */
export function listedOptions(options: string[], value: string): string[] | undefined {
  if (matchOption(options, value) !== undefined) return undefined;
  const listed = value.split(SEPARATOR).map((part) => matchOption(options, part));
  return listed.length > 1 && listed.every((option) => option !== undefined) ? listed : undefined;
}

export async function chooseNative(actor: Actor, node: PageNode, value: string): Promise<Obstacle | undefined> {
  const { options = [] } = node;
  const several = has(node, 'multiple') ? listedOptions(options, value) : undefined;
  for (const option of several ?? [value && matchOption(options, value)]) {
    const obstacle =
      option === undefined ? noSuchOption(value, options) : await actor.try({ do: 'choose', node, option });
    if (obstacle) return obstacle;
  }
  return undefined;
}

export function noSuchOption(value: string, options: string[]): Obstacle {
  const near = nearest(value, options, 6).map((option) => `"${option}"`);
  return { obstacle: 'no-option', why: `it has no option "${value}". Nearest options: ${near.join(', ') || 'none'}` };
}

export async function toggle(actor: Actor, element: PageNode, checked: boolean): Promise<Obstacle | undefined> {
  const node = soleField(element, isToggle) ?? (element.role === 'button' ? element : undefined);
  if (!node) return { obstacle: 'wrong-kind', why: 'it is not a checkbox' };
  const isUnmarked = node.states?.checked !== 'mixed' && doubtAbout(node, 'checked') !== undefined;
  const unknown = (): ActionError =>
    new ActionError(
      'ambiguous',
      `Nothing says whether "${nameOf(node)}" is on or off. Click it, and check the result.`,
      { node },
    );
  if (!checked && doubtAbout(node, 'checked')) throw unknown();
  if (has(node, 'checked') === checked) return undefined;
  const url = actor.driver.latest?.url;
  const obstacle = await click(actor, node);
  if (obstacle) return obstacle;
  const took = await actor.driver.until((sight) => {
    const after = descendants(sight.root).find(({ ref, tag }) => ref === node.ref && tag === node.tag);
    if (!after || (url && sight.url !== url)) return true;
    return has(after, 'checked') === checked || (!isToggle(after) && nameOf(after) !== nameOf(node)) || undefined;
  });
  // It may have been on, and be off now.
  if (!took && isUnmarked) throw unknown();
  if (!took)
    throw new ActionError('blocked', `"${nameOf(node)}" was clicked, but stayed ${checked ? 'unticked' : 'ticked'}.`, {
      node,
      acted: true,
    });
  return undefined;
}
