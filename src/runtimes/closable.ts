import { setMaxListeners } from 'node:events';
import type { Outcome } from '../program/job.ts';
import type { Runtime } from './runtime.ts';

/** A runtime whose `close` cancels the jobs in hand and waits for each to give back what it rented. */
export function closableRuntime(run: Runtime['run'], release?: () => Promise<void> | void): Runtime {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const running = new Set<Promise<Outcome>>();
  return {
    run(job, hooks) {
      const outcome = run(job, { ...hooks, signal: AbortSignal.any([hooks.signal, closing.signal]) });
      running.add(outcome);
      return outcome.finally(() => running.delete(outcome));
    },
    async close() {
      closing.abort();
      await Promise.all(running);
      await release?.();
    },
  };
}
