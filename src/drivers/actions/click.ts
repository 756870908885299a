import { describeTarget, type Target } from '../../program/target.ts';
import { sameKind } from '../../sight/marks.ts';
import { isTitle } from '../../sight/sections.ts';
import { resembles } from '../../sight/text.ts';
import {
  descendants,
  elementsOf,
  has,
  is,
  isControl,
  isPressable,
  lineage,
  type PageNode,
  textOf,
} from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import type { Driver } from '../driver.ts';
import type { Input } from '../input.ts';
import type { Obstacle } from '../obstacle.ts';
import type { Actor } from './actor.ts';
import { hasChanged, type Located, pickOne, withElement } from './locate.ts';

type Manner = Pick<Extract<Input, { do: 'click' }>, 'how' | 'at'>;

/** The middle of a wide cell, item or heading may lie beside the link that its words are. */
function pressedPart(node: PageNode): PageNode {
  const words = textOf(node);
  // A toolbar called "Files" is not its only button.
  const goesByWords = !node.label || !words || resembles(node.label, words);
  if (node.role === 'row' || !goesByWords || (node.clickable && !words)) return node;
  return descendants(node).findLast((part) => isPressable(part) && textOf(part) === words) ?? node;
}

export function click(actor: Actor, node: PageNode, { how, at }: Manner = {}): Promise<Obstacle | undefined> {
  return actor.try({ do: 'click', node: at ? node : pressedPart(node), how, at });
}

/** With its button gone, "Click Sign in" finds the heading of that name, and nothing is tested. */
export async function refuseIdleHeading(driver: Driver, target: Target, { node, sight }: Located): Promise<void> {
  const isHeading =
    lineage(node).slice(0, 2).some(isTitle) &&
    !target.role &&
    !lineage(node).some((link) => link.clickable || isControl(link));
  if (!isHeading || hasChanged(sight, await driver.look('ready'))) return;
  const mayBlur = descendants(sight.root).some((part) => has(part, 'focused'));
  const message = `Only a heading is called ${describeTarget(target)}, and a click on it does nothing.`;
  throw new ActionError(mayBlur ? 'ambiguous' : 'missing', message, { target, node, acted: true });
}

/** A column is named by its heading, but takes drops in the list below that. */
function dropPlaces(destination: PageNode): PageNode[] {
  const words = textOf(destination);
  const title = lineage(destination).findLast(
    (link) => textOf(link) === words && (link.role === 'heading' || is(link, 'title bar')),
  );
  const siblings = title?.parent ? elementsOf(title.parent) : [];
  const below = title && siblings[siblings.indexOf(title) + 1];
  return below && !isControl(below) && !sameKind(below, title) ? [below, destination] : [destination];
}

export async function drag(
  actor: Actor,
  target: Target,
  onto: Target,
): Promise<{ sentence: string; located: Located }> {
  const { driver } = actor;
  await withElement(driver, onto, async () => undefined);
  const located = await actor.use(target, async (node) => {
    const place = pickOne(driver.latest ?? (await driver.sight()), onto);
    if (place instanceof ActionError) return { obstacle: 'gone', why: place.message };
    return actor.try({ do: 'drag', node, onto: dropPlaces(place) });
  });
  // A canvas shows nothing of a drag, and a test may mean it to be refused, so this is told, not failed.
  const outcome = hasChanged(located.sight, await driver.look('ready')) ? '' : ', which changed no element';
  return { sentence: `Dragged ${describeTarget(target)} onto ${describeTarget(onto)}${outcome}`, located };
}
