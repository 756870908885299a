import { addUsage, NO_USAGE } from '../src/program/question.ts';
import type { RunResult, TestResult } from '../src/program/result.ts';
import { groupBy } from '../src/reports/group-by.ts';
import type { Case, Trial } from './cases.ts';

export interface Scored extends Case {
  mode: string;
  app: string;
  result: TestResult;
}

export function score(mode: string, trial: Trial, run: RunResult): Scored[] {
  return trial.cases.map(({ id, name, kind, truth }) => {
    const result = run.tests.find((test) => test.id === id);
    if (!result) throw new Error(`Run ${run.runId} has no verdict for ${name}.`);
    return { id, name, kind, truth, mode, app: trial.app, result };
  });
}

export const isFalsePass = ({ truth, result }: Scored): boolean => truth === 'failed' && result.status === 'passed';
const isFalseAlarm = ({ truth, result }: Scored): boolean => truth === 'passed' && result.status === 'failed';
/** Errors count too: a test that gave no verdict is no success. */
const isUndecided = ({ result }: Scored): boolean => result.status !== 'passed' && result.status !== 'failed';

/** Wilson's 95% score interval. */
export function wilson(count: number, total: number): [number, number] {
  const z = 1.96;
  const centre = count + z ** 2 / 2;
  const spread = z * Math.sqrt((count * (total - count)) / total + z ** 2 / 4);
  return [Math.max(0, centre - spread) / (total + z ** 2), (centre + spread) / (total + z ** 2)];
}

function rate(among: Scored[], counts: (scored: Scored) => boolean): string {
  if (among.length === 0) return '-';
  const count = among.filter(counts).length;
  const [low, high] = wilson(count, among.length).map((share) => (share * 100).toFixed(1));
  return `${count}/${among.length} (${low}-${high}%)`;
}

function row(label: string, group: Scored[]): string[] {
  const usage = group.map(({ result }) => result.usage).reduce(addUsage, NO_USAGE);
  const whoseTruthIs = (truth: Case['truth']): Scored[] => group.filter((scored) => scored.truth === truth);
  return [
    label,
    rate(whoseTruthIs('failed'), isFalsePass),
    rate(whoseTruthIs('passed'), isFalseAlarm),
    rate(group, isUndecided),
    ...[usage.modelCalls, usage.questionCharacters ?? 0, usage.inputTokens + usage.outputTokens].map(String),
  ];
}

/** The least trustworthy kind of check that the test evaluated. */
function checkKind({ result: { checks } }: Scored): string {
  return (['judged', 'pinned', 'computed'] as const).find((kind) => checks?.[kind]) ?? 'none';
}

function table(all: Scored[]): string {
  const by = (title: string, key: (scored: Scored) => string): string[][] =>
    [...groupBy(all, key)].map(([name, group]) => row(`${title}: ${name}`, group)).sort();
  const rows = [
    ['', 'False passes', 'False alarms', 'Inconclusive', 'Questions', 'Characters', 'Tokens'],
    row('All', all),
    ...by('App', ({ app }) => app),
    ...by('Case', ({ kind }) => kind),
    ...by('Check', checkKind),
  ];
  const width = (column: number): number => Math.max(...rows.map((cells) => cells[column]?.length ?? 0));
  return rows
    .map((cells) =>
      cells
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** One question reads the lines of several tests and is charged to the first, so the mean stands beside the median. */
function cost(group: Scored[]): string[] {
  const summary = (values: number[]): string => {
    const median = values.toSorted((a, b) => a - b)[values.length >> 1];
    return `median ${median}, mean ${(values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(1)}`;
  };
  const questions = group.map(({ result }) => result.usage.modelCalls);
  const characters = group.map(({ result }) => result.usage.questionCharacters ?? 0);
  return questions.some(Boolean)
    ? [`For a test: questions ${summary(questions)}; characters ${summary(characters)}`]
    : [];
}

function misses(group: Scored[]): string[] {
  const list = (title: string, counts: (scored: Scored) => boolean): string[] =>
    group.filter(counts).map(({ app, name, result }) => `${title}: ${app}: ${name}: ${result.reason}`);
  const isWorthListing = (scored: Scored): boolean =>
    isUndecided(scored) && !(scored.app.endsWith('free') && scored.result.cause === 'needs-model');
  return [
    ...list('FALSE PASS', isFalsePass),
    ...list('False alarm', isFalseAlarm),
    ...list('Undecided', isWorthListing),
  ];
}

export function report(all: Scored[], { listMisses }: { listMisses: boolean }): string {
  return [...groupBy(all, ({ mode }) => mode)]
    .map(([mode, group]) =>
      [`## ${mode}`, table(group), ...cost(group), ...(listMisses ? misses(group) : [])].join('\n'),
    )
    .join('\n\n');
}
