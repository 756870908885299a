import type { Message } from '@aws-sdk/client-sqs';
import { Consumer } from 'sqs-consumer';
import { messageOf, UserError } from '../program/user-error.ts';
import type { Bucket } from '../runtimes/queue/bucket.ts';
import { ticketSchema } from '../runtimes/queue/mailbox.ts';
import { serveTicket } from '../runtimes/queue/serve-ticket.ts';
import { clientFor } from '../runtimes/queue/sqs.ts';
import type { JobHost } from '../runtimes/remote/job-host.ts';

const MAX_RETURN_SECONDS = 300;
const PAUSE_MS = 200;

export interface QueueConsumerOptions {
  queueUrl: string;
  parallel: number;
  host: JobHost;
  /** Needed for our own jobs. */
  bucket?: Bucket;
  /** Runs a GenAI-TA payload and replies. Resolves with a line for the log. */
  runPayload: (payload: unknown, messageId: string) => Promise<string>;
  log: (line: string) => void;
  /** How long a message stays hidden after its worker has died. */
  visibilitySeconds?: number;
}

/** Takes messages until the returned function is called, which waits for those in hand. */
export function consumeQueue(options: QueueConsumerOptions): () => Promise<void> {
  const { queueUrl, parallel, host, bucket, runPayload, log, visibilitySeconds = 60 } = options;
  const sqs = clientFor(queueUrl);

  async function perform({ Body = '', MessageId = '' }: Message): Promise<string> {
    const body = parseObject(Body);
    if (!('plainproof' in body)) return runPayload(body, MessageId);
    const ticket = ticketSchema.safeParse(body).data;
    if (!ticket) throw new UserError('It is not a job for this version of plainproof.');
    if (!bucket) throw new UserError("It is a job, and this worker has no bucket. Set s3Bucket to the coordinator's.");
    const testId = await serveTicket(ticket, bucket, host);
    return testId === undefined ? 'dropped: withdrawn, or taken by another worker' : `ran ${JSON.stringify(testId)}`;
  }

  /** A message that is not returned is not deleted, so the queue's redrive policy moves it in the end. */
  async function handleMessage(message: Message): Promise<Message> {
    try {
      log(`${message.MessageId} ${await perform(message)}`);
      return message;
    } catch (error) {
      const reason = messageOf(error);
      log(`${message.MessageId} left on the queue: ${JSON.stringify(reason)}`);
      await bucket?.write(`rejected/${message.MessageId}.txt`, reason).catch(() => {});
      throw error;
    }
  }

  // A consumer for each slot, taking one message at a time: a batch would wait for its slowest test.
  const stops = Array.from({ length: parallel }, () => {
    const consumer = Consumer.create({
      queueUrl,
      sqs,
      handleMessage,
      visibilityTimeout: visibilitySeconds,
      heartbeatInterval: visibilitySeconds / 4,
      messageSystemAttributeNames: ['ApproximateReceiveCount'],
      // Ever more slowly, so that a queue without a redrive policy does not spin on one message.
      terminateVisibilityTimeout: ([message]) =>
        Math.min(2 ** Number(message?.Attributes?.ApproximateReceiveCount ?? 1) - 1, MAX_RETURN_SECONDS),
      // The library pauses only after the errors that it knows, and would retry any other at once.
      pollingWaitTimeMs: PAUSE_MS,
      suppressFifoWarning: true,
    });
    let inHand: Promise<unknown> | undefined;
    consumer.on('message_received', () => {
      inHand = new Promise((resolve) => consumer.once('response_processed', resolve)).then(() => {
        inHand = undefined;
      });
    });
    consumer.on('error', (error) => {
      if (consumer.status.isRunning) log(error.message);
    });
    consumer.start();
    return async () => {
      consumer.stop({ abort: !inHand });
      await inHand;
    };
  });

  return async () => {
    await Promise.all(stops.map((stop) => stop()));
    sqs.destroy();
  };
}

function parseObject(text: string): object {
  try {
    const value: unknown = JSON.parse(text.trim());
    if (typeof value === 'object' && value !== null) return value;
  } catch {
    // The parser's own message would quote the body, which may hold a password.
  }
  throw new UserError('Its body is not a JSON object.');
}
