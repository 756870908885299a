import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { RunResult } from '../../program/result.ts';
import { groupFailures, needsAttention } from '../../reports/failure-groups.ts';
import { RunPage, SHOWN_GROUPS } from '../../reports/pages/run-page.tsx';
import { runUrl, testUrl, withQuery, workUrl } from '../../reports/view-urls.ts';
import { headline, isUnderWay } from '../../reports/wording.ts';
import { Run } from '../../runner/run.ts';
import type { Service } from '../../runner/service.ts';
import type { AccessEnv } from '../access/rights.ts';
import { canRun, PostButton, page } from './layout.tsx';
import { Tiles } from './live.tsx';
import { rerunFailures } from './rerun.tsx';
import { runInViewWords } from './view-words.ts';

export function notFound(message: string): never {
  throw new HTTPException(404, { message });
}

export async function findRun(service: Service, runId: string): Promise<RunResult> {
  const work = service.find(runId);
  const result = work instanceof Run ? work.result() : await service.store.read(runId);
  return result ?? notFound('There is no such run. It may have been deleted.');
}

export function runRoutes(service: Service) {
  const app = new Hono<AccessEnv>().basePath('/runs/:runId');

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
        result={runInViewWords(result)}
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
  return app;
}

async function picturesOfFailures({ store }: Service, { runId, tests }: RunResult): Promise<Map<string, string>> {
  const pictures = new Map<string, string>();
  const shown = groupFailures(tests).slice(0, SHOWN_GROUPS);
  await Promise.all(
    shown.map(async ([{ id }]) => {
      // Damaged evidence costs a thumbnail here; the test's own page says why.
      const name = (await store.readEvidence(runId, id).catch(() => undefined))?.evidence.screenshot;
      if (name) pictures.set(id, `${testUrl(runId, id)}/${encodeURIComponent(name)}`);
    }),
  );
  return pictures;
}
