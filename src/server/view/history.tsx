import { Hono } from 'hono';
import { needsAttention } from '../../reports/failure-groups.ts';
import { historiesOf, RESULTS_FOR_FLAKINESS, type SuiteHistory, type TestHistory } from '../../reports/history.ts';
import { Badge, Time } from '../../reports/pages/parts.tsx';
import { testHistoryUrl, testUrl, withQuery } from '../../reports/view-urls.ts';
import { count, shownStatus } from '../../reports/wording.ts';
import { isOver } from '../../store/run-file.ts';
import type { RunSearch } from '../../store/run-search.ts';
import type { AccessEnv } from '../access/rights.ts';
import { CompareForm } from './compare.tsx';
import { Plots } from './history-plots.tsx';
import { page } from './layout.tsx';
import { NothingYet } from './run-list.tsx';

const RUNS_FOR_NAMES = 300;
export const RUNS_OF_A_SUITE = 50;
const LISTED_TESTS = 200;

interface Row {
  suite: string;
  address?: string;
  history: TestHistory;
}

export function historyRoutes(search: RunSearch) {
  const suiteNames = async (): Promise<string[]> => {
    const recent = await search.find({ matches: ({ state }) => isOver(state), limit: RUNS_FOR_NAMES });
    const newestOfEach = recent.filter(({ name }, at) => recent.findIndex((other) => other.name === name) === at);
    const runs = await search.open(newestOfEach);
    return [...new Set(runs.flatMap(({ result }) => result.tests.map(({ suite }) => suite)))];
  };
  const runsOf = (suite: string) => search.ofSuites([suite], { limit: RUNS_OF_A_SUITE });

  const findTests = async (query: string): Promise<Row[]> => {
    const words = query.toLowerCase().split(/\s+/);
    const rows: Row[] = [];
    for (const suite of await suiteNames())
      for (const { address, tests } of historiesOf(suite, await runsOf(suite)))
        for (const history of tests) {
          const { title, module, tags = [] } = history.latest.test;
          const text = [suite, module, history.id, title, ...tags].join(' ').toLowerCase();
          if (words.every((word) => text.includes(word))) rows.push({ suite, address, history });
        }
    return rows;
  };

  return new Hono<AccessEnv>().get('/history', async (c) => {
    const q = c.req.query('q')?.trim();
    if (q) {
      const rows = await findTests(q);
      return page(
        c,
        { title: 'Find a test', section: 'History' },
        <>
          <Heading title={`Tests that match "${q}"`} q={q} />
          {rows.length > 0 ? (
            <Tests rows={rows} namesSuites />
          ) : (
            <p class="card empty">No test that has run matches.</p>
          )}
        </>,
      );
    }
    const names = await suiteNames();
    const name = c.req.query('name') ?? names[0];
    const runs = name === undefined ? [] : await runsOf(name);
    const histories = historiesOf(name ?? '', runs);
    const history = histories.find(({ address }) => address === c.req.query('url')) ?? histories[0];
    const here = new Set(history?.standings.map(({ runId }) => runId));
    const comparable = runs.map(({ result }) => result).filter(({ runId }) => here.has(runId));
    return page(
      c,
      { title: 'History', section: 'History' },
      <>
        <Heading title={name ? `History of ${name}` : 'History'} />
        {names.length > 1 && (
          <form class="actions spaced">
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
        {name && history ? (
          <>
            <Addresses suite={name} histories={histories} shown={history} />
            <Plots history={history} />
            <h2>Tests</h2>
            <Tests rows={history.tests.map((each) => ({ suite: name, address: history.address, history: each }))} />
            {comparable.length > 1 && <h2>Compare two runs</h2>}
            {comparable.length > 1 && (
              <CompareForm runs={comparable} base={comparable[1]?.runId} run={comparable[0]?.runId} />
            )}
          </>
        ) : name ? (
          <p class="card empty">No test of this suite has run.</p>
        ) : (
          <NothingYet />
        )}
      </>,
    );
  });
}

function Heading({ title, q }: { title: string; q?: string }) {
  return (
    <div class="heading">
      <h1>{title}</h1>
      <form class="actions" action="/history">
        <input type="search" name="q" value={q} aria-label="Find a test" placeholder="A test's name, id or tag" />
        <button type="submit">Find</button>
      </form>
    </div>
  );
}

export const nameAddress = (address?: string): string => address ?? 'an address that was not stored';

function Addresses({ suite, histories, shown }: { suite: string; histories: SuiteHistory[]; shown: SuiteHistory }) {
  if (histories.length === 1) return <p class="muted spaced">{`At ${nameAddress(shown.address)}`}</p>;
  return (
    <nav class="tabs" aria-label="Addresses">
      {histories.map(({ address }) => (
        <a
          href={withQuery('/history', { name: suite, url: address })}
          aria-current={address === shown.address ? 'page' : undefined}
        >
          {nameAddress(address)}
        </a>
      ))}
    </nav>
  );
}

function Tests({ rows, namesSuites }: { rows: Row[]; namesSuites?: boolean }) {
  const urgency = ({ history }: Row): number =>
    Number(needsAttention(history.latest.test)) * 2 + Number(history.isFlaky);
  return (
    <>
      <table class="card tests">
        <thead>
          <tr>
            <th>Last result</th>
            <th>Test</th>
            <th class="wide">Results, oldest first</th>
          </tr>
        </thead>
        <tbody>
          {rows
            .toSorted((a, b) => urgency(b) - urgency(a))
            .slice(0, LISTED_TESTS)
            .map(({ suite, address, history }) => (
              <tr>
                <td>
                  <Badge status={history.latest.test.status} />
                </td>
                <td>
                  <a href={testHistoryUrl(suite, history.id)}>{history.latest.test.title}</a>{' '}
                  <small>{history.id}</small> {history.isFlaky && <Badge status="flaky" />}
                  {namesSuites && <small class="own-line">{`${suite} at ${nameAddress(address)}`}</small>}
                  {history.failingSince && (
                    <small class="own-line">
                      <FailingSince history={history} />
                    </small>
                  )}
                </td>
                <td class="wide strip">
                  {history.entries.slice(-RESULTS_FOR_FLAKINESS).map(({ runId, test }) => (
                    // biome-ignore lint/a11y/useAnchorContent: the styles draw its sign, and the label names it
                    <a
                      class={shownStatus(test)}
                      href={testUrl(runId, test.id)}
                      tabindex={-1}
                      aria-label={`${shownStatus(test)} in ${runId}`}
                    />
                  ))}
                </td>
              </tr>
            ))}
        </tbody>
      </table>
      {rows.length > LISTED_TESTS && (
        <p class="muted">{`Search by name for the ${count(rows.length - LISTED_TESTS, 'other test')}.`}</p>
      )}
    </>
  );
}

export function FailingSince({ history: { failingSince, entries } }: { history: TestHistory }) {
  if (!failingSince) return null;
  return (
    <>
      {failingSince === entries[0] ? 'Has failed every time since ' : 'Began to fail in '}
      <a class="inline" href={testUrl(failingSince.runId, failingSince.test.id)}>
        the run of <Time at={failingSince.at} />
      </a>
    </>
  );
}
