/** Kills runs at seeded random moments, and fills their disk. It needs Linux; the full disk needs user namespaces. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { processTree } from '../bench/cpu.ts';
import { flowTest } from '../bench/flow.ts';
import { BIN, ENV, scratch, timeNode } from '../bench/measure.ts';
import { startCardDemo } from '../sample-app/server.ts';
import { recordingFileSchema } from '../src/program/recording.ts';
import { runResultSchema } from '../src/program/result.ts';
import { RunStore } from '../src/store/run-store.ts';

const KILLS = Number(process.argv[2] ?? 50);
const app = await startCardDemo();
const suite = join(scratch, 'suite.json');
const recording = `${suite}.recording.json`;
const tests = Array.from({ length: 6 }, (_, index) => ({ title: `Flow ${index}`, steps: flowTest('').steps }));
writeFileSync(
  suite,
  JSON.stringify({
    name: 'Faults',
    url: app.url,
    modules: [
      { name: 'A', tests: tests.slice(0, 3) },
      { name: 'B', tests: tests.slice(3) },
    ],
  }),
);

const isAlive = (pid: number): boolean =>
  existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));

/** What is wrong after one kill, and how far the run had got. */
async function killAfter(delayMs: number, home: string): Promise<{ faults: string[]; state: string }> {
  rmSync(recording, { force: true });
  const child = spawn(process.execPath, [BIN, 'run', suite], {
    cwd: scratch,
    env: { ...ENV, PLAINPROOF_HOME: home },
    stdio: 'ignore',
  });
  const closed = once(child, 'close');
  await sleep(delayMs);
  const tree = processTree([child.pid ?? 0]);
  child.kill('SIGKILL');
  await closed;
  for (let tries = 0; tries < 100 && tree.some(isAlive); tries++) await sleep(100);

  const faults = tree.filter(isAlive).map((pid) => `process ${pid} is still there`);
  const store = new RunStore(home);
  const [runId] = await store.ids();
  const result = runId === undefined ? undefined : await store.read(runId);
  if (result && !['interrupted', 'finished'].includes(result.state)) faults.push(`the run shows as ${result.state}`);
  for (const { id } of result?.tests ?? [])
    if (!(await store.readEvidence(runId ?? '', id))) faults.push(`${id} has no evidence`);
  if (existsSync(recording) && !recordingFileSchema.safeParse(JSON.parse(readFileSync(recording, 'utf8'))).success)
    faults.push('the recording does not open');
  return { faults, state: result?.state ?? 'not yet begun' };
}

const { seconds } = await timeNode([BIN, 'run', suite]);
const states = new Map<string, number>();
const faults: string[] = [];
for (const [index, share] of fc
  .sample(fc.noBias(fc.integer({ min: 0, max: 1000 })), { seed: 9, numRuns: KILLS })
  .entries()) {
  const outcome = await killAfter(seconds * share, join(scratch, `home-${index}`));
  states.set(outcome.state, (states.get(outcome.state) ?? 0) + 1);
  faults.push(...outcome.faults);
}
// A lock that a killed owner left must not stop the next run.
await timeNode([BIN, 'run', suite]);
console.log(
  `${KILLS} kills (${[...states].map(([state, count]) => `${count} ${state}`).join(', ')}): ${faults.join('; ') || 'no fault'}`,
);

const small = join(scratch, 'small');
mkdirSync(small);
const mounted = ['--map-root-user', '--mount', 'sh', '-c', 'mount -t tmpfs -o size=80k none "$0" && exec "$@"', small];
if (spawnSync('unshare', [...mounted, 'true']).status !== 0)
  throw new Error('Could not mount a small disk with unshare.');
const full = spawn('unshare', [...mounted, process.execPath, BIN, 'run', suite, '--json'], {
  env: { ...ENV, PLAINPROOF_HOME: small },
  stdio: ['ignore', 'pipe', 'ignore'],
});
const { summary, warnings = [] } = runResultSchema.parse(
  JSON.parse(Buffer.concat(await full.stdout.toArray()).toString()),
);
console.log(
  `A full disk: ${summary.passed} of ${summary.total} tests passed, with ${warnings.length} warnings, such as: ${warnings[0]}`,
);

await app.close();
process.exitCode = faults.length || summary.passed < summary.total || !warnings.length ? 1 : 0;
