import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { z } from 'zod';
import { bugTrials, correctTrials, redesignTrials } from './carddemo.ts';
import type { Selection, Trial } from './cases.ts';
import { copySuite, runTrial, type Workspace } from './cli.ts';
import { runWithHost } from './host.ts';
import { misleadingTrials } from './misleading.ts';
import { isFalsePass, report, type Scored, score } from './score.ts';
import { isStable } from './stability.ts';
import { FREE_SETS, freeAppTrials, literalAppTrials } from './third-party.ts';

const SETS: Record<string, (selection: Selection) => Promise<Trial[]>> = {
  carddemo: correctTrials,
  bugs: bugTrials,
  redesigns: redesignTrials,
  apps: literalAppTrials,
  ...Object.fromEntries(
    Object.entries(FREE_SETS).map(([set, apps]) => [
      set,
      (selection: Selection) => freeAppTrials(selection, set, apps),
    ]),
  ),
  misleading: (selection) => misleadingTrials('literal', selection),
  'misleading-free': (selection) => misleadingTrials('free', selection),
};

interface Options extends Selection {
  model: string;
  set?: string[];
  match?: string;
  stepTimeout?: string;
  stability?: number;
}

const positive = (text: string): number => z.coerce.number().int().positive().parse(text);
const options = new Command('npm run eval --')
  .description('Run tests whose true verdicts are known, and count the wrong ones.')
  .option('--model <model>', 'as for plainproof run', 'none')
  .addOption(new Option('--set <names...>', 'the sets to run').choices(Object.keys(SETS)))
  .option('--held-out', 'run the pages of evals/held-out, which are never used for tuning', false)
  .option('--sample <n>', 'take only this many misleading pages', positive)
  .option('--side-by-side', "run an app's free-worded tests at once, for fewer rounds of questions", false)
  .option('--match <text>', 'only cases whose app, kind or name has this text')
  .option('--step-timeout <seconds>', 'as for plainproof run')
  .option('--stability <n>', "replay CardDemo's suite this many times under CPU load, and nothing else", positive)
  .parse()
  .opts<Options>();

function defaultSets({ heldOut, model }: Options): string[] {
  if (model === 'host') return heldOut ? ['misleading-free'] : ['apps-free', 'misleading-free'];
  return heldOut ? ['misleading', 'misleading-free'] : Object.keys(SETS);
}

async function chooseTrials(): Promise<Trial[]> {
  const { set = defaultSets(options), match = '' } = options;
  if (options.heldOut && !set.every((name) => name.startsWith('misleading')))
    throw new Error('Only the sets misleading and misleading-free have held-out cases.');
  const trials = (await Promise.all(set.map((name) => SETS[name]?.(options) ?? []))).flat();
  return trials
    .map((trial) => ({
      ...trial,
      cases: trial.cases.filter(({ kind, name }) => `${trial.app} ${kind} ${name}`.includes(match)),
    }))
    .filter((trial) => trial.cases.length > 0);
}

async function evaluate(workspace: Workspace, trials: Trial[], model: string): Promise<Scored[]> {
  const copies = new Map<Trial, string>();
  for (const trial of trials) copies.set(trial, await copySuite(workspace, trial, copies.size + 1));
  const scored: Scored[] = [];
  const runAll = async (using: string, mode: (trial: Trial) => string): Promise<void> => {
    for (const [index, [trial, file]] of [...copies].entries()) {
      console.error(`${index + 1}/${copies.size} ${trial.app}: ${trial.cases.length} tests, model ${using}`);
      scored.push(...score(mode(trial), trial, await runTrial(workspace, trial, file, using)));
    }
  };
  if (model === 'none') {
    await runAll(model, (trial) => (trial.recording ? 'Replay of recordings' : 'No model'));
    return scored;
  }
  const live = `Live model (${model})`;
  if (model !== 'host') await runAll(model, () => live);
  else for (const [trial, run] of await runWithHost(workspace, copies)) scored.push(...score(live, trial, run));
  await runAll('none', () => 'Replay of recordings');
  for (const [{ reversed, cases }, file] of copies) {
    const twins = reversed?.cases.filter(({ id }) => cases.some((original) => original.id === id)) ?? [];
    if (!reversed || !twins.length) continue;
    const trial = { ...reversed, cases: twins };
    scored.push(
      ...score('Replay on the other page of each pair', trial, await runTrial(workspace, trial, file, 'none')),
    );
  }
  return scored;
}

const folder = await mkdtemp(join(tmpdir(), 'plainproof-eval-'));
const workspace = { folder, flags: options.stepTimeout ? ['--step-timeout', options.stepTimeout] : [] };
if (options.stability) {
  process.exitCode = (await isStable(workspace, options.stability)) ? 0 : 1;
} else {
  const trials = await chooseTrials();
  if (trials.length === 0) throw new Error('No case matches.');
  const scored = await evaluate(workspace, trials, options.model);
  await writeFile(join(folder, 'verdicts.json'), JSON.stringify(scored, null, 2));
  // Held-out misses go unnamed, so that nobody is tempted to tune to them.
  console.log(report(scored, { listMisses: !options.heldOut }));
  process.exitCode = scored.some(isFalsePass) ? 1 : 0;
}
console.log(`\nSuites, recordings, verdicts and evidence are in ${folder}`);
