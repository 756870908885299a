import { Badge, Facts } from '../../reports/pages/parts.tsx';
import { suiteUrl, withQuery } from '../../reports/view-urls.ts';
import { count } from '../../reports/wording.ts';
import type { Review } from '../../runner/review-suite.ts';
import { type CompiledTest, compileSuite } from '../../suite/compile.ts';
import type { LoadedSuite } from '../../suite/load.ts';
import { quoted } from '../../suite/suite-error.ts';
import { PostButton, Problem } from './layout.tsx';
import { isEditable, type SuiteFile } from './suite-files.ts';
import { inViewWords } from './view-words.ts';

const MOST_MARKS = 10;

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
            <a class="button" href="/suites/new">
              New suite
            </a>
            <a class="button primary" href="/wizard">
              Record a test
            </a>
          </div>
        )}
      </div>
      {suites.length === 0 && (
        <div class="card empty">
          <p>The workspace has no suite yet.</p>
          {canRun && (
            <p>
              <a href="/wizard">Record a test</a> by clicking through your app, <a href="/suites/new">write one</a> in
              plain English, or <a href="/suites/import">import</a> a spreadsheet.
            </p>
          )}
        </div>
      )}
      {suites.length > 0 && (
        <table class="card headless">
          <tbody>
            {suites.map(({ path, loaded }, index) => (
              <tr id={`suite-${index}`}>
                <td>
                  <a href={suiteUrl(path)}>{loaded?.suite.name ?? path}</a>
                  <small class="own-line">{[path, loaded?.suite.url].filter(Boolean).join(' · ')}</small>
                </td>
                <td class="number muted">
                  {loaded ? countTests(loaded) : <span class="badge failed">has problems</span>}
                </td>
                {canRun && suites.length > 1 && (
                  <td class="order">
                    <form method="post" action={suiteUrl(path, 'move')}>
                      <button
                        type="submit"
                        name="by"
                        value="-1"
                        class="icon"
                        aria-label={`Move ${path} up`}
                        disabled={index === 0}
                      >
                        ↑
                      </button>
                      <button
                        type="submit"
                        name="by"
                        value="1"
                        class="icon"
                        aria-label={`Move ${path} down`}
                        disabled={index === suites.length - 1}
                      >
                        ↓
                      </button>
                    </form>
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {canRun && suites.length > 1 && suites.every(({ loaded }) => loaded) && (
        <div class="actions spaced">
          <PostButton action="/suites/run-all" label="Run every suite" />
        </div>
      )}
    </>
  );
}

interface SuitePageProps extends SuiteFile {
  /** The address of the settings, which outranks the suite's. */
  url?: string;
  formats: string[];
  review?: Review;
  hasModel: boolean;
  canRun: boolean;
}

export function SuitePage({ path, loaded, problem, url, formats, review, hasModel, canRun }: SuitePageProps) {
  const canEdit = canRun && isEditable({ path, loaded });
  const unread = hasModel ? [] : (review?.readings.filter(({ by }) => by === 'model') ?? []);
  const marks = [
    ...(review?.problems ?? []).map(({ line, cause, fix }) => ({ line, message: inViewWords(`${cause} ${fix}`) })),
    ...(review?.warnings ?? []),
    ...unread.map(({ line, text }) => ({ line, message: `${quoted(text)} needs a model, and none is set.` })),
  ];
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
          {canRun && loaded && (
            <a class="button" href={withQuery('/wizard', { into: path })}>
              Record a test
            </a>
          )}
          {(canEdit || (canRun && loaded)) && (
            <a class="button" href={suiteUrl(path, 'edit')}>
              {canEdit ? 'Edit' : 'Edit a copy'}
            </a>
          )}
        </div>
      </div>
      {!review?.problems.length && <Problem message={problem} />}
      {marks.length > 0 && (
        <ul class={`notice marks ${loaded ? 'inconclusive' : 'failed'}`} aria-label="To mend before a run">
          {marks.slice(0, MOST_MARKS).map(({ line, message }) => (
            <li>
              {line && canEdit && <a href={withQuery('/suites/edit', { path, line: String(line) })}>Line {line}</a>}{' '}
              {message}
            </li>
          ))}
          {marks.length > MOST_MARKS && <li>…and {marks.length - MOST_MARKS} more.</li>}
        </ul>
      )}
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
                  <TestRow test={test} canRun={canRun} path={canEdit ? path : undefined} />
                ))}
              </tbody>
            ))}
          </table>
        </form>
      )}
      <div class="actions spaced">
        {loaded &&
          formats.map((format) => (
            <a class="button" href={withQuery('/suites/export', { path, format })}>{`Export ${format}`}</a>
          ))}
        {canRun &&
          ['Rename', 'Copy', 'Delete'].map((verb) => (
            <a class="button" href={suiteUrl(path, verb.toLowerCase())}>{`${verb} the file`}</a>
          ))}
      </div>
    </>
  );
}

/** `path` is given where the test can be edited. */
function TestRow({ test, canRun, path }: { test: CompiledTest; canRun: boolean; path?: string }) {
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
          {path && <a href={withQuery('/suites/edit', { path, line: String(test.sourceLine) })}>Edit this test</a>}
        </details>
      </td>
    </tr>
  );
}
