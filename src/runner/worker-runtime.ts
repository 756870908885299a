import type { Settings } from '../config/settings.ts';
import { secretNamesIn } from '../program/expression.ts';
import { type Job, outcomeWithoutPage } from '../program/job.ts';
import { originOf } from '../program/native-app.ts';
import { messageOf } from '../program/user-error.ts';
import type { Runtime } from '../runtimes/runtime.ts';
import { loadSecrets } from './secrets.ts';

/** For jobs that come from elsewhere: they get the worker's secrets, keep to its origins and see none of its files. */
export function workerRuntime(runtime: Runtime, { awsSecretId, remoteOrigins }: Settings): Runtime {
  const origins = remoteOrigins?.map(originOf);
  async function adopt({ folder: _, ...job }: Job): Promise<Job> {
    const missing = secretNamesIn({ ...job, files: undefined }).filter((name) => !Object.hasOwn(job.secrets, name));
    return {
      ...job,
      secrets: { ...(await loadSecrets(missing, awsSecretId)), ...job.secrets },
      onlyOrigins: origins?.filter((origin) => job.onlyOrigins?.includes(origin) ?? true) ?? job.onlyOrigins,
    };
  }
  return {
    run: (job, hooks) =>
      adopt(job).then(
        (adopted) => runtime.run(adopted, hooks),
        (error) => outcomeWithoutPage('error', messageOf(error), 'setup'),
      ),
    close: () => runtime.close(),
  };
}
