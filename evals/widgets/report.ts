import type { Verdict } from './tester.ts';

export function printWrong(verdicts: Verdict[]): void {
  for (const { page, outcome, kind, line, reason } of verdicts)
    if (outcome !== 'right') console.log(`${outcome.toUpperCase()} ${page}, ${kind}: ${line}\n    ${reason}`);
}

export function printCounts(name: string, verdicts: Verdict[]): void {
  const count = (field: 'kind' | 'outcome', value: string): string =>
    `${value} ${verdicts.filter((verdict) => verdict[field] === value).length}`;
  const kinds = ['true check', 'false check', 'action', 'impossible action'].map((kind) => count('kind', kind));
  const outcomes = ['false pass', 'false alarm', 'inconclusive'].map((outcome) => count('outcome', outcome));
  console.log(`${name}: ${verdicts.length} verdicts (${kinds.join(', ')}): ${outcomes.join(', ')}`);
}

export const exitCodeFor = (verdicts: Verdict[]): number =>
  Number(verdicts.some(({ outcome }) => outcome === 'false pass'));
