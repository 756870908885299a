import { randomBytes } from 'node:crypto';
import { CompactEncrypt, compactDecrypt } from 'jose';
import { z } from 'zod';
import { poll } from '../../program/waiting.ts';
import { PROTOCOL_VERSION } from '../remote/protocol.ts';
import type { Bucket } from './bucket.ts';

const POLL_MS = 250;

/** The whole of a queue message. The job itself, which may be large and hold secrets, lies sealed in the bucket. */
export const ticketSchema = z.object({
  plainproof: z.literal(PROTOCOL_VERSION),
  session: z.uuid(),
  key: z.base64url().length(43),
});
export type Ticket = z.infer<typeof ticketSchema>;

export function newTicket(session: string): Ticket {
  return { plainproof: PROTOCOL_VERSION, session, key: randomBytes(32).toString('base64url') };
}

export type Mailbox = ReturnType<typeof openMailbox>;

/**
 * SQS hands a job to some worker, but has no way back to one coordinator, and limits a message's size.
 * So the two then talk through numbered objects in the bucket, encrypted with the ticket's key.
 */
export function openMailbox(bucket: Bucket, ticket: Ticket, side: 'coordinator' | 'worker') {
  const key = Buffer.from(ticket.key, 'base64url');
  const path = (name: string) => `jobs/${ticket.session}/${name}`;
  const otherSide = side === 'worker' ? 'coordinator' : 'worker';
  const outbox: unknown[] = [];
  let sent = 0;
  let flushed = Promise.resolve();

  async function write(name: string, value: unknown) {
    const jwe = new CompactEncrypt(Buffer.from(JSON.stringify(value)));
    await bucket.write(path(name), await jwe.setProtectedHeader({ alg: 'dir', enc: 'A256GCM' }).encrypt(key));
  }
  async function read(name: string): Promise<unknown> {
    const sealed = await bucket.read(path(name));
    return sealed && JSON.parse(Buffer.from((await compactDecrypt(sealed, key)).plaintext).toString());
  }

  return {
    async offer(request: unknown) {
      await Promise.all([write('request', request), bucket.write(path('wanted'), side)]);
    },
    /** Undefined when the job is withdrawn or another worker has it, as when SQS delivers a message twice. */
    async claim(): Promise<unknown> {
      const request = await read('request');
      if (!request || !(await bucket.create(path('claimed'), side))) return undefined;
      // A job that ended between the two calls above has had its claim cleared.
      if (await this.isWanted()) return request;
      await bucket.remove(path('claimed'));
      return undefined;
    },
    isWanted: async () => (await bucket.read(path('wanted'))) !== undefined,
    isClaimed: async () => (await bucket.read(path('claimed'))) !== undefined,
    async withdraw() {
      await bucket.remove(path('wanted'));
      await Promise.all([bucket.remove(path('request')), bucket.remove(path('claimed'))]);
    },
    /** Messages that come up during a write leave together in the next. */
    send(message: unknown): Promise<void> {
      outbox.push(message);
      flushed = flushed.then(() => (outbox.length ? write(`from-${side}-${sent++}`, outbox.splice(0)) : undefined));
      return flushed;
    },
    async *receive(signal: AbortSignal): AsyncIterable<unknown> {
      for (let index = 0; ; index++) {
        const name = `from-${otherSide}-${index}`;
        const batch = await waitFor(() => read(name), signal);
        await bucket.remove(path(name));
        yield* z.array(z.unknown()).parse(batch);
      }
    },
  };
}

/** Looks in the bucket until there is something. Only the signal ends the wait. */
export function waitFor<Value>(look: () => Promise<Value>, signal: AbortSignal): Promise<Value | undefined> {
  signal.throwIfAborted();
  const options = { timeoutMs: Number.POSITIVE_INFINITY, signal, pauseMs: POLL_MS, longestPauseMs: POLL_MS };
  return poll(async () => (await look()) || undefined, options);
}
