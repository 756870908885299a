import { Hono } from 'hono';
import type { RunResult } from '../../program/result.ts';
import { CHANGE_KINDS, CHANGE_TITLES, type Change, type Comparison, compareRuns } from '../../reports/compare-runs.ts';
import { Badge } from '../../reports/pages/parts.tsx';
import { testUrl } from '../../reports/view-urls.ts';
import { count, describeDuration, headline } from '../../reports/wording.ts';
import type { Service } from '../../runner/service.ts';
import type { RunOverview } from '../../store/run-file.ts';
import { mayHaveSuite, type RunSearch } from '../../store/run-search.ts';
import type { AccessEnv } from '../access/rights.ts';
import { page } from './layout.tsx';
import { findRun } from './run-routes.tsx';

const OFFERED_RUNS = 50;

export function compareRoutes(service: Service, search: RunSearch) {
  return new Hono<AccessEnv>().get('/compare', async (c) => {
    const run = await findRun(service, c.req.query('run') ?? '');
    const baseId = c.req.query('base') ?? (await search.previous(run))?.runId;
    const base = baseId ? await findRun(service, baseId) : undefined;
    const suites = [...new Set(run.tests.map(({ suite }) => suite))];
    const matches = (other: RunOverview) => suites.some((suite) => mayHaveSuite(other, suite));
    const alike = await search.find({ matches, limit: OFFERED_RUNS });
    const offered = new Map([...alike, run, base ?? run].map((each) => [each.runId, each]));
    const inputs = await Promise.all([base, run].map((each) => each && service.store.readInputs(each.runId)));
    const comparison = base && compareRuns(base, run, inputs);
    return page(
      c,
      { title: 'Compare runs', section: 'History' },
      <>
        <h1>{`What changed in ${run.name}`}</h1>
        <CompareForm runs={[...offered.values()]} base={baseId} run={run.runId} />
        {comparison?.caution && <p class="notice inconclusive">{comparison.caution}</p>}
        {base && comparison ? (
          <Changes comparison={comparison} base={base} run={run} />
        ) : (
          <p class="card empty">There is no earlier run of this suite.</p>
        )}
      </>,
    );
  });
}

export function CompareForm({ runs, base, run }: { runs: RunOverview[]; base?: string; run?: string }) {
  const choice = (name: string, label: string, chosen?: string) => (
    <select name={name} aria-label={label}>
      {runs.map((each) => (
        <option value={each.runId} selected={each.runId === chosen}>
          {`${each.runId}: ${headline(each)}`}
        </option>
      ))}
    </select>
  );
  return (
    <form class="actions spaced" action="/compare">
      {choice('base', 'Earlier run', base)} → {choice('run', 'Later run', run)}
      <button type="submit">Compare</button>
    </form>
  );
}

function Changes({ comparison, base, run }: { comparison: Comparison; base: RunResult; run: RunResult }) {
  const kinds = CHANGE_KINDS.map((kind) => [CHANGE_TITLES[kind], comparison[kind]] as const);
  const shown = kinds.filter(([, changes]) => changes.length > 0);
  const { compared } = comparison;
  const badge = (status?: string) => (status ? <Badge status={status} /> : <small>not run</small>);
  const row = ({ id, title, before, after, beforeMs, afterMs }: Change) => (
    <tr>
      <td>
        <a href={testUrl((after && after !== 'cancelled' ? run : before ? base : run).runId, id)}>{title}</a>{' '}
        <small>{id}</small>
      </td>
      <td class="number">
        {before === 'passed' && after === 'passed' ? (
          `${describeDuration(beforeMs ?? 0)} → ${describeDuration(afterMs ?? 0)}`
        ) : (
          <>
            {badge(before)} → {badge(after)}
          </>
        )}
      </td>
    </tr>
  );
  return (
    <>
      <p class={shown.length > 0 ? 'muted' : 'card empty'}>
        {`${compared ? count(compared, 'test') : 'No test'} ran both times at the same address.`}
        {compared > 0 && shown.length === 0 && ' None of those is failing, was fixed or became slower.'}
      </p>
      {shown.map(([title, changes]) => (
        <section aria-label={title}>
          <h2>{`${title} (${changes.length})`}</h2>
          <table class="card headless changes">
            <tbody>{changes.map(row)}</tbody>
          </table>
        </section>
      ))}
    </>
  );
}
