import type { RunResult } from '../program/result.ts';
import { UserError } from '../program/user-error.ts';
import { CHANGE_KINDS, CHANGE_TITLES, type Change, type ChangeKind, compareRuns } from '../reports/compare-runs.ts';
import { oneLine } from '../reports/printable.ts';
import { describeDuration } from '../reports/wording.ts';
import type { Service } from '../runner/service.ts';
import { RunSearch } from '../store/run-search.ts';
import { clipStrings, takeWithin } from './bounds.ts';
import type { Content } from './reply.ts';

const LIST_CHARACTERS = 2500;
const ALWAYS_LISTED: ChangeKind[] = ['newlyFailing', 'fixed', 'slower', 'stillFailing'];

/** How a run differs from the one with that id, or from the `previous` one of the same suites. */
export async function describeComparison(service: Service, run: RunResult, baseId: string): Promise<Content> {
  const id = baseId === 'previous' ? (await new RunSearch(service.store).previous(run))?.runId : baseId;
  if (!id) throw new UserError(`There is no earlier run of ${run.name}. Call again without compareWith.`);
  const base = await service.result(id);
  const inputs = await Promise.all([base, run].map(({ runId }) => service.store.readInputs(runId)));
  const comparison = compareRuns(base, run, inputs);
  const caution = comparison.caution && oneLine(comparison.caution, 600);
  const kinds = CHANGE_KINDS.filter((kind) => ALWAYS_LISTED.includes(kind) || comparison[kind].length > 0).map(
    (kind) => {
      const all = comparison[kind];
      return { kind, total: all.length, shown: takeWithin(clipStrings(all, 200), LIST_CHARACTERS) };
    },
  );
  const rows = kinds.map(({ kind, total, shown }) => {
    const names = [...shown.map(describeChange), ...(shown.length < total ? ['…'] : [])];
    return oneLine(`  ${CHANGE_TITLES[kind]} (${total})${total ? `: ${names.join(', ')}` : ''}`, LIST_CHARACTERS);
  });
  const lists = Object.fromEntries(kinds.map(({ kind, shown }) => [kind, shown]));
  const totals = Object.fromEntries(kinds.map(({ kind, total }) => [kind, total]));
  return {
    text: [`Compared with ${id}:`, ...rows, ...(caution ? [caution] : [])].join('\n'),
    data: { comparison: { baseRunId: id, ...lists, totals, caution } },
  };
}

function describeChange({ id, before, after, beforeMs = 0, afterMs = 0 }: Change): string {
  if (before !== 'passed' || after !== 'passed') return id;
  return `${id} (${describeDuration(beforeMs)} to ${describeDuration(afterMs)})`;
}
