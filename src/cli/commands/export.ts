import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { type Command, Option } from 'commander';
import { fullPath, loadSettings } from '../../config/load-settings.ts';
import { UserError } from '../../program/user-error.ts';
import { oneLine } from '../../reports/printable.ts';
import { loadSuites } from '../../suite/load.ts';
import { suiteToAdt, suiteToYaml } from '../../suite/write.ts';
import { columnFlag } from '../flags.ts';
import { print, printError } from '../output.ts';

interface ExportFlags {
  to: 'playwright' | 'yaml' | 'adt';
  out?: string;
  force?: boolean;
  column?: string[];
}

export function define(command: Command): void {
  command
    .argument('<file>', 'A suite in any format')
    .addOption(
      new Option('--to <format>', 'What to write').choices(['playwright', 'yaml', 'adt']).makeOptionMandatory(),
    )
    .option('--out <path>', 'A folder for playwright (default: NAME-playwright), or else a file (default: stdout)')
    .option('--force', 'Replace files that are there')
    .addOption(columnFlag())
    .action(exportSuite);
}

async function exportSuite(file: string, { to, out, force, column }: ExportFlags): Promise<void> {
  const { workspace, columns, timeout, stepTimeout } = await loadSettings({ flags: { columns: column } });
  const [loaded, ...others] = await loadSuites([fullPath(file, workspace)], columns);
  if (!loaded || others.length) throw new UserError(`${file} holds ${others.length + 1} suites. Export one at a time.`);
  const tell = (notes: string[]): void => {
    for (const note of notes) printError(`Note: ${oneLine(note)}`);
  };
  tell(loaded.notes);

  if (to !== 'playwright') {
    const text = to === 'yaml' ? suiteToYaml(loaded.suite) : suiteToAdt(loaded.suite);
    if (!out) return print(text.trimEnd());
    if (fullPath(out, workspace) === loaded.file)
      throw new UserError(`${out} is the suite itself. Give another --out.`);
    await writeAll([[fullPath(out, workspace), text]], force);
    return print(`Wrote ${oneLine(out)}.`);
  }
  const { toPlaywright } = await import('../../export/to-playwright.ts');
  const { files, notes } = await toPlaywright(loaded, { timeout, stepTimeout });
  const folder = out ?? `${parse(file).name}-playwright`;
  await writeAll(
    [...files].map(([path, text]) => [join(fullPath(folder, workspace), path), text]),
    force,
  );
  tell(notes);
  print(`Wrote ${files.size} files to ${oneLine(folder)}. To run them there: npm install && npx playwright test`);
}

/** Writes none of them if one is in the way. */
async function writeAll(files: [path: string, text: string][], force = false): Promise<void> {
  const taken = force ? undefined : files.find(([path]) => existsSync(path));
  if (taken) throw new UserError(`${taken[0]} exists, so nothing was written. Give another --out, or --force.`);
  for (const [path, text] of files) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: force ? 'w' : 'wx' });
  }
}
