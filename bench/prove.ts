// How much longer than a replay does it take to prove CardDemo's suite? The argument is the number of rounds.
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startCardDemo } from '../sample-app/server.ts';

const MAX_RATIO = 4;

const inRepo = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const home = await mkdtemp(join(tmpdir(), 'plainproof-prove-'));
const app = await startCardDemo();

/** From the start of the process to its end. It rejects unless every test passes, or is sound. */
async function secondsOf(command: 'run' | 'prove'): Promise<number> {
  const args = [
    inRepo('dist/plainproof.js'),
    command,
    inRepo('sample-app/carddemo.yaml'),
    '--url',
    app.url,
    '--frozen',
  ];
  const env = { ...process.env, PLAINPROOF_HOME: home, PLAINPROOF_SECRET_PASSWORD: 'PASSWORD' };
  const startedAt = performance.now();
  await promisify(execFile)(process.execPath, args, { env });
  return (performance.now() - startedAt) / 1000;
}

try {
  const rows = [];
  // They take turns, so that other load on the machine falls on both alike.
  for (let round = 0; round < Number(process.argv[2] ?? 3); round++) {
    const [replay, prove] = [await secondsOf('run'), await secondsOf('prove')];
    rows.push({ replay: replay.toFixed(1), prove: prove.toFixed(1), ratio: (prove / replay).toFixed(2) });
    if (prove / replay > MAX_RATIO) process.exitCode = 1;
  }
  console.table(rows);
} finally {
  await app.close();
  await rm(home, { recursive: true, force: true });
}
