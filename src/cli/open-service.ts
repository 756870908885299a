import type { OptionValues } from 'commander';
import { loadSettings } from '../config/load-settings.ts';
import type { Settings } from '../config/settings.ts';
import { Service } from '../runner/service.ts';
import type { Runtime } from '../runtimes/runtime.ts';
import { settingFlags } from './flags.ts';

/** The service for a command's options. It opens no browser and writes nothing until it is given work. */
export async function openService(options: OptionValues, { underHost = false } = {}): Promise<Service> {
  return new Service(await loadSettings({ flags: settingFlags(options), underHost }), createRuntime);
}

async function createRuntime({ browser, browserPath, headed, proxy }: Settings): Promise<Runtime> {
  // biome-ignore lint/suspicious/noTsIgnore: the engine is not in every build yet
  // @ts-ignore
  const { createLocalRuntime } = await import('../runtimes/local.ts').catch(() =>
    Promise.reject(new Error('This build has no browser engine.')),
  );
  return createLocalRuntime({ browserName: browser, browserPath, headed, proxy });
}
