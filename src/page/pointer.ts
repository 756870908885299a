import { offOriginMessage } from './origins.ts';
import type { Aim, Point } from './probe/protocol.ts';
import { callProbe, elementHandle } from './probe-client.ts';
import type { Session } from './session.ts';
import { lineage, type PageNode } from './tree.ts';
import { Trouble } from './trouble.ts';

export type Obstacle = { obstacle: string } | undefined;

const GONE = { obstacle: 'it left the page' };

/** Scrolls an element into view and finds a point of the window where the pointer reaches it. */
export async function aimAt(session: Session, node: PageNode, options: { at?: Point; press: boolean }): Promise<Aim> {
  if (!node.frame) return GONE;
  // A frame's element must be in view and uncovered too, and moves the point by its own place.
  const holder = lineage(node)
    .slice(1)
    .find(({ role }) => role === 'frame');
  const first = await session.responsive(callProbe(node.frame, 'aim', node.key, options).catch(() => GONE));
  if (!first || 'obstacle' in first || !holder) return first ?? GONE;
  const element = await elementHandle(holder);
  const inset = await element.evaluate((frame: HTMLElement) => {
    const { paddingLeft, paddingTop } = getComputedStyle(frame);
    const { offsetWidth: width, offsetHeight: height } = frame;
    return {
      x: frame.clientLeft + Number.parseFloat(paddingLeft),
      y: frame.clientTop + Number.parseFloat(paddingTop),
      width,
      height,
    };
  });
  return aimAt(session, holder, {
    at: { x: (inset.x + first.x) / inset.width, y: (inset.y + first.y) / inset.height },
    press: false,
  });
}

export async function click(
  session: Session,
  node: PageNode,
  options: { how?: 'double' | 'right'; at?: Point } = {},
): Promise<Obstacle> {
  if (!node.frame) {
    if (node.role !== 'button') return undefined;
    session.beginAction();
    await session.dialogs.answer(node.ref === 'ok');
    return undefined;
  }
  const destination = lineage(node).find((link) => link.href && link.frame === node.frame)?.href;
  const leavesTab = node.frame === session.page.mainFrame();
  if (leavesTab && destination?.startsWith('http') && !session.options.origins.allows(destination)) {
    throw new Trouble('origin', offOriginMessage(destination), { node });
  }
  const aim = await aimAt(session, node, { at: options.at, press: true });
  if ('obstacle' in aim) return aim;
  const { page } = session;
  session.beginAction();
  const button = options.how === 'right' ? 'right' : 'left';
  await input(session, page.mouse.click(aim.x, aim.y, { button, clickCount: options.how === 'double' ? 2 : 1 }));
  const missed = await session.responsive(callProbe(node.frame, 'missed').catch(() => false));
  return missed ? { obstacle: 'something else moved under the pointer' } : undefined;
}

/** Input that closes its own tab, as a popup's last button does, has still happened. */
export async function input(session: Session, sent: Promise<void>): Promise<void> {
  const { page } = session;
  await session.responsive(sent).catch((error: unknown) => {
    if (!page.isClosed() || !session.tabs.all.length) throw error;
  });
}

export async function hover(session: Session, node: PageNode): Promise<Obstacle> {
  const aim = await aimAt(session, node, { press: false });
  if ('obstacle' in aim) return aim;
  session.beginAction();
  await input(session, session.page.mouse.move(aim.x, aim.y));
  return undefined;
}

export async function drag(session: Session, source: PageNode, destination: PageNode): Promise<Obstacle> {
  const reachable = await aimAt(session, destination, { press: false });
  const from = 'obstacle' in reachable ? reachable : await aimAt(session, source, { press: false });
  if ('obstacle' in from) return from;
  const { mouse } = session.page;
  session.beginAction();
  await mouse.move(from.x, from.y);
  await mouse.down();
  // Drag libraries start only once the pointer has moved a little.
  await mouse.move(from.x + 6, from.y + 6, { steps: 3 });
  const aim = await aimAt(session, destination, { press: false });
  const box = 'obstacle' in aim ? await (await elementHandle(destination)).boundingBox() : undefined;
  const to = 'obstacle' in aim ? box && { x: box.x + box.width / 2, y: box.y + box.height / 2 } : aim;
  if (!to) throw new Trouble('blocked', 'The place to drop on left the page during the drag.', { acted: true });
  await mouse.move(to.x, to.y, { steps: 8 });
  await input(session, mouse.up());
  return undefined;
}
