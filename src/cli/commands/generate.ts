import type { Command, OptionValues } from 'commander';
import { describeIssues } from '../../config/setting-values.ts';
import { startGeneration } from '../../planner/generate/generate.ts';
import { generateOptionsSchema } from '../../planner/generate/options.ts';
import { UserError } from '../../program/user-error.ts';
import { addSettingFlags, collect } from '../flags.ts';
import { openService } from '../open-service.ts';
import { print, printError, printJson } from '../output.ts';
import { stopRequested } from '../signals.ts';

const PROGRESS_MS = 2000;

export function define(command: Command): void {
  const about = (key: keyof typeof generateOptionsSchema.shape) => generateOptionsSchema.shape[key].description;
  command
    .argument('[focus]', about('focus'))
    .option('--spec <file>', 'What the app should do, in a text or Markdown file')
    .option('--module <name>', 'An area to cover; may be repeated', collect)
    .option('--secret <name>', `${about('secrets')}; may be repeated`, collect)
    .option('--allow-writes', "Also run tests that change the app's data")
    .option('--path <file>', about('path'))
    .option('--extend <file>', about('extend'))
    .option('--overwrite', about('overwrite'))
    .option('--json', 'Print the outcome as JSON');
  addSettingFlags(command, 'engine').action(generate);
}

async function generate(focus: string | undefined, flags: OptionValues): Promise<void> {
  const { spec: specFile, module: modules, secret: secrets, allowWrites, path, extend, overwrite } = flags;
  const options = generateOptionsSchema.safeParse({
    focus,
    specFile,
    modules,
    secrets,
    allowWrites,
    path,
    extend,
    overwrite,
  });
  if (!options.success) throw new UserError(describeIssues(options.error));
  const service = await openService(flags);
  if (service.settings.model === 'host') {
    throw new UserError(
      'The model "host" is the assistant of an MCP host, and a shell has none. Choose another with --model, or ' +
        'start `plainproof serve` and use `plainproof call generate_suite`.',
    );
  }
  const stop = stopRequested();
  const work = await startGeneration(service, options.data);
  if (allowWrites) printError("Tests that change the app's data will be run, some more than once.");
  let last = { stage: '', at: 0 };
  service.events.subscribe(
    (event) => {
      if (event.type !== 'progress') return;
      const [stage = ''] = event.message.split(': ');
      if (stage === last.stage && Date.now() - last.at < PROGRESS_MS) return;
      last = { stage, at: Date.now() };
      printError(event.message);
    },
    { runId: work.id },
  );
  void stop.then(() => work.cancel());
  await work.done;
  await service.runtimes.close();

  const { state, failure, report } = work;
  const { next: _, ...data } = report?.data ?? {};
  if (flags.json) printJson({ state, failure, ...data });
  else if (report) print(report.text);
  if (state !== 'finished') printError(`The generation was ${state}${failure ? `: ${failure}` : '.'}`);
  process.exitCode = state === 'finished' && (data.written || data.duplicates) ? 0 : 2;
}
