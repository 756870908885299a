import { has, type PageNode } from '../../../sight/tree.ts';
import type { Receipt } from '../../input.ts';
import { DISABLED_CONTROL, GONE } from '../../obstacle.ts';
import type { Point } from '../probe/protocol.ts';
import type { Session } from '../session.ts';
import { aimAt } from './pointer.ts';
import { askProbe, input, painted } from './probe.ts';

const MAX_KEY_PRESSES = 1000;
const MAX_MOVES = 24;
const FIRST_MOVE_PX = 8;
const LONGEST_TRACK_PX = 2048;

type Position = () => Promise<number>;

/**
 * Drags the thumb to the value and lets go, since many sliders commit only then. Arrow keys cover what is finer than
 * a pixel, and sliders that don't follow the pointer.
 */
export async function slide(session: Session, node: PageNode, goal: number): Promise<Receipt> {
  if (has(node, 'disabled')) return DISABLED_CONTROL;
  const position: Position = async () => Number.parseFloat((await askProbe(session, node, 'valueOf', node.key)) ?? '');
  const thumb = await askProbe(session, node, 'thumb', node.key);
  if (!thumb) return GONE;
  if ((await position()) === goal) return {};
  const held = { ...node, key: thumb.key };
  const middle = await aimAt(session, held, { press: false, at: { x: 0.5, y: 0.5 } });
  // A thumb in a drawing may have nothing at its middle.
  const grip =
    'obstacle' in middle && middle.obstacle === 'covered' ? await aimAt(session, held, { press: false }) : middle;
  if ('obstacle' in grip && grip.obstacle !== 'unreachable') return grip;

  session.beginAction();
  if (!('obstacle' in grip)) {
    const { mouse } = session.page;
    await input(session, mouse.move(grip.x, grip.y));
    await input(session, mouse.down());
    await dragTo(session, grip, thumb.isUpright, position, goal);
    await stepTo(session, node, position, goal);
    await input(session, mouse.up());
    await painted(session);
  }
  const now = await stepTo(session, node, position, goal);
  return now === goal ? {} : { holds: Number.isNaN(now) ? '' : String(now) };
}

/** Nothing says how long the track is, so that is learnt from how far each move takes the value. */
async function dragTo(
  session: Session,
  from: Point,
  isUpright: boolean,
  position: Position,
  goal: number,
): Promise<void> {
  const moveBy = async (offset: number): Promise<number> => {
    const to = isUpright ? { x: from.x, y: from.y - offset } : { x: from.x + offset, y: from.y };
    await input(session, session.page.mouse.move(to.x, to.y));
    await painted(session);
    return position();
  };
  const start = await moveBy(0);
  const way = Math.sign(goal - start);
  if (!way) return;
  let [side, short, past, distance] = [way, 0, Number.POSITIVE_INFINITY, FIRST_MOVE_PX];
  for (let moves = 0; moves < MAX_MOVES && past - short > 0.5 && distance <= LONGEST_TRACK_PX; moves++) {
    const now = await moveBy(side * distance);
    if (now === goal || Number.isNaN(now)) return;
    const share = (now - start) / (goal - start);
    // It runs from right to left.
    if (share < 0) side = -side;
    else if (share > 1) past = distance;
    else short = distance;
    const estimate = share > 0 ? Math.min(distance / share, distance * 8) : distance * (share < 0 ? 1 : 4);
    distance =
      estimate > short + 0.5 && estimate < past - 0.5 ? estimate : Math.min((short + past) / 2, short + FIRST_MOVE_PX);
  }
}

async function stepTo(session: Session, node: PageNode, position: Position, goal: number): Promise<number> {
  let now = await position();
  const way = Math.sign(goal - now);
  const entered = way ? await askProbe(session, node, 'enter', node.key) : undefined;
  if (!entered || 'obstacle' in entered) return now;
  let keys = ['ArrowRight', 'ArrowLeft'];
  for (let step = 0; step < MAX_KEY_PRESSES && Math.sign(goal - now) === way; step++) {
    await input(session, session.page.keyboard.press(keys[way > 0 ? 0 : 1] ?? ''));
    const before = now;
    now = await position();
    if (now === before) now = await session.look('ready').then(position);
    if (Math.sign(now - before) === way) continue;
    // These two work on an upright slider, and on one that runs from right to left.
    if (step > 0) break;
    keys = ['ArrowUp', 'ArrowDown'];
  }
  session.latest = undefined;
  return now;
}
