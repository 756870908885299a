import type { Target } from '../../program/target.ts';
import { descendants, lineage, type PageNode, type Sight } from '../../sight/tree.ts';
import { ActionError } from '../action-error.ts';
import type { ScrollDirection } from '../input.ts';
import type { Actor } from './actor.ts';
import { type Located, type Picker, pickOne, withElement } from './locate.ts';

const MAX_SCREENS = 400;

/** The page and every pane and frame in it, since the line does not say which one holds the content. */
const allPanes = ({ root }: Sight): PageNode[] => descendants(root).filter((node) => node.scrolls || node.document);

export async function scroll(
  actor: Actor,
  target: Target | undefined,
  to: ScrollDirection | undefined,
): Promise<Located | undefined> {
  if (!target) {
    await actor.send({ do: 'scroll', node: allPanes(await actor.driver.sight()), to: to ?? 'down', isAction: true });
    return undefined;
  }
  if (!to) await scrollUntilPresent(actor, (sight) => pickOne(sight, target));
  return withElement(actor.driver, target, (node) => {
    const pane = descendants(node).find(({ scrolls }) => scrolls) ?? lineage(node).find(({ scrolls }) => scrolls);
    return actor.try({ do: 'scroll', isAction: true, ...(to && pane ? { node: pane, to } : { node, to: 'view' }) });
  });
}

/** Virtual lists and endless feeds hold an element only once it is near the window. */
export async function scrollUntilPresent(actor: Actor, pick: Picker, panesIn = allPanes): Promise<void> {
  const { driver } = actor;
  const move = async (sight: Sight, to: ScrollDirection): Promise<boolean> => {
    const receipt = await actor.send({ do: 'scroll', node: panesIn(sight), to });
    return !receipt.obstacle && receipt.moved === true;
  };
  let sight = await driver.sight();
  let fromTop = false;
  for (let screens = 0; screens < MAX_SCREENS; screens++) {
    const found = pick(sight);
    if (!(found instanceof ActionError) || found.kind !== 'missing' || !panesIn(sight).length) return;
    let moved = (await move(sight, 'down')) || (await move(await driver.look('settled'), 'down'));
    if (!moved && !fromTop) moved = fromTop = await move(sight, 'top');
    if (!moved) return;
    sight = await driver.look('ready');
  }
}
