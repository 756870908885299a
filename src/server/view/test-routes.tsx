import { readFile } from 'node:fs/promises';
import { isAbsolute, relative, sep } from 'node:path';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import { safeName } from '../../program/files.ts';
import type { TestResult } from '../../program/result.ts';
import { messageOf, UserError } from '../../program/user-error.ts';
import { TestPage } from '../../reports/pages/test-page.tsx';
import { runUrl, testHistoryUrl, testUrl, withQuery } from '../../reports/view-urls.ts';
import { isUnderWay, shownStatus } from '../../reports/wording.ts';
import type { Service } from '../../runner/service.ts';
import { openBucket } from '../../store/open-bucket.ts';
import { attachmentsIn } from '../../store/run-store.ts';
import { historyId, ownId } from '../../store/run-tests.ts';
import type { AccessEnv } from '../access/rights.ts';
import { canRun, PostButton, page } from './layout.tsx';
import { findRun, notFound } from './run-routes.tsx';
import { evidenceInViewWords, testInViewWords } from './view-words.ts';

export function testRoutes(service: Service) {
  const { store } = service;
  const app = new Hono<AccessEnv>().basePath('/runs/:runId/:name');
  const findTest = async ({ runId, name }: { runId: string; name: string }) => {
    const result = await findRun(service, runId);
    const test = result.tests.find(({ id }) => safeName(id) === name) ?? notFound('That run has no such test.');
    return { result, test };
  };
  /** Only a suite of this workspace can be opened or run from here. */
  const suiteOf = ({ file }: TestResult): string | undefined => {
    const path = file && (isAbsolute(file) ? relative(service.workspace.root, file) : file);
    return path && !path.startsWith('..') && !isAbsolute(path) ? path.replaceAll(sep, '/') : undefined;
  };

  app.get('/', async (c) => {
    const { result, test } = await findTest(c.req.param());
    const attempt = earlierAttempt(c.req.query('attempt'));
    if (attempt && attempt >= (test.attempts ?? 1)) notFound('That test has no such attempt.');
    const stored = await store.readEvidence(result.runId, test.id, attempt);
    const files = stored ? await attachmentsIn(stored.folder) : [];
    const url = testUrl(result.runId, test.id);
    const suite = canRun(c) ? suiteOf(test) : undefined;
    const again = (label: string, accept?: string) =>
      suite &&
      !isUnderWay(result) && (
        <PostButton action={withQuery(`${runUrl(result.runId)}/rerun`, { test: test.id, accept })} label={label} />
      );
    const actions = (
      <div class="actions">
        <a class="button" href={testHistoryUrl(test.suite, historyId(test))}>
          History of this test
        </a>
        {stored && service.settings.s3Bucket && (
          <a class="button" href={`${url}/s3/links`}>
            Links to share
          </a>
        )}
        {test.status === 'failed' &&
          files.some((name) => name.endsWith('diff.png')) &&
          again('Accept the new screenshot', 'yes')}
        {again('Run again')}
      </div>
    );
    return page(
      c,
      { title: `${test.title}: ${shownStatus(test)}`, section: 'Runs' },
      <TestPage
        run={result}
        runUrl={runUrl(result.runId)}
        test={testInViewWords(test)}
        evidence={stored && evidenceInViewWords(stored.evidence)}
        files={files}
        fileUrl={(name) => withQuery(`${url}/${encodeURIComponent(name)}`, { attempt: attempt?.toString() })}
        attempt={attempt}
        attemptUrl={(number) => withQuery(url, { attempt: number?.toString() })}
        continueUrl={suite ? (line) => withQuery('/wizard', { suite, test: ownId(test), line: `${line}` }) : undefined}
        actions={actions}
      >
        {test.cause === 'needs-model' && result.model === 'none' && (
          <p>
            Reword the line as a built-in phrase, or choose a model in <a href="/settings">Settings</a>.
          </p>
        )}
      </TestPage>,
    );
  });

  app.get('/s3/links', async (c) => {
    const { result, test } = await findTest(c.req.param());
    const bucket = (await openBucket(service.settings)) ?? notFound('No S3 bucket is set.');
    const links = await bucket.links(result.runId, test.id).catch((error: unknown) => {
      throw new UserError(`The bucket could not be read: ${messageOf(error)}`);
    });
    if (Object.keys(links).length === 0) notFound('The bucket has no evidence of this test.');
    return page(
      c,
      { title: 'Links to share', section: 'Runs' },
      <>
        <h1>Links to share</h1>
        <p>
          These open the evidence of <a href={testUrl(result.runId, test.id)}>{test.title}</a> with no sign-in, for up
          to a day.
        </p>
        <ul class="card form members">
          {Object.entries(links).map(([name, href]) => (
            <li>
              <a href={href}>{name}</a>
            </li>
          ))}
        </ul>
      </>,
    );
  });

  app.get('/:file', async (c) => {
    const { runId, name, file } = c.req.param();
    // A folder's name is made safe again on the way in, which would change a long one, so the run has the last word.
    const testId = safeName(name) === name ? name : (await findTest({ runId, name })).test.id;
    const bytes = await Promise.resolve()
      .then(() => readFile(store.attachmentPath(runId, testId, file, earlierAttempt(c.req.query('attempt')))))
      .catch(() => notFound('There is no such file.'));
    // A page's own download must not run as a page of this server.
    const isShown = /\.(jpe?g|png|webm|json)$/.test(file);
    return c.body(bytes, 200, {
      'content-type': (isShown && getMimeType(file)) || 'application/octet-stream',
      'cache-control': 'private, max-age=3600',
    });
  });
  return app;
}

function earlierAttempt(given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  return /^[1-9]\d{0,3}$/.test(given) ? Number(given) : notFound('That test has no such attempt.');
}
