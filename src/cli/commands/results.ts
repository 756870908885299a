import { type Command, InvalidArgumentError } from 'commander';
import { describeLine, describeTrouble } from '../../reports/evidence-text.ts';
import { oneLine } from '../../reports/printable.ts';
import { headline } from '../../reports/wording.ts';
import { findTest } from '../../runner/find-test.ts';
import type { Service } from '../../runner/service.ts';
import { openService } from '../open-service.ts';
import { print, printJson } from '../output.ts';
import { conclusionText, testRow } from '../result-text.ts';
import { defineMerge } from './merge.ts';

interface ResultsFlags {
  json?: boolean;
  limit: number;
}

export function define(command: Command): void {
  command
    .argument('[runId]', "A run's id, or `latest`. Without one, the newest runs are listed")
    .argument('[testId]', "Show this test's evidence")
    .option('--limit <n>', 'How many runs to list', parseLimit, 20)
    .option('--json', 'Print JSON')
    .action(showResults);
  defineMerge(command);
}

function parseLimit(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

async function showResults(runId: string | undefined, testId: string | undefined, flags: ResultsFlags): Promise<void> {
  const service = await openService({});
  if (!runId) return listRuns(service, flags);
  const result = await service.result(runId === 'latest' ? ((await service.store.ids())[0] ?? runId) : runId);
  const { stdout } = process;
  if (!testId) {
    if (flags.json) return printJson(result);
    stdout.write(result.tests.map((test) => `${testRow(test, stdout)}\n`).join('') + conclusionText(result, stdout));
    return;
  }
  const test = findTest(result, testId);
  const { evidence, folder } = (await service.store.readEvidence(result.runId, testId)) ?? {};
  if (flags.json) return printJson({ ...test, ...evidence });
  stdout.write(`${testRow(test, stdout)}\nReason: ${oneLine(test.reason)}\n`);
  if (!evidence) return;
  const lines = evidence.lines.flatMap((line, index) => describeLine(line, index + 1));
  print([...lines, ...describeTrouble(evidence), `Evidence: ${folder}`].join('\n'));
}

async function listRuns({ store, settings }: Service, { json, limit }: ResultsFlags): Promise<void> {
  const runs = await store.list({ limit });
  if (json) return printJson(runs);
  if (!runs.length) print(`There are no runs in ${settings.home} yet.`);
  for (const run of runs) print(`${run.runId}  ${run.state.padEnd(11)}  ${oneLine(run.name, 60)}: ${headline(run)}`);
}
