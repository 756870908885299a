const SAMPLE_MS = 100;
/** However busy the machine, a limit is stretched no further than this. */
const MOST_STRETCH = 10;
const NEARLY_ALL = 0.75;

/** How much of a core a process gets just now. It is tried out, since no load figure knows of a container's quota. */
export function shareOfCore(): number {
  const [startedAt, before] = [performance.now(), process.cpuUsage()];
  while (performance.now() - startedAt < SAMPLE_MS);
  const { user, system } = process.cpuUsage(before);
  return Math.min(1, (user + system) / 1000 / (performance.now() - startedAt));
}

/**
 * Calls back once work has had `ms` of a core, which on a busy machine takes longer than `ms`. It is for telling a hang
 * from slow work, and costs nothing until the time is up. Gives the function that cancels it.
 */
export function afterFairTime(ms: number, callback: () => void, share = shareOfCore): () => void {
  let timer: NodeJS.Timeout;
  const wait = (waitMs: number, hadMs: number): void => {
    timer = setTimeout(() => {
      const had = hadMs + waitMs * Math.max(share(), 1 / MOST_STRETCH);
      if (had >= ms * NEARLY_ALL) callback();
      else wait(ms - had, had);
    }, waitMs);
  };
  wait(ms, 0);
  return () => clearTimeout(timer);
}
