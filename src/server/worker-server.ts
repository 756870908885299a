import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Settings } from '../config/settings.ts';
import { hasCode } from '../program/files.ts';
import { UserError } from '../program/user-error.ts';
import type { JobHost } from '../runtimes/remote/job-host.ts';
import { requestListener } from './request-listener.ts';
import { createWorkerApp } from './worker-app.ts';

/** Serves until the returned function is called, which turns new jobs away and waits for those in hand. */
export async function serveWorker(host: JobHost, settings: Settings, log: (line: string) => void) {
  const { host: address, port, workerToken: token, workerAuth } = settings;
  if (!token && workerAuth !== 'none' && !['127.0.0.1', '::1', 'localhost'].includes(address)) {
    throw new UserError(
      `A worker on ${address} needs PLAINPROOF_WORKER_TOKEN. Behind AgentCore, which checks callers itself, set PLAINPROOF_WORKER_AUTH=none.`,
    );
  }
  let draining = false;
  const app = createWorkerApp({ host, token, log, isDraining: () => draining });
  const server = createServer(requestListener(app.fetch));
  await once(server.listen(port, address), 'listening').catch((error: unknown) => {
    if (!hasCode(error, 'EADDRINUSE', 'EACCES')) throw error;
    throw new UserError(`Port ${port} is in use or not allowed. Choose another with --port.`);
  });
  const bound = server.address();
  const name = address.includes(':') ? `[${address}]` : address;
  log(`The worker is listening at http://${name}:${typeof bound === 'object' ? bound?.port : port}`);
  return async () => {
    draining = true;
    // The port stays open meanwhile, since answers to questions arrive on it.
    while (host.isBusy()) await sleep(100);
    await Promise.race([once(server.close(), 'close'), sleep(2000)]);
  };
}
