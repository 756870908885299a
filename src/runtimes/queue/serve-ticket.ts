import type { JobHost } from '../remote/job-host.ts';
import { type FromWorker, toWorkerSchema } from '../remote/protocol.ts';
import type { Bucket } from './bucket.ts';
import { openMailbox, type Ticket } from './mailbox.ts';

/** Runs the job that a ticket stands for. Resolves with its test's id, or undefined if there was nothing to do. */
export async function serveTicket(ticket: Ticket, bucket: Bucket, host: JobHost): Promise<string | undefined> {
  const mailbox = openMailbox(bucket, ticket, 'worker');
  const claimed = await mailbox.claim();
  if (!claimed) return undefined;
  const request = toWorkerSchema.parse(claimed);
  if (request.type !== 'run') throw new Error('Its object in the bucket is not a job.');

  const job = new AbortController();
  const stop = () => job.abort();
  let sent = Promise.resolve();
  const emit = (message: FromWorker) => {
    sent = mailbox.send(message);
    sent.catch(stop);
    // The coordinator cancels a job by withdrawing it.
    if (message.type === 'heartbeat') mailbox.isWanted().then((wanted) => wanted || stop(), stop);
  };
  async function relayAnswers() {
    for await (const data of mailbox.receive(job.signal)) {
      const message = toWorkerSchema.parse(data);
      if (message.type !== 'run') host.receive(message);
    }
  }

  const relaying = request.canAsk ? relayAnswers().catch(stop) : undefined;
  await host.run(request, emit, job.signal);
  stop();
  await Promise.all([relaying, sent]);
  return request.job.id;
}
