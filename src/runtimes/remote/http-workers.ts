import { firstLineOf, LostError } from '../attempts.ts';
import { closableRuntime } from '../closable.ts';
import type { Runtime } from '../runtime.ts';
import { readMessages } from './event-stream.ts';
import { SESSION_HEADER, type ToWorker } from './protocol.ts';
import { runOnWorker, type WorkerLink } from './run-on-worker.ts';

/** How long a lost worker is passed over, while there are others. */
const REST_MS = 30_000;
const NEVER_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|UND_ERR_CONNECT_TIMEOUT/;

/** Each test goes to the least busy of some `plainproof worker` processes. */
export function createHttpWorkersRuntime(urls: string[], token: string | undefined): Runtime {
  const workers = urls.map((url) => ({ url: new URL(`${url.replace(/\/+$/, '')}/invocations`), jobs: 0, lostAt: 0 }));

  function link(session: string): WorkerLink {
    const recentLoss = ({ lostAt }: { lostAt: number }) => (Date.now() - lostAt < REST_MS ? lostAt : 0);
    const worker = workers.reduce((a, b) => ((recentLoss(b) - recentLoss(a) || b.jobs - a.jobs) < 0 ? b : a));
    const { host } = worker.url;
    worker.jobs++;

    async function post(message: ToWorker, signal: AbortSignal) {
      const headers = {
        'content-type': 'application/json',
        [SESSION_HEADER]: session,
        ...(token && { authorization: `Bearer ${token}` }),
      };
      const request = { method: 'POST', headers, body: JSON.stringify(message), signal, redirect: 'manual' } as const;
      const response = await fetch(worker.url, request).catch((error: Error) => {
        const cause: NodeJS.ErrnoException = error.cause instanceof Error ? error.cause : error;
        const why = cause.code ?? firstLineOf(cause);
        throw new LostError(`Could not reach the worker at ${host}: ${why}.`, !NEVER_CONNECTED.test(why));
      });
      if (response.ok && response.body) return response.body;
      const refusal = `The worker at ${host} answered ${response.status}: ${(await response.text()).slice(0, 300)}`;
      throw response.status >= 500 ? new LostError(refusal, response.status !== 503) : new Error(refusal);
    }

    return {
      open: async (request, signal) => readMessages(await post(request, signal)),
      send: async (message, signal) => (await post(message, signal)).cancel(),
      async close(lost) {
        worker.jobs--;
        if (lost) worker.lostAt = Date.now();
      },
    };
  }

  return closableRuntime((job, hooks) => runOnWorker(job, hooks, link));
}
