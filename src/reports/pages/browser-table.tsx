import { groupBy } from '../group-by.ts';
import type { SideBySide } from '../side-by-side.ts';
import { describeDuration, shownStatus } from '../wording.ts';
import { Badge } from './parts.tsx';

/** A row for each test, and a column for each browser. */
export function BrowserTable({ browsers, rows, testUrl }: SideBySide & { testUrl: (testId: string) => string }) {
  const manySuites = rows.some(({ suite }) => suite !== rows[0]?.suite);
  const modules = groupBy(rows, ({ suite, module }) => (manySuites ? `${suite} / ${module}` : module));
  return (
    <table class="card tests browsers">
      <thead>
        <tr>
          <th>Test</th>
          {browsers.map((browser) => (
            <th>{browser}</th>
          ))}
        </tr>
      </thead>
      {[...modules].map(([name, members]) => (
        <tbody data-module={name}>
          <tr>
            <th colspan={browsers.length + 1} scope="rowgroup">
              {name}
            </th>
          </tr>
          {members.map(({ id, title, tags = [], results, differs }) => (
            <tr data-test>
              <td>
                {title} <small>{[id, ...tags].join(' · ')}</small> {differs && <span class="badge">differs</span>}
              </td>
              {results.map((test) => (
                <td>
                  {test ? (
                    <>
                      <a href={testUrl(test.id)} aria-label={`${shownStatus(test)} in ${test.browser}: ${title}`}>
                        <Badge status={shownStatus(test)} />
                      </a>{' '}
                      {test.healed && <Badge status="healed" />} {test.weak && <Badge status="weak" />}{' '}
                      <small class="wide">{describeDuration(test.durationMs)}</small>
                    </>
                  ) : (
                    <small>not run</small>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
