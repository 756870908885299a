import { Hono } from 'hono';
import { Badge, StatusBar, Time } from '../../reports/pages/parts.tsx';
import { runUrl, withQuery } from '../../reports/view-urls.ts';
import { describeDuration, headline, isUnderWay, statusOfRun } from '../../reports/wording.ts';
import type { RunOverview } from '../../store/run-file.ts';
import type { RunSearch } from '../../store/run-search.ts';
import type { AccessEnv } from '../access/rights.ts';
import { page } from './layout.tsx';
import { runFilter } from './run-filter.ts';

const PAGE_SIZE = 50;
const STATUSES = ['failed', 'error', 'inconclusive', 'flaky', 'passed', 'running', 'cancelled'];

export function runListRoutes(search: RunSearch) {
  return new Hono<AccessEnv>().get('/', async (c) => {
    const { q = '', status, before, locale, zone } = c.req.query();
    const matches = runFilter({ q, status, locale, zone });
    const found = await search.find({ matches, before, limit: PAGE_SIZE + 1 });
    const runs = found.slice(0, PAGE_SIZE);
    return page(
      c,
      { title: 'Runs', section: 'Runs' },
      <>
        <div class="heading">
          <h1>Runs</h1>
          <form class="actions">
            <input type="search" name="q" value={q} aria-label="Search runs" placeholder="Suite, address, date or id" />
            <select name="status" aria-label="Result">
              <option value="">Any result</option>
              {STATUSES.map((name) => (
                <option selected={name === status}>{name}</option>
              ))}
            </select>
            <input type="hidden" name="locale" data-reader="locale" />
            <input type="hidden" name="zone" data-reader="timeZone" />
            <button type="submit">Search</button>
          </form>
        </div>
        {runs.length > 0 && <RunTable runs={runs} />}
        {runs.length === 0 && (q || status || before ? <NoMatch q={q} /> : <NothingYet />)}
        {found.length > PAGE_SIZE && (
          <a class="button spaced" href={withQuery('/', { q, status, locale, zone, before: runs.at(-1)?.runId })}>
            Older runs
          </a>
        )}
      </>,
    );
  });
}

function NoMatch({ q }: { q: string }) {
  return (
    <p class="card empty">
      No run matches. {q && <a href={withQuery('/history', { q })}>Look for a test of that name</a>}
    </p>
  );
}

export function NothingYet() {
  return (
    <p class="card empty">
      Nothing has been run yet. Pick one of your <a href="/suites">suites</a>, or write one there.
    </p>
  );
}

function RunTable({ runs }: { runs: RunOverview[] }) {
  return (
    <table class="card runs">
      <thead>
        <tr>
          <th>Result</th>
          <th>Run</th>
          <th class="wide">Tests</th>
          <th class="wide number">Time</th>
          <th class="wide number">Started</th>
        </tr>
      </thead>
      <tbody>
        {runs.map((run) => (
          <tr>
            <td>
              <Badge status={statusOfRun(run)} />
            </td>
            <td>
              <a href={runUrl(run.runId)}>{`${run.name}: ${headline(run)}`}</a>
              <small class="own-line">{[run.url, run.runId].filter(Boolean).join(' · ')}</small>
            </td>
            <td class="wide">
              <StatusBar run={run} />
            </td>
            <td class="wide number muted">{!isUnderWay(run) && describeDuration(run.durationMs)}</td>
            <td class="wide number muted">
              <Time at={run.startedAt} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
