import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { type Job, type JobHooks, type Outcome, outcomeWithoutPage } from '../../src/program/job.ts';
import { createJobHost } from '../../src/runtimes/remote/job-host.ts';
import { createWorkerApp } from '../../src/server/worker-app.ts';

export type Script = (job: Job, hooks: JobHooks) => Promise<Outcome>;

export const passes: Script = async () => outcomeWithoutPage('passed', 'Fine.');

export const untilCancelled: Script = async (_, { signal, onEvent }) => {
  onEvent?.({ type: 'line', index: 0, text: 'Wait' });
  if (!signal.aborted) await once(signal, 'abort');
  return outcomeWithoutPage('cancelled', 'Cancelled.');
};

export const hostFor = (script: Script) => createJobHost(script, 100);

/** The real worker endpoint, with a script in place of the browser. */
export async function startScriptedWorker(script: Script, token?: string) {
  const host = hostFor(script);
  const app = createWorkerApp({ host, token, log: () => {} });
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    host,
    close: () => void server.close().closeAllConnections(),
  };
}
