import { firstLineOf } from '../attempts.ts';
import { closableRuntime } from '../closable.ts';
import { runOnWorker, type WorkerLink } from '../remote/run-on-worker.ts';
import type { Runtime } from '../runtime.ts';
import { type BucketOptions, openBucket } from './bucket.ts';
import { newTicket, openMailbox, waitFor } from './mailbox.ts';
import { clientFor, sendMessage } from './sqs.ts';

export interface QueueOptions {
  queueUrl: string;
  s3: BucketOptions;
  /** How long the queue may go without any worker being heard from. */
  waitMs: number;
}

/** Each test is a message on an SQS queue, for whichever `plainproof worker --queue` is free. */
export function createQueueRuntime({ queueUrl, s3, waitMs }: QueueOptions): Runtime {
  const sqs = clientFor(queueUrl);
  const bucket = openBucket(s3);
  // Shared by all jobs, so that a queue with no workers costs a run one wait, and busy workers cost it none.
  let heardAt = 0;
  let offeredAt = 0;

  function link(session: string): WorkerLink {
    const ticket = newTicket(session);
    const mailbox = openMailbox(bucket, ticket, 'coordinator');
    async function isClaimed() {
      if (await mailbox.isClaimed()) return true;
      if (Date.now() - heardAt < waitMs) return false;
      throw new Error(`no worker took it in ${waitMs / 1000} s. Start one with: plainproof worker --queue ${queueUrl}`);
    }
    async function* messages(signal: AbortSignal) {
      for await (const message of mailbox.receive(signal)) {
        heardAt = Date.now();
        yield message;
      }
    }
    return {
      async open(request, signal) {
        try {
          // After a pause, this job belongs to a new run, which gets a wait of its own.
          if (Date.now() - offeredAt > 5_000) heardAt = Date.now();
          offeredAt = Date.now();
          await mailbox.offer({ ...request, watched: false });
          await sendMessage(sqs, queueUrl, session, ticket);
          await waitFor(isClaimed, signal);
          return messages(signal);
        } catch (error) {
          throw new Error(`The test could not be run through the queue: ${firstLineOf(error)}`);
        }
      },
      // Frames are not worth an object each.
      send: async (message) => (message.type === 'watch' ? undefined : mailbox.send(message)),
      async close() {
        offeredAt = Date.now();
        // What can't be deleted is unreadable once the message has gone, and the bucket's lifecycle rule clears it.
        await mailbox.withdraw().catch(() => {});
      },
    };
  }

  return closableRuntime(
    (job, hooks) => runOnWorker(job, hooks, link),
    () => {
      sqs.destroy();
      bucket.close();
    },
  );
}
