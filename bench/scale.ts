// A SIMULATION of one coordinator with many workers. The coordinator is the real `plainproof run --runtime worker`,
// and the workers speak the real protocol over loopback, but each sleeps in place of running a browser.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { stringify } from 'yaml';
import { outcomeWithoutPage } from '../src/program/job.ts';
import { runResultSchema } from '../src/program/result.ts';
import { createJobHost } from '../src/runtimes/remote/job-host.ts';
import type { Runtime } from '../src/runtimes/runtime.ts';
import { createWorkerApp } from '../src/server/worker-app.ts';

const TESTS = 2000;
const WORKERS = 200;
const MODULES = 40;
const LINES = 8;
const TEST_MS = 5000;
const LIMITS = { ratio: 1.2, megabytes: 300 };

const screenshot = { name: 'final.jpg', contentType: 'image/jpeg', base64: randomBytes(50_000).toString('base64') };
const page = randomBytes(1000).toString('hex');

const simulate: Runtime['run'] = async ({ lines }, { onEvent }) => {
  const start = performance.now();
  for (const [index, { text }] of lines.entries()) {
    onEvent?.({ type: 'line', index, text });
    await sleep(start + ((index + 1) * TEST_MS) / lines.length - performance.now());
  }
  const outcome = outcomeWithoutPage('passed', 'Simulated.');
  const ran = { status: 'passed' as const, actions: [], checks: [], page, durationMs: TEST_MS / lines.length };
  const evidence = { ...outcome.evidence, lines: lines.map((line) => ({ ...line, ...ran })), screenshot: 'final.jpg' };
  return { ...outcome, evidence, attachments: [screenshot] };
};

const servers = Array.from({ length: WORKERS }, () => {
  const app = createWorkerApp({ host: createJobHost(simulate, 1), log: () => {} });
  return createServer(getRequestListener(app.fetch)).listen(0, '127.0.0.1');
});
await Promise.all(servers.map((server) => once(server, 'listening')));

const folder = await mkdtemp(join(tmpdir(), 'plainproof-scale-'));
const modules = Array.from({ length: MODULES }, (_, module) => ({
  name: `Module ${module}`,
  tests: Array.from({ length: TESTS / MODULES }, (_, test) => ({
    title: `Test ${module}-${test}`,
    steps: Array.from({ length: LINES }, (_, line) => `Click "Button ${line}"`),
  })),
}));
const suite = { name: 'Scale', url: 'http://127.0.0.1:1', parallel: true, modules };
await writeFile(join(folder, 'suite.yaml'), stringify(suite));

const reportMemory = `process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;
const bin = fileURLToPath(new URL('../dist/plainproof.js', import.meta.url));
const run = ['run', 'suite.yaml', '--runtime', 'worker', '--parallel', String(WORKERS), '--json'];
const start = performance.now();
const child = spawn(process.execPath, ['--import', `data:text/javascript,${reportMemory}`, bin, ...run], {
  cwd: folder,
  env: {
    ...process.env,
    PLAINPROOF_HOME: join(folder, 'home'),
    PLAINPROOF_WORKER_URLS: servers.map((each) => `http://127.0.0.1:${(each.address() as AddressInfo).port}`).join(),
  },
});
const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
const seconds = (performance.now() - start) / 1000;
for (const server of servers) server.close().closeAllConnections();
await rm(folder, { recursive: true });

const { passed } = runResultSchema.parse(JSON.parse(stdout)).summary;
const ideal = ((TESTS / WORKERS) * TEST_MS) / 1000;
const megabytes = (Number(/^peak (\d+)$/m.exec(stderr)?.[1]) * 1024) / 1e6;
console.log(`Simulation: ${passed} of ${TESTS} tests of ${TEST_MS / 1000} s each came back from ${WORKERS} workers.`);
console.log(`Wall time, start-up and report included: ${seconds.toFixed(1)} s`);
console.log(`That is ${(seconds / ideal).toFixed(2)} times the ideal ${ideal} s (limit ${LIMITS.ratio})`);
console.log(`The coordinator's peak resident memory: ${megabytes.toFixed(0)} MB (limit ${LIMITS.megabytes})`);
if (!(passed === TESTS && seconds / ideal <= LIMITS.ratio && megabytes <= LIMITS.megabytes)) process.exitCode = 1;
