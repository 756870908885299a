import type { OptionValues } from 'commander';
import { loadSettings } from '../config/load-settings.ts';
import { Service } from '../runner/service.ts';
import { createRuntime } from '../runtimes/create.ts';
import { settingFlags } from './flags.ts';
import { printError } from './output.ts';

/** The service for a command's options. It opens no browser and writes nothing until it is given work. */
export async function openService(options: OptionValues, { underHost = false } = {}): Promise<Service> {
  const settings = await loadSettings({ flags: settingFlags(options), underHost });
  return new Service(settings, (chosen) => createRuntime(chosen, printError));
}
