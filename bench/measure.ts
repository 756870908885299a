import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { CHROMIUM_FLAGS, findBrowser } from '../src/drivers/playwright/browser.ts';
import { type Cpu, processTree, readProc, watchCpu } from './cpu.ts';

export const BIN = resolve('dist/plainproof.js');
export const BINARY = (await findBrowser(process.env.PLAINPROOF_BROWSER_PATH)) ?? '';
export const scratch = mkdtempSync(join(tmpdir(), 'plainproof-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** Every contestant gets the browser with the flags that make it faster for us. */
export const BROWSER = join(scratch, 'browser.sh');
writeFileSync(BROWSER, `#!/bin/sh\nexec '${BINARY}' "$@" ${CHROMIUM_FLAGS.join(' ')}\n`, { mode: 0o755 });

symlinkSync(resolve('node_modules'), join(scratch, 'node_modules'));

/** One of these scripts as plain JavaScript, so that it does not pay for a compiler as it runs. */
export async function compiled(name: string): Promise<string> {
  const outfile = join(scratch, `${name}.mjs`);
  await build({
    entryPoints: [`bench/${name}.ts`],
    outfile,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
  });
  return outfile;
}

export const HOME = join(scratch, 'home');
export const ENV: Record<string, string> = {
  PATH: process.env.PATH ?? '',
  HOME: process.env.HOME ?? scratch,
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith('PLAINPROOF_'))),
  PLAINPROOF_HOME: HOME,
  PLAINPROOF_BROWSER_PATH: BROWSER,
  PLAINPROOF_SECRET_PASSWORD: 'PASSWORD',
};

export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 2);

export function median(values: number[]): number {
  const [sorted, middle] = [values.toSorted((a, b) => a - b), (values.length - 1) / 2];
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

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

export interface Cost {
  seconds: number;
  cpu: Cpu;
  megabytes: number;
  stdout: string;
}

interface RunOptions {
  memoryEveryMs?: number;
  env?: Record<string, string>;
  /** The caller reads the verdicts from the output. */
  mayFail?: boolean;
}

/** Runs Node to its end. A contestant that does not pass has not done the work, so that throws. */
export async function timeNode(args: string[], { memoryEveryMs, env, mayFail }: RunOptions = {}): Promise<Cost> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, args, {
    cwd: scratch,
    env: { ...ENV, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const endWatch = watchCpu(child.pid ?? 0);
  const output = child.stdout.toArray();
  const errors = child.stderr.toArray();
  const closed = once(child, 'close');
  const megabytes = memoryEveryMs ? await peakMemory([child.pid ?? 0], closed, memoryEveryMs) : 0;
  const [code] = await closed;
  const [seconds, cpu] = [(performance.now() - startedAt) / 1000, endWatch()];
  const stdout = Buffer.concat(await output).toString();
  if (code === 0 || (mayFail && stdout)) return { seconds, cpu, megabytes, stdout };
  throw new Error(`${args.join(' ')} exited with ${code}:\n${stdout.slice(-6000)}${Buffer.concat(await errors)}`);
}

export function report(work: string, ours: number, theirs: number, unit: string, peer: string): void {
  const figure = (value: number): string => `${value.toFixed(value < 100 ? 2 : 0)} ${unit}`;
  console.log(`${work}: ${figure(ours)} against ${figure(theirs)} for ${peer} (${(ours / theirs).toFixed(2)} times)`);
}
