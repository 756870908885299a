import { afterEach, expect, test, vi } from 'vitest';
import { followIdleCores } from '../../src/runner/idle-cores.ts';

afterEach(() => vi.useRealTimers());

test.each([
  ['rises to its bound while cores stay idle', [0, 0, 0, 0, 0], true, [4, 5, 6, 6, 6]],
  ['falls back once they are busy', [1, 1, 1, 1.8, 2, 2, 2, 2], true, [4, 5, 6, 6, 6, 5, 4, 4]],
  ['ignores one idle moment', [0, 2, 0, 2], true, [4, 4, 4, 4]],
  ['stays while another test would be of no use', [0, 0, 0], false, [4, 4, 4]],
  ['stays where the system tells of no load', [Number.NaN, Number.NaN, Number.NaN], true, [4, 4, 4]],
])('the limit %s', (_, busyCores, canGrow, expected) => {
  vi.useFakeTimers();
  const slots = { limit: 4 };
  const limits = [];
  const bounds = { least: 4, most: 6, cores: 2 };
  const stop = followIdleCores(
    slots,
    bounds,
    () => canGrow,
    () => limits.push(slots.limit),
    () => busyCores.shift(),
  );
  while (busyCores.length) vi.advanceTimersToNextTimer();
  stop();
  expect([limits, vi.getTimerCount()]).toEqual([expected, 0]);
});
