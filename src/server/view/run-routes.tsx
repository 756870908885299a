import { readdir, readFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { getMimeType } from 'hono/utils/mime';
import { safeName } from '../../program/files.ts';
import type { RunResult } from '../../program/result.ts';
import { messageOf, UserError } from '../../program/user-error.ts';
import { groupFailures, needsAttention } from '../../reports/failure-groups.ts';
import { RunPage, SHOWN_GROUPS } from '../../reports/pages/run-page.tsx';
import { TestPage } from '../../reports/pages/test-page.tsx';
import { runUrl, testUrl, withQuery, workUrl } from '../../reports/view-urls.ts';
import { headline, isUnderWay, shownStatus } from '../../reports/wording.ts';
import { Run } from '../../runner/run.ts';
import type { Service } from '../../runner/service.ts';
import { openBucket } from '../../store/open-bucket.ts';
import type { AccessEnv } from '../access/rights.ts';
import { canRun, PostButton, page } from './layout.tsx';
import { Tiles } from './live.tsx';
import { rerunFailures } from './rerun.tsx';

export function notFound(message: string): never {
  throw new HTTPException(404, { message });
}

export async function findRun(service: Service, runId: string): Promise<RunResult> {
  const work = service.find(runId);
  const result = work instanceof Run ? work.result() : await service.store.read(runId);
  return result ?? notFound('There is no such run. It may have been deleted.');
}

export function runRoutes(service: Service) {
  const { store } = service;
  const app = new Hono<AccessEnv>().basePath('/runs/:runId');
  const findTest = async ({ runId, name }: { runId: string; name: string }) => {
    const result = await findRun(service, runId);
    const test = result.tests.find(({ id }) => safeName(id) === name) ?? notFound('That run has no such test.');
    return { result, test };
  };

  app.get('/', async (c) => {
    const result = await findRun(service, c.req.param('runId'));
    const { runId } = result;
    const pictures = await picturesOfFailures(service, result);
    const isLive = isUnderWay(result);
    const actions = (
      <div class="actions">
        {isLive && canRun(c) && <PostButton action={`${runUrl(runId)}/stop`} label="Stop" kind="danger" />}
        {!isLive && (
          <a class="button" href={withQuery('/compare', { run: runId })}>
            Compare
          </a>
        )}
        {!isLive && canRun(c) && result.tests.some((test) => test.file && needsAttention(test)) && (
          <PostButton action={`${runUrl(runId)}/rerun`} label="Rerun failures" kind="primary" />
        )}
      </div>
    );
    return page(
      c,
      { title: `${result.name}: ${headline(result)}`, section: 'Runs' },
      <RunPage
        result={result}
        actions={actions}
        testUrl={(id) => testUrl(runId, id)}
        pictureOf={(id) => pictures.get(id)}
      >
        {result.state === 'waiting' && <p class="notice running">Waiting for the assistant to answer a question.</p>}
        {isLive && <Tiles runId={runId} />}
      </RunPage>,
    );
  });

  app.post('/stop', async (c) => {
    const runId = c.req.param('runId');
    await service.cancel(runId);
    const work = service.find(runId);
    return c.redirect(work && !(work instanceof Run) ? workUrl(runId) : runUrl(runId), 303);
  });

  app.post('/rerun', async (c) => rerunFailures(c, service, await findRun(service, c.req.param('runId'))));

  app.get('/:name', async (c) => {
    const { result, test } = await findTest(c.req.param());
    const stored = await store.readEvidence(result.runId, test.id);
    const entries = stored ? await readdir(stored.folder, { withFileTypes: true }) : [];
    const url = testUrl(result.runId, test.id);
    const share = stored && service.settings.s3Bucket && (
      <a class="button" href={`${url}/s3/links`}>
        Links to share
      </a>
    );
    return page(
      c,
      { title: `${test.title}: ${shownStatus(test)}`, section: 'Runs' },
      <TestPage
        run={result}
        runUrl={runUrl(result.runId)}
        test={test}
        evidence={stored?.evidence}
        files={entries.filter((entry) => entry.isFile()).map((entry) => entry.name)}
        fileUrl={(name) => `${url}/${encodeURIComponent(name)}`}
        actions={share}
      />,
    );
  });

  app.get('/:name/s3/links', async (c) => {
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
        <ul>
          {Object.entries(links).map(([name, href]) => (
            <li>
              <a href={href}>{name}</a>
            </li>
          ))}
        </ul>
      </>,
    );
  });

  app.get('/:name/:file', async (c) => {
    const { runId, name, file } = c.req.param();
    // A folder's name is made safe again on the way in, which would change a long one, so the run has the last word.
    const testId = safeName(name) === name ? name : (await findTest({ runId, name })).test.id;
    const bytes = await Promise.resolve()
      .then(() => readFile(store.attachmentPath(runId, testId, file)))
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

async function picturesOfFailures({ store }: Service, { runId, tests }: RunResult): Promise<Map<string, string>> {
  const pictures = new Map<string, string>();
  const shown = groupFailures(tests).slice(0, SHOWN_GROUPS);
  await Promise.all(
    shown.map(async ([{ id }]) => {
      const name = (await store.readEvidence(runId, id).catch(() => undefined))?.evidence.screenshot;
      if (name) pictures.set(id, `${testUrl(runId, id)}/${encodeURIComponent(name)}`);
    }),
  );
  return pictures;
}
