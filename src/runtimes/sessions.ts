import { TestSession } from '../agent/session/test-session.ts';
import type { DriverSource } from '../drivers/driver.ts';
import type { Job, JobHooks } from '../program/job.ts';
import type { Runtime } from './runtime.ts';

/** A browser for one session, and the way to give it back if it is that session's alone. */
export interface Held {
  drivers: DriverSource;
  release?: () => Promise<void>;
}

/** Lets a runtime open sessions. Closing the runtime closes those that are left, since a rented browser is billed. */
export function withSessions(runtime: Runtime, hold: (job: Job, hooks: JobHooks) => Promise<Held>): Runtime {
  const closing = new AbortController();
  const sessions = new Set<Promise<TestSession>>();
  return {
    run: runtime.run,
    open(job, given) {
      const hooks = { ...given, signal: AbortSignal.any([given.signal, closing.signal]) };
      const start = async (): Promise<TestSession> => {
        hooks.signal.throwIfAborted();
        const { drivers, release } = await hold(job, hooks);
        const afterClose = async (): Promise<void> => {
          sessions.delete(opening);
          await release?.();
        };
        return TestSession.open(job, drivers, hooks, { afterClose }).catch(async (error: unknown) => {
          await release?.();
          throw error;
        });
      };
      const opening = start();
      sessions.add(opening);
      // The caller hears why it did not open.
      opening.catch(() => sessions.delete(opening));
      return opening;
    },
    async close() {
      closing.abort();
      await Promise.allSettled([...sessions].map(async (session) => (await session).close()));
      await runtime.close();
    },
  };
}
