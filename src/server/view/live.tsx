import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import { Badge, StatusBar } from '../../reports/pages/parts.tsx';
import { runUrl, withQuery, workUrl } from '../../reports/view-urls.ts';
import { endedTests, headline, isUnderWay } from '../../reports/wording.ts';
import { Run } from '../../runner/run.ts';
import type { Service } from '../../runner/service.ts';
import type { RunOverview } from '../../store/run-file.ts';
import type { AccessEnv } from '../access/rights.ts';
import { canRun, PostButton, page } from './layout.tsx';

const TICK_MS = 200;
/** Results come from disk and make the browser fetch the page again, so they are looked at less often than frames. */
const TICKS_PER_PROGRESS = 5;
/** Proxies close a stream that is silent for long. */
const TICKS_PER_PING = 75;
/** Other processes' runs are looked for among this many of the newest. */
const RECENT_RUNS = 30;

/** The page's script fills this in. */
export function Tiles({ runId }: { runId?: string }) {
  return (
    <>
      <p class="notice failed" role="alert" data-gone hidden>
        The server does not answer, so this page is no longer live. It will catch up when the server is back.
      </p>
      <div class="tiles" data-events={withQuery('/live/events', { run: runId })} />
      <template>
        <figure class="card tile">
          <div class="frame">
            <img alt="What the browser shows now" hidden />
            <span>The picture comes when this line ends.</span>
          </div>
          <figcaption>
            <strong />
            <small />
          </figcaption>
        </figure>
      </template>
    </>
  );
}

export function liveRoutes(service: Service) {
  const app = new Hono<AccessEnv>();
  const otherWork = () => service.going.filter((work) => !(work instanceof Run));
  const runsUnderWay = async () => (await service.store.list({ limit: RECENT_RUNS })).filter(isUnderWay);

  app.get('/live', async (c) => {
    const runs = await runsUnderWay();
    const stop = (id: string) => canRun(c) && <PostButton action={`${runUrl(id)}/stop`} label="Stop" kind="danger" />;
    return page(
      c,
      { title: 'Live', section: 'Live' },
      <>
        <h1>Live</h1>
        {runs.length + otherWork().length === 0 && (
          <p class="card empty">Nothing is running. Runs appear here as they start.</p>
        )}
        {otherWork().map((work) => (
          <div class="card form heading">
            <div>
              <Badge status="running" />{' '}
              <a class="inline" href={workUrl(work.id)}>
                {work.kind}
              </a>{' '}
              {work.progress}
            </div>
            {stop(work.id)}
          </div>
        ))}
        {runs.map((run) => (
          <div class="card form heading">
            <div>
              <p>
                <a href={runUrl(run.runId)}>{run.name}</a> {headline(run)}{' '}
                {!service.find(run.runId) && <small>Another process runs it, so its browsers are not shown.</small>}
              </p>
              <StatusBar run={run} />
            </div>
            {stop(run.runId)}
          </div>
        ))}
        <Tiles />
      </>,
    );
  });

  app.get('/live/events', (c) => {
    const runId = c.req.query('run');
    const progress = async () => {
      const describe = (run: RunOverview) => [run.runId, run.state, endedTests(run)];
      if (!runId) return [(await runsUnderWay()).map(describe), otherWork().map((work) => work.progress)];
      const work = service.find(runId);
      return work ? [work.state, work.progress] : await service.result(runId).then(describe, () => []);
    };
    const browsers = () =>
      service.going
        .filter((work) => work instanceof Run)
        .filter((run) => !runId || run.id === runId)
        .flatMap((run) => [...run.active].map(([id, { title, line }]) => ({ key: `${run.id}/${id}`, title, line })));

    return streamSSE(c, async (stream) => {
      // Only each browser's latest frame is kept, so a slow viewer costs no memory.
      const frames = new Map<string, string>();
      const unsubscribe = service.events.subscribe(
        (news) => {
          if (news.type === 'job' && news.event.type === 'frame')
            frames.set(`${news.runId}/${news.testId}`, news.event.jpeg);
        },
        { runId, frames: true },
      );
      const sent = new Map<string, string>();
      const sendIfChanged = async (event: string, value: unknown) => {
        const data = JSON.stringify(value);
        if (sent.get(event) !== data) await stream.writeSSE({ event, data });
        sent.set(event, data);
      };
      try {
        for (let tick = 0; !stream.aborted; tick++) {
          const latest = [...frames];
          frames.clear();
          await sendIfChanged('tiles', browsers());
          for (const [key, jpeg] of latest)
            await stream.writeSSE({ event: 'frame', data: JSON.stringify({ key, jpeg }) });
          if (tick % TICKS_PER_PROGRESS === 0) await sendIfChanged('progress', await progress());
          if (tick % TICKS_PER_PING === 0) await stream.write(': ping\n\n');
          await stream.sleep(TICK_MS);
        }
      } finally {
        unsubscribe();
      }
    });
  });
  return app;
}
