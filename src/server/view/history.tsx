import { Hono } from 'hono';
import { type FlakyTest, findFlakyTests } from '../../reports/flaky-tests.ts';
import { Time } from '../../reports/pages/parts.tsx';
import { runUrl, testUrl } from '../../reports/view-urls.ts';
import { count, describeDuration, shownStatus } from '../../reports/wording.ts';
import type { RunOverview } from '../../store/run-file.ts';
import { variablesKey } from '../../store/run-inputs.ts';
import type { RunSearch } from '../../store/run-search.ts';
import type { RunStore } from '../../store/run-store.ts';
import type { AccessEnv } from '../access/rights.ts';
import { CompareForm } from './compare.tsx';
import { page } from './layout.tsx';
import { NothingYet } from './run-list.tsx';

const RUNS_FOR_NAMES = 300;
const PLOTTED_RUNS = 50;
const RUNS_FOR_FLAKINESS = 20;

export function historyRoutes(store: RunStore, search: RunSearch) {
  return new Hono<AccessEnv>().get('/history', async (c) => {
    const isFinished = (run: RunOverview) => run.state === 'finished';
    const names = [
      ...new Set((await search.find({ matches: isFinished, limit: RUNS_FOR_NAMES })).map((run) => run.name)),
    ];
    const name = c.req.query('name') ?? names[0];
    const newest = await search.find({ matches: (run) => isFinished(run) && run.name === name, limit: PLOTTED_RUNS });
    const runs = newest.toReversed();
    const results = await Promise.all(
      runs.slice(-RUNS_FOR_FLAKINESS).map(({ runId }) => store.read(runId).catch(() => {})),
    );
    const read = results.flatMap((result) => result ?? []);
    const variables = new Map<string, string>();
    for (const { runId } of read) variables.set(runId, variablesKey(await store.readInputs(runId)));
    const flaky = findFlakyTests(read, (runId) => variables.get(runId));
    return page(
      c,
      { title: 'History', section: 'History' },
      <>
        <div class="heading">
          <h1>{name ? `History of ${name}` : 'History'}</h1>
          {names.length > 1 && (
            <form class="actions">
              <select name="name" aria-label="Suite">
                {names.map((other) => (
                  <option value={other} selected={other === name}>
                    {other}
                  </option>
                ))}
              </select>
              <button type="submit">Show</button>
            </form>
          )}
        </div>
        {runs.length === 0 ? (
          <NothingYet />
        ) : (
          <>
            <div class="plots">
              <Plot
                title="Pass rate"
                runs={runs}
                measure={passRate}
                describe={(rate) => `${Math.floor(rate)}%`}
                top={100}
              />
              <Plot title="Duration" runs={runs} measure={(run) => run.durationMs} describe={describeDuration} />
              <Plot title="Tokens" runs={runs} measure={tokensOf} describe={(tokens) => count(tokens, 'token')} />
            </div>
            <h2>
              Flaky tests <small>{`in the last ${count(results.length, 'run')}`}</small>
            </h2>
            <FlakyTests tests={flaky} />
            {runs.length > 1 && <h2>Compare two runs</h2>}
            {runs.length > 1 && <CompareForm runs={newest} base={newest[1]?.runId} run={newest[0]?.runId} />}
          </>
        )}
      </>,
    );
  });
}

function passRate({ summary: { passed, total, skipped } }: RunOverview): number {
  return (100 * passed) / Math.max(1, total - skipped);
}

function tokensOf({ usage }: RunOverview): number {
  return usage.inputTokens + usage.outputTokens;
}

interface PlotProps {
  title: string;
  /** Oldest first. */
  runs: RunOverview[];
  measure: (run: RunOverview) => number;
  describe: (value: number) => string;
  /** A fixed top of the scale. What a run falls short of it is shown in red. */
  top?: number;
}

function Plot({ title, runs, measure, describe, top }: PlotProps) {
  const values = runs.map(measure);
  const highest = top ?? Math.max(...values);
  return (
    <figure class="card plot">
      <figcaption>
        <span class="muted">{`${title} of the latest run`}</span> <strong>{describe(values.at(-1) ?? 0)}</strong>
      </figcaption>
      <small>{describe(highest)}</small>
      <div class="columns" role="img" aria-label={`${title}, oldest first: ${values.map(describe).join(', ')}`}>
        {runs.map((run) => (
          <a
            href={runUrl(run.runId)}
            class={top ? 'shortfall' : undefined}
            tabindex={-1}
            title={`${describe(measure(run))} in ${run.runId}`}
          >
            <span class={top ? 'passed' : 'running'} style={`height:${(100 * measure(run)) / (highest || 1)}%`} />
          </a>
        ))}
      </div>
      <small>{[runs[0], runs.at(-1)].map((run) => run && <Time at={run.startedAt} />)}</small>
    </figure>
  );
}

function FlakyTests({ tests }: { tests: FlakyTest[] }) {
  if (tests.length === 0) return <p class="card empty">No test needed a retry or kept changing its result.</p>;
  return (
    <table class="card">
      <thead>
        <tr>
          <th>Test</th>
          <th>Results, oldest first</th>
          <th class="wide number">Passes on a retry</th>
          <th class="wide number">Changes</th>
        </tr>
      </thead>
      <tbody>
        {tests.map(({ history, retriedPasses, changes }) => (
          <tr>
            <td>
              {history.at(-1)?.test.title} <small>{history[0]?.test.id}</small>
            </td>
            <td class="strip">
              {history.map(({ runId, test }) => (
                // biome-ignore lint/a11y/useAnchorContent: the styles draw its sign, and the label names it
                <a
                  class={shownStatus(test)}
                  href={testUrl(runId, test.id)}
                  aria-label={`${shownStatus(test)} in ${runId}`}
                />
              ))}
            </td>
            <td class="wide number">{retriedPasses}</td>
            <td class="wide number">{changes}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
