import pLimit from 'p-limit';
import { parallelOf } from '../../config/parallel.ts';
import { messageOf } from '../../program/user-error.ts';
import type { Generation, PlannedModule } from './generation.ts';

/** Works on the modules side by side, saving after each. One that breaks off does not stop those under way. */
export async function forEachModule(
  generation: Generation,
  task: (module: PlannedModule) => Promise<void>,
): Promise<void> {
  const { work, modules } = generation;
  // A host answers in batches, so it should have every question at once.
  const limit = pLimit(work.model === 'host' ? Number.POSITIVE_INFINITY : parallelOf(work.settings));
  const failures = new Map<string, string>();
  await limit.map(modules, async (module) => {
    await work.asAsker(() => task(module)).catch((error: unknown) => failures.set(module.name, messageOf(error)));
    await generation.save();
  });
  work.signal.throwIfAborted();
  const [reason] = failures.values();
  if (reason) throw new Error(`${reason} Left unfinished: ${[...failures.keys()].join(', ')}.`);
}
