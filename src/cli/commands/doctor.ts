import type { Command, OptionValues } from 'commander';
import { loadSettings } from '../../config/load-settings.ts';
import { messageOf } from '../../program/user-error.ts';
import { oneLine } from '../../reports/printable.ts';
import { diagnose } from '../../runner/doctor.ts';
import { addSettingFlags, settingFlags } from '../flags.ts';
import { print, printJson } from '../output.ts';

export function define(command: Command): void {
  addSettingFlags(command.option('--json', 'Print JSON'), 'engine').action(async (options: OptionValues) => {
    const checks = await loadSettings({ flags: settingFlags(options) }).then(
      (settings) => diagnose(settings),
      (error: unknown) => [{ name: 'Settings', ok: false, detail: messageOf(error) }],
    );
    const ok = checks.every((check) => check.ok);
    if (options.json) printJson({ ok, checks });
    else
      for (const check of checks) print(`${check.ok ? 'ok     ' : 'PROBLEM'} ${check.name}: ${oneLine(check.detail)}`);
    process.exitCode = ok ? 0 : 2;
  });
}
