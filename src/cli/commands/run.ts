import type { Command } from 'commander';
import { UserError } from '../../program/user-error.ts';
import { reportToGitHub } from '../../reports/github.ts';
import { addRunFlags, type RunFlags } from '../flags.ts';
import { openService } from '../open-service.ts';
import { printJson } from '../output.ts';
import { showProgress } from '../progress.ts';
import { conclusionText, exitCodeOf } from '../result-text.ts';
import { stopRequested } from '../signals.ts';

export function define(command: Command): void {
  addRunFlags(command).action(runSuites);
}

async function runSuites(files: string[], options: RunFlags): Promise<void> {
  const paths = [...files, ...(options.testsPath ?? [])];
  if (!paths.length) throw new UserError('Name a suite to run, as in: plainproof run tests/login.yaml');
  const service = await openService(options);
  if (service.settings.model === 'host' && !service.settings.frozen) {
    throw new UserError(
      'The model "host" is the assistant of an MCP host, and a shell has none. Use --model none, bedrock:ID, ' +
        'anthropic:ID or openai:ID. To answer the questions yourself, start `plainproof serve` and use ' +
        '`plainproof call run_suite`.',
    );
  }
  const suites = await service.workspace.load(paths);
  const stop = stopRequested();
  const run = await service.startRun({ suites, only: options.only, tags: options.tag });
  const stream = options.json ? process.stderr : process.stdout;
  showProgress(run, service.events, stream, options.verbose);
  void stop.then(() => run.cancel());
  await run.done;

  const result = run.result();
  stream.write(conclusionText(result, stream));
  if (options.json) printJson(result);
  process.exitCode = exitCodeOf(result);
  await reportToGitHub(result, process.env, (line) => stream.write(`${line}\n`)).catch((error: unknown) => {
    stream.write(`Warning: the GitHub job summary was not written: ${String(error)}\n`);
  });
  await service.runtimes.close();
}
