import { createHash } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { addressSchema } from '../config/settings.ts';
import { safeName } from '../program/files.ts';
import { UserError } from '../program/user-error.ts';
import { statusOfRun } from '../reports/wording.ts';
import type { Service } from '../runner/service.ts';
import type { Bucket } from '../runtimes/queue/bucket.ts';
import { clientFor, sendMessage } from '../runtimes/queue/sqs.ts';
import { parseSuite } from '../suite/load.ts';

const payloadSchema = z.object({
  id: z.union([z.string().trim().min(1), z.number()]),
  url: addressSchema,
  testCases: z.array(z.string()).min(1),
});

/** Runs the payloads of AWS's genai-test-automation sample, and replies as it does. */
export function payloadRunner(service: Service, bucket: Bucket | undefined) {
  const { home, replyQueueUrl } = service.settings;
  const replies = replyQueueUrl && { url: replyQueueUrl, client: clientFor(replyQueueUrl) };

  async function run({ id, url, testCases }: z.infer<typeof payloadSchema>) {
    const loaded = await parseSuite(JSON.stringify({ id: 'payload', url, testCases }), 'payload.json');
    // Named for its words and not its id, so that the same test replays its recording the next time.
    const folder = join(home, 'payloads');
    const file = join(
      folder,
      createHash('sha256')
        .update(JSON.stringify([url, testCases]))
        .digest('hex'),
    );
    await mkdir(folder, { recursive: true });
    const run = await service.startRun({ suites: [{ ...loaded, file }], settings: { url } });
    await run.done;
    const result = run.result();
    const [test] = result.tests;
    const reply = {
      status: ['passed', 'flaky'].includes(statusOfRun(result)) ? 'SUCCEED' : 'FAIL',
      id,
      s3Prefix: bucket && test ? `runs/${run.id}/${safeName(test.id)}/` : '',
    };
    return { reply, account: [`${test?.status}: ${test?.reason}`, ...(result.warnings ?? [])].join(' ') };
  }

  return async (body: unknown, messageId: string): Promise<string> => {
    const payload = payloadSchema.safeParse(body);
    if (!payload.success) {
      const fields = new Set(payload.error.issues.map(({ path }) => path[0] ?? 'id, url, testCases'));
      throw new UserError(`It is neither a job nor a GenAI-TA payload. Missing or wrong: ${[...fields].join(', ')}.`);
    }
    // SQS may deliver a message again, and the test is then not run again.
    const key = `jobs/replies/${messageId}`;
    const earlier = await bucket?.read(key);
    const { reply, account } = earlier ? { reply: JSON.parse(earlier), account: 'had run' } : await run(payload.data);
    await bucket?.write(key, JSON.stringify(reply));
    if (replies) await sendMessage(replies.client, replies.url, messageId, reply);
    return `${JSON.stringify(reply)} ${JSON.stringify(account)}`;
  };
}
