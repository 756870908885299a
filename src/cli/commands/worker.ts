import type { Command, OptionValues } from 'commander';
import { loadSettings } from '../../config/load-settings.ts';
import { parallelOf } from '../../config/parallel.ts';
import { addressSchema, type Settings } from '../../config/settings.ts';
import { type Job, type JobHooks, outcomeWithoutPage } from '../../program/job.ts';
import { messageOf, UserError } from '../../program/user-error.ts';
import { Service } from '../../runner/service.ts';
import { workerRuntime } from '../../runner/worker-runtime.ts';
import { createRuntime } from '../../runtimes/create.ts';
import { createJobHost, type JobHost } from '../../runtimes/remote/job-host.ts';
import { serveWorker } from '../../server/worker-server.ts';
import { addSettingFlags, settingFlags } from '../flags.ts';
import { print, printError } from '../output.ts';
import { stopRequested } from '../signals.ts';

const RUNTIMES_WITH_A_BROWSER = ['local', 'cdp', 'agentcore-browser'];

export function define(command: Command): void {
  command
    .option('--port <n>', 'The port to listen on; 0 picks a free one', '8080')
    .option('--host <address>', 'The address to listen on. Any but loopback needs PLAINPROOF_WORKER_TOKEN')
    .option('--queue [url]', 'Take work from this SQS queue, by default queueUrl, and listen on no port');
  addSettingFlags(command, 'engine').action(work);
}

async function work(options: OptionValues): Promise<void> {
  const loaded = await loadSettings({ flags: settingFlags(options) });
  if (loaded.browser.length > 1) throw new UserError('A worker has one browser. Give --browser with one name.');
  // A worker may share its config file with the coordinator, and must not pass its jobs on.
  const settings: Settings = {
    ...loaded,
    runtime: RUNTIMES_WITH_A_BROWSER.includes(loaded.runtime) ? loaded.runtime : 'local',
    model: loaded.model === 'host' ? 'none' : loaded.model,
    app: undefined,
  };
  const service = new Service(settings, async () => workerRuntime(await createRuntime(settings, printError), settings));
  const run = (job: Job, hooks: JobHooks) =>
    service.runtimes
      .use(settings, (runtime) => runtime.run(job, hooks))
      .catch((error: unknown) => outcomeWithoutPage('error', messageOf(error), 'worker'));
  const host = createJobHost(run, parallelOf(settings));

  const stop = stopRequested();
  const drain = await (options.queue ? consume(options.queue, host, service) : serveWorker(host, settings, print));
  await stop;
  print('Stopping once the tests in hand have ended. Signal again to quit now.');
  await drain();
  await service.close();
}

async function consume(flag: string | true, host: JobHost, service: Service) {
  const { queueUrl: configured, s3Bucket, s3Region: region, s3Endpoint: endpoint } = service.settings;
  const queueUrl = flag === true ? configured : addressSchema.safeParse(flag).data;
  if (!queueUrl) throw new UserError("Give the queue's URL after --queue, or set queueUrl.");
  const [{ openBucket }, { consumeQueue }, { payloadRunner }] = await Promise.all([
    import('../../runtimes/queue/bucket.ts'),
    import('../../server/queue-consumer.ts'),
    import('../../server/queue-payloads.ts'),
  ]);
  const bucket = s3Bucket ? openBucket({ bucket: s3Bucket, region, endpoint }) : undefined;
  print(`The worker is taking messages from ${queueUrl}`);
  const parallel = parallelOf(service.settings);
  return consumeQueue({ queueUrl, parallel, host, bucket, runPayload: payloadRunner(service, bucket), log: print });
}
