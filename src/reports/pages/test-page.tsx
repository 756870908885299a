import { basename } from 'node:path';
import type { Child } from 'hono/jsx';
import type { Evidence, RunResult, TestResult } from '../../program/result.ts';
import { needsAttention } from '../failure-groups.ts';
import * as wording from '../wording.ts';
import { Line } from './line.tsx';
import { Badge, Explanation, Facts, Picture, Time } from './parts.tsx';

interface TestPageProps {
  run: Pick<RunResult, 'name'>;
  runUrl: string;
  test: TestResult;
  evidence?: Evidence;
  /** The attachments that exist. */
  files?: string[];
  fileUrl: (name: string) => string;
  actions?: Child;
}

export function TestPage({ run, runUrl, test, evidence, files = [], fileUrl, actions }: TestPageProps) {
  const { lines = [], consoleErrors = [], failedRequests = [], notes = [], screenshot } = evidence ?? {};
  const urlOf = (name?: string) => (name && files.includes(name) ? fileUrl(name) : undefined);
  const picture = urlOf(screenshot);
  const checks = wording.describeChecks(test);
  const source = wording.describeSource(test);
  const status = wording.shownStatus(test);
  const lastLine = lines.findLastIndex((line) => line.status === test.status);
  const downloads = files.filter((name) => !/\.jpe?g$/.test(name));
  return (
    <>
      <div class="heading">
        <div>
          <p class="crumbs">
            <a href={runUrl}>{run.name}</a> / {test.module} / {test.id}
          </p>
          <h1>
            <Badge status={status} /> {test.title}
          </h1>
          <Facts
            items={[
              test.startedAt && <Time at={test.startedAt} />,
              wording.describeDuration(test.durationMs),
              checks && `checks: ${checks}`,
              wording.describeUsage(test.usage),
              (test.attempts ?? 1) > 1 && `${test.attempts} attempts`,
              test.healed && 'healed',
              source && <span title={source}>{basename(source)}</span>,
            ]}
          />
        </div>
        {actions}
      </div>
      <section class={`card verdict large ${status}`}>
        <div>
          {needsAttention(test) && (
            <h2>
              {wording.describeCause(test)}{' '}
              {lastLine >= 0 && <a href={`#line-${lastLine + 1}`}>{`at step ${lastLine + 1} of ${lines.length}`}</a>}
            </h2>
          )}
          {test.flaky && <h2>It passed only on a retry</h2>}
          {test.weak && <h2>It passed, but could not have failed</h2>}
          <Explanation test={test} />
          <Problems title="Failed requests" items={failedRequests.map(wording.describeRequest)} />
          <Problems title="Console errors" items={consoleErrors} />
          <Problems title="Notes" items={notes} />
        </div>
        {picture && <Picture url={picture} alt="The page when the test ended" />}
      </section>
      {lines.length > 0 && <h2>Steps</h2>}
      {lines.length > 0 && (
        <ol class="card lines">
          {lines.map((line, index) => (
            <Line
              line={line}
              position={index + 1}
              picture={urlOf(line.screenshot) ?? (needsAttention(test) && index === lastLine ? picture : undefined)}
            />
          ))}
        </ol>
      )}
      {downloads.length > 0 && <Files names={downloads} fileUrl={fileUrl} />}
    </>
  );
}

const OPEN_PROBLEMS = 3;

function Problems({ title, items }: { title: string; items: string[] }) {
  if (items.length === 0) return null;
  return (
    <details class="problems" open={items.length <= OPEN_PROBLEMS}>
      <summary>{`${title} (${items.length})`}</summary>
      {items.map((item) => (
        <pre>{item}</pre>
      ))}
    </details>
  );
}

function Files({ names, fileUrl }: { names: string[]; fileUrl: (name: string) => string }) {
  return (
    <>
      <h2>Files</h2>
      <ul class="members">
        {names.map((name) => (
          <li>
            <a href={fileUrl(name)}>{name}</a>{' '}
            {name.endsWith('.zip') && <small>Open it with npx playwright show-trace</small>}
            {name.endsWith('.png') && <Picture url={fileUrl(name)} alt={name} />}
            {name.endsWith('.webm') && <video src={fileUrl(name)} controls muted preload="metadata" />}
          </li>
        ))}
      </ul>
    </>
  );
}
