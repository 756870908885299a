import type { Settings } from '../config/settings.ts';
import { jobSchema } from '../program/job.ts';
import { originOf } from '../program/native-app.ts';
import { createRuntime } from '../runtimes/create.ts';

/** Opens the app through a remote runtime, as a test would. Resolves with what it found, or rejects with why not. */
export async function tryRuntime(settings: Settings, { evenLocal = false } = {}): Promise<string> {
  const { runtime: name, url } = settings;
  if (name === 'local' && !evenLocal) return 'local';
  if (name === 'device-farm') {
    // To open an app would rent a device.
    await (await createRuntime(settings, () => {})).close();
    const { FarmApi, listFree } = await import('../runtimes/devices/farm-api.ts');
    const devices = await new FarmApi(settings.deviceFarmProjectArn ?? '', settings.deviceFarmEndpoint).devices();
    return `Free devices: ${listFree(devices)}`;
  }
  if (!url) throw new Error(`To try ${name}, give --url: an address for its browser to open.`);
  const warnings: string[] = [];
  const runtime = await createRuntime(settings, (warning) => warnings.push(warning));
  const job = jobSchema.parse({ id: 'doctor', title: 'Open the app', url, lines: [], purpose: 'routine' });
  const { verdict, evidence } = await runtime.run(job, { signal: new AbortController().signal });
  await runtime.close();
  if (verdict.status !== 'passed') throw new Error(verdict.reason);
  if (warnings.length) throw new Error(warnings.join(' '));
  if (!evidence.screenshot) throw new Error(`${name} opened the app, but gave no screenshot.`);
  return `${name} opened ${originOf(url)} and gave a screenshot`;
}
