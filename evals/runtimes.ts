// Does CardDemo's whole suite get the same verdicts and evidence on every runtime, and in shards?
// AgentCore is a loopback fake in front of real Chromium and real workers. SQS and S3 are moto.
import { spawn } from 'node:child_process';
import { copyFile, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { startCardDemo } from '../sample-app/server.ts';
import { evidenceSchema, type RunResult, runResultSchema, type TestResult } from '../src/program/result.ts';
import { RUNTIMES, startRuntimes } from '../tests/support/runtimes.ts';

/** Spread over the screens. None breaks signing on, which would stop every test before it began. */
const BUGS = ['admin-links-for-all', 'cycle-totals-swapped', 'account-save-lost', 'card-search-unfiltered'];
const SHARDS = 3;

const inRepo = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = await mkdtemp(join(tmpdir(), 'plainproof-runtimes-'));
await copyFile(inRepo('sample-app/carddemo.yaml'), join(folder, 'suite.yaml'));
const far = await startRuntimes({ ...process.env, PLAINPROOF_HOME: join(folder, 'home') }, folder);

async function plainproof(...args: string[]): Promise<RunResult> {
  const child = spawn(process.execPath, [inRepo('dist/plainproof.js'), ...args, '--json'], {
    cwd: folder,
    env: { ...far.env, PLAINPROOF_SECRET_PASSWORD: 'PASSWORD' },
  });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
  if (!stdout) throw new Error(stderr);
  return runResultSchema.parse(JSON.parse(stdout));
}

async function runAt(place: string, url: string): Promise<RunResult> {
  const run = ['run', 'suite.yaml', '--url', url, '--frozen'];
  if (place !== 'shards') return plainproof(...run, '--runtime', place);
  for (let index = 1; index <= SHARDS; index++) {
    await plainproof(...run, '--shard', `${index}/${SHARDS}`, '--out', `shards/${index}`);
  }
  return plainproof('results', 'merge', 'shards');
}

/** Its verdict, and what each line did and observed. */
async function essenceOf({ status, cause, reason, evidence: at }: TestResult): Promise<string> {
  const evidence = at ? evidenceSchema.parse(JSON.parse(await readFile(join(at, 'evidence.json'), 'utf8'))) : undefined;
  const lines = evidence?.lines.map(({ text, status, actions, checks }) => ({ text, status, actions, checks }));
  return JSON.stringify({ status, cause, reason, lines, hasScreenshot: evidence?.screenshot !== undefined });
}

const chosen = process.argv.slice(2);
const places = [...RUNTIMES, 'shards'].filter((place) => place === 'local' || !chosen.length || chosen.includes(place));
const rows = [];
try {
  for (const bugs of [[], BUGS]) {
    const app = await startCardDemo({ bugs });
    let local: Map<string, string> | undefined;
    for (const place of places) {
      const { tests, summary, durationMs } = await runAt(place, app.url);
      const essences = new Map(await Promise.all(tests.map(async (test) => [test.id, await essenceOf(test)] as const)));
      local ??= essences;
      const differing = [...local].filter(([id, essence]) => essences.get(id) !== essence);
      for (const [id, essence] of differing) console.log(`${id}\n  local: ${essence}\n  ${place}: ${essences.get(id)}`);
      const { total, passed, failed } = summary;
      const sessionsLeft = far.agentCore.openSessions();
      const seconds = Math.round(durationMs / 1000);
      const row = {
        bugs: bugs.length,
        place,
        total,
        passed,
        failed,
        differing: differing.length,
        sessionsLeft,
        seconds,
      };
      console.log(JSON.stringify(row));
      rows.push(row);
      // Agreement means nothing unless the suite passes on the correct app and fails on the broken one.
      if (differing.length || sessionsLeft || (bugs.length ? failed === 0 : passed < total)) process.exitCode = 1;
    }
    await app.close();
  }
} finally {
  await far.close();
  await rm(folder, { recursive: true, force: true });
}
console.table(rows);
