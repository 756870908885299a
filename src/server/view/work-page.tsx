import { Hono } from 'hono';
import { z } from 'zod';
import { usageSchema } from '../../program/question.ts';
import { Badge, Facts } from '../../reports/pages/parts.tsx';
import { runUrl, suiteUrl, testUrl } from '../../reports/view-urls.ts';
import { count, describeUsage, isUnderWay } from '../../reports/wording.ts';
import { Run } from '../../runner/run.ts';
import type { Service } from '../../runner/service.ts';
import type { Work } from '../../runner/work.ts';
import type { AccessEnv } from '../access/rights.ts';
import { canRun, PostButton, Problem, page } from './layout.tsx';
import { Tiles } from './live.tsx';
import { notFound } from './run-routes.tsx';
import { inViewWords } from './view-words.ts';

/** What the page shows of a generation's report. */
const generatedSchema = z.object({
  path: z.string().optional(),
  written: z.number(),
  pages: z.number(),
  duplicates: z.number(),
  standings: z.record(z.string(), z.number()),
  lastRun: z.object({ runId: z.string() }).optional(),
  tests: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      module: z.string(),
      standing: z.string(),
      reason: z.string().optional(),
      quote: z.string().optional(),
      runId: z.string().optional(),
    }),
  ),
  notVisited: z.array(z.object({ what: z.string(), why: z.string() })),
  notes: z.array(z.string()),
  usage: usageSchema,
});
type Generated = z.infer<typeof generatedSchema>;

const TONES: Record<string, string> = {
  'suspected-bug': 'failed',
  dropped: 'skipped',
  'needs-fresh-data': 'inconclusive',
};
const toneOf = (standing: string): string => TONES[standing] ?? standing;
const wordsOf = (standing: string): string => standing.replaceAll('-', ' ');

function titleOf({ kind, state }: Work, generated: Generated | undefined): string {
  if (isUnderWay({ state })) return kind === 'generation' ? 'Generating a suite' : `The ${kind} is running`;
  if (!generated) return `The ${kind} is ${state}`;
  const written = generated.written ? `Wrote ${count(generated.written, 'test')}` : 'No test was written';
  return state === 'finished' ? written : `${written} before it ${state === 'cancelled' ? 'was stopped' : 'broke off'}`;
}

/** Long work other than a run, such as a generation. */
export function workRoutes(service: Service) {
  return new Hono<AccessEnv>().get('/work/:id', (c) => {
    const work =
      service.find(c.req.param('id')) ?? notFound('This server no longer has that. Its suite and runs are kept.');
    if (work instanceof Run) return c.redirect(runUrl(work.id));
    const isLive = isUnderWay(work);
    const generated = generatedSchema.safeParse(work.report?.data).data;
    const { path, lastRun } = generated ?? {};
    const title = titleOf(work, generated);
    return page(
      c,
      { title, section: 'Suites' },
      <>
        <div class="heading">
          <div>
            <h1>{title}</h1>
            <Facts
              items={[
                work.settings.url?.replace(/\/\/[^/]*@/, '//'),
                work.model !== 'none' && work.model,
                generated && `${count(generated.pages, 'page')} explored`,
                generated && generated.duplicates > 0 && `${count(generated.duplicates, 'duplicate')} skipped`,
                generated && describeUsage(generated.usage),
              ]}
            />
          </div>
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
            {!isLive && generated && !path && (
              <a class="button primary" href="/suites/generate">
                Try again
              </a>
            )}
          </div>
        </div>
        <Problem message={work.failure} />
        {isLive && <Progress work={work} />}
        {isLive && <Tiles />}
        {generated ? (
          <Results {...generated} />
        ) : (
          work.report && <div class="card form lines-kept">{work.report.text}</div>
        )}
      </>,
    );
  });
}

function Progress({ work: { progress, earlierProgress } }: { work: Work }) {
  return (
    <section class="card form" aria-label="Progress">
      <p class="now running" role="status">
        {progress}
      </p>
      <progress aria-label="Under way" />
      <ol class="done" reversed>
        {earlierProgress.toReversed().map((step) => (
          <li>{step}</li>
        ))}
      </ol>
    </section>
  );
}

function Results({ standings, tests, notes, notVisited }: Generated) {
  const unlisted = Object.values(standings).reduce((sum, amount) => sum + amount, 0) - tests.length;
  return (
    <>
      <p class="tallies">
        {Object.entries(standings).map(([standing, amount]) => (
          <span class={toneOf(standing)}>{`${amount} ${wordsOf(standing)}`}</span>
        ))}
      </p>
      {tests.length > 0 && (
        <table class="card tests">
          <thead>
            <tr>
              <th>Result</th>
              <th>Test</th>
              <th class="wide">Module</th>
            </tr>
          </thead>
          <tbody>
            {tests.map(({ id, title, module, standing, reason, quote, runId }) => (
              <tr>
                <td>
                  <Badge status={toneOf(standing)} label={wordsOf(standing)} />
                </td>
                <td>
                  {runId ? <a href={testUrl(runId, id)}>{title}</a> : title} <small>{id}</small>
                  {reason && <small class="own-line">{inViewWords(reason)}</small>}
                  {quote && <small class="own-line">{`Specification: "${quote}"`}</small>}
                </td>
                <td class="wide muted">{module}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {unlisted > 0 && <p class="muted">{`The suite has ${count(unlisted, 'more test')}.`}</p>}
      {notes.length > 0 && <h2>Notes</h2>}
      {notes.length > 0 && (
        <ul class="card notes">
          {notes.map((note) => (
            <li>{inViewWords(note)}</li>
          ))}
        </ul>
      )}
      {notVisited.length > 0 && (
        <details class="problems">
          <summary>{`Not visited (${notVisited.length})`}</summary>
          <ul>
            {notVisited.map(({ what, why }) => (
              <li>
                {what} <small>{`as ${inViewWords(why)}`}</small>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
