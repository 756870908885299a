import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';

/** A queue's URL gives both the endpoint and, on AWS, the region. */
export function clientFor(queueUrl: string): SQSClient {
  const { origin, hostname } = new URL(queueUrl);
  return new SQSClient({
    endpoint: origin,
    region: hostname.match(/(?:^|\.)sqs\.([a-z]{2}(?:-[a-z]+)+-\d+)\./)?.[1],
    // Longer than a long poll.
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 45_000 },
  });
}

/** `id` is unique to the message. A FIFO queue needs one, and with a group each, jobs still run side by side. */
export async function sendMessage(client: SQSClient, queueUrl: string, id: string, body: unknown): Promise<void> {
  const fifo = queueUrl.endsWith('.fifo') ? { MessageGroupId: id, MessageDeduplicationId: id } : {};
  await client.send(new SendMessageCommand({ QueueUrl: queueUrl, MessageBody: JSON.stringify(body), ...fifo }));
}
