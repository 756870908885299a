import type { Child, PropsWithChildren } from 'hono/jsx';
import type { RunResult, TestResult } from '../../program/result.ts';
import { type FailureGroup, groupFailures } from '../failure-groups.ts';
import { groupBy } from '../group-by.ts';
import { describeBrowsers, sideBySide } from '../side-by-side.ts';
import * as wording from '../wording.ts';
import { BrowserTable } from './browser-table.tsx';
import { Badge, Explanation, Facts, Picture, StatusBar, Time } from './parts.tsx';

/** Past these, the table of all tests is the better way in. */
export const SHOWN_GROUPS = 30;
const SHOWN_MEMBERS = 6;

interface Links {
  testUrl: (testId: string) => string;
  pictureOf: (testId: string) => string | undefined;
}

interface RunPageProps extends Links {
  result: RunResult;
  actions?: Child;
}

/** `children` come between the heading and the failures. */
export function RunPage({ result, actions, children, ...links }: PropsWithChildren<RunPageProps>) {
  const groups = groupFailures(result.tests);
  const browsers = sideBySide(result.tests);
  return (
    <>
      <div class="heading">
        <div>
          <p class="crumbs">{result.name}</p>
          <h1>
            <Badge status={wording.statusOfRun(result)} /> {wording.headline(result)}
          </h1>
          <Facts
            items={[
              <Time at={result.startedAt} />,
              wording.describeDuration(result.durationMs),
              result.url,
              browsers?.browsers.join(', ') ?? result.tests[0]?.browser,
              result.model !== 'none' && result.model,
              wording.describeUsage(result.usage),
              result.runId,
            ]}
          />
        </div>
        {actions}
      </div>
      <StatusBar run={result} />
      <p class="tallies">
        {wording.tallies(result).map(([status, tests]) => (
          <span class={status}>{`${tests} ${status}`}</span>
        ))}
      </p>
      {browsers && <p class="muted">{describeBrowsers(browsers)}</p>}
      {result.warnings?.map((warning) => (
        <p class="notice inconclusive">{warning}</p>
      ))}
      {children}
      {groups.length > 0 && <h2>Needs attention</h2>}
      {groups.slice(0, SHOWN_GROUPS).map((group) => (
        <Group group={group} {...links} />
      ))}
      {groups.length > SHOWN_GROUPS && (
        <p class="muted">{`The table below has the tests of ${wording.count(groups.length - SHOWN_GROUPS, 'more cause')}.`}</p>
      )}
      {result.tests.length > 0 && (
        <>
          <div class="heading">
            <h2>All tests</h2>
            <input type="search" aria-label="Filter tests" placeholder="Filter by name, tag or result" data-filter />
          </div>
          {browsers ? (
            <BrowserTable {...browsers} testUrl={links.testUrl} />
          ) : (
            <AllTests tests={result.tests} testUrl={links.testUrl} />
          )}
        </>
      )}
    </>
  );
}

function Group({ group, testUrl, pictureOf }: Links & { group: FailureGroup }) {
  const [first] = group;
  const picture = pictureOf(first.id);
  const members = (tests: TestResult[]) => (
    <ul class="members">
      {tests.map((test) => (
        <li>
          <a href={testUrl(test.id)}>{test.title}</a> <small>{test.id}</small>
          {test.reason !== first.reason && <small class="own-line">{test.reason}</small>}
        </li>
      ))}
    </ul>
  );
  return (
    <section class={`card verdict ${first.status}`}>
      <div>
        <h3>
          <Badge status={first.status} /> {wording.describeCause(first)}
          {group.length > 1 && <small>{` in ${group.length} tests`}</small>}
        </h3>
        <Explanation test={first} />
        {members(group.slice(0, SHOWN_MEMBERS))}
        {group.length > SHOWN_MEMBERS && (
          <details>
            <summary>{`${group.length - SHOWN_MEMBERS} more`}</summary>
            {members(group.slice(SHOWN_MEMBERS))}
          </details>
        )}
      </div>
      {picture && <Picture url={picture} link={testUrl(first.id)} alt={`The page when "${first.title}" ended`} />}
    </section>
  );
}

function AllTests({ tests, testUrl }: { tests: TestResult[]; testUrl: Links['testUrl'] }) {
  const manySuites = tests.some((test) => test.suite !== tests[0]?.suite);
  const modules = groupBy(tests, (test) => (manySuites ? `${test.suite} / ${test.module}` : test.module));
  return (
    <table class="card tests">
      <thead>
        <tr>
          <th>Result</th>
          <th>Test</th>
          <th class="wide">Checks</th>
          <th class="number">Time</th>
        </tr>
      </thead>
      {[...modules].map(([name, members]) => (
        <tbody data-module={name}>
          <tr>
            <th colspan={4} scope="rowgroup">
              {name}
            </th>
          </tr>
          {members.map((test) => (
            <tr data-test>
              <td>
                <Badge status={wording.shownStatus(test)} />
              </td>
              <td>
                <a href={testUrl(test.id)}>{test.title}</a> <small>{[test.id, ...(test.tags ?? [])].join(' · ')}</small>{' '}
                {test.healed && <Badge status="healed" />}
                {test.weak && <Badge status="weak" />}
              </td>
              <td class="wide muted">{wording.describeChecks(test)}</td>
              <td class="number muted">{wording.describeDuration(test.durationMs)}</td>
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
