import { Hono } from 'hono';
import { historiesOf, type TestHistory } from '../../reports/history.ts';
import { Badge, Time } from '../../reports/pages/parts.tsx';
import { testUrl, withQuery } from '../../reports/view-urls.ts';
import { count, describeDuration, shownStatus } from '../../reports/wording.ts';
import type { RunSearch } from '../../store/run-search.ts';
import type { AccessEnv } from '../access/rights.ts';
import { FailingSince, nameAddress, RUNS_OF_A_SUITE } from './history.tsx';
import { page } from './layout.tsx';
import { notFound } from './run-routes.tsx';
import { inViewWords } from './view-words.ts';

export function testHistoryRoutes(search: RunSearch) {
  return new Hono<AccessEnv>().get('/history/test', async (c) => {
    const { suite = '', id = '' } = c.req.query();
    const places = historiesOf(suite, await search.ofSuites([suite], { limit: RUNS_OF_A_SUITE })).flatMap(
      ({ address, byId }) => {
        const history = byId.get(id);
        return history ? [{ address, history }] : [];
      },
    );
    const title =
      places[0]?.history.latest.test.title ??
      notFound(`That test did not run in its suite's last ${RUNS_OF_A_SUITE} runs that have ended.`);
    return page(
      c,
      { title: `History of ${title}`, section: 'History' },
      <>
        <p class="crumbs">
          <a href={withQuery('/history', { name: suite })}>{suite}</a> / {id}
        </p>
        <h1>{`History of ${title}`}</h1>
        {places.map(({ address, history }) => (
          <section aria-label={nameAddress(address)}>
            <h2>
              {`At ${nameAddress(address)}`} {history.isFlaky && <Badge status="flaky" />}
            </h2>
            <Results history={history} />
          </section>
        ))}
      </>,
    );
  });
}

function Results({ history }: { history: TestHistory }) {
  const { entries, failingSince } = history;
  const passes = entries.filter(({ test }) => test.status === 'passed').length;
  return (
    <>
      <p class={`notice ${failingSince ? 'failed' : 'passed'}`}>
        {`Passed ${passes} of ${count(entries.length, 'time')}. `}
        <FailingSince history={history} />
      </p>
      <table class="card tests">
        <thead>
          <tr>
            <th>Result</th>
            <th>Run</th>
            <th class="number">Time</th>
          </tr>
        </thead>
        <tbody>
          {entries.toReversed().map(({ runId, at, test }) => (
            <tr>
              <td>
                <Badge status={shownStatus(test)} />
              </td>
              <td>
                <a href={testUrl(runId, test.id)}>
                  <Time at={at} />
                </a>{' '}
                <small>{runId}</small> {test.healed && <Badge status="healed" />}
                {shownStatus(test) !== 'passed' && <small class="own-line">{inViewWords(test.reason)}</small>}
              </td>
              <td class="number muted">{describeDuration(test.durationMs)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
