import { readdirSync, readFileSync } from 'node:fs';

const TICKS_A_SECOND = 100;

export function readProc(pid: number | string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    // The process has just ended.
    return '';
  }
}

/** The fields after the name: the parent is at 1, own CPU at 11 and 12, and that of ended children at 13 and 14. */
const statOf = (pid: number | string): number[] => readProc(pid, 'stat').split(') ')[1]?.split(' ').map(Number) ?? [];

function statsOfTree(roots: number[]): Map<number, number[]> {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => [Number(pid), statOf(pid)] as const);
  const tree = new Map(all.filter(([pid]) => roots.includes(pid)));
  for (const pid of tree.keys()) for (const [child, stat] of all) if (stat[1] === pid) tree.set(child, stat);
  return tree;
}

export const processTree = (roots: number[]): number[] => [...statsOfTree(roots).keys()];

/** Seconds. `pages` is the renderers and the GPU process, and `browser` is Chromium's other processes. */
export type Cpu = Record<'node' | 'browser' | 'pages', number>;

/**
 * Follows the CPU of a process and its descendants, which other work on the machine leaves nearly unchanged.
 * Renderers are short-lived, so they are counted through the zygote that reaps them. Linux only.
 */
export function watchCpu(root: number, everyMs = 150): () => Cpu {
  const seen = new Map<number, { kind: keyof Cpu; ticks: number }>();
  const sample = (): void => {
    const tree = statsOfTree([root]);
    const sum = (stat: number[], fields: number): number => stat.slice(11, 11 + fields).reduce((a, b) => a + b, 0);
    const zygoteOf = new Map<number, number>();
    const ticks = new Map<number, number>();
    for (const [pid, stat] of tree) {
      const command = readProc(pid, 'cmdline');
      const zygote = zygoteOf.get(stat[1] ?? 0) ?? (command.includes('--type=zygote') ? pid : undefined);
      if (zygote) zygoteOf.set(pid, zygote);
      const owner = zygote ?? pid;
      ticks.set(owner, (ticks.get(owner) ?? 0) + sum(stat, zygote ? 4 : 2));
      const kind = zygote ? 'pages' : command.startsWith(process.execPath) ? 'node' : 'browser';
      if (command && owner === pid) seen.set(pid, { kind, ticks: seen.get(pid)?.ticks ?? 0 });
    }
    for (const [pid, entry] of seen) entry.ticks = Math.max(entry.ticks, ticks.get(pid) ?? 0);
  };
  const timer = setInterval(sample, everyMs);
  return () => {
    clearInterval(timer);
    const cpu = { node: 0, browser: 0, pages: 0 };
    for (const { kind, ticks } of seen.values()) cpu[kind] += ticks / TICKS_A_SECOND;
    return cpu;
  };
}
