import { Hono } from 'hono';
import { z } from 'zod';
import { runUrl, suiteUrl } from '../../reports/view-urls.ts';
import { isUnderWay } from '../../reports/wording.ts';
import type { Service } from '../../runner/service.ts';
import type { AccessEnv } from '../access/rights.ts';
import { canRun, PostButton, Problem, page } from './layout.tsx';
import { Tiles } from './live.tsx';
import { notFound } from './run-routes.tsx';

/** What a report may name that has a page of its own. */
const productsSchema = z.object({ path: z.string().optional(), lastRun: z.object({ runId: z.string() }).optional() });

/** Long work other than a run, such as a generation. */
export function workRoutes(service: Service) {
  return new Hono<AccessEnv>().get('/work/:id', (c) => {
    const work =
      service.find(c.req.param('id')) ?? notFound('This server no longer has that. Its suite and runs are kept.');
    const isLive = isUnderWay(work);
    const { path, lastRun } = productsSchema.safeParse(work.report?.data).data ?? {};
    const title = `The ${work.kind} is ${work.state}`;
    return page(
      c,
      { title, section: 'Live' },
      <>
        <div class="heading">
          <h1>{title}</h1>
          <div class="actions">
            {isLive && canRun(c) && <PostButton action={`${runUrl(work.id)}/stop`} label="Stop" kind="danger" />}
            {lastRun && (
              <a class="button" href={runUrl(lastRun.runId)}>
                Open its last run
              </a>
            )}
            {path && (
              <a class="button primary" href={suiteUrl(path)}>
                Open the suite
              </a>
            )}
          </div>
        </div>
        {isLive && <p class="notice running">{work.progress}</p>}
        {isLive && <Tiles />}
        <Problem message={work.failure} />
        {work.report && <div class="card form lines-kept">{work.report.text}</div>}
      </>,
    );
  });
}
