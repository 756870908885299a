import { Badge, Facts } from '../../reports/pages/parts.tsx';
import { suiteUrl, withQuery } from '../../reports/view-urls.ts';
import { count } from '../../reports/wording.ts';
import { type CompiledTest, compileSuite } from '../../suite/compile.ts';
import type { LoadedSuite } from '../../suite/load.ts';
import { Problem } from './layout.tsx';
import { isEditable, type SuiteFile } from './suite-files.ts';

function countTests({ suite }: LoadedSuite): string {
  return count(suite.modules.flatMap((module) => module.tests).length, 'test');
}

export function SuiteList({ suites, workspace, canRun }: { suites: SuiteFile[]; workspace: string; canRun: boolean }) {
  return (
    <>
      <div class="heading">
        <div>
          <h1>Suites</h1>
          <Facts items={[`in ${workspace}`]} />
        </div>
        {canRun && (
          <div class="actions">
            <a class="button" href="/suites/generate">
              Generate
            </a>
            <a class="button" href="/suites/import">
              Import
            </a>
            <a class="button primary" href="/suites/new">
              New suite
            </a>
          </div>
        )}
      </div>
      {suites.length === 0 && <p class="card empty">The workspace has no suite yet.</p>}
      {suites.length > 0 && (
        <table class="card headless">
          <tbody>
            {suites.map(({ path, loaded }) => (
              <tr>
                <td>
                  <a href={suiteUrl(path)}>{loaded?.suite.name ?? path}</a>
                  <small class="own-line">{[path, loaded?.suite.url].filter(Boolean).join(' · ')}</small>
                </td>
                <td class="number muted">
                  {loaded ? countTests(loaded) : <span class="badge failed">has problems</span>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

interface SuitePageProps extends SuiteFile {
  /** The address of the settings, which outranks the suite's. */
  url?: string;
  formats: string[];
  canRun: boolean;
}

export function SuitePage({ path, loaded, problem, url, formats, canRun }: SuitePageProps) {
  return (
    <>
      <div class="heading">
        <div>
          <p class="crumbs">
            <a href="/suites">Suites</a> / {path}
          </p>
          <h1>{loaded?.suite.name ?? path}</h1>
          {loaded && <Facts items={[countTests(loaded), loaded.suite.url, `${loaded.format} format`]} />}
        </div>
        <div class="actions">
          {loaded &&
            formats.map((format) => (
              <a class="button" href={withQuery('/suites/export', { path, format })}>{`Export ${format}`}</a>
            ))}
          {canRun && isEditable(path) && (
            <a class="button" href={suiteUrl(path, 'edit')}>
              Edit
            </a>
          )}
        </div>
      </div>
      <Problem message={problem} />
      {loaded?.notes.map((note) => (
        <p class="notice inconclusive">{note}</p>
      ))}
      {loaded && (
        <form method="post" action={suiteUrl(path, 'run')}>
          {canRun && (
            <div class="actions spaced">
              <input
                name="url"
                size={30}
                aria-label="The app's address"
                placeholder={url ?? loaded.suite.url ?? "The app's address"}
              />
              {/* Enter presses a form's first button: it runs the ticked tests, or all if none is. */}
              <button type="submit" hidden />
              <button type="submit" name="all" class="primary">
                Run all
              </button>
              <button type="submit" name="some">
                Run ticked
              </button>
            </div>
          )}
          <table class="card headless pick">
            {compileSuite(loaded).modules.map(({ name, tests }) => (
              <tbody>
                <tr>
                  <th colspan={2} scope="rowgroup">
                    {name}
                  </th>
                </tr>
                {tests.map((test) => (
                  <TestRow test={test} canRun={canRun} />
                ))}
              </tbody>
            ))}
          </table>
        </form>
      )}
    </>
  );
}

function TestRow({ test, canRun }: { test: CompiledTest; canRun: boolean }) {
  return (
    <tr>
      <td>{canRun && <input type="checkbox" name="only" value={test.id} aria-label={test.title} />}</td>
      <td>
        <details>
          <summary>
            {test.title} <small>{[test.id, ...test.tags].join(' · ')}</small> {test.skip && <Badge status="skipped" />}
          </summary>
          <ol>
            {[...(test.login?.lines ?? []), ...test.lines].map(({ text, role }) => (
              <li>
                {text} {role !== 'step' && <small>{role === 'expect' ? 'expected' : role}</small>}
              </li>
            ))}
          </ol>
        </details>
      </td>
    </tr>
  );
}
