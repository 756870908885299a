import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { CreateBucketCommand, S3Client } from '@aws-sdk/client-s3';
import { CreateQueueCommand, SQSClient } from '@aws-sdk/client-sqs';
import { condaProgram } from './conda.ts';
import { AWS_ENV } from './sigv4.ts';

/** The moto emulator on loopback, for SQS, S3 and Secrets Manager, with one bucket made. */
export async function startMoto() {
  const child = spawn(await condaProgram('moto', 'moto_server'), ['--host', '127.0.0.1', '--port', '0'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  let endpoint: string | undefined;
  for await (const line of createInterface(child.stderr)) {
    endpoint = /Running on (http:\/\/127\.0\.0\.1:\d+)/.exec(line)?.[1];
    if (endpoint) break;
  }
  if (!endpoint) throw new Error('moto ended before it listened.');
  child.stderr.resume();

  const credentials = { accessKeyId: AWS_ENV.AWS_ACCESS_KEY_ID, secretAccessKey: AWS_ENV.AWS_SECRET_ACCESS_KEY };
  const config = { endpoint, region: AWS_ENV.AWS_REGION, credentials };
  const sqs = new SQSClient(config);
  const s3 = new S3Client({ ...config, forcePathStyle: true });
  const bucket = 'plainproof';
  await s3.send(new CreateBucketCommand({ Bucket: bucket }));
  return {
    endpoint,
    config,
    sqs,
    s3,
    bucket,
    /** Sends every AWS client of a child process here. */
    env: { ...AWS_ENV, AWS_ENDPOINT_URL: endpoint },
    async createQueue(name: string, attributes: Record<string, string> = {}) {
      const { QueueUrl } = await sqs.send(new CreateQueueCommand({ QueueName: name, Attributes: attributes }));
      return endpoint + new URL(QueueUrl!).pathname;
    },
    async close() {
      sqs.destroy();
      s3.destroy();
      child.kill('SIGKILL');
      await exited;
    },
  };
}
