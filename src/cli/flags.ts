import { type Command, Option, type OptionValues } from 'commander';
import { fullPath } from '../config/load-settings.ts';
import { splitList } from '../config/setting-values.ts';
import { describeSettings, type FlagGroup } from '../config/settings.ts';
import { clearOutFolder } from '../reports/out-folder.ts';
import { columnMapSchema } from '../suite/column-map.ts';

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function collectList(value: string, earlier: string[] = []): string[] {
  return [...earlier, ...splitList(value)];
}

/** Gives a command the flags of the settings in these groups. `settingFlags` reads them back. */
export function addSettingFlags(command: Command, ...groups: FlagGroup[]): Command {
  for (const { group, flag, value, type, description, fallback } of describeSettings()) {
    if (!group || !groups.includes(group)) continue;
    const isShown = typeof fallback === 'number' || typeof fallback === 'string' || Array.isArray(fallback);
    const shown = isShown ? ` (default: ${fallback})` : '';
    const option = new Option(value ? `--${flag} <${value}>` : `--${flag}`, description + shown);
    command.addOption(type === 'record' || type === 'array' ? option.argParser(collect) : option);
  }
  return command;
}

/** For commands that read suites and take no other setting. */
export function columnFlag(): Option {
  return new Option('--column <header=meaning>', columnMapSchema.description).argParser(collect);
}

/** What other tools' users type, and the flag of ours that each stands for. */
export const OTHER_TOOLS_FLAGS = [
  ['-o, --resultsPath <dir>', 'out'],
  ['-m <model>', 'model'],
  ['-s', 'screenshots'],
  ['--maxTurns <n>', 'max-questions'],
  ['--base-url <url>', 'url'],
  ['--headful', 'headed'],
] as const;

/** The arguments and flags of `run`, for every command that takes suites as it does. */
export function addRunFlags(command: Command): Command {
  command
    .argument('[files...]', 'Suite files, or folders of them')
    .option('--only <ids>', 'Only these tests, and those that they need; separate ids with commas', collectList)
    .option('--tag <tags>', 'Only tests with one of these tags', collectList)
    .option('--json', 'Print the result as JSON, and progress on stderr')
    .option('-v, --verbose', 'Print each line as it starts')
    .addOption(new Option('-t, --testsPath <path>').argParser(collect).hideHelp());
  for (const [flags] of OTHER_TOOLS_FLAGS) command.addOption(new Option(flags).hideHelp());
  return clearsOutFolder(addSettingFlags(command, 'engine', 'run'));
}

/** A command that is refused over a flag or its config must not leave the last run's reports to be taken for its own. */
function clearsOutFolder(command: Command): Command {
  const clear = () => {
    const out = settingFlags(command.opts()).out ?? process.env.PLAINPROOF_OUT;
    if (typeof out === 'string' && out.trim()) clearOutFolder(fullPath(out.trim(), process.env.PLAINPROOF_WORKSPACE));
  };
  return command.hook('preAction', clear).exitOverride((error) => {
    if (error.exitCode !== 0) clear();
    throw error;
  });
}

export interface RunFlags extends OptionValues {
  only?: string[];
  tag?: string[];
  json?: boolean;
  verbose?: boolean;
  testsPath?: string[];
}

/** The settings among a command's options, by key. */
export function settingFlags(options: OptionValues): Record<string, unknown> {
  const given = (flags: string | undefined) => flags && options[new Option(flags).attributeName()];
  const flagged = describeSettings().filter(({ group }) => group);
  return Object.fromEntries(
    flagged.map(({ key, flag }) => {
      const theirs = OTHER_TOOLS_FLAGS.find(([, ours]) => ours === flag)?.[0];
      return [key, given(`--${flag}`) ?? given(theirs)];
    }),
  );
}
