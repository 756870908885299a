import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { WebSocketServer } from 'ws';
import { bridge, startChromium } from './chromium-server.ts';
import { REGION, RUNTIME_ARN, startFakeAgentCore } from './fake-agentcore.ts';
import { startMoto } from './moto.ts';

const BIN = fileURLToPath(new URL('../../dist/plainproof.js', import.meta.url));
const TOKEN = 'a-token-for-workers';

export const RUNTIMES = ['local', 'cdp', 'agentcore-browser', 'agentcore-runtime', 'worker', 'queue'];

type Env = Record<string, string | undefined>;

/** A real `plainproof worker`. `url` is where it listens, or the queue that it takes from. */
export async function startWorker(args: string[], env: Env, cwd: string) {
  const child = spawn(process.execPath, [BIN, 'worker', '--port', '0', ...args], { env, cwd, stdio: 'pipe' });
  const exited = once(child, 'exit');
  const log: string[] = [];
  child.stderr.on('data', (text) => log.push(String(text)));
  const lines = createInterface(child.stdout).on('line', (line) => log.push(line));
  await Promise.race([once(lines, 'line'), exited]);
  const url = /http:\S+/.exec(log.join('\n'))?.[0];
  if (!url) throw new Error(`The worker did not start: ${log.join('\n')}`);
  return { url, child, log, exited, close: () => child.kill() && exited };
}

/** A browser service of the kind that `cdp` is for: one Chromium, behind a header. */
export async function startBrowserService(key: string) {
  const chromium = await startChromium();
  const server = createServer();
  const verifyClient = ({ req }: { req: { headers: Record<string, unknown> } }) => req.headers['x-api-key'] === key;
  const sockets = new WebSocketServer({ server, verifyClient });
  sockets.on('connection', (client) => bridge(client, chromium.endpoint));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const drop = () => {
    for (const client of sockets.clients) client.terminate();
  };
  return {
    endpoint: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    drop,
    async close() {
      drop();
      server.close();
      await chromium.stop();
    },
  };
}

/** The far end of every runtime, on loopback. With `env` set, `--runtime` alone chooses among them. */
export async function startRuntimes(baseEnv: Env, cwd: string, workersOwn: Env = {}) {
  const [moto, browsers] = await Promise.all([startMoto(), startBrowserService(TOKEN)]);
  const shared = {
    ...baseEnv,
    ...moto.env,
    PLAINPROOF_QUEUE_URL: await moto.createQueue('jobs'),
    PLAINPROOF_REPLY_QUEUE_URL: await moto.createQueue('replies'),
    PLAINPROOF_S3_BUCKET: moto.bucket,
    PLAINPROOF_S3_ENDPOINT: moto.endpoint,
  };
  const workerEnv = { ...shared, ...workersOwn };
  const [guarded, container, consumer] = await Promise.all([
    startWorker([], { ...workerEnv, PLAINPROOF_WORKER_TOKEN: TOKEN }, cwd),
    startWorker([], workerEnv, cwd),
    startWorker(['--queue'], workerEnv, cwd),
  ]).catch(async (error) => {
    await Promise.all([moto.close(), browsers.close()]);
    throw error;
  });
  const agentCore = await startFakeAgentCore([container.url]);
  const env = {
    ...shared,
    PLAINPROOF_CDP_ENDPOINT: browsers.endpoint,
    PLAINPROOF_CDP_HEADERS: `x-api-key=${TOKEN}`,
    PLAINPROOF_AGENTCORE_ENDPOINT: agentCore.endpoint,
    PLAINPROOF_AGENTCORE_REGION: REGION,
    PLAINPROOF_AGENTCORE_RUNTIME_ARN: RUNTIME_ARN,
    PLAINPROOF_WORKER_URLS: guarded.url,
    PLAINPROOF_WORKER_TOKEN: TOKEN,
  };
  const workers = [guarded, container, consumer];
  return {
    env,
    moto,
    agentCore,
    workerLog: () => workers.flatMap(({ log }) => log).join('\n'),
    async close() {
      await Promise.all([agentCore, browsers, ...workers].map((each) => each.close()));
      await moto.close();
    },
  };
}
