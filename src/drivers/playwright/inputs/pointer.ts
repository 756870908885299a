import { nameOf } from '../../../sight/names.ts';
import { lineage, lineageInDocument, type PageNode } from '../../../sight/tree.ts';
import { ActionError } from '../../action-error.ts';
import type { Receipt } from '../../input.ts';
import { GONE } from '../../obstacle.ts';
import { offOriginMessage } from '../../origins.ts';
import { standInForDrag } from '../firefox/drag.ts';
import { firefoxRules } from '../firefox/rules.ts';
import type { Aim, Delivery, Point } from '../probe/protocol.ts';
import { elementHandle, frameOf } from '../probe-client.ts';
import type { Session } from '../session.ts';
import { askProbe, input, painted } from './probe.ts';

const holdersOf = (node: PageNode): PageNode[] =>
  lineage(node)
    .slice(1)
    .filter(({ role }) => role === 'frame');

/** No listener fires in a frame whose scripts are off, so nothing can tell what became of input there. */
export const isScriptless = (node: PageNode): boolean => holdersOf(node).some(({ scriptless }) => scriptless);

/** Scrolls an element into view and finds a point of the window where the pointer reaches it. */
export async function aimAt(session: Session, node: PageNode, options: { at?: Point; press: boolean }): Promise<Aim> {
  // A frame's element must be in view and uncovered too, and moves the point by its own place.
  const [holder] = holdersOf(node);
  const first = await askProbe(session, node, 'aim', node.key, options);
  if (!first || 'obstacle' in first) return first ?? GONE;
  // The browser routes the pointer to a frame by what it last drew.
  if (first.scrolled && (holder || node.role === 'frame')) await painted(session);
  if (!holder) return first;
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
    press: options.press,
  });
}

export async function click(
  session: Session,
  node: PageNode,
  options: { how?: 'double' | 'right'; at?: Point } = {},
): Promise<Receipt> {
  if (!frameOf(node)) {
    if (node.role !== 'button') return {};
    session.beginAction();
    await session.dialogs.answer(node.ref === 'ok');
    return {};
  }
  const destination = lineageInDocument(node).find((link) => link.href)?.href;
  const leavesTab = frameOf(node) === session.page.mainFrame() && destination?.startsWith('http');
  // Where the request itself can be stopped, the page may still handle the click in its own way.
  if (leavesTab && destination && !session.options.origins.allows(destination)) {
    const isGuarded = firefoxRules(session.context) ?? (await session.tabs.cdp());
    if (!isGuarded) throw new ActionError('origin', offOriginMessage(destination), { node });
  }
  const deliveries = (): Promise<(Delivery | undefined)[]> =>
    Promise.all([node, ...holdersOf(node)].map((link) => askProbe(session, link, 'delivery')));
  const aim = await aimAt(session, node, { at: options.at, press: true });
  if ('obstacle' in aim || session.dialogs.open) {
    await deliveries();
    return 'obstacle' in aim ? aim : GONE;
  }
  const { page } = session;
  session.beginAction();
  const button = options.how === 'right' ? 'right' : 'left';
  await input(session, page.mouse.click(aim.x, aim.y, { button, clickCount: options.how === 'double' ? 2 : 1 }));
  const [own, ...around] = await deliveries();
  if (own === 'stopped' || around.includes('stopped'))
    return { obstacle: 'gone', why: 'something else moved under the pointer' };
  if (own === 'unseen' && node.role !== 'frame' && !isScriptless(node))
    throw new ActionError('blocked', `The click on "${nameOf(node)}" went to another frame.`, { node, acted: true });
  return {};
}

export async function hover(session: Session, node: PageNode): Promise<Receipt> {
  const aim = await aimAt(session, node, { press: false });
  if ('obstacle' in aim) return aim;
  session.beginAction();
  await input(session, session.page.mouse.move(aim.x, aim.y));
  return {};
}

export async function drag(session: Session, source: PageNode, places: PageNode[]): Promise<Receipt> {
  let destination = source;
  let reachable: Aim = GONE;
  for (destination of places) {
    reachable = await aimAt(session, destination, { press: false });
    if (!('obstacle' in reachable)) break;
  }
  const from = 'obstacle' in reachable ? reachable : await aimAt(session, source, { press: false });
  if ('obstacle' in from) return from;
  const { mouse } = session.page;
  // Drag libraries start once the pointer has moved a little, and follow it a frame at a time.
  const move = async ({ x, y }: Point, steps: number): Promise<void> => {
    await input(session, mouse.move(x, y, { steps }));
    await painted(session);
  };
  const drop = firefoxRules(session.context) && (await standInForDrag(session.page, source, { x: from.x, y: from.y }));
  session.beginAction();
  await input(session, mouse.move(from.x, from.y));
  await input(session, mouse.down());
  await move({ x: from.x + 6, y: from.y + 6 }, 3);
  // What is being dragged may cover the place, and a list may already have made room.
  const aim = from.scrolled ? await aimAt(session, destination, { press: false }) : reachable;
  const place = 'obstacle' in aim ? await (await elementHandle(destination)).boundingBox() : undefined;
  const to = 'obstacle' in aim ? place && { x: place.x + place.width / 2, y: place.y + place.height / 2 } : aim;
  if (!to) throw new ActionError('blocked', 'The place to drop on left the page during the drag.', { acted: true });
  await move(to, 8);
  // A sorted list gives way only once the pointer is past an item's middle.
  const end = { x: to.x + Math.sign(to.x - from.x) * 2, y: to.y + Math.sign(to.y - from.y) * 2 };
  await move(end, 2);
  if (drop) await input(session, drop(end));
  await input(session, mouse.up());
  return {};
}
