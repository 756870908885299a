import type { Command } from 'commander';
import { describeProof, describeSummary, proveSuites, SIDE_EFFECTS } from '../../planner/prove/prove-suites.ts';
import { oneLine } from '../../reports/printable.ts';
import { Work } from '../../runner/work.ts';
import { addRunFlags, type RunFlags } from '../flags.ts';
import { openForSuites } from '../open-for-suites.ts';
import { print, printError, printJson } from '../output.ts';
import { showProgress } from '../progress.ts';
import { stopRequested } from '../signals.ts';

export function define(command: Command): void {
  addRunFlags(command).action(async (files: string[], options: RunFlags) => {
    const { service, paths } = await openForSuites('prove', files, options);
    const suites = await service.workspace.load(paths);
    const say = options.json ? printError : print;
    const stop = stopRequested();
    // As a part of other work, the run calls no webhook.
    const within = new Work('proof', service.settings, service.events);
    const result = await proveSuites(service, { suites, only: options.only, tags: options.tag, within }, (run) => {
      say(SIDE_EFFECTS);
      showProgress(run, service.events, options.json ? process.stderr : process.stdout, options.verbose);
      void stop.then(() => run.cancel());
    });

    const { summary, tests, warnings = [] } = result;
    const findings = tests.filter(({ status }) => status === 'weak' || status === 'unproved').map(describeProof);
    const totals = [...warnings.map((warning) => `Warning: ${oneLine(warning)}`), describeSummary(summary)];
    say(`\n${[...findings, totals.join('\n')].join('\n\n')}`);
    if (options.json) printJson(result);
    process.exitCode = summary.weak ? 1 : summary.sound && !summary.unproved ? 0 : 2;
    await service.runtimes.close();
  });
}
