import { relative } from 'node:path';
import type { Command } from 'commander';
import { fullPath, loadSettings } from '../../config/load-settings.ts';
import type { Line } from '../../program/job.ts';
import { oneLine } from '../../reports/printable.ts';
import { count } from '../../reports/wording.ts';
import { readingsOf } from '../../runner/readings.ts';
import { compileSuite } from '../../suite/compile.ts';
import { type LoadedSuite, loadSuites } from '../../suite/load.ts';
import { columnFlag } from '../flags.ts';
import { print, printError, printJson } from '../output.ts';

export function define(command: Command): void {
  command
    .argument('<files...>', 'Suite files, or folders of them')
    .option('--json', "Print the suite in plainproof's shape (a list, for several), and the rest on stderr")
    .addOption(columnFlag())
    .action(async (files: string[], { json, column }: { json?: boolean; column?: string[] }) => {
      const { workspace, columns } = await loadSettings({ flags: { columns: column } });
      const suites = await loadSuites(
        files.map((file) => fullPath(file, workspace)),
        columns,
      );
      for (const loaded of suites) (json ? printError : print)(await describe(loaded));
      if (json) printJson(suites.length === 1 ? suites[0]?.suite : suites.map(({ suite }) => suite));
    });
}

async function describe(loaded: LoadedSuite): Promise<string> {
  const suite = compileSuite(loaded);
  const file = loaded.file ? relative('.', loaded.file) : suite.name;
  const tests = suite.modules.flatMap((module) => module.tests);
  const readings = await readingsOf(suite);
  const needing = readings.flatMap(({ line, needsModel }) => (needsModel ? line : []));
  const place = ({ sourceLine, text }: Line): string =>
    `  ${file}${sourceLine ? `:${sourceLine}` : ''}: ${oneLine(text)}`;
  return [
    `${file} is valid: ${count(tests.length, 'test')} in ${count(suite.modules.length, 'module')} (${loaded.format} format).`,
    ...loaded.notes.map((note) => `Note: ${oneLine(note)}`),
    ...readings.flatMap(({ line, says }) => (says ? [place(line), `    ${oneLine(says)}`] : [])),
    needing.length ? `${count(needing.length, 'line')} will need a model:` : 'No line needs a model.',
    ...needing.map(place),
  ].join('\n');
}
