import { readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import type { Settings } from './settings.ts';

/** A test waits for its page about as long as it computes. */
const TESTS_A_CORE = 2;
const BYTES_A_TEST = 512 * 2 ** 20;
/** More would tell on the app under test, which is often one process. */
const MOST = 8;
const ELSEWHERE = 4;

export interface Machine {
  cores: number;
  bytes: number;
}

export interface ParallelBounds {
  least: number;
  most: number;
  /** Those that this process may use. */
  cores: number;
}

/** A container sees all of its host's cores, and may have the time of only a few. */
function coresAllowed(): number {
  try {
    const [quota, period] = readFileSync('/sys/fs/cgroup/cpu.max', 'utf8').split(' ');
    return Number(quota) / Number(period) || Number.POSITIVE_INFINITY;
  } catch {
    // There is no container, or no Linux.
    return Number.POSITIVE_INFINITY;
  }
}

const thisMachine = (): Machine => ({
  cores: Math.min(availableParallelism(), coresAllowed()),
  bytes: Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY),
});

type Choice = Pick<Settings, 'parallel' | 'runtime'>;

/** How many tests run at once: `least` on busy cores, and up to `most` while those that run leave them idle. */
export function parallelBounds({ parallel, runtime }: Choice, { cores, bytes } = thisMachine()): ParallelBounds {
  if (parallel || runtime !== 'local') return { least: parallel ?? ELSEWHERE, most: parallel ?? ELSEWHERE, cores };
  const within = (wanted: number): number => Math.max(2, Math.floor(Math.min(wanted, bytes / BYTES_A_TEST)));
  return { least: within(Math.min(cores * TESTS_A_CORE, MOST)), most: within(MOST), cores };
}

export const parallelOf = (choice: Choice, machine?: Machine): number => parallelBounds(choice, machine).least;
