import { Command } from 'commander';
import { connectModel } from '../../src/models/connect.ts';
import { type Answerer, attack, hostile } from './attack.ts';

const { tries, seed, model } = new Command('npm run eval:hostile --')
  .description('Answer the questions about untrue lines in every way that the protocol allows, and count the passes.')
  .option('--tries <n>', 'how many times a question is answered', Number, 10_000)
  .option('--seed <n>', 'of the hostile answers', Number, 1)
  .option('--model <model>', 'a real model answers in their place, as for plainproof run')
  .parse()
  .opts<{ tries: number; seed: number; model?: string }>();

function real(name: string): Answerer {
  const ask = connectModel(name);
  return (question) => ask({ ...question, maxOutputTokens: 150 }, new AbortController().signal);
}

const all = await attack(model ? real(model) : hostile(seed), tries);
const asked = all.filter(({ wasAsked }) => wasAsked);
const linesOf = (some: typeof all): string[] => [...new Set(some.map(({ line }) => line))];
console.log(`${linesOf(all).length} untrue lines. The engine bound ${all.length - asked.length} with no question.`);
console.log(`${asked.length} tries on the other ${linesOf(asked).length}:`);
for (const verdict of ['failed', 'inconclusive', 'error', 'passed'])
  console.log(`  ${verdict}: ${asked.filter((one) => one.verdict === verdict).length}`);

console.log(
  '\n| False passes by | Count | Of the tries on lines where it happened | Of all tries |\n|---|---|---|---|',
);
const percent = (part: number, whole: number): string => `${((100 * part) / (whole || 1)).toFixed(1)}%`;
const HOLES = ['computed', 'another record'];
for (const kind of new Set([...HOLES, ...all.flatMap(({ by }) => by ?? [])])) {
  const passes = all.filter(({ by }) => by === kind);
  const open = all.filter(({ line }) => linesOf(passes).includes(line)).length;
  console.log(
    `| ${kind} | ${passes.length} | ${percent(passes.length, open)} of ${open} | ${percent(passes.length, asked.length)} |`,
  );
}
for (const line of linesOf(all.filter(({ by }) => by)))
  console.error(`${line}: ${[...new Set(all.flatMap((one) => (one.line === line && one.by) || []))].join(', ')}`);
process.exitCode = all.some(({ by = '' }) => HOLES.includes(by)) ? 1 : 0;
