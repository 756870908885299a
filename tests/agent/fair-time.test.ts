import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { afterFairTime } from '../../src/program/fair-time.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function secondsUntilCalled(share) {
  const startedAt = Date.now();
  let seconds;
  afterFairTime(10_000, () => (seconds = (Date.now() - startedAt) / 1000), share);
  vi.runAllTimers();
  return seconds;
}

it.each([
  ['an idle machine', 1, 10, 10],
  ['a quarter of a core', 0.25, 30, 40],
  ['no core at all', 0, 75, 100],
])('a limit of 10 s is as long as it takes to get that much on %s', (_, share, least, most) => {
  expect(secondsUntilCalled(() => share)).toSatisfy((seconds) => seconds >= least && seconds <= most);
});

it('a limit that has been stretched can still be cancelled', () => {
  const callback = vi.fn();
  const cancel = afterFairTime(10_000, callback, () => 0.25);
  vi.advanceTimersByTime(12_000);
  cancel();
  vi.runAllTimers();
  expect(callback).not.toHaveBeenCalled();
});
