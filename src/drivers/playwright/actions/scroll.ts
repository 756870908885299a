import type { Target } from '../../../program/target.ts';
import { descendants, lineage, type PageNode, type Sight } from '../../../sight/tree.ts';
import { ActionError } from '../../action-error.ts';
import { callProbe, frameOf } from '../probe-client.ts';
import type { Session } from '../session.ts';
import { type Located, pickOne, withElement } from './locate.ts';
import { painted } from './pointer.ts';

type Direction = 'top' | 'bottom' | 'up' | 'down';
const MAX_SCREENS = 400;

async function scrollNode(node: PageNode, to: Direction | 'view'): Promise<boolean> {
  const frame = frameOf(node);
  return frame !== undefined && callProbe(frame, 'scroll', node.key, to);
}

/** Scrolls the page and every pane and frame in it, since the line does not say which one holds the content. */
async function scrollAll(session: Session, sight: Sight, to: Direction): Promise<boolean> {
  const panes = descendants(sight.root).filter(({ scrolls }) => scrolls);
  const frames = new Set(descendants(sight.root).flatMap((node) => (node.document && frameOf(node)) ?? []));
  const moved = await session.responsive(
    Promise.all([
      ...[...frames].map((frame) => callProbe(frame, 'scroll', undefined, to)),
      ...panes.map((pane) => scrollNode(pane, to)),
    ]),
  );
  // Lists and feeds hear of a scroll only as the next frame is drawn.
  await painted(session);
  return moved?.includes(true) ?? false;
}

export async function scroll(
  session: Session,
  target: Target | undefined,
  to: Direction | undefined,
): Promise<Located | undefined> {
  if (!target) {
    const sight = await session.sight();
    session.beginAction();
    await scrollAll(session, sight, to ?? 'down');
    return undefined;
  }
  if (!to) await scrollUntilPresent(session, target);
  return withElement(session, target, async (node) => {
    const pane = descendants(node).find(({ scrolls }) => scrolls) ?? lineage(node).find(({ scrolls }) => scrolls);
    session.beginAction();
    await session.responsive(to && pane ? scrollNode(pane, to) : scrollNode(node, 'view'));
    return undefined;
  });
}

/** Virtual lists and endless feeds hold an element only once it is near the window. */
async function scrollUntilPresent(session: Session, target: Target): Promise<void> {
  let sight = await session.sight();
  let fromTop = false;
  for (let screens = 0; screens < MAX_SCREENS; screens++) {
    const found = pickOne(sight, target);
    if (!(found instanceof ActionError) || found.kind !== 'missing') return;
    let moved = await scrollAll(session, sight, 'down');
    if (!moved) moved = await scrollAll(session, await session.look('settled'), 'down');
    if (!moved && !fromTop) moved = fromTop = await scrollAll(session, sight, 'top');
    if (!moved) return;
    sight = await session.look('ready');
  }
}
