import { Hono } from 'hono';
import { bearerAuth } from 'hono/bearer-auth';
import { bodyLimit } from 'hono/body-limit';
import { streamSSE } from 'hono/streaming';
import { z } from 'zod';
import type { JobHost } from '../runtimes/remote/job-host.ts';
import { type FromWorker, toWorkerSchema } from '../runtimes/remote/protocol.ts';

/** AgentCore's own limit. */
const MAX_BODY_BYTES = 100 * 1024 * 1024;

export interface WorkerAppOptions {
  host: JobHost;
  /** Left out only where something in front checks callers, as AgentCore does. */
  token?: string;
  log: (line: string) => void;
  isDraining?: () => boolean;
}

/** The HTTP contract of AgentCore Runtime, which also serves coordinators that call a worker directly. */
export function createWorkerApp({ host, token, log, isDraining }: WorkerAppOptions): Hono {
  const app = new Hono();
  app.get('/ping', (c) => c.json({ status: host.isBusy() ? 'HealthyBusy' : 'Healthy' }));

  if (token) {
    const refusal = { message: "Set PLAINPROOF_WORKER_TOKEN to this worker's token." };
    const messages = { noAuthenticationHeader: refusal, invalidAuthenticationHeader: refusal, invalidToken: refusal };
    app.use('/invocations', bearerAuth({ token, ...messages }));
  }

  app.post('/invocations', bodyLimit({ maxSize: MAX_BODY_BYTES }), async (c) => {
    // Only a web page sends this header, and no page has any business here.
    if (c.req.header('origin')) return c.text('Requests from web pages are refused.', 403);
    const parsed = toWorkerSchema.safeParse(await c.req.json().catch(() => undefined));
    if (!parsed.success) {
      return c.text(`Not a request for this version of plainproof. ${z.prettifyError(parsed.error)}`, 400);
    }
    const request = parsed.data;
    if (request.type !== 'run') {
      return host.receive(request) ? c.json({ ok: true }) : c.text('That session does not run on this worker.', 404);
    }
    if (isDraining?.()) return c.text('This worker is shutting down.', 503);
    if (host.has(request.session)) return c.text('That session is already running.', 409);

    return streamSSE(c, async (stream) => {
      const job = new AbortController();
      stream.onAbort(() => job.abort());
      let written = Promise.resolve();
      const emit = (message: FromWorker) => {
        if (message.type === 'outcome') log(`${message.outcome.verdict.status} ${JSON.stringify(request.job.id)}`);
        written = written.then(() => stream.writeSSE({ data: JSON.stringify(message) }));
      };
      await host.run(request, emit, job.signal);
      await written;
    });
  });
  return app;
}
