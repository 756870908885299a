import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CHROMIUM_FLAGS, findBrowser } from '../src/drivers/playwright/browser.ts';

export const BIN = resolve('dist/plainproof.js');
export const BINARY = (await findBrowser(process.env.PLAINPROOF_BROWSER_PATH)) ?? '';
export const scratch = mkdtempSync(join(tmpdir(), 'plainproof-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Every contestant gets the browser with the flags that make it faster for us. */
export const BROWSER = join(scratch, 'browser.sh');
writeFileSync(BROWSER, `#!/bin/sh\nexec '${BINARY}' "$@" ${CHROMIUM_FLAGS.join(' ')}\n`, { mode: 0o755 });

export const HOME = join(scratch, 'home');
export const ENV: Record<string, string> = {
  PATH: process.env.PATH ?? '',
  HOME: process.env.HOME ?? scratch,
  PLAINPROOF_HOME: HOME,
  PLAINPROOF_BROWSER_PATH: BROWSER,
  PLAINPROOF_SECRET_PASSWORD: 'PASSWORD',
};

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

/** Runs the contestants in turn, round after round, so that the machine's moods hit them alike. */
export async function interleave<Name extends string, Result>(
  rounds: number,
  contestants: Record<Name, () => Promise<Result>>,
): Promise<Record<Name, Result[]>> {
  const entries = Object.entries<() => Promise<Result>>(contestants);
  const results = new Map(entries.map(([name]): [string, Result[]] => [name, []]));
  for (let round = 0; round < rounds; round++) for (const [name, run] of entries) results.get(name)?.push(await run());
  return Object.fromEntries(results) as Record<Name, Result[]>;
}

function readProc(pid: number | string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

export function processTree(roots: number[]): number[] {
  const parents = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => [Number(pid), Number(readProc(pid, 'stat').split(') ')[1]?.split(' ')[1])] as const);
  const tree = new Set(roots);
  for (const pid of tree) for (const [child, parent] of parents) if (parent === pid) tree.add(child);
  return [...tree];
}

/** Proportional set size, which shares out the pages that processes have in common. Linux only. */
const pssOf = (pids: number[]): number =>
  pids.reduce((sum, pid) => sum + Number(/^Pss:\s+(\d+)/m.exec(readProc(pid, 'smaps_rollup'))?.[1] ?? 0), 0) / 1024;

/** The most megabytes that these processes and their children held while the work ran. */
export async function peakMemory(roots: number[], work: Promise<unknown>, everyMs = 250): Promise<number> {
  let peak = 0;
  const sample = (): void => {
    peak = Math.max(peak, pssOf(processTree(roots)));
  };
  const timer = setInterval(sample, everyMs);
  await work.finally(() => clearInterval(timer));
  sample();
  return peak;
}

/** Seconds of CPU on the whole machine, less this process, which serves the app. It catches short-lived renderers. */
function cpuOfOthers(): number {
  const { user, system } = process.cpuUsage();
  return cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys, 0) / 1000 - (user + system) / 1e6;
}

/** Makes a contestant say, as it ends, how much CPU its own process took. */
const TELL_OWN_CPU = `data:text/javascript,process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  console.error('own CPU', (user + system) / 1e6);
})`;

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  /** The part of `cpuSeconds` spent in Node itself, and not in the browser. */
  nodeCpuSeconds: number;
  megabytes: number;
  stdout: string;
}

/** Runs Node to its end. A contestant that does not pass has not done the work, so that throws. */
export async function timeNode(args: string[], options: { memoryEveryMs?: number } = {}): Promise<Cost> {
  const [startedAt, cpuBefore] = [performance.now(), cpuOfOthers()];
  const child = spawn(process.execPath, ['--import', TELL_OWN_CPU, ...args], {
    cwd: scratch,
    env: ENV,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = child.stdout.toArray();
  const errors = child.stderr.toArray();
  const closed = once(child, 'close');
  const megabytes = options.memoryEveryMs ? await peakMemory([child.pid ?? 0], closed, options.memoryEveryMs) : 0;
  const [code] = await closed;
  const stdout = Buffer.concat(await output).toString();
  const stderr = Buffer.concat(await errors).toString();
  if (code !== 0) throw new Error(`${args.join(' ')} exited with ${code}:\n${stdout.slice(-2000)}${stderr}`);
  return {
    seconds: (performance.now() - startedAt) / 1000,
    cpuSeconds: cpuOfOthers() - cpuBefore,
    nodeCpuSeconds: Number(/own CPU (\S+)\s*$/.exec(stderr)?.[1]),
    megabytes,
    stdout,
  };
}

export function report(work: string, ours: number, theirs: number, unit: string, peer: string): void {
  const figure = (value: number): string => `${value.toFixed(value < 100 ? 2 : 0)} ${unit}`;
  console.log(`${work}: ${figure(ours)} against ${figure(theirs)} for ${peer} (${(ours / theirs).toFixed(2)} times)`);
}
