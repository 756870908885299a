import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { text } from 'node:stream/consumers';
import { firstLineOf, LostError } from '../attempts.ts';
import { closableRuntime } from '../closable.ts';
import type { Runtime } from '../runtime.ts';
import { readMessages } from './event-stream.ts';
import { SESSION_HEADER, SILENCE_MS, type ToWorker } from './protocol.ts';
import { runOnWorker, type WorkerLink } from './run-on-worker.ts';

/** How long a lost worker is passed over, while there are others. */
const REST_MS = 30_000;
const NEVER_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH/;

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
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        // Not fetch, whose streams cost a coordinator of hundreds of tests far more memory.
        const request = worker.url.protocol === 'https:' ? httpsRequest : httpRequest;
        const pending = request(
          worker.url,
          { method: 'POST', headers, signal, agent: false, timeout: SILENCE_MS },
          resolve,
        );
        pending.on('timeout', () => pending.destroy(new Error('it did not answer')));
        pending.on('error', reject).end(JSON.stringify(message));
      }).catch((error: NodeJS.ErrnoException) => {
        const why = error.code ?? firstLineOf(error);
        throw new LostError(`Could not reach the worker at ${host}: ${why}.`, !NEVER_CONNECTED.test(why));
      });
      const status = response.statusCode ?? 500;
      if (status === 200) return response;
      const refusal = `The worker at ${host} answered ${status}: ${(await text(response)).slice(0, 300)}`;
      throw status >= 500 ? new LostError(refusal, status !== 503) : new Error(refusal);
    }

    return {
      open: async (request, signal) => readMessages(await post(request, signal)),
      send: async (message, signal) => void (await text(await post(message, signal))),
      async close(lost) {
        worker.jobs--;
        if (lost) worker.lostAt = Date.now();
      },
    };
  }

  return closableRuntime((job, hooks) => runOnWorker(job, hooks, link));
}
