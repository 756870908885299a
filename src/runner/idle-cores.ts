import { cpus } from 'node:os';
import type { ParallelBounds } from '../config/parallel.ts';
import type { Slots } from './slots.ts';

const EVERY_MS = 200;
/** In cores. */
const ROOM_FOR_A_TEST = 0.3;
const NO_ROOM = 0.1;

/** Gives how many of the machine's cores were at work since the last call. NaN, where the system does not tell. */
function busyCores(): () => number {
  let last = { idle: 0, all: 0 };
  const measure = (): number => {
    const times = cpus().map((cpu) => cpu.times);
    const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
    const [before, now] = [last, { idle: sum(times.map(({ idle }) => idle)), all: sum(times.flatMap(Object.values)) }];
    last = now;
    return times.length * (1 - (now.idle - before.idle) / (now.all - before.all));
  };
  measure();
  return measure;
}

/**
 * A test that waits for a timer, a server or a model needs no core. So the limit rises while cores stay idle, and falls
 * back once they are busy, whoever's work that is. Gives the function that ends this.
 */
export function followIdleCores(
  slots: Pick<Slots, 'limit'>,
  { least, most, cores }: ParallelBounds,
  canGrow: () => boolean,
  onChange: () => void,
  busy = busyCores(),
): () => void {
  let lastWish = 0;
  const timer = setInterval(() => {
    const idle = cores - busy();
    const wish = idle >= ROOM_FOR_A_TEST && canGrow() ? 1 : idle < NO_ROOM ? -1 : 0;
    // Another tab costs about as much as a short test, so one moment is not enough.
    if (wish === lastWish) slots.limit = Math.min(most, Math.max(least, slots.limit + wish));
    lastWish = wish;
    onChange();
  }, EVERY_MS).unref();
  return () => clearInterval(timer);
}
