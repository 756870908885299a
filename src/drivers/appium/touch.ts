import type { SwipeDirection } from '../../program/action.ts';
import type { AppiumSession } from './session.ts';
import { type Box, centreOf } from './widget.ts';

interface Point {
  x: number;
  y: number;
}
type Motion = { type: string; duration?: number } & Partial<Point>;

const DOWN = { type: 'pointerDown', button: 0 };
const UP = { type: 'pointerUp', button: 0 };
const LONG_PRESS_MS = 1000;
const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

const pause = (duration: number): Motion => ({ type: 'pause', duration });
const move = ({ x, y }: Point, duration = 0): Motion => ({
  type: 'pointerMove',
  duration,
  x: Math.round(x),
  y: Math.round(y),
});

export const tap = (at: Point): Motion[] => [move(at), DOWN, pause(50), UP];
export const doubleTap = (at: Point): Motion[] => [...tap(at), pause(80), ...tap(at)];
export const longPress = (at: Point): Motion[] => [move(at), DOWN, pause(LONG_PRESS_MS), UP];
export const drag = (from: Point, to: Point): Motion[] => [move(from), DOWN, pause(LONG_PRESS_MS), move(to, 600), UP];

function ends(box: Box, direction: SwipeDirection, share: number): [Point, Point] {
  const { x, y } = centreOf(box);
  const [dx, dy] = [(STEPS[direction][0] * box.width * share) / 2, (STEPS[direction][1] * box.height * share) / 2];
  return [
    { x: x - dx, y: y - dy },
    { x: x + dx, y: y + dy },
  ];
}

/** It keeps clear of the edges, where the system's own gestures begin. */
export function swipe(box: Box, direction: SwipeDirection): Motion[] {
  const [from, to] = ends(box, direction, 0.7);
  return [move(from), DOWN, move(to, 200), UP];
}

/** Half a pane, with a rest before the finger lifts: a fling would pass over entries unseen. */
export function pull(box: Box, direction: SwipeDirection): Motion[] {
  const [from, to] = ends(box, direction, 0.5);
  return [move(from), DOWN, move(to, 500), pause(200), UP];
}

export async function touch(session: AppiumSession, actions: Motion[]): Promise<void> {
  const finger = { type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions };
  await session.send((client) => client.performActions([finger]));
}
